import { bakeGrid, Random } from 'polku';
import { Automaton, generateCave } from 'polku/generate';
import { describe, expect, it } from 'vitest';
import { expectMisuse } from '../support/misuse.js';
import { forAll, listOf, seeds, times } from '../support/property.js';
import { cellsOf, faultOf, floorOf, islandSizesOf, roughnessOf } from './cave-oracle.js';

describe('a cave is playable', () => {
  it.each([
    [8, 8],
    [12, 60],
    [60, 12],
  ])('at %i × %i, for a thousand seeds', (width, height) => {
    const caves = listOf(1000, (seed) => generateCave({ seed, width, height }));
    expect(caves.map((cave) => faultOf(cave)).filter(Boolean)).toEqual([]);
    expect(caves.filter((cave) => floorOf(cave) > 0.9 * (width - 2) * (height - 2))).toEqual([]);
    expect(new Set(caves.map((cave) => cellsOf(cave).join(''))).size).toBeGreaterThan(950);
  });

  it('at any size, with any settings', () => {
    forAll(seeds, { count: 1000 }, (seed) => {
      const random = new Random(seed);
      const [width, height] = random.pick([
        [4, 4],
        [5, 200],
        [200, 4],
        ...listOf(9, () => [random.integer(4, 40), random.integer(4, 40)]),
      ]);
      const neighbors = random.pick([4, 8]);
      const counts = () => listOf(neighbors + 1, (count) => count).filter(() => random.chance(0.5));
      const minFloor = random.next() * Math.min(0.75, ((width - 2) * (height - 2)) / (width * height));
      const cave = generateCave({
        seed,
        width,
        height,
        neighbors,
        minFloor,
        fill: random.pick([0, 1, undefined, random.next()]),
        generations: random.pick([0, 1, random.integer(2, 50)]),
        rule: random.pick([undefined, 'B3/S23', 'majority', 30, { birth: counts(), survival: counts() }]),
        minChamber: random.pick([0, undefined, 10_000]),
        minIsland: random.pick([0, undefined, 10_000]),
        tunnelWidth: random.pick([1, undefined, 16]),
      });
      expect(faultOf(cave, minFloor)).toBeUndefined();
    });
  });

  it('on a baked grid', () => {
    const cave = generateCave({ seed: 'large', width: 300, height: 200, fill: 0.55 });
    expect(faultOf(cave)).toBeUndefined();
    const grid = bakeGrid(cave, { diagonals: 'never' });
    expect(grid.findCellPath(...cave.objects.map((end) => grid.cellAt(end))).status).toBe('found');
  });
});

describe('a cave', () => {
  it('is smooth and has no specks', () => {
    times(30, (seed) => {
      const cave = generateCave({ seed });
      expect(roughnessOf(cave)).toBeLessThan(0.2);
      expect(Math.min(...islandSizesOf(cave))).toBeGreaterThanOrEqual(4);
    });
  });

  it('runs the length of a long map', () => {
    times(50, (seed) => {
      const cells = cellsOf(generateCave({ seed, width: 12, height: 200 }));
      expect((cells.lastIndexOf(0) - cells.indexOf(0)) / cells.length).toBeGreaterThan(0.88);
    });
  });

  it('joins chambers by a tunnel that winds', () => {
    const rule = (state, neighbors, x, y) => Number(Math.abs(y - 20) > 2 || (x > 4 && x < 73));
    times(20, (seed) => {
      const cells = cellsOf(generateCave({ seed, width: 80, height: 43, rule, minFloor: 0, tunnelWidth: 1 }));
      const rows = listOf(60, (x) => listOf(43, (y) => cells[y * 80 + x + 10]).indexOf(0));
      expect(new Set(rows).size).toBeGreaterThan(3);
    });
  });

  it('depends on its seed alone', () => {
    const [first, second, third] = [7, 8, '7'].map((seed) => generateCave({ seed }));
    expect(third).toEqual(first);
    expect(second).not.toEqual(first);
  });

  it('shows its stages, and is none the different for it', () => {
    const settings = { seed: 2, width: 40, height: 20, generations: 2 };
    const stages = [];
    const cave = generateCave({ ...settings, onStage: (stage) => stages.push(stage) });
    expect(stages.map(({ name, generation }) => `${name} ${generation}`)).toEqual([
      'noise 0',
      'generation 1',
      'generation 2',
      'joined 2',
    ]);
    const rock = new Automaton({
      width: 40,
      height: 20,
      cells: cellsOf(stages[0].level),
      rule: 'B5678/S45678',
      edges: 'alive',
    });
    expect(rock.step(2).cells).toEqual(cellsOf(stages[2].level));
    expect(stages[3].level).toEqual(cave);
    expect(generateCave({ ...settings, onStage: ({ level }) => cellsOf(level).fill(1) })).toEqual(
      generateCave(settings),
    );
    expect(cave).toEqual(generateCave(settings));
  });

  it('refuses bad settings', () => {
    const bad = {
      seed: undefined,
      width: 3,
      fill: [1, 1],
      generations: 1.5,
      rule: () => 2,
      neighbors: 5,
      minFloor: 1,
      minChamber: -1,
      minIsland: NaN,
      tunnelWidth: 0,
      onStage: 1,
      hieght: 9,
    };
    for (const [name, value] of Object.entries(bad))
      expectMisuse(() => generateCave({ seed: 1, [name]: value }), [name]);
    expectMisuse(() => generateCave({ seed: 1, width: 4, minFloor: 0.6 }), ['minFloor'], 'unsatisfiable');
    expectMisuse(() => generateCave({ seed: 1, width: 9000, height: 9000 }), ['9000'], 'too-large');
  });
});
