import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ensure, isAtMost } from '../support/assertions.js';
import { checkUnreachable, leastOf } from '../support/cell-oracle.js';
import { at, cellBox, distance, pointToBox } from '../support/geometry.js';
import { forPointQueries, modestMaps } from '../support/queries.js';
import { sketch } from '../support/sketch.js';

const side = fc.integer({ min: 4, max: 14 });
const maps = modestMaps({ width: side, height: side });

/** In cells: a point that is moved onto open ground may be put a hair inside it. */
const HAIR = 1e-5;

function pointNearMap({ random, model, note }) {
  return note(model.toWorld(at(random.between(-2, model.width + 2), random.between(-2, model.height + 2))));
}

/** A query from a node, with the nodes that the oracle can reach from there. */
function forNodeQueries(settings, check) {
  forPointQueries({ maps, count: 50, ...settings }, (query) => {
    const nodes = query.oracle.nodes();
    if (nodes.length === 0) return;
    const from = query.note(query.random.pick(nodes));
    const to = pointNearMap(query);
    const range = query.oracle.rangeFrom(from);
    check({ ...query, from, to, range, nodeGap: leastOf(range.map((node) => distance(node, to))) });
  });
}

describe('nearest', () => {
  test('gives a valid end for a path, no further off than any node', () => {
    forPointQueries({ maps, count: 120, mustSee: ['itself', 'moved', 'nowhere'] }, (query) => {
      const { grid, model, oracle, unit, saw, note } = query;
      const point = pointNearMap(query);
      const spot = note(grid.nearest(point, unit));
      const nodeGap = leastOf(oracle.nodes().map((node) => distance(node, point)));
      if (!spot) {
        expect(nodeGap).toBe(Infinity);
        return saw('nowhere');
      }
      ensure(oracle.fits(spot), 'the disc fits there');
      ensure(distance(spot, point) <= nodeGap + HAIR * model.cellSize, 'no node is nearer than', nodeGap);
      expect(grid.findPath(spot, spot, unit)).toMatchObject({ status: 'found', points: [spot] });
      expect(grid.nearest(spot, unit)).toEqual(spot);
      if (oracle.fits(point) && !oracle.isWide) expect(spot).toEqual(point);
      saw(distance(spot, point) === 0 ? 'itself' : 'moved');
    });
  });

  test('with no radius, is the very nearest open ground, on maps of any size', () => {
    forPointQueries({ radii: [0], count: 60, mustSee: ['moved'] }, (query) => {
      const { grid, model, unit, saw } = query;
      const point = pointNearMap(query);
      const open = model.cells.filter(({ x, y }) => model.factorAt(x, y, unit.areaCosts) < Infinity);
      const gap = leastOf(open.map((cell) => pointToBox(model.toCells(point), cellBox(cell))));
      const spot = grid.nearest(point, unit);
      expect(spot ? distance(spot, point) / model.cellSize : Infinity).toBeCloseTo(gap, 4);
      if (spot && gap > 0) saw('moved');
    });
  });

  test('is limited by snap only if that is given', () => {
    const { grid } = sketch(`${'#'.repeat(99)}.`, { cellSize: 2 });
    expect(grid.nearest(at(1, 1)).x).toBeCloseTo(198, 4);
    expect(grid.nearest(at(1, 1), { snap: 197.1 }).x).toBeCloseTo(198, 4);
    expect(grid.nearest(at(1, 1), { snap: 196.9 })).toBeUndefined();
    expect(grid.nearest(at(1, 1), { snap: 0 })).toBeUndefined();
    expect(grid.nearest(at(199, 1), { snap: 0 })).toEqual(at(199, 1));
  });

  test.each([0.3, 0.8, 1.25])('puts a disc of radius %f just against a flat wall', (radius) => {
    const { grid } = sketch(Array(7).fill('##.....').join('/'));
    const spot = grid.nearest(at(1.5, 3.4), { radius });
    expect(spot).toEqual(at(expect.closeTo(2 + radius, 4), expect.closeTo(3.4, 4)));
  });
});

describe('snap', () => {
  test('moves a blocked goal within the limit, at least as near as any node that the start can reach', () => {
    forNodeQueries(
      { mustSee: ['found', 'unreachable'] },
      ({ grid, oracle, from, to, unit, nodeGap, random, saw, note }) => {
        if (oracle.fits(to)) return;
        const snap = note(random.between(0.2, 5) * grid.cellSize);
        const path = note(grid.findPath(from, to, { ...unit, snap }));
        expect(grid.isReachable(from, to, { ...unit, snap })).toBe(path.status === 'found');
        saw(path.status);
        if (path.status !== 'found' && nodeGap > snap)
          return checkUnreachable(path, 'goal-blocked', 'no-route');
        oracle.checkPath(path, from);
        const gap = distance(path.points.at(-1), to);
        ensure(
          isAtMost(gap, snap) && gap <= nodeGap + HAIR * grid.cellSize,
          'the end is near enough',
          gap,
          nodeGap,
        );
      },
    );
  });

  test('moves a blocked start as far as `nearest` would', () => {
    forPointQueries({ maps, count: 60, mustSee: ['moved', 'too far'] }, (query) => {
      const { grid, oracle, to, unit, random, saw, note } = query;
      const from = pointNearMap(query);
      const options = note({ ...unit, snap: random.between(0.2, 3) * grid.cellSize, partial: true });
      const spot = grid.nearest(from, options);
      const path = note(grid.findPath(from, to, options));
      if (!spot) {
        checkUnreachable(path, 'start-blocked');
        return saw('too far');
      }
      oracle.checkPath(path);
      const gap = distance(path.points[0], from);
      ensure(isAtMost(gap, options.snap), 'the start is within the limit');
      expect(gap / grid.cellSize).toBeCloseTo(distance(spot, from) / grid.cellSize, 4);
      if (gap > 0) saw('moved');
    });
  });

  test('prefers the side of a wall that the start is on', () => {
    const { grid } = sketch('..##..');
    const end = grid.findPath(at(0.5, 0.5), at(3.9, 0.5), { snap: 2 }).points.at(-1);
    expect(end.x).toBeCloseTo(2, 4);
  });
});

test('a partial path ends at least as near the goal as any node that the start can reach', () => {
  forNodeQueries(
    { mustSee: ['found', 'no-route', 'goal-blocked'] },
    ({ grid, oracle, from, to, unit, nodeGap, saw, note }) => {
      const path = note(grid.findPath(from, to, { ...unit, partial: true }));
      oracle.checkPath(path, from, path.status === 'found' ? to : undefined);
      expect(path.status).toBe(grid.findPath(from, to, unit).status === 'found' ? 'found' : 'partial');
      expect(grid.isReachable(from, to, { ...unit, partial: true })).toBe(path.status === 'found');
      ensure(
        distance(path.points.at(-1), to) <= nodeGap + HAIR * grid.cellSize,
        'no node is nearer than',
        nodeGap,
      );
      saw(path.reason ?? path.status);
    },
  );
});

function dearestFactor(model, areaCosts) {
  return Math.max(...model.cells.map(({ x, y }) => model.factorAt(x, y, areaCosts)).filter(Number.isFinite));
}

describe('stopWithin', () => {
  test('ends near enough, for no more than it costs to reach a node that is', () => {
    forNodeQueries({ mustSee: ['found', 'unreachable'] }, (query) => {
      const { grid, oracle, from, to, unit, range, random, saw, note } = query;
      const stopWithin = random.between(0.1, 5) * grid.cellSize;
      const options = note({ ...unit, stopWithin, smooth: random.chance(0.7) });
      const best = leastOf(range.filter((node) => distance(node, to) <= stopWithin).map(({ cost }) => cost));
      const path = note(grid.findPath(from, to, options));
      expect(grid.isReachable(from, to, options)).toBe(path.status === 'found');
      saw(path.status);
      if (path.status !== 'found' && best === Infinity)
        return checkUnreachable(path, 'goal-blocked', 'no-route');
      oracle.checkPath(path, from);
      ensure(isAtMost(distance(path.points.at(-1), to), stopWithin), 'the end is near enough');
      // Where the reach barely touches open ground, the path may end with a step that no search priced.
      const isRoomy = oracle.fits(to) && stopWithin >= 1.5 * grid.cellSize;
      const lastStep = isRoomy ? 0 : 1.5 * grid.cellSize * dearestFactor(oracle.model, unit.areaCosts);
      ensure(isAtMost(path.cost, best + lastStep, 1e-6), 'the cost is at most', best);
    });
  });

  test('on open ground, goes straight at the goal and stops short', () => {
    const { grid } = sketch(Array(10).fill('.'.repeat(12)).join('/'));
    const path = grid.findPath(at(1.2, 1.3), at(9.2, 7.3), { stopWithin: 2.5 });
    expect(path.points).toEqual([at(1.2, 1.3), at(expect.closeTo(7.2, 6), expect.closeTo(5.8, 6))]);
    expect(path.cost).toBeCloseTo(7.5, 6);
  });
});

describe('maxCost', () => {
  test('applies to the cost of the path as it is returned', () => {
    forPointQueries(
      { count: 80, mustSee: ['found', 'max-cost'] },
      ({ grid, oracle, from, to, unit, random, saw, note }) => {
        const free = note(grid.findPath(from, to, unit));
        if (free.status !== 'found') return;
        const options = note({ ...unit, maxCost: free.cost * random.pick([0.3, 0.95, 1, 1.05]) });
        const path = note(grid.findPath(from, to, options));
        expect(grid.isReachable(from, to, options)).toBe(path.status === 'found');
        saw(path.reason ?? path.status);
        if (path.status !== 'found' && options.maxCost < free.cost) return checkUnreachable(path, 'max-cost');
        oracle.checkPath(path, from, to);
        ensure(isAtMost(path.cost, options.maxCost), 'the cost is within the limit');
      },
    );
  });

  test('holds for a partial path too', () => {
    const settings = { count: 80, looseGoals: 0.4, mustSee: ['max-cost', 'goal-blocked'] };
    forPointQueries(settings, ({ grid, oracle, from, to, unit, random, saw, note }) => {
      if (!grid.isReachable(from, from, unit)) return;
      const maxCost = note(random.pick([0, 0.3, 2, 6]) * grid.cellSize);
      const path = note(grid.findPath(from, to, { ...unit, maxCost, partial: true }));
      oracle.checkPath(path, from, path.status === 'found' ? to : undefined);
      ensure(isAtMost(path.cost, maxCost), 'the cost is within the limit');
      saw(path.reason ?? path.status);
    });
  });
});
