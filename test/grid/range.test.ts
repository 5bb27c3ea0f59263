import { cellsInRange } from 'polku';
import { expect, test } from 'vitest';
import { ensure, ensureClose, isAtMost } from '../support/assertions.js';
import { CellOracle } from '../support/cell-oracle.js';
import { at, pairsOf } from '../support/geometry.js';
import { forCellQueries } from '../support/queries.js';
import { sketch } from '../support/sketch.js';

test('a range is every cell within the cost, once each, cheapest first', () => {
  const mustSee = ['empty', 'cut short', 'whole region'];
  forCellQueries({ count: 55, mustSee }, ({ grid, model, from, unit, random, saw, note }) => {
    const maxCost = note(random.pick([0, 1, 2 * Math.SQRT2, 5, 12.5, 40, Infinity]));
    const costs = new CellOracle(model, unit, [from]).costsFrom(from);
    const reachable = [...costs.keys()].filter((index) => costs[index] < Infinity);
    const expected = reachable.filter((index) => isAtMost(costs[index], maxCost));

    const range = cellsInRange(grid, from, maxCost, unit);
    expect(range.map((cell) => model.indexOf(cell)).sort((a, b) => a - b)).toEqual(expected);
    for (const cell of range) ensureClose(cell.cost, costs[model.indexOf(cell)], 'the best cost');
    for (const [a, b] of pairsOf(range)) ensure(isAtMost(a.cost, b.cost), 'the cheaper comes first', a, b);
    if (range.length === 0) saw('empty');
    else saw(range.length < reachable.length ? 'cut short' : 'whole region');
  });
});

test('a blocked start has no range unless it may snap', () => {
  const { grid } = sketch('#...');
  expect(cellsInRange(grid, at(0, 0), 1)).toEqual([]);
  expect(cellsInRange(grid, at(0, 0), 1, { snap: 1 })).toEqual([
    { x: 1, y: 0, cost: 0 },
    { x: 2, y: 0, cost: 1 },
  ]);
});

test('a cell is in range when only rounding puts it over the limit', () => {
  const { grid, start } = sketch('Srrrr', { legend: { r: { costFactor: 0.1 } } });
  expect(cellsInRange(grid, start, 0.3)).toHaveLength(4);
});
