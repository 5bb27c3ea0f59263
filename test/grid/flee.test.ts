import { findCellPathAway, findPathAway } from 'polku';
import { expect, test } from 'vitest';
import { ensure, ensureClose, isAtMost, isSamePoint } from '../support/assertions.js';
import { cheapestOf, checkUnreachable } from '../support/cell-oracle.js';
import { at, distance } from '../support/geometry.js';
import { forCellQueries, forPointQueries } from '../support/queries.js';
import { sketch } from '../support/sketch.js';

test('a unit takes the cheapest way to safety over ground that the threat cannot reach first', () => {
  const mustSee = ['found', 'already safe', 'no-route', 'max-cost'];
  forCellQueries(
    { count: 65, mustSee },
    ({ grid, model, oracle, from, to: threat, unit, random, saw, note }) => {
      const safeDistance = note(distance(from, threat) + random.pick([0, 0.5, 2, 5, 12, Infinity]));
      const maxCost = note(random.pick([undefined, undefined, 4]));
      const path = note(findCellPathAway(grid, from, threat, safeDistance, { ...unit, maxCost }));
      if (!oracle.fits(from)) return checkUnreachable(path, 'start-blocked');
      oracle.checkPath(path, from);
      if (!oracle.fits(threat)) return;

      const threatCosts = oracle.costsFrom(threat);
      const own = oracle
        .rangeFrom(from, maxCost)
        .filter((cell) => isAtMost(cell.cost, threatCosts[model.indexOf(cell)]));
      const furthest = Math.max(...own.map((cell) => distance(cell, threat)));
      const ends = own.filter((cell) => isAtMost(Math.min(safeDistance, furthest), distance(cell, threat)));
      expect(path.status).toBe(isAtMost(safeDistance, furthest) ? 'found' : 'partial');
      ensure(
        ends.some((end) => isSamePoint(end, path.cells.at(-1))),
        'the path ends at one of',
        ends,
      );
      ensureClose(path.cost, cheapestOf(ends), 'the best cost');
      saw(path.reason ?? (path.cells.length > 1 ? 'found' : 'already safe'));
    },
  );
});

test('a disc flees by a path that it can travel, and is safe exactly when the status says so', () => {
  const settings = { count: 40, looseGoals: 0.3, mustSee: ['found', 'partial'] };
  forPointQueries(settings, ({ grid, model, oracle, from, to: threat, unit, random, saw, note }) => {
    if (!grid.isReachable(from, from, unit)) return;
    const safeDistance = note(distance(from, threat) + random.between(-1, 6) * model.cellSize);
    if (safeDistance < 0) return;
    const maxCost = note(random.pick([Infinity, Infinity, 3 * model.cellSize, 0.2 * model.cellSize]));
    const path = note(findPathAway(grid, from, threat, safeDistance, { ...unit, maxCost }));
    oracle.checkPath(path, from);
    expect(path.status).toBe(
      isAtMost(safeDistance, distance(path.points.at(-1), threat)) ? 'found' : 'partial',
    );
    ensure(isAtMost(path.cost, maxCost), 'the cost is within the limit');
    if (distance(from, threat) >= safeDistance) expect(path.points).toEqual([from]);
    saw(path.status);
  });
});

test('a cornered unit does not run past the threat', () => {
  const { grid, start, goal: threat } = sketch('..S.G...........');
  const path = findCellPathAway(grid, start, threat, 8);
  expect(path).toMatchObject({ status: 'partial', reason: 'no-route', cost: 2 });
  expect(path.cells.at(-1)).toEqual(at(0, 0));
  expect(findPathAway(grid, at(2.5, 0.5), at(4.5, 0.5), 8).points.at(-1).x).toBeLessThanOrEqual(0.5);
});

test.each([
  ['in a wall', at(0, 0)],
  ['off the map', at(-1, 0)],
])('a threat %s is fled all the same', (_, threat) => {
  const { grid, start } = sketch('#.S.....');
  const path = findCellPathAway(grid, start, threat, 6);
  expect(path.status).toBe('found');
  expect(path.cells.at(-1)).toEqual(at(threat.x + 6, 0));
});
