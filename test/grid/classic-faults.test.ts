import { describe, expect, test } from 'vitest';
import { at } from '../support/geometry.js';
import { DIAGONALS, WALL } from '../support/model.js';
import { sketch, snapshotOf } from '../support/sketch.js';

describe.each(['auto', 'astar', 'dijkstra'])('%s', (algorithm) => {
  test('a search does not spoil the next', () => {
    const { grid, start, goal } = sketch('S..G');
    const before = snapshotOf(grid);
    expect(grid.findCellPath(start, goal, { algorithm }).cost).toBe(3);
    expect(grid.findCellPath(start, goal, { algorithm }).cost).toBe(3);
    expect(grid.findCellPath(goal, start, { algorithm }).cost).toBe(3);
    expect(snapshotOf(grid)).toEqual(before);
  });

  test('the estimate is never too high', () => {
    const { grid, start, goal } = sketch('S...#/.#.../...../....G');
    expect(grid.findCellPath(start, goal, { algorithm }).cost).toBeCloseTo(3 + 2 * Math.SQRT2, 12);
  });

  test('nothing is stale after an edit', () => {
    const { grid, start, goal } = sketch('S#G/...', { diagonals: 'never' });
    const cost = () => grid.findCellPath(start, goal, { algorithm }).cost;
    expect(cost()).toBe(4);
    grid.setCell(at(1, 0), {});
    expect(cost()).toBe(2);
    grid.setCell(at(1, 0), WALL);
    expect(cost()).toBe(4);
  });

  test('a start that is the goal is found at no cost', () => {
    const { grid, start } = sketch('.#/#S');
    const found = { status: 'found', cost: 0, links: [] };
    expect(grid.findCellPath(start, start, { algorithm })).toMatchObject({ ...found, cells: [start] });
    const point = at(1.2, 1.7);
    expect(grid.findPath(point, point, { algorithm })).toMatchObject({ ...found, points: [point] });
  });

  test.each(DIAGONALS)('a one-way cell is crossed one way only, with diagonals %s', (diagonals) => {
    const { grid, start, goal } = sketch('S>G/#.#', { diagonals });
    expect(grid.findCellPath(start, goal, { algorithm }).cost).toBe(2);
    // Cutting corners opens a way back round the one-way cell.
    const back = diagonals === 'never' || diagonals === 'no-corner-cutting' ? Infinity : 2 * Math.SQRT2;
    expect(grid.findCellPath(goal, start, { algorithm }).cost).toBe(back);
  });
});
