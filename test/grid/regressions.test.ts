import { findPathAway, Grid } from 'polku';
import { expect, test } from 'vitest';
import { at, distance } from '../support/geometry.js';
import { times } from '../support/property.js';
import { sketch } from '../support/sketch.js';

// Faults that random cases turned up, cut down so that they stay covered whatever the generators become.

test('an area in the first cell does not spoil the cost of a query that prices no areas', () => {
  const { grid, start, goal } = sketch('wS.G', { legend: { w: { area: 'water' } } });
  expect(grid.findCellPath(start, goal).cost).toBe(2);
});

test('a search in slices keeps out of a forbidden area that is first used after many edits', () => {
  const grid = new Grid({ width: 30, height: 1 });
  const search = grid.startCellSearch(at(0, 0), at(29, 0), {
    algorithm: 'dijkstra',
    areaCosts: { lava: Infinity },
  });
  times(5, () => {
    search.step(1);
    grid.setCell(at(1, 0), { costFactor: 2 });
  });
  grid.setCell(at(20, 0), { area: 'lava' });
  expect(search.step(Infinity)).toMatchObject({ status: 'unreachable', reason: 'no-route' });
});

test('fleeing keeps to a maxCost that does not cover the step to the first node', () => {
  const { grid } = sketch('....');
  const path = findPathAway(grid, at(1.1, 0.5), at(0.5, 0.5), 0.9, { maxCost: 0.1 });
  expect(path).toMatchObject({ status: 'partial', reason: 'max-cost' });
  expect(path.cost).toBeLessThanOrEqual(0.1);
});

test('nearest does not push a wide disc further off than the node that it started from', () => {
  const { grid } = sketch('##../...#/..../..../...#');
  const point = at(5, -4);
  expect(distance(grid.nearest(point, { radius: 1.5 }), point)).toBeLessThanOrEqual(
    distance(at(1.5, 2.5), point) + 1e-6,
  );
});
