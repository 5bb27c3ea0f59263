import { describe, expect, test } from 'vitest';
import { ensure, ensureClose, isAtMost, isSamePoint } from '../support/assertions.js';
import {
  CellOracle,
  cheapestOf,
  checkBestPath,
  checkUnreachable,
  nearestTo,
} from '../support/cell-oracle.js';
import { at, distance } from '../support/geometry.js';
import { likelyCell } from '../support/maps.js';
import { forCellQueries } from '../support/queries.js';
import { sketch } from '../support/sketch.js';

const EXACT = ['auto', 'auto', 'astar', 'dijkstra'];

/** Checks that a path is a cheapest one to any of the ends. */
function checkEndsAtCheapest(oracle, path, from, ends, status) {
  oracle.checkPath(path, from);
  ensure(path.status === status, `the status is ${status}`);
  ensure(
    ends.some((end) => isSamePoint(end, path.cells.at(-1))),
    'the path ends at one of',
    ends,
  );
  ensureClose(path.cost, cheapestOf(ends), 'the best cost');
}

/** A cell where the unit does not fit, which may be off the map. */
function blockedCell({ random, model, unit }) {
  const oracle = new CellOracle(model, { ...unit, blockedCells: [] });
  const cell = likelyCell(random, model, (place) => !oracle.fits(place));
  if (!oracle.fits(cell) && random.chance(0.8)) return cell;
  return random.pick([at(-2, cell.y), at(model.width, cell.y), at(cell.x, -1), at(cell.x, model.height + 1)]);
}

describe('maxCost', () => {
  test('allows a route of exactly that cost, and no dearer', () => {
    const mustSee = ['found', 'max-cost'];
    forCellQueries({ count: 55, mustSee }, ({ grid, model, oracle, from, to, unit, random, saw, note }) => {
      const best = oracle.costsFrom(from)[model.indexOf(to)];
      if (!oracle.fits(from) || !oracle.fits(to)) return;
      const maxCost = best < Infinity ? best * random.pick([0, 0.5, 0.999, 1, 1, 1.5]) : 10;
      const options = note({ ...unit, maxCost, algorithm: random.pick(EXACT) });
      const path = note(grid.findCellPath(from, to, options));
      if (best === Infinity) checkUnreachable(path, 'no-route', 'max-cost');
      else if (best > maxCost) checkUnreachable(path, 'max-cost');
      else checkBestPath(oracle, path, from, to, best);
      saw(path.reason ?? path.status);
    });
  });

  test('does not make an inexact search miss a route that is within it', () => {
    forCellQueries(
      { count: 35, mustSee: ['found'] },
      ({ grid, model, oracle, from, to, unit, random, saw, note }) => {
        const maxCost = oracle.costsFrom(from)[model.indexOf(to)] * 1.02;
        if (maxCost === Infinity) return;
        const inexact = random.pick([{ algorithm: 'bfs' }, { algorithm: 'greedy' }, { heuristicWeight: 3 }]);
        const path = note(grid.findCellPath(from, to, note({ ...unit, ...inexact, maxCost })));
        oracle.checkPath(path, from, to);
        ensure(isAtMost(path.cost, maxCost), 'the cost is within the limit');
        saw(path.status);
      },
    );
  });
});

describe('stopWithin', () => {
  test('ends at the cheapest cell that is near enough, even to a goal in a wall', () => {
    const settings = {
      count: 65,
      looseGoals: 0.5,
      mustSee: ['found', 'by a wall', 'no-route', 'goal-blocked'],
    };
    forCellQueries(settings, ({ grid, model, oracle, from, to, unit, random, saw, note }) => {
      if (!oracle.fits(from)) return;
      const stopWithin = random.pick([0.5, 1, 1.5, 2, 3.3, 5, 12]);
      const isNear = (cell) => distance(cell, to) <= stopWithin;
      const ends = oracle.rangeFrom(from).filter(isNear);
      const path = note(
        grid.findCellPath(from, to, note({ ...unit, stopWithin, algorithm: random.pick(EXACT) })),
      );
      if (ends.length > 0) checkEndsAtCheapest(oracle, path, from, ends, 'found');
      else if (model.cells.some((cell) => isNear(cell) && oracle.fits(cell)))
        checkUnreachable(path, 'no-route');
      else checkUnreachable(path, 'goal-blocked');
      saw(path.reason ?? (oracle.fits(to) ? 'found' : 'by a wall'));
    });
  });

  test('of Infinity is met at the start', () => {
    const { grid, start, goal } = sketch('S#G');
    const path = grid.findCellPath(start, goal, { stopWithin: Infinity });
    expect(path).toMatchObject({ status: 'found', cells: [start], cost: 0 });
  });
});

describe('snap', () => {
  test('moves a blocked goal to the nearest ground within the limit that the start can reach', () => {
    const mustSee = ['found', 'past nearer ground', 'no-route', 'goal-blocked'];
    forCellQueries({ count: 65, mustSee }, (query) => {
      const { grid, model, from, unit, random, saw, note } = query;
      const to = note(blockedCell(query));
      const oracle = new CellOracle(model, unit, [from, to]);
      if (!oracle.fits(from)) return;
      const snap = note(random.pick([0.9, 1, 1.5, 2, 4, Infinity]));
      const isNear = (cell) => distance(cell, to) <= snap;
      const ground = model.cells.filter((cell) => isNear(cell) && oracle.fits(cell));
      const ends = nearestTo([to], oracle.rangeFrom(from).filter(isNear));
      const path = note(grid.findCellPath(from, to, { ...unit, snap }));
      saw(path.reason ?? path.status);
      if (ends.length === 0) return checkUnreachable(path, ground.length > 0 ? 'no-route' : 'goal-blocked');
      checkEndsAtCheapest(oracle, path, from, ends, 'found');
      if (ground.some((cell) => distance(cell, to) < distance(ends[0], to))) saw('past nearer ground');
    });
  });

  test('moves a blocked start to the nearest ground within the limit', () => {
    forCellQueries({ count: 45, mustSee: ['found', 'start-blocked'] }, (query) => {
      const { grid, model, to, unit, random, saw, note } = query;
      const from = note(blockedCell(query));
      const oracle = new CellOracle(model, unit, [from, to]);
      const snap = note(random.pick([0.9, 1, 1.5, 2, 4, Infinity]));
      const ground = model.cells.filter((cell) => distance(cell, from) <= snap && oracle.fits(cell));
      // A partial path shows where the start went even if the goal is out of reach from there.
      const path = note(grid.findCellPath(from, to, { ...unit, snap, partial: true }));
      saw(path.reason ?? path.status);
      if (ground.length === 0) return checkUnreachable(path, 'start-blocked');
      const start = nearestTo([from], ground).find((cell) => isSamePoint(cell, path.cells[0]));
      ensure(start, 'the path begins on the nearest ground');
      oracle.checkPath(path, start);
      ensureClose(path.cost, oracle.costsFrom(start)[model.indexOf(path.cells.at(-1))], 'the best cost');
    });
  });

  test('takes a start inside a thin wall to the side that the goal is on', () => {
    const { grid } = sketch('..#..');
    expect(grid.findCellPath(at(2, 0), at(0, 0), { snap: 1 }).cells).toEqual([at(1, 0), at(0, 0)]);
    expect(grid.findCellPath(at(2, 0), at(4, 0), { snap: 1 }).cells).toEqual([at(3, 0), at(4, 0)]);
  });

  test('does not move a goal that is open but cut off', () => {
    const { grid, start, goal } = sketch('S.#G');
    expect(grid.findCellPath(start, goal, { snap: 5 })).toMatchObject({
      status: 'unreachable',
      reason: 'no-route',
    });
  });
});

describe('partial', () => {
  test('ends at the reachable cell nearest the goal, and of those the cheapest', () => {
    const settings = { count: 80, looseGoals: 0.5, mustSee: ['found', 'no-route', 'goal-blocked', 'tie'] };
    forCellQueries(settings, ({ grid, oracle, from, to, unit, random, saw, note }) => {
      const path = note(
        grid.findCellPath(from, to, note({ ...unit, partial: true, algorithm: random.pick(EXACT) })),
      );
      if (!oracle.fits(from)) return checkUnreachable(path, 'start-blocked');
      const ends = nearestTo([to], oracle.rangeFrom(from));
      const arrives = isSamePoint(ends[0], to);
      checkEndsAtCheapest(oracle, path, from, ends, arrives ? 'found' : 'partial');
      if (!arrives) expect(path.reason).toBe(oracle.fits(to) ? 'no-route' : 'goal-blocked');
      saw(path.reason ?? path.status);
      if (ends.some(({ cost }) => cost > path.cost + 0.1)) saw('tie');
    });
  });

  test('goes as near as maxCost allows', () => {
    const settings = { count: 55, looseGoals: 0.3, mustSee: ['found', 'max-cost', 'goal-blocked'] };
    forCellQueries(settings, ({ grid, model, oracle, from, to, unit, random, saw, note }) => {
      if (!oracle.fits(from)) return;
      const maxCost = note(random.pick([0, 1, 3, 7.5, 20]));
      const path = note(grid.findCellPath(from, to, { ...unit, partial: true, maxCost }));
      const ends = nearestTo([to], oracle.rangeFrom(from, maxCost));
      const arrives = isSamePoint(ends[0], to);
      checkEndsAtCheapest(oracle, path, from, ends, arrives ? 'found' : 'partial');
      if (!arrives && oracle.costsFrom(from)[model.indexOf(to)] < Infinity)
        expect(path.reason).toBe('max-cost');
      saw(path.reason ?? path.status);
    });
  });

  test('is the fallback when snap or stopWithin does not reach far enough', () => {
    const settings = { count: 45, looseGoals: 0.7, mustSee: ['found', 'partial'] };
    forCellQueries(settings, ({ grid, oracle, from, to, unit, random, saw, note }) => {
      if (!oracle.fits(from)) return;
      const limit = note(random.pick([{ snap: 2 }, { stopWithin: 2 }]));
      const path = note(grid.findCellPath(from, to, { ...unit, ...limit, partial: true }));
      const strict = grid.findCellPath(from, to, { ...unit, ...limit });
      if (strict.status === 'found')
        expect(path).toMatchObject({ status: 'found', cost: expect.closeTo(strict.cost, 9) });
      else checkEndsAtCheapest(oracle, path, from, nearestTo([to], oracle.rangeFrom(from)), 'partial');
      saw(path.status);
    });
  });

  test('heads for a goal far off the map', () => {
    const { grid, start } = sketch('S../...');
    const path = grid.findCellPath(start, at(1_000_000, 1), { partial: true });
    expect(path).toMatchObject({ status: 'partial', reason: 'goal-blocked' });
    expect(path.cells.at(-1)).toEqual(at(2, 1));
  });
});
