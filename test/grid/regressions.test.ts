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

test('breadth-first search charges for the link that it reports, of several between the same cells', () => {
  const { grid, start, goal } = sketch('S#G');
  const costById = new Map([12, 3, 7].map((cost) => [grid.addCellLink(start, goal, { cost }), cost]));
  const path = grid.findCellPath(start, goal, { algorithm: 'bfs' });
  expect(path.cost).toBe(costById.get(path.links[0].id));
});

test('a partial path takes no free link if maxCost does not cover the step to it', () => {
  const { grid } = sketch('.#.#.');
  grid.addCellLink(at(0, 0), at(2, 0));
  const path = grid.findPath(at(0.1, 0.5), at(4.5, 0.5), { partial: true, maxCost: 0.1 });
  expect(path.status).toBe('partial');
  expect(path.cost).toBeLessThanOrEqual(0.1);
});

test('on a four-way grid, a disc 2.2 cells wide passes between corners 2.8 cells apart', () => {
  const { grid } = sketch('.#....../......../......../....#.../....#...', { diagonals: 'never' });
  expect(grid.findPath(at(6.5, 1.5), at(2, 3), { radius: 1.1 }).status).toBe('found');
});

test.each([0, 0.7])(
  'a disc of radius %f does not enter a one-way cell diagonally, by its corner',
  (radius) => {
    const grid = new Grid({ width: 8, height: 8 });
    grid.setCell(at(4, 3), { oneWay: 'north' });
    expect(grid.findPath(at(2.5, 5.5), at(6.5, 1.5), { radius }).points.length).toBeGreaterThan(2);
  },
);
