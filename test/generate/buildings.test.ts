import { bakeGrid, createLevel, requireObject } from 'polku';
import { generateTerrain, hollowBuildings } from 'polku/generate';
import { bakeNavMesh } from 'polku/navmesh';
import { expect, test } from 'vitest';

const unit = { radius: 0.4, snap: 0.8 };

function levelWith(shape) {
  const house = { type: 'house', x: 10, y: 10, shape, properties: { solid: true } };
  return createLevel({ width: 20, height: 20, values: new Uint8Array(400), objects: [house] });
}

test.each([bakeGrid, bakeNavMesh])(
  'at any slant, the door is the one way in, and is at the front',
  (bake) => {
    for (let rotation = 0; rotation < 6.3; rotation += 0.09) {
      const [x, y] = [10 + (rotation % 1), 10 + ((7 * rotation) % 1)];
      const level = levelWith({ kind: 'box', x: x - 3, y: y - 4, width: 6, height: 8, rotation });
      const hollow = hollowBuildings(level);
      const door = requireObject(hollow, 'door');
      expect(door.x).toBeCloseTo(x + 3 * Math.cos(rotation));
      expect(door.y).toBeCloseTo(y + 3 * Math.sin(rotation));
      expect(door.properties.building).toBe(level.objects[0].id);
      expect(level.objects.map(({ shape }) => shape.kind)).toEqual(['box']);
      const space = bake(hollow);
      expect(space.isReachable({ x: 1, y: 1 }, { x, y }, { radius: 0.4 })).toBe(true);
      space.addObstacle(door.shape);
      expect(space.isReachable({ x: 1, y: 1 }, { x, y })).toBe(false);
    }
  },
);

test.each([1, 2, 3, 7, 15])('the houses of terrain %d can be walked into from the start', (seed) => {
  const { level } = generateTerrain({ seed, size: 200, resolution: 101, start: { minSize: 40 } });
  const grid = bakeGrid(hollowBuildings(level));
  const houses = level.objects.filter(({ type }) => type === 'house');
  expect(houses.length).toBeGreaterThan(1);
  expect(houses.filter((house) => !grid.isReachable(requireObject(level, 'start'), house, unit))).toEqual([]);
  expect(houses.filter((house) => bakeGrid(level).isReachable(house, house))).toEqual([]);
});

test('a rule that opens a generated object lets sight through it too', () => {
  const { level } = generateTerrain({ seed: 7, size: 200, resolution: 101, start: { minSize: 40 } });
  const grid = bakeGrid(level, { open: ['house'] });
  expect(grid.getCell(grid.cellAt(requireObject(level, 'house')))).toMatchObject({ opaque: false });
});

test('what cannot be done is named', () => {
  const round = levelWith({ kind: 'circle', x: 10, y: 10, radius: 3 });
  expect(() => hollowBuildings(round)).toThrow(/Only a box/);
  expect(() => hollowBuildings(round, { doorwidth: 1 })).toThrow(/doorWidth/);
  expect(() => requireObject(round, 'start')).toThrow('no object of the type "start". It has "house".');
});

test('requireObject names an entry that is not an object', () => {
  expect(() => requireObject({ objects: [null] }, 'start')).toThrow(/level\.objects\[0\] must be an object/);
});
