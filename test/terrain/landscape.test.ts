import { bakeGrid } from 'polku';
import { generateTerrain, terrainHeightAt } from 'polku/generate';
import { bakeNavMesh } from 'polku/navmesh';
import { describe, expect, test } from 'vitest';
import { expectMisuse } from '../support/misuse.js';
import { faultsOf, ofType, overlapsIn, samplesAt, waterShare } from './promises.js';

const small = (settings) => generateTerrain({ seed: 5, size: 256, resolution: 129, ...settings });
const lake = small();
const summer = small({ preset: 'summer-archipelago' });
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const messages = ({ warnings }) => warnings.map(({ message }) => message).join('\n');
const weightAt = (terrain, name, point) => mean(samplesAt(terrain, terrain.splat[name], point));

/** The pieces of water or of land, largest first, with the sides of the map that each touches. */
function piecesOf({ heights: { width, values } }, isWater) {
  const seen = values.map((height) => ((height === 0) === isWater ? 0 : 1));
  const pieces = [];
  for (let first = 0; first < values.length; first++) {
    if (seen[first]) continue;
    const [cells, sides] = [[first], new Set()];
    seen[first] = 1;
    for (const cell of cells) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      const ways = {
        left: [x, -1],
        right: [width - 1 - x, 1],
        top: [y, -width],
        bottom: [width - 1 - y, width],
      };
      for (const [side, [room, step]] of Object.entries(ways)) {
        if (room === 0) sides.add(side);
        else if (!seen[cell + step]++) cells.push(cell + step);
      }
    }
    pieces.push({ area: cells.length, sides });
  }
  return pieces.sort((one, other) => other.area - one.area);
}

describe('land and water', () => {
  test('a seed gives one terrain, whatever came between', () => {
    expect(small({ seed: 6 }).heights).not.toEqual(lake.heights);
    expect(small()).toStrictEqual(lake);
  });

  test.each([1, 2, 3])('each shape is what it says, with seed %i', (seed) => {
    const shaped = (shape) => small({ seed, shape, densities: { tree: 0 } });
    expect(piecesOf(shaped('lake'), true)[0].sides.size).toBe(0);
    expect(piecesOf(shaped('island'), false)[0].sides.size).toBe(0);
    const { sides } = piecesOf(shaped('river'), true)[0];
    expect((sides.has('left') && sides.has('right')) || (sides.has('top') && sides.has('bottom'))).toBe(true);
  });

  test('few generations leave many more ponds than many do', () => {
    const ponds = (generations) => piecesOf(small({ shape: 'free', generations }), true).length;
    expect(ponds(2)).toBeGreaterThan(3 * ponds(60));
  });

  test('every resolution shows one landscape, and a finer one has no steps or creases', () => {
    const [coarse, fine] = [257, 1025].map((resolution) => small({ resolution, surfaceResolution: 17 }));
    const gaps = coarse.level.objects.map((at) => terrainHeightAt(coarse, at) - terrainHeightAt(fine, at));
    expect(mean(gaps.map(Math.abs))).toBeLessThan(0.1);
    // Where a smooth surface is sampled 4 times as closely, it bends a 16th as much from one sample to the next.
    const sharpestBend = ({ heights: { width, values } }) =>
      values.reduce((most, height, at) => {
        const [before, after] = [values[at - width], values[at + width]];
        return Math.min(before, after) > 0.3 ? Math.max(most, Math.abs(before - 2 * height + after)) : most;
      }, 0);
    expect(sharpestBend(fine)).toBeLessThan(sharpestBend(coarse) / 6);
  });

  test('shores slope gently', () => {
    const { width, values } = lake.heights;
    const besideWater = values.filter((height, at) => height > 0 && values[at - width] === 0);
    expect(besideWater.length).toBeGreaterThan(50);
    // Samples are 2 m apart, so this is 15 degrees.
    expect(Math.max(...besideWater)).toBeLessThan(0.54);
  });
});

describe('furnishing', () => {
  test('the camp has a fire with benches, and a larger one has more buildings', () => {
    const camp = (size) => small({ start: { minSize: size, maxSize: size } });
    const buildings = (terrain) => ofType(terrain, 'house', 'shed', 'playhouse').length;
    expect(ofType(camp(10), 'bench').length).toBeGreaterThanOrEqual(2);
    expect(buildings(camp(40))).toBeGreaterThan(buildings(camp(20)));
    expect(ofType(camp(40), 'house')).not.toEqual([]);
  });

  test('every dock has a boat, and every shelter a fire and a woodpile', () => {
    const companions = ({ id }) =>
      new Set(lake.level.objects.filter(({ properties }) => properties.owner === id).map(({ type }) => type));
    expect(ofType(lake, 'dock').map(companions)).toEqual(Array(3).fill(new Set(['boat'])));
    expect(ofType(lake, 'shelter').map(companions)).toEqual(Array(3).fill(new Set(['campfire', 'woodpile'])));
  });

  test('densities count on a hectare of land, and spruce is the share of needles', () => {
    const terrain = small({ densities: { tree: 200, rock: 0 }, spruce: 0.25 });
    const trees = ofType(terrain, 'tree');
    const hectares = (256 * 256 * (1 - waterShare(terrain))) / 10_000;
    expect(trees.length / hectares / 200).toBeCloseTo(1, 1);
    expect(mean(trees.map(({ properties }) => (properties.model === 'birch' ? 0 : 1)))).toBeCloseTo(0.25, 1);
    expect(ofType(terrain, 'rock')).toEqual([]);
  });

  test('reeds count on the strip along the shore, so a wide lake asks for no more than fit', () => {
    const terrain = small({ size: 2048, resolution: 513, densities: { tree: 0, rock: 0, bush: 0 } });
    expect(ofType(terrain, 'reeds').length).toBeGreaterThan(200);
    expect(terrain.warnings).toEqual([]);
  });

  test('a type that leaves the catalogue takes its amount along, unless that was asked for', () => {
    const catalogue = { stump: null, dock: null };
    expect(ofType(small({ catalogue }), 'stump', 'dock')).toEqual([]);
    expectMisuse(() => small({ catalogue, densities: { stump: 5 } }), ['densities.stump', 'catalogue']);
  });

  test('trees stand in thickets, with clearings between', () => {
    const counts = Array(64).fill(0);
    const { level } = small({ water: 0, relief: 2 });
    for (const { x, y } of ofType({ level }, 'tree')) counts[8 * Math.floor(y / 32) + Math.floor(x / 32)]++;
    // Trees that fell at random would have a variance equal to their mean.
    expect(mean(counts.map((count) => (count - mean(counts)) ** 2))).toBeGreaterThan(3 * mean(counts));
  });

  test("a catalogue of one's own replaces the built-in one, and its limits hold", () => {
    const cairn = { footprint: { radius: 1 }, height: { min: 6 } };
    const terrain = small({
      merge: false,
      catalogue: { cairn },
      densities: { cairn: 20 },
      landmarks: {},
      surfaces: { snow: { color: '#ffffff' } },
    });
    expect(new Set(terrain.level.objects.map(({ type }) => type))).toEqual(new Set(['start', 'cairn']));
    expect(ofType(terrain, 'cairn').filter((at) => terrainHeightAt(terrain, at) < 6)).toEqual([]);
  });

  test('ice lies on water, paths under trails, and rough ground among rocks', () => {
    const { heights, splat, trails } = lake;
    const ice = (isWater) => splat.ice.values.filter((_, at) => (heights.values[at] === 0) === isWater);
    expect(mean(ice(true))).toBeGreaterThan(0.95);
    expect(mean(ice(false))).toBeLessThan(0.02);
    const trodden = trails.flat().filter((point) => terrainHeightAt(lake, point) > 0.2);
    expect(mean(trodden.map((point) => weightAt(lake, 'path', point)))).toBeGreaterThan(0.4);
    const roughUnder = (type) => mean(ofType(lake, type).map((point) => weightAt(lake, 'rough', point)));
    expect(roughUnder('rock')).toBeGreaterThan(2 * roughUnder('bush'));
  });
});

describe('playing', () => {
  test.each([
    ['grid', bakeGrid],
    ['navmesh', bakeNavMesh],
  ])('on a %s, paths lead to every landmark, past trees and over ice only', (_, bake) => {
    for (const terrain of [lake, summer]) {
      const space = bake(terrain.level);
      const [start] = ofType(terrain, 'start');
      const goals = ofType(terrain, 'dock', 'shelter');
      expect(goals.length).toBeGreaterThan(2);
      for (const goal of goals) expect(space.findPath(start, goal).status).toBe('found');
      for (const solid of ofType(terrain, 'tree', 'house', 'rock').slice(0, 100))
        expect(space.findPath(start, solid).reason).toBe('goal-blocked');
      const deep = terrain.mask.values.indexOf(
        terrain.mask.values.reduce((one, other) => Math.min(one, other)),
      );
      const [x, y] = [deep % 129, Math.floor(deep / 129)].map((sample) => Math.min(2 * sample + 0.1, 255.9));
      expect(space.isReachable(start, { x, y })).toBe(terrain.recipe.frozen);
    }
  });

  test.each([1, 2, 3, 4])('a unit nearly a metre wide can stand on every dock, with seed %i', (seed) => {
    const terrain = small({ seed });
    const grid = bakeGrid(terrain.level);
    const [start] = ofType(terrain, 'start');
    const walks = ofType(terrain, 'dock').map((dock) => grid.findPath(start, dock, { radius: 0.45 }).status);
    expect(walks).toEqual(Array(3).fill('found'));
  });

  test('the steeper the ground, the more it costs', () => {
    const terrain = small({ relief: 60, densities: { tree: 0, rock: 0, stump: 0, trunk: 0 } });
    const grid = bakeGrid(terrain.level);
    const slopesByCost = {};
    for (let y = 2; y < 254; y += 3) {
      for (let x = 2; x < 254; x += 3) {
        const height = (across, down) => terrainHeightAt(terrain, { x: x + across, y: y + down });
        const rise = Math.hypot(height(1, 0.5) - height(0, 0.5), height(0.5, 1) - height(0.5, 0));
        const { walkable, costFactor } = grid.getCell({ x, y });
        (slopesByCost[walkable ? costFactor : 'cliff'] ??= []).push((Math.atan(rise) * 180) / Math.PI);
      }
    }
    const [flat, slope, steep, cliff] = [1, 1.5, 3, 'cliff'].map((cost) => mean(slopesByCost[cost]));
    expect([flat, 15, slope, 28, steep, 42, cliff]).toEqual(
      [flat, 15, slope, 28, steep, 42, cliff].sort((a, b) => a - b),
    );
  });
});

describe('extreme settings', () => {
  test('with no water there are no docks, and a warning says so', () => {
    const terrain = small({ water: 0 });
    expect(faultsOf(terrain)).toEqual([]);
    expect(messages(terrain)).toMatch(/dock/);
  });

  test.each(['lake', 'island', 'river', 'free'])(
    '%s: nearly all water, or hardly any, is still playable',
    (shape) => {
      for (const water of [0.02, 0.9, 0.95])
        expect(faultsOf(small({ shape, water, frozen: false }))).toEqual([]);
    },
  );

  test.each([
    [{ shape: 'lake', water: 0.9 }, /lake is too large/],
    [{ shape: 'island', water: 0.05 }, /island is too large/],
    [{ shape: 'free', water: 0.96 }, /hardly any land/],
  ])('%j gives a warning', (settings, warning) => {
    expect(messages(small(settings))).toMatch(warning);
  });

  test('with no room for the start, the error names the remedy', () => {
    for (const water of [0.999, 1])
      expectMisuse(() => small({ water }), ['start area', 'water'], 'unsatisfiable');
  });

  test('of more trees than fit, those that fit are planted, and the trails stay open', () => {
    const terrain = small({ size: 128, densities: { tree: 10_000 } });
    expect(faultsOf(terrain)).toEqual([]);
    expect(ofType(terrain, 'tree').length).toBeGreaterThan(1000);
    expect(messages(terrain)).toMatch(/tree/);
  });

  test.each([
    { size: 32, resolution: 33 },
    { size: 2000, resolution: 129, densities: { tree: 5, rock: 1, bush: 1 }, start: { maxSize: 10 } },
    { relief: 300, hillSize: 40 },
    { relief: 0.1 },
    { generations: 0, shoreBlur: 1 },
    { generations: 200, shoreBlur: 500 },
    { start: { height: 60 } },
    { landmarks: { dock: 60, shelter: 60 } },
  ])('%j keeps the promises', (settings) => {
    expect(faultsOf(small(settings))).toEqual([]);
  });

  test('the oracle notices an overlap', () => {
    const [tree] = ofType(lake, 'tree');
    expect(overlapsIn({ level: { objects: [tree, { ...tree, id: 0 }] } })).toHaveLength(1);
  });
});
