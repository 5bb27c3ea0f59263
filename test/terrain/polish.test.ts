import { deepStrictEqual } from 'node:assert';
import { bakeGrid, Random } from 'polku';
import { addTerrainObject, removeTerrainObject, flattenTerrain, lowerTerrain } from 'polku/generate';
import { moveTerrainObject, paintTerrain, pinTerrainObject, raiseTerrain } from 'polku/generate';
import { smoothTerrain, terrainHeightAt } from 'polku/generate';
import { describe, expect, test } from 'vitest';
import { surveyGround } from '../../src/level/terrain/ground.js';
import { ensure, ensureClose } from '../support/assertions.js';
import { at } from '../support/geometry.js';
import { expectMisuse } from '../support/misuse.js';
import { forAll, listOf, seeds, times } from '../support/property.js';
import { ID, sampleTerrain } from './sample.js';

/** `toEqual` is slow on fields. */
const expectUnchanged = (terrain) => deepStrictEqual(terrain, sampleTerrain());
const idsOf = (objects) => objects.map(({ id }) => id);
const objectIn = ({ level }, wanted) => level.objects.find(({ id }) => id === wanted);
const coverAt = (fields, x, y) =>
  Object.fromEntries(
    Object.entries(fields).map(([name, { width, values }]) => [name, values[y * width + x]]),
  );
const isWalkable = ({ level }, x, y) => bakeGrid(level).getCell(at(x, y)).walkable;
const fieldsOf = ({ heights, splat, details }) => [
  heights,
  ...Object.values(splat),
  ...Object.values(details),
];

describe('brushes', () => {
  test('raise fully in the middle, fade evenly, and stop at the rim', () => {
    const terrain = sampleTerrain();
    const { bounds } = raiseTerrain(terrain, at(40, 40), { radius: 8, amount: 2 });
    const rise = (x, y) => terrainHeightAt(terrain, at(x, y)) - (x - 16) / 10;
    [2, 2, 1, 0].forEach((wanted, step) => {
      const out = [0, 4, 6, 8][step];
      for (const found of [rise(40 + out, 40), rise(40 - out, 40), rise(40, 40 + out)])
        expect(found).toBeCloseTo(wanted, 5);
    });
    expect(bounds).toEqual({ x: 32, y: 32, width: 16, height: 16 });
  });

  test('work in metres at any resolution, however small the brush', () => {
    for (const resolution of [17, 65, 257]) {
      const terrain = sampleTerrain({ resolution });
      lowerTerrain(terrain, at(40, 40), { radius: 12, amount: 1 });
      expect(terrainHeightAt(terrain, at(42, 41))).toBeCloseTo(1.6, 5);
      expect(raiseTerrain(terrain, at(50.1, 50.1), { radius: 0.01, amount: 1 }).bounds).toBeDefined();
    }
  });

  test('give no bounds when nothing changes', () => {
    const terrain = sampleTerrain();
    const edits = [
      lowerTerrain(terrain, at(5, 30), { radius: 4, amount: 1 }),
      raiseTerrain(terrain, at(-1e300, 30), { radius: 4, amount: 1 }),
      smoothTerrain(terrain, at(30, 500), { radius: 4 }),
      paintTerrain(terrain, at(5, 30), { radius: 4, surface: 'lake' }),
    ];
    expect(edits).toEqual(listOf(4, () => ({ bounds: undefined, removed: [], stranded: [] })));
    expectUnchanged(terrain);
  });

  test('lowering makes a pond, and raising an island', () => {
    const terrain = sampleTerrain();
    lowerTerrain(terrain, at(40, 50), { radius: 5, amount: 9 });
    expect(terrainHeightAt(terrain, at(40, 50))).toBe(0);
    expect(isWalkable(terrain, 40, 50)).toBe(false);
    expect(coverAt(terrain.splat, 40, 50)).toEqual({ grass: 0, foam: 0, lake: 1, gravel: 0 });
    expect(coverAt(terrain.details, 40, 50)).toEqual({ moss: 0, leaves: 0.25 });
    raiseTerrain(terrain, at(6, 30), { radius: 5, amount: 0.5 });
    expect(isWalkable(terrain, 6, 30)).toBe(true);
    expect(coverAt(terrain.splat, 6, 30)).toEqual({ grass: 1, foam: 0, lake: 0, gravel: 0 });
  });

  test('flattening goes to the height under the brush, or to one given', () => {
    const terrain = sampleTerrain();
    flattenTerrain(terrain, at(46, 50), { radius: 8 });
    expect(terrainHeightAt(terrain, at(49, 51))).toBe(3);
    flattenTerrain(terrain, at(46, 50), { radius: 8, height: 5, strength: 0.5 });
    expect(terrainHeightAt(terrain, at(49, 51))).toBe(4);
    times(20, () => flattenTerrain(terrain, at(46, 50), { radius: 8, height: 0, strength: 0.3 }));
    expect(terrainHeightAt(terrain, at(49, 51))).toBe(0);
  });

  test('smoothing levels a spike, keeps an even slope, and leaves the waterline', () => {
    const terrain = sampleTerrain();
    terrain.heights.values[40 * 65 + 40] += 9;
    smoothTerrain(terrain, at(40, 40), { radius: 8 });
    expect(terrainHeightAt(terrain, at(40, 40))).toBeCloseTo(2.4 + 1, 5);
    expect(terrainHeightAt(terrain, at(43, 40))).toBeCloseTo(2.7, 5);
    const water = () => terrain.heights.values.map((height) => Number(height === 0));
    const before = water();
    times(300, () => smoothTerrain(terrain, at(16, 30), { radius: 10 }));
    expect(water()).toEqual(before);
  });

  test('paint takes from the other surfaces in proportion, and details come and go', () => {
    const terrain = sampleTerrain();
    paintTerrain(terrain, at(40, 40), { radius: 4, surface: 'foam', strength: 0.5 });
    const close = (value) => expect.closeTo(value, 6);
    expect(coverAt(terrain.splat, 40, 40)).toEqual({
      grass: close(0.35),
      foam: close(0.5),
      lake: 0,
      gravel: close(0.15),
    });
    paintTerrain(terrain, at(40, 40), { radius: 4, detail: 'moss' });
    paintTerrain(terrain, at(40, 40), { radius: 4, detail: 'leaves', erase: true });
    expect(coverAt(terrain.details, 40, 40)).toEqual({ moss: 1, leaves: 0 });
  });

  test('scattered objects drown, and all others are reported and kept', () => {
    const terrain = sampleTerrain();
    pinTerrainObject(terrain, ID.birch);
    const flood = (x, y) => lowerTerrain(terrain, at(x, y), { radius: 8, amount: 9 });
    expect(flood(24, 40)).toMatchObject({ removed: [{ id: ID.spruce }], stranded: [{ id: ID.birch }] });
    expect(flood(24, 40)).toMatchObject({ removed: [], stranded: [] });
    expect(idsOf(flood(43, 10).stranded)).toEqual([ID.start, ID.campfire, ID.bench]);
    expect(objectIn(terrain, ID.start).properties.height).toBe(0);
    const fill = (x, y) => raiseTerrain(terrain, at(x, y), { radius: 9, amount: 1 });
    expect(idsOf(fill(11, 10).stranded)).toEqual([ID.dock, ID.boat]);
    expect(idsOf(fill(13, 50).removed)).toEqual([ID.reeds]);
    expect(idsOf(terrain.level.objects)).toEqual([1, 2, 3, 4, 5, 6, 8]);
  });
});

describe('objects', () => {
  test('one that is added is pinned, blocks the way, and clears what was scattered', () => {
    const terrain = sampleTerrain();
    const { status, object, removed } = addTerrainObject(terrain, 'shed', at(23, 40), { scale: 1.2 });
    expect([status, idsOf(removed)]).toEqual(['placed', [ID.spruce]]);
    expect(terrain.level.objects.at(-1)).toBe(object);
    expect(object).toMatchObject({ id: 10, type: 'shed', properties: { pinned: true, scale: 1.2 } });
    expect(isWalkable(terrain, 24, 41)).toBe(false);
  });

  test.each([
    ['blocked', [ID.house], 'shed', at(51, 20)],
    ['blocked', [ID.start], 'shed', at(40, 10)],
    ['wrong-ground', [10], 'shed', at(17, 30)],
    ['wrong-ground', [10], 'boat', at(30, 30)],
    ['wrong-ground', [10], 'dock', at(30, 30)],
    ['wrong-ground', [10], 'dock', at(7, 30)],
    ['off-map', [10], 'shed', at(63, 50)],
  ])('a refusal (%s by %j) changes nothing', (status, conflicts, entry, point) => {
    const terrain = sampleTerrain();
    const placement = addTerrainObject(terrain, entry, point);
    expect([placement.status, idsOf(placement.conflicts)]).toEqual([status, conflicts]);
    expectUnchanged(terrain);
  });

  test('a preview tells what would happen, and changes nothing', () => {
    const terrain = sampleTerrain();
    const preview = moveTerrainObject(terrain, ID.campfire, at(22, 40), { preview: true });
    expect(addTerrainObject(terrain, 'shed', at(22, 40), { preview: true }).status).toBe('placed');
    expectUnchanged(terrain);
    expect(preview).toMatchObject({ status: 'placed', object: at(22, 40), removed: [{ id: ID.spruce }] });
  });

  test('a hut can stand on the ice, and sheds can stand wall to wall', () => {
    const terrain = sampleTerrain({ frozen: true });
    for (const x of [3.3, 6.3, 9.3])
      expect(addTerrainObject(terrain, 'shed', at(x, 30), { anyGround: true }).status).toBe('placed');
    expect(lowerTerrain(terrain, at(14, 30), { radius: 8, amount: 1 }).stranded).toEqual([]);
  });

  test('a dock takes its boat and its deck along, and keeps the gap when it grows', () => {
    const terrain = sampleTerrain();
    const boat = objectIn(terrain, ID.boat);
    expect(moveTerrainObject(terrain, ID.dock, at(12, 30), { scale: 1.5 }).status).toBe('placed');
    expect(boat).toMatchObject({ x: expect.closeTo(7.5), y: expect.closeTo(32.75) });
    expect(boat.properties).toMatchObject({ owner: ID.dock, pinned: true, scale: 1 });
    expect([isWalkable(terrain, 8, 9), isWalkable(terrain, 8, 29)]).toEqual([false, true]);
    expect(idsOf(removeTerrainObject(terrain, ID.dock))).toEqual([ID.dock, ID.boat]);
    expect(isWalkable(terrain, 8, 29)).toBe(false);
  });

  test('companions turn with their owner, and one that does not fit stops the move', () => {
    const terrain = sampleTerrain();
    moveTerrainObject(terrain, ID.campfire, at(30, 20), { rotation: Math.PI / 2, scale: 2 });
    const pose = { x: expect.closeTo(30), y: expect.closeTo(22.6), rotation: 1.5 * Math.PI };
    expect(objectIn(terrain, ID.bench)).toMatchObject({ ...pose, shape: { rotation: pose.rotation } });
    expect(moveTerrainObject(terrain, ID.campfire, at(30, 62))).toMatchObject({
      status: 'off-map',
      conflicts: [{ id: ID.bench }],
    });
  });

  test.each([
    ['moved', (terrain) => moveTerrainObject(terrain, ID.bench, at(47, 10))],
    ['pinned', (terrain) => pinTerrainObject(terrain, ID.bench)],
  ])('a companion that is %s by itself outlives its owner', (_, edit) => {
    const terrain = sampleTerrain();
    edit(terrain);
    expect(idsOf(removeTerrainObject(terrain, ID.campfire))).toEqual([ID.campfire]);
    expect(objectIn(terrain, ID.bench).properties).not.toHaveProperty('owner');
  });

  test('a companion put in the place of its scattered owner stays', () => {
    const terrain = sampleTerrain();
    objectIn(terrain, ID.birch).properties.owner = ID.spruce;
    expect(idsOf(moveTerrainObject(terrain, ID.birch, at(22, 40)).removed)).toEqual([ID.spruce]);
    expect(objectIn(terrain, ID.birch).x).toBe(22);
  });

  test('a pin protects an object until it is taken out', () => {
    const terrain = sampleTerrain();
    pinTerrainObject(terrain, ID.spruce);
    expect(addTerrainObject(terrain, 'rock', at(22, 40)).status).toBe('blocked');
    pinTerrainObject(terrain, ID.spruce, false);
    expectUnchanged(terrain);
  });

  test("a move keeps the user's properties, and needs no entry", () => {
    const terrain = sampleTerrain();
    objectIn(terrain, ID.house).properties.key = 'brass';
    delete terrain.recipe.catalogue.house;
    const { object } = moveTerrainObject(terrain, ID.house, at(50, 50), { scale: 0.5 });
    expect(object).toBe(objectIn(terrain, ID.house));
    expect(object).toMatchObject({
      shape: { x: 48.5, y: 48, width: 3, height: 4 },
      properties: { key: 'brass' },
    });
    expect(moveTerrainObject(terrain, ID.start, at(56, 40)).object.properties.height).toBe(4);
  });
});

test.each([
  [(terrain) => raiseTerrain(terrain, at(30, 30), { radius: 5 }), ['amount']],
  [(terrain) => raiseTerrain(terrain, at(NaN, 30), { radius: 5, amount: 1 }), ['point.x']],
  [(terrain) => raiseTerrain(terrain.level, at(30, 30), { radius: 5, amount: 1 }), ['terrain.heights']],
  [(terrain) => lowerTerrain(terrain, at(30, 30), { radius: 0, amount: 1 }), ['radius']],
  [(terrain) => smoothTerrain(terrain, at(30, 30), { radius: 5, strenght: 1 }), ['"strength"']],
  [(terrain) => smoothTerrain(terrain, at(30, 30), { radius: 5, hardness: 2 }), ['hardness']],
  [(terrain) => flattenTerrain(terrain, at(30, 30), { radius: 5, height: -1 }), ['height']],
  [(terrain) => paintTerrain(terrain, at(30, 30), { radius: 5 }), ['a surface or a detail']],
  [(terrain) => paintTerrain(terrain, at(30, 30), { radius: 5, surface: 'gras' }), ['"grass"']],
  [(terrain) => paintTerrain(terrain, at(30, 30), { radius: 5, surface: 'grass', erase: true }), ['erased']],
  [(terrain) => addTerrainObject(terrain, 'constructor', at(30, 30)), ['catalogue entry']],
  [(terrain) => moveTerrainObject(terrain, ID.house, at(30, 30), { scale: 0 }), ['scale']],
  [(terrain) => removeTerrainObject(terrain, ID.start), ['start']],
  [(terrain) => pinTerrainObject(terrain, 99), ['99'], 'unknown-id'],
])('misuse %# is an error that changes nothing', (misuse, names, code?) => {
  const terrain = sampleTerrain();
  expectMisuse(() => misuse(terrain), names, code);
  expectUnchanged(terrain);
});

test('any series of edits keeps a terrain sound, and accounts for every change', () => {
  const mustSee = ['removed', 'stranded', 'placed', 'blocked', 'wrong-ground', 'off-map'];
  forAll(seeds, { count: 25, mustSee }, (seed, saw) => {
    const random = new Random(seed);
    const [resolution, surfaceResolution] = listOf(2, () => random.pick([17, 40, 65, 97]));
    const terrain = sampleTerrain({ resolution, surfaceResolution });
    const { level } = terrain;
    times(40, () => {
      const point = at(random.next() * 72 - 4, random.next() * 72 - 4);
      const brush = { radius: 0.2 + random.next() * 14, hardness: random.pick([0, 0.5, 1]) };
      const pose = { rotation: random.next() * 7, scale: 0.5 + random.next() };
      const before = fieldsOf(terrain).map(({ values }) => values.slice());
      const ids = idsOf(level.objects);
      const result = random.pick([
        () => raiseTerrain(terrain, point, { ...brush, amount: random.next() * 4 }),
        () => lowerTerrain(terrain, point, { ...brush, amount: random.next() * 4 }),
        () => smoothTerrain(terrain, point, brush),
        () => flattenTerrain(terrain, point, brush),
        () => paintTerrain(terrain, point, { ...brush, surface: random.pick(Object.keys(terrain.splat)) }),
        () => addTerrainObject(terrain, random.pick(['dock', 'house', 'spruce']), point, pose),
        () => moveTerrainObject(terrain, random.pick(ids), point, pose),
      ])();
      const { bounds, removed, stranded = [], status = '' } = result;
      saw(status);
      if (removed.length > 0) saw('removed');
      if (stranded.length > 0) saw('stranded');

      expect(ids.filter((id) => !objectIn(terrain, id))).toEqual(idsOf(removed));
      ensure(!removed.some(({ properties }) => properties.pinned), 'nothing pinned is lost');
      fieldsOf(terrain).forEach(({ width, values }, field) =>
        values.forEach((value, index) => {
          if (value === before[field][index]) return;
          const [x, y] = [index % width, Math.floor(index / width)].map(
            (place) => (place * 64) / (width - 1),
          );
          const gap = Math.max(
            bounds.x - x,
            x - bounds.x - bounds.width,
            bounds.y - y,
            y - bounds.y - bounds.height,
          );
          ensure(value >= 0 && gap < 1e-9, 'a change is within its bounds', x, y, bounds);
        }),
      );
      const ground = level.layers[0].values.slice();
      surveyGround(terrain);
      ensure(Buffer.compare(ground, level.layers[0].values) === 0, 'the ground is that of a fresh survey');
    });
    const weights = Object.values(terrain.splat);
    times(surfaceResolution ** 2, (index) =>
      ensureClose(
        weights.reduce((sum, { values }) => sum + values[index], 0),
        1,
        'the sum',
        1e-6,
      ),
    );
  });
});
