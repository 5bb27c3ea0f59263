import { bakeGrid, type Box } from 'polku';
import {
  generatePartition,
  generateTown,
  leavesOf,
  Random,
  SpaceAllocator,
  type Partition,
} from 'polku/generate';
import { describe, expect, it } from 'vitest';
import { expectMisuse } from '../support/misuse.js';
import { listOf, runs, times } from '../support/property.js';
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
    expectMisuse(() => leavesOf({}), ['tree.children']);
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

  it('can be all parks', () => {
    const blocks = new Reading(generateTown({ seed: 1, parks: 1 })).all('block');
    expect(new Set(blocks.map(({ properties }) => properties.kind))).toEqual(new Set(['park']));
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

describe('SpaceAllocator', () => {
  const overlap = (one: Box, other: Box) =>
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height;

  it('hands out only free cells, and refuses only when there are none, through any releases', () => {
    times(runs(1000), (seed) => {
      const random = new Random(seed);
      const [width, height] = [random.integer(1, 14), random.integer(1, 14)];
      const allocator = new SpaceAllocator({ seed, width, height });
      const cells = listOf(width * height, (cell) => ({
        x: cell % width,
        y: Math.floor(cell / width),
        width: 1,
        height: 1,
      }));
      let free = cells;
      const isFree = (area) => free.filter((cell) => overlap(cell, area)).length === area.width * area.height;
      const faults = [];
      times(40, (step) => {
        const size = { width: random.integer(1, 5), height: random.integer(1, 5) };
        let area = { x: random.integer(-2, width), y: random.integer(-2, height), ...size };
        const action = random.pick(['allocate', 'allocate', 'allocate', 'reserve', 'release']);
        if (action !== 'allocate') allocator[action](area);
        else {
          area = allocator.allocate(size.width, size.height);
          if (area ? !isFree(area) : free.some((cell) => isFree({ ...cell, ...size }))) faults.push(step);
        }
        if (action === 'release')
          free = [...new Set([...free, ...cells.filter((cell) => overlap(cell, area))])];
        else if (area) free = free.filter((cell) => !overlap(cell, area));
      });
      expect(faults, `seed ${seed}`).toEqual([]);
    });
  });

  it('keeps fractional rectangles apart and inside, and takes back all that is released', () => {
    times(runs(200), (seed) => {
      const allocator = new SpaceAllocator({ seed, width: 3.3, height: 2.7 });
      const side = [0.3, 0.33, 0.7][seed % 3];
      const areas = [];
      for (let area; (area = allocator.allocate(side));) areas.push(area);
      expect(areas.filter((one) => areas.some((other) => one !== other && overlap(one, other)))).toEqual([]);
      expect(areas.filter(({ x, y }) => Math.min(x, y) < 0 || x + side > 3.3 || y + side > 2.7)).toEqual([]);
      allocator.release(areas[3]);
      areas[3] = allocator.allocate(side);
      for (const area of areas) allocator.release(area);
      expect(allocator.allocate(3.3, 2.7)).toEqual({ x: 0, y: 0, width: 3.3, height: 2.7 });
    });
  });

  it.each([64, 320])('spreads %i rectangles much more evenly than chance', (count) => {
    // By chance, the variance of the counts in 16 squares would be about their mean.
    const mean = count / 16;
    const variances = listOf(100, (seed) => {
      const allocator = new SpaceAllocator({ seed, width: 100, height: 100 });
      const counts = listOf(16, () => 0);
      times(count, () => {
        const { x, y } = allocator.allocate(3);
        counts[4 * Math.floor((y + 1) / 25) + Math.floor((x + 1) / 25)]++;
      });
      return counts.reduce((sum, each) => sum + (each - mean) ** 2 / 16, 0);
    });
    expect(Math.max(...variances)).toBeLessThan(mean);
    expect(variances.reduce((sum, each) => sum + each) / 100).toBeLessThan(mean / 2);
  });

  it('refuses bad sizes and areas', () => {
    const allocator = new SpaceAllocator({ seed: 1, width: 4, height: 4 });
    expectMisuse(() => new SpaceAllocator({ seed: 1, width: 4 }), ['height']);
    expectMisuse(() => allocator.allocate(2, 0), ['height']);
    expectMisuse(() => allocator.reserve({ x: NaN, y: 0, width: 1, height: 1 }), ['area.x']);
    expectMisuse(() => allocator.release(undefined), ['area']);
    expect(allocator.allocate(4)).toEqual({ x: 0, y: 0, width: 4, height: 4 });
  });
});

const allocateOne = ({ seed }) => new SpaceAllocator({ seed, width: 99, height: 99 }).allocate(2);

it.each([generatePartition, generateTown, allocateOne])(
  'generator %# depends on the seed alone',
  (generate) => {
    const [first, second, third] = [7, 8, 7].map((seed) => generate({ seed }));
    expect(third).toEqual(first);
    expect(second).not.toEqual(first);
  },
);
