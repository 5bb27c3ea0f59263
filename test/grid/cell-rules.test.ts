import { describe, expect, test } from 'vitest';
import { at } from '../support/geometry.js';
import { WALL } from '../support/model.js';
import { sketch } from '../support/sketch.js';

// Answers worked out on paper, so that a rule misread by both the library and the oracle still shows.

const legend = {
  5: { costFactor: 5 },
  h: { costFactor: 0.5 },
  w: { area: 'water' },
  W: { area: 'water', costFactor: 2 },
};

function costOf(text, options = {}, diagonals = undefined) {
  const { grid, start, goal } = sketch(text, { legend, diagonals });
  return grid.findCellPath(start, goal, options).cost;
}

test.each([
  ['never', 2, 2, Infinity],
  ['no-corner-cutting', Math.SQRT2, 2, Infinity],
  ['corner-cutting', Math.SQRT2, Math.SQRT2, Infinity],
  ['always', Math.SQRT2, Math.SQRT2, Math.SQRT2],
])('diagonals %s, past no wall, one and two', (diagonals, ...costs) => {
  expect(['S./.G', 'S#/.G', 'S#/#G'].map((text) => costOf(text, {}, diagonals))).toEqual(costs);
});

describe('costs', () => {
  test('a step pays for the cell that it enters', () => {
    const { grid } = sketch('5.', { legend });
    expect(grid.findCellPath(at(0, 0), at(1, 0)).cost).toBe(1);
    expect(grid.findCellPath(at(1, 0), at(0, 0)).cost).toBe(5);
  });

  test('a cheap road is worth a detour', () => {
    expect(costOf('S.....G/hhhhhhh', {}, 'never')).toBe(4.5);
  });

  test("an area's factor multiplies the cell's own, for one query", () => {
    expect(costOf('SWG', { areaCosts: { water: 3 } })).toBe(7);
    expect(costOf('SWG', { areaCosts: { lava: Infinity } })).toBe(3);
  });

  test('areas cost nothing extra when no query has priced them', () => {
    expect(costOf('SwG')).toBe(2);
  });

  test('a forbidden area is a wall whose corner cannot be cut', () => {
    expect(costOf('Sw/.G', { areaCosts: { water: Infinity } })).toBe(2);
  });

  test.each(['constructor', 'toString', '__proto__'])('an area may be called %s', (area) => {
    const { grid, start, goal } = sketch('SaG', { legend: { a: { area } } });
    expect(grid.findCellPath(start, goal, { areaCosts: {} }).cost).toBe(2);
    expect(grid.findCellPath(start, goal, { areaCosts: { [area]: 4 } }).cost).toBe(5);
  });
});

describe('one-way cells', () => {
  test('are left in any direction', () => {
    expect(costOf('S>/#G')).toBe(2);
  });

  test('are not entered diagonally', () => {
    const { grid, start } = sketch('S./.>');
    expect(grid.findCellPath(start, at(1, 1)).cells).toEqual([start, at(0, 1), at(1, 1)]);
  });
});

describe('links', () => {
  test('are free and two-way by default, until removed', () => {
    const { grid, start, goal } = sketch('S.#.G');
    const id = grid.addCellLink(at(1, 0), at(3, 0));
    const path = { cost: 2, links: [{ index: 1, id }] };
    expect(grid.findCellPath(start, goal)).toMatchObject(path);
    expect(grid.findCellPath(goal, start)).toMatchObject(path);
    grid.removeLink(id);
    expect(grid.findCellPath(start, goal).reason).toBe('no-route');
  });

  test('cost the same whatever the ground and the cell size', () => {
    const { grid } = sketch('5#5', { legend, cellSize: 10 });
    grid.addCellLink(at(0, 0), at(2, 0), { cost: 3 });
    expect(grid.findCellPath(at(0, 0), at(2, 0)).cost).toBe(3);
    expect(grid.findPath(at(5, 5), at(25, 5)).cost).toBe(3);
  });

  test('are taken even when they start behind the unit', () => {
    const { grid, start, goal } = sketch('..S........G');
    grid.addCellLink(at(0, 0), goal, { cost: 1, oneWay: true });
    expect(grid.findCellPath(start, goal).cost).toBe(3);
    expect(grid.findCellPath(goal, start).cost).toBe(9);
  });

  test('of two between the same cells, the cheaper is taken', () => {
    const { grid, start, goal } = sketch('S#G');
    const [dear, cheap] = [7, 2].map((cost) => grid.addCellLink(start, goal, { cost }));
    expect(grid.findCellPath(start, goal)).toMatchObject({ cost: 2, links: [{ id: cheap }] });
    grid.removeLink(cheap);
    expect(grid.findCellPath(start, goal)).toMatchObject({ cost: 7, links: [{ id: dear }] });
  });

  test('outlive a wall on one end', () => {
    const { grid, start, goal } = sketch('S#.G');
    grid.addCellLink(start, at(2, 0));
    grid.setCell(at(2, 0), WALL);
    expect(grid.findCellPath(start, goal).reason).toBe('no-route');
    grid.setCell(at(2, 0), {});
    expect(grid.findCellPath(start, goal).cost).toBe(1);
  });
});

describe('large units', () => {
  test('need a gap as wide as they are', () => {
    expect(costOf('S.#G./...../..#..', { size: 2 })).toBe(Infinity);
    expect(costOf('S.#G./...../.....', { size: 2 })).toBe(5);
  });

  test('pay for their top left cell alone', () => {
    expect(costOf('S.G5/5555', { size: 2 })).toBe(2);
  });

  test.each([31, 32, 33, 40])('of size %i pass only a door that wide', (size) => {
    const room = '.'.repeat(size);
    const { grid } = sketch(
      Array(size + 2)
        .fill(`${room}#${room}`)
        .join('/'),
    );
    const status = () => grid.findCellPath(at(0, 0), at(size + 1, 0), { size }).status;
    for (let y = 2; y <= size; y++) grid.setCell(at(size, y), {});
    expect(status()).toBe('unreachable');
    grid.setCell(at(size, size + 1), {});
    expect(status()).toBe('found');
  });

  test('do not fit on a map smaller than they are', () => {
    const { grid, start, goal } = sketch('S./.G');
    expect(grid.findCellPath(start, goal, { size: 3 }).reason).toBe('start-blocked');
  });
});

describe('blocked cells', () => {
  test('are walls for one query', () => {
    const { grid, start, goal } = sketch('S.G/...');
    expect(grid.findCellPath(start, goal, { blockedCells: [at(1, 0), at(1, 0)] }).cost).toBe(4);
    expect(grid.findCellPath(start, goal).cost).toBe(2);
  });

  test('do not count under the unit at either end, or off the map', () => {
    expect(costOf('S..G./.....', { size: 2, blockedCells: [at(1, 1), at(4, 1), at(-3, 1), at(7, 0)] })).toBe(
      3,
    );
  });
});

test.each([at(-1, 0), at(3, 0), at(0, 1), at(2 ** 32, 0), at(1e300, 0)])(
  '%o is off the map, so blocked',
  (cell) => {
    const { grid, start } = sketch('S..');
    expect(grid.findCellPath(cell, start).reason).toBe('start-blocked');
    expect(grid.findCellPath(start, cell).reason).toBe('goal-blocked');
    expect(grid.findPath(cell, start).reason).toBe('start-blocked');
    expect(grid.findPath(start, cell).reason).toBe('goal-blocked');
  },
);
