import { bakeGrid, Random } from 'polku';
import { Automaton } from 'polku/generate';
import { describe, expect, it } from 'vitest';
import { forAll, listOf, seeds, times } from '../support/property.js';

const AROUND = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

/** One generation, a cell at a time. */
function naiveStep({ width, height, neighbors, edges }, cells, rule) {
  const at = (x, y) => {
    if (x >= 0 && y >= 0 && x < width && y < height) return cells[y * width + x];
    if (edges === 'wrap') return at((x + width) % width, (y + height) % height);
    if (edges === 'repeat')
      return at(Math.min(Math.max(x, 0), width - 1), Math.min(Math.max(y, 0), height - 1));
    return edges === 'alive' ? 1 : 0;
  };
  const sides = AROUND.filter(([dx, dy]) => neighbors === 8 || dx === 0 || dy === 0);
  return cells.map((state, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return rule(
      state,
      sides.map(([dx, dy]) => at(x + dx, y + dy)),
      x,
      y,
    );
  });
}

/** `makeRule` gives a rule and its naive twin. Widths lie round the ends of words. */
function matchesOracle(states, makeRule) {
  forAll(seeds, { count: 300, mustSee: ['dead', 'alive', 'wrap', 'repeat'] }, (seed, saw) => {
    const random = new Random(seed);
    const board = {
      width: random.pick([1, 2, 3, 7, 30, 31, 32, 33, 63, 64, 65, 97]),
      height: random.integer(1, 6),
      neighbors: random.pick([4, 8]),
      edges: random.pick(['dead', 'alive', 'wrap', 'repeat']),
    };
    saw(board.edges);
    const [rule, naive] = makeRule(random, board);
    const fill = random.next();
    let cells = listOf(board.width * board.height, () =>
      random.chance(fill) ? random.integer(1, states - 1) : 0,
    );
    const automaton = new Automaton({ ...board, rule, cells });
    for (const generations of [1, 3]) {
      times(generations, () => (cells = naiveStep(board, cells, naive)));
      expect(automaton.step(generations).cells.join()).toBe(cells.join());
    }
    expect(automaton.generation).toBe(4);
  });
}

const cellsOf = (text) => Array.from(text.replaceAll('/', ''), (symbol) => (symbol === '#' ? 1 : 0));
const countOf = (cells, state) => cells.filter((other) => other === state).length;

describe('against a naive oracle', () => {
  it('runs any birth and survival rule, with every state but 0 alive', () => {
    matchesOracle(256, (random, { neighbors }) => {
      const [birth, survival] = listOf(2, () =>
        listOf(neighbors + 1, (n) => n).filter(() => random.chance(0.5)),
      );
      return [
        random.pick([{ birth, survival }, `B${birth.join('')}/S${survival.join('')}`]),
        (state, around) => Number((state ? survival : birth).includes(around.filter(Boolean).length)),
      ];
    });
  });

  it('runs Wolfram rules', () => {
    matchesOracle(2, (random, { neighbors }) => {
      const number = random.integer(0, 255);
      const [left, right] = neighbors === 8 ? [6, 2] : [3, 1];
      return [number, (state, around) => (number >> (4 * around[left] + 2 * state + around[right])) & 1];
    });
  });

  it('runs the majority rule', () => {
    matchesOracle(6, () => [
      'majority',
      (state, around) => {
        const inTurn = listOf(6, (step) => (state + step) % 6);
        const votes = inTurn.map((other) => countOf([state, ...around], other));
        return inTurn[votes.indexOf(Math.max(...votes))];
      },
    ]);
  });

  it('runs a function', () => {
    const rule = (state, around, x, y) =>
      around.reduce((sum, other) => sum * 3 + other, state + x + 5 * y) % 256;
    matchesOracle(256, () => [rule, rule]);
  });
});

describe('known patterns', () => {
  it('moves a glider one cell diagonally in four generations, and round a torus', () => {
    const cells = cellsOf('.#.../..#../###../...../.....');
    const life = new Automaton({ width: 5, height: 5, cells, edges: 'wrap' });
    expect([...life.step(4).cells]).toEqual(cellsOf('...../..#../...#./.###./.....'));
    expect([...life.step(16).cells]).toEqual(cells);
  });

  it('draws rule 30', () => {
    const line = new Automaton({ width: 9, rule: 30 });
    line.cells[4] = 1;
    const rows = [line.cells, ...listOf(4, () => line.step().cells)];
    expect(rows.flatMap((row) => [...row])).toEqual(
      cellsOf('....#..../...###.../..##..#../.##.####./##..#...#'),
    );
  });

  it('favours no direction and no state in a majority', () => {
    const board = { width: 200, height: 200, rule: 'majority' };
    const biomes = new Automaton({ ...board, seed: 1, fill: [1, 1, 1, 1] });
    const turn = (cells) =>
      cells.map((_, cell) => cells[(199 - (cell % 200)) * 200 + Math.floor(cell / 200)]);
    const turned = new Automaton({ ...board, cells: turn(biomes.cells) });
    expect(turned.step(5).cells.join()).toBe(turn(biomes.step(5).cells).join());
    times(4, (state) => expect(Math.abs(countOf(biomes.cells, state) / 40_000 - 0.25)).toBeLessThan(0.03));
  });
});

describe('settings', () => {
  const start = { width: 40, height: 40, seed: 3 };

  it.each(['b36/s23', 'B36S23', 'S23/B36', '23/36', ' B3,6 / S2-3\n', 'b63_s32'])('reads %j', (rule) => {
    const after = (rule) => new Automaton({ ...start, rule }).step(3).cells;
    expect(after(rule)).toEqual(after({ birth: [3, 6], survival: [2, 3] }));
  });

  it.each([
    [' Majority\r\n', 'majority'],
    ['30', 30],
    ['\ufeffRule 110', 110],
  ])('reads %j as %j', (text, meant) => {
    const [typed, plain] = [text, meant].map(
      (rule) => new Automaton({ seed: 1, width: 20, height: 20, rule }),
    );
    expect(typed.step(3).cells).toEqual(plain.step(3).cells);
  });

  it('starts from a seed, with the shares asked for', () => {
    const cellsWith = (settings) => new Automaton({ width: 200, height: 200, ...settings }).cells;
    expect(countOf(cellsWith({ seed: 1, fill: 0.3 }), 1) / 40_000).toBeCloseTo(0.3, 1.7);
    expect([0, 1].map((fill) => countOf(cellsWith({ seed: 1, fill }), 1))).toEqual([0, 40_000]);
    const weighted = cellsWith({ seed: 1, fill: [0, 1, 0, 3, 0] });
    expect(countOf(weighted, 1) / 40_000).toBeCloseTo(0.25, 1.7);
    expect(countOf(weighted, 1) + countOf(weighted, 3)).toBe(40_000);
    const [first, second, third] = [7, 8, '7'].map((seed) => cellsWith({ seed }).join());
    expect([first === second, first === third]).toEqual([false, true]);
  });

  it('copies the cells, and gives a level that later steps leave alone', () => {
    const cells = Uint8Array.of(0, 1, 0);
    const automaton = new Automaton({ width: 3, cells });
    cells.fill(1);
    const level = automaton.toLevel();
    automaton.cells.fill(1);
    const grid = bakeGrid(level);
    expect(listOf(3, (x) => grid.getCell({ x, y: 0 }).walkable)).toEqual([true, false, true]);
  });

  it.each([
    [{ rule: 'B3/S2x' }, /rule must be text such as/],
    [{ rule: 'B8-5/S' }, /rule must be text such as/],
    [{ rule: 'B5/S', neighbors: 4 }, /With 4 neighbours, rule.birth\[0\]/],
    [{ rule: { birth: [3] } }, /rule.survival must be a list/],
    [{ rule: 256 }, /Wolfram/],
    [{ neighbors: 6 }, /4 or 8/],
    [{ edges: 'torus' }, /edges/],
    [{ neighbours: 4 }, /Did you mean "neighbors"/],
    [{ cells: [0] }, /\(4\) states/],
    [{ cells: [0, 0, 0.5, 0] }, /cells\[2\]/],
    [{ cells: [0, 0, 0, 0], seed: 1 }, /left out/],
    [{ fill: 0.5 }, /seed must be given/],
    [{ seed: 1, fill: 45 }, /fill/],
    [{ seed: 1, fill: [0, 0] }, /sum of the weights/],
    [{ width: 1e5 }, /too large/],
    [{ rule: null }, /such as 'B3\/S23'/],
    [{ rule: '256' }, /Wolfram/],
    [{ seed: 1, fill: null }, /fill/],
  ])('refuses %j', (settings, message) => {
    expect(() => new Automaton({ width: 2, height: 2, ...settings })).toThrow(message);
  });

  it('changes nothing if a step fails', () => {
    const automaton = new Automaton({ width: 2, cells: [0, 254], rule: (state) => state + 1 });
    expect(() => automaton.step(2)).toThrow(/result for \(1, 0\).*256/);
    expect(() => automaton.step(-1)).toThrow(/generations/);
    expect([automaton.generation, ...automaton.cells]).toEqual([0, 0, 254]);
  });
});
