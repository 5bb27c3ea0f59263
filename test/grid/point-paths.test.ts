import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ensure, ensureClose, isAtMost } from '../support/assertions.js';
import { checkUnreachable } from '../support/cell-oracle.js';
import { GRAZING_RADII, NARROW_RADII, WIDE_RADII } from '../support/disc-oracle.js';
import { at, distance } from '../support/geometry.js';
import { editAtRandom } from '../support/maps.js';
import { DIAGONALS } from '../support/model.js';
import { times } from '../support/property.js';
import { forPointQueries, modestMaps } from '../support/queries.js';
import { sketch } from '../support/sketch.js';

const side = fc.integer({ min: 6, max: 14 });
const roomyMaps = (overrides) =>
  modestMaps({ width: fc.oneof(side, side, fc.integer({ min: 16, max: 35 })), height: side, ...overrides });

function checkTravel({ grid, oracle, from, to, unit, random, saw, note }) {
  const options = note({
    ...unit,
    algorithm: random.pick(['auto', 'auto', 'auto', 'astar', 'bfs', 'greedy']),
  });
  const rough = note(grid.findPath(from, to, { ...options, smooth: false }));
  const path = note(grid.findPath(from, to, options));
  expect([path.status, path.reason]).toEqual([rough.status, rough.reason]);
  expect(grid.isReachable(from, to, options)).toBe(path.status === 'found');
  saw(path.reason ?? path.status);
  if (!oracle.fits(from)) return checkUnreachable(path, 'start-blocked');
  if (path.status === 'unreachable') {
    // A wide disc may fit in a nook that holds no node of its lattice, and is then as good as blocked.
    const nooks = oracle.isWide ? ['start-blocked', 'goal-blocked'] : [];
    return checkUnreachable(path, oracle.fits(to) ? 'no-route' : 'goal-blocked', ...nooks);
  }
  oracle.checkPath(rough, from, to);
  oracle.checkPath(path, from, to);
  ensure(isAtMost(path.cost, rough.cost, 1e-7), 'smoothing does not add to the cost');
  expect(path.links.map(({ id }) => id)).toEqual(rough.links.map(({ id }) => id));
  if (path.cost < 0.99 * rough.cost) saw('smoothed');
  if (path.links.length > 0) saw('link');
}

/** Between two nodes, the unsmoothed path is the cheapest that steps from node to node. */
function checkAgainstLattice({ grid, oracle, unit, random, saw, note }) {
  const nodes = oracle.nodes();
  if (nodes.length === 0) return;
  const from = random.pick(nodes);
  const range = oracle.rangeFrom(from);
  times(5, () => {
    const to = random.pick(nodes);
    const best = range.find((node) => distance(node, to) === 0)?.cost ?? Infinity;
    const { path } = note({ from, to, best, path: grid.findPath(from, to, { ...unit, smooth: false }) });
    expect(grid.isReachable(from, to, unit)).toBe(best < Infinity);
    saw(path.status);
    if (best === Infinity) return checkUnreachable(path, 'no-route');
    oracle.checkPath(path, from, to);
    ensureClose(path.cost, best, 'the best cost', 1e-6);
  });
}

describe.each(DIAGONALS)('with diagonals %s', (diagonals) => {
  const mustSee = ['found', 'smoothed', 'link', 'no-route', 'goal-blocked'];

  test('a narrow disc can travel its path, at the stated cost', () => {
    forPointQueries(
      { maps: modestMaps({ diagonals }), radii: NARROW_RADII, count: 35, mustSee },
      checkTravel,
    );
  });

  test('a wide disc can travel its path, at the stated cost', () => {
    const walls = fc.constantFrom('none', 'sparse', 'blocks', 'rooms');
    const [width, height] = [fc.integer({ min: 8, max: 40 }), fc.integer({ min: 8, max: 34 })];
    const maps = modestMaps({ diagonals, walls, width, height });
    forPointQueries({ maps, radii: [...WIDE_RADII, ...GRAZING_RADII], count: 30, mustSee }, checkTravel);
  });

  test('a narrow disc takes the best route by cell centres', () => {
    const settings = { radii: NARROW_RADII, count: 9, mustSee: ['found', 'unreachable'] };
    forPointQueries({ ...settings, maps: roomyMaps({ diagonals }) }, checkAgainstLattice);
  });

  test('a wide disc takes the best route by half cells', () => {
    const settings = { radii: WIDE_RADII, count: 7, mustSee: ['found', 'unreachable'] };
    forPointQueries({ ...settings, maps: roomyMaps({ diagonals }) }, checkAgainstLattice);
  });
});

test('a disc that only just clears corners still gets wherever steps between half cells lead', () => {
  const settings = { maps: roomyMaps({}), radii: GRAZING_RADII, count: 15, mustSee: ['found'] };
  forPointQueries(settings, ({ grid, oracle, unit, random, saw, note }) => {
    const nodes = oracle.nodes();
    if (nodes.length === 0) return;
    const from = note(random.pick(nodes));
    const range = oracle.rangeFrom(from);
    // A nook with room for one node leads nowhere.
    if (range.length === 1) return;
    for (const to of range.filter((_, index) => index % 7 === 0))
      ensure(grid.isReachable(from, to, unit), 'this can be reached:', to);
    saw('found');
  });
});

test('clearance stays right after edits', () => {
  forPointQueries({ maps: roomyMaps({}), count: 7, mustSee: ['found', 'unreachable'] }, (query) => {
    times(3, () => {
      checkAgainstLattice(query);
      times(3, () => editAtRandom(query.random, query.model, query.recipe));
    });
  });
});

describe('a corridor', () => {
  test.each([
    [1, 0.5, 'found'],
    [1, 0.501, 'unreachable'],
    [2, 0.9, 'found'],
    [2, 1, 'found'],
    [2, 1.001, 'unreachable'],
    [3, 1.5, 'found'],
    [3, 1.501, 'unreachable'],
    [5, 2.5, 'found'],
  ])('%i cells wide, for a radius of %f cells: %s', (width, radius, status) => {
    const rows = Array.from({ length: 8 }, (_, y) => `......${y >= 1 && y <= width ? '...' : '###'}......`);
    for (const cellSize of [1, 0.1, 48]) {
      const { grid } = sketch(rows.join('/'), { cellSize });
      const [from, to] = [3, 12].map((x) => at(x * cellSize, 5 * cellSize));
      expect(grid.findPath(from, to, { radius: radius * cellSize }).status).toBe(status);
    }
  });
});

test("the map's edge is a wall that a disc may touch", () => {
  const { grid } = sketch('..../..../....');
  expect(grid.findPath(at(0.4, 0.4), at(3.6, 2.6), { radius: 0.4 }).status).toBe('found');
  expect(grid.findPath(at(0.39, 1), at(2, 1), { radius: 0.4 }).reason).toBe('start-blocked');
  expect(grid.findPath(at(1, 1), at(2, 2.61), { radius: 0.4 }).reason).toBe('goal-blocked');
  expect(grid.findPath(at(2, 1.5), at(2, 1.5), { radius: 1000 }).reason).toBe('start-blocked');
});

test('only a unit with no radius slips between two walls that meet at a corner', () => {
  const { grid } = sketch('.#/#.', { diagonals: 'always' });
  expect(grid.findPath(at(0.5, 0.5), at(1.5, 1.5)).cost).toBeCloseTo(Math.SQRT2, 12);
  expect(grid.findPath(at(0.5, 0.5), at(1.5, 1.5), { radius: 0.01 }).reason).toBe('no-route');
});

test('the cost is the length in world units times the factors under it', () => {
  const { grid } = sketch('.3w', {
    cellSize: 10,
    origin: at(100, 0),
    legend: { 3: { costFactor: 3 }, w: { area: 'water' } },
  });
  expect(grid.findPath(at(108, 5), at(124, 5), { areaCosts: { water: 0.5 } }).cost).toBeCloseTo(
    2 + 30 + 2,
    9,
  );
});
