import { Grid } from 'polku';
import { expect, test } from 'vitest';
import { ensure, isAtMost } from '../support/assertions.js';
import { checkBestPath } from '../support/cell-oracle.js';
import { at } from '../support/geometry.js';
import { forCellQueries } from '../support/queries.js';

const mustSee = ['found', 'no-route'];

/** An inexact search must still find a legal path whenever there is one. */
function checkAnyPath({ oracle, model, from, to, saw }, path) {
  const best = oracle.costsFrom(from)[model.indexOf(to)];
  saw(checkBestPath(oracle, path, from, to, best < Infinity ? path.cost : Infinity));
  if (!isAtMost(path.cost, best)) saw('dearer');
  return best;
}

test.each([
  { algorithm: 'astar' },
  { algorithm: 'dijkstra' },
  { algorithm: 'dijkstra', heuristicWeight: 3 },
  { algorithm: 'astar', heuristicWeight: 0 },
  { heuristicWeight: 0.5 },
])('%o is exact', (options) => {
  forCellQueries({ count: 20, mustSee }, ({ grid, model, oracle, from, to, unit, saw, note }) => {
    const path = note(grid.findCellPath(from, to, { ...unit, ...options }));
    saw(checkBestPath(oracle, path, from, to, oracle.costsFrom(from)[model.indexOf(to)]));
  });
});

test.each(['astar', 'auto'])(
  '%s with a weight above 1 costs at most that many times the best',
  (algorithm) => {
    forCellQueries(
      { count: 45, mustSee: algorithm === 'astar' ? [...mustSee, 'dearer'] : mustSee },
      (query) => {
        const { grid, from, to, unit, random, note } = query;
        const heuristicWeight = note(random.pick([1.05, 1.2, 2, 5]));
        const path = note(grid.findCellPath(from, to, { ...unit, algorithm, heuristicWeight }));
        const best = checkAnyPath(query, path);
        ensure(isAtMost(path.cost, best * heuristicWeight), 'the cost is within its bound of', best);
      },
    );
  },
);

test('bfs takes the fewest moves, and reports what they really cost', () => {
  forCellQueries({ count: 45, mustSee: [...mustSee, 'dearer'] }, (query) => {
    const { grid, model, oracle, from, to, unit, note } = query;
    const path = note(grid.findCellPath(from, to, { ...unit, algorithm: 'bfs' }));
    if (checkAnyPath(query, path) === Infinity) return;
    expect(path.cells.length - 1).toBe(oracle.costsFrom(from, () => 1)[model.indexOf(to)]);
  });
});

test('greedy finds a legal path whenever there is one', () => {
  forCellQueries({ count: 35, mustSee: [...mustSee, 'dearer'] }, (query) => {
    const { grid, from, to, unit, note } = query;
    checkAnyPath(query, note(grid.findCellPath(from, to, { ...unit, algorithm: 'greedy' })));
  });
});

test('round a wall, the better informed search examines fewer nodes', () => {
  const grid = new Grid({ width: 60, height: 60 });
  grid.addObstacle({ kind: 'box', x: 30, y: 15, width: 1, height: 30 });
  const expanded = (options) => grid.findCellPath(at(5, 30), at(55, 30), options).expanded;
  const astar = expanded({ algorithm: 'astar' });
  expect(astar).toBeLessThan(expanded({ algorithm: 'dijkstra' }));
  expect(expanded({ algorithm: 'astar', heuristicWeight: 2 })).toBeLessThan(astar);
  expect(expanded({ algorithm: 'greedy' })).toBeLessThan(astar);
  expect(expanded({ algorithm: 'auto' })).toBeLessThan(astar / 10);
});
