import { findCellPathToNearest, findPathToNearest } from 'polku';
import { expect, test } from 'vitest';
import { ensure, ensureClose, isAtMost, isSamePoint } from '../support/assertions.js';
import {
  CellOracle,
  cheapestOf,
  checkUnreachable,
  leastOf,
  nearestTo,
  randomEnd,
} from '../support/cell-oracle.js';
import { NARROW_RADII } from '../support/disc-oracle.js';
import { at, distance } from '../support/geometry.js';
import { randomCell } from '../support/maps.js';
import { listOf } from '../support/property.js';
import { forCellQueries, forPointQueries } from '../support/queries.js';
import { sketch } from '../support/sketch.js';

function randomGoals({ random, model, unit, note }) {
  return note(listOf(random.pick([1, 2, 3, 6, 40]), () => randomEnd(random, model, unit, 0.3)));
}

test('the path goes to the goal that is cheapest to reach', () => {
  forCellQueries(
    { count: 65, mustSee: ['found', 'not the closest', 'no-route', 'goal-blocked'] },
    (query) => {
      const { grid, model, from, unit, random, saw, note } = query;
      const goals = randomGoals(query);
      const oracle = new CellOracle(model, unit, [from, ...goals]);
      const costs = oracle.costsFrom(from);
      const best = leastOf(goals.map((goal) => costs[model.indexOf(goal)]));
      const algorithm = note(random.pick(['auto', 'auto', 'astar', 'dijkstra']));
      const path = note(findCellPathToNearest(grid, from, goals, { ...unit, algorithm }));
      saw(path.reason ?? path.status);
      if (best === Infinity) {
        const reason = goals.some((goal) => oracle.fits(goal)) ? 'no-route' : 'goal-blocked';
        checkUnreachable(path, oracle.fits(from) ? reason : 'start-blocked');
        expect(path.goalIndex).toBe(-1);
      } else {
        ensure(path.status === 'found' && goals[path.goalIndex], 'a goal is found');
        oracle.checkPath(path, from, goals[path.goalIndex]);
        ensureClose(path.cost, best, 'the best cost');
        if (!nearestTo([from], goals).includes(goals[path.goalIndex])) saw('not the closest');
      }
    },
  );
});

test('with stopWithin and partial, it ends near enough to a goal, or else as near as it can', () => {
  forCellQueries({ count: 55, mustSee: ['found', 'partial'] }, (query) => {
    const { grid, model, from, unit, random, saw, note } = query;
    const goals = note(listOf(random.integer(2, 4), () => randomCell(random, model)));
    const oracle = new CellOracle(model, unit, [from, ...goals]);
    if (!oracle.fits(from)) return;
    const stopWithin = note(random.pick([0, 1, 2.5]));
    const range = oracle.rangeFrom(from);
    const near = range.filter((cell) => goals.some((goal) => distance(cell, goal) <= stopWithin));
    const ends = near.length > 0 ? near : nearestTo(goals, range);
    const path = note(findCellPathToNearest(grid, from, goals, { ...unit, stopWithin, partial: true }));
    oracle.checkPath(path, from);
    expect(path.status).toBe(near.length > 0 ? 'found' : 'partial');
    const end = path.cells.at(-1);
    ensure(
      ends.some((cell) => isSamePoint(cell, end)),
      'the path ends at one of',
      ends,
    );
    ensureClose(path.cost, cheapestOf(ends), 'the best cost');
    const gap = Math.max(stopWithin, leastOf(goals.map((goal) => distance(goal, end))));
    ensure(isAtMost(distance(goals[path.goalIndex], end), gap), 'goalIndex names the goal that it came near');
    saw(path.status);
  });
});

test('in world units, it costs no more than the best route by cell centres to any goal', () => {
  forPointQueries({ count: 20, radii: NARROW_RADII, mustSee: ['found', 'unreachable'] }, (query) => {
    const { grid, model, oracle, unit, random, saw, note } = query;
    const [from, ...goals] = note(
      listOf(random.integer(2, 6), () => model.centreOf(randomCell(random, model))),
    );
    const best = cheapestOf(
      oracle.rangeFrom(from).filter((end) => goals.some((goal) => isSamePoint(goal, end))),
    );
    const path = note(findPathToNearest(grid, from, goals, unit));
    saw(path.status);
    if (best === Infinity) return void expect(path).toMatchObject({ status: 'unreachable', goalIndex: -1 });
    ensure(path.status === 'found' && goals[path.goalIndex], 'a goal is found');
    oracle.checkPath(path, from, goals[path.goalIndex]);
    ensure(isAtMost(path.cost, best), 'the cost is at most', best);
  });
});

test('with no goals there is no path, even a partial one', () => {
  const { grid, start } = sketch('S..');
  const none = { status: 'unreachable', goalIndex: -1, cost: Infinity };
  expect(findCellPathToNearest(grid, start, [])).toMatchObject(none);
  expect(findPathToNearest(grid, at(0.5, 0.5), [], { partial: true })).toMatchObject(none);
});

test('of two goals in one cell, the path goes to the one that goalIndex names', () => {
  const { grid } = sketch('....');
  const goals = [at(3.9, 0.5), at(3.1, 0.5)];
  const path = findPathToNearest(grid, at(0.5, 0.5), goals);
  expect(path.points).toEqual([at(0.5, 0.5), goals[path.goalIndex]]);
});
