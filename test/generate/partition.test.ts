import { bakeGrid } from 'polku';
import { generatePartition, generateTown, leavesOf, Random, type Partition } from 'polku/generate';
import { describe, expect, it } from 'vitest';
import { expectMisuse } from '../support/misuse.js';
import { runs, times } from '../support/property.js';
import { Reading } from './dungeon/oracle.js';

const partsOf = (part: Partition): Partition[] => [part, ...part.children.flatMap(partsOf)];

describe('generatePartition', () => {
  it('covers each cell once, with leaves of the size asked for', () => {
    times(runs(1000), (seed) => {
      const random = new Random(seed);
      const [min, gap] = [random.integer(1, 6), random.integer(0, 3)];
      const max = 2 * min + gap + random.integer(-1, 5);
      const [width, height] = [random.integer(min, 50), random.integer(min, 50)];
      const tree = generatePartition({
        seed,
        width,
        height,
        gap,
        leafSize: { min, max },
        variation: random.next(),
      });
      const leaves = leavesOf(tree);
      const covers = new Uint8Array(width * height);
      for (const part of partsOf(tree).map((part) => part.divider ?? part)) {
        for (let y = part.y; y < part.y + part.height; y++)
          for (let x = part.x; x < part.x + part.width; x++) covers[y * width + x]++;
      }
      expect(
        covers.every((count) => count === 1),
        `seed ${seed}`,
      ).toBe(true);
      const sides = leaves.flatMap((leaf) => [leaf.width, leaf.height]);
      expect(
        sides.filter((side) => side < min || side > max),
        `seed ${seed}`,
      ).toEqual([]);
    });
  });

  it('stops at a depth, and lists its leaves in order', () => {
    const tree = generatePartition({ seed: 1, width: 64, height: 8, depth: 2, variation: 0 });
    expect(leavesOf(tree).map(({ x, depth }) => [x, depth])).toEqual([0, 16, 32, 48].map((x) => [x, 2]));
  });

  it('refuses bad settings, and too many leaves', () => {
    expectMisuse(() => generatePartition({ seed: 1, gap: -1 }), ['gap']);
    expectMisuse(
      () => generatePartition({ seed: 1, width: 8000, height: 8000, leafSize: 1 }),
      ['leafSize'],
      'too-large',
    );
  });
});

describe('generateTown', () => {
  const SIZES = [
    [5, 5],
    [12, 12],
    [5, 200],
    [60, 12],
    [12, 60],
    [48, 32],
    [96, 64],
  ];
  const holds = (outer, { x, y, width, height }) =>
    x >= outer.x &&
    y >= outer.y &&
    x + width <= outer.x + outer.width &&
    y + height <= outer.y + outer.height;

  it('joins all its ground, and nests buildings in blocks and blocks in districts', () => {
    times(runs(1000), (seed) => {
      const [width, height] = SIZES[seed % SIZES.length];
      const map = new Reading(generateTown({ seed, width, height }));
      const [districts, blocks, buildings] = ['district', 'block', 'building'].map((type) => map.all(type));
      const steps = map.flood(map.cellOf(map.all('start')[0]));
      const built = buildings.flatMap((building) => map.cellsOf(building));
      const facts = {
        isJoined: steps.filter((step) => step >= 0).length === map.openCount(),
        hasExit: steps[map.cellOf(map.all('exit')[0])] > 0,
        buildingsAreApart: new Set(built).size === built.length,
        buildingsAreTheWalls:
          built.length + map.openCount() === width * height && !built.some((cell) => map.isOpen(cell)),
        blocksNest: blocks.every((block) => holds(districts[block.properties.district], block)),
        buildingsNest: buildings.every((building) => holds(blocks[building.properties.block], building)),
        entrancesFaceStreets: buildings.every((building) => {
          const cell = building.properties.entranceY * width + building.properties.entranceX;
          return (
            [0, 2].includes(map.values[cell]) &&
            map.around(cell).some((next) => map.cellsOf(building).includes(next))
          );
        }),
      };
      expect(
        Object.keys(facts).filter((fact) => !facts[fact]),
        `seed ${seed}`,
      ).toEqual([]);
    });
  });

  it('has a main road of the width asked for, squares and parks, and bakes with no rules', () => {
    const level = generateTown({ seed: 3, roadWidth: 5, laneWidth: 2 });
    const map = new Reading(level);
    expect(level.layers[0].values.subarray(0, level.width).filter((value) => value === 2)).toHaveLength(5);
    expect(new Set(map.all('block').map(({ properties }) => properties.kind))).toEqual(
      new Set(['built', 'square', 'park']),
    );
    const [start, exit] = [...map.all('start'), ...map.all('exit')];
    const areaCosts = { lane: Infinity, yard: Infinity, park: Infinity, square: Infinity };
    expect(bakeGrid(level).findPath(start, exit, { areaCosts }).status).toBe('found');
  });

  it.each([
    ['roadWidth', { roadWidth: 1 }],
    ['parks + squares', { parks: 0.6, squares: 0.6 }],
    ['lotSize', { lotSize: 1 }],
    ['width', { width: 4 }],
  ])('refuses a bad %s', (name, settings) => {
    expectMisuse(() => generateTown({ seed: 1, ...settings }), [name]);
  });
});

it.each([generatePartition, generateTown])('$name depends on the seed alone', (generate) => {
  const [first, second, third] = [7, 8, 7].map((seed) => generate({ seed }));
  expect(third).toEqual(first);
  expect(second).not.toEqual(first);
});
