import { findPathToNearest, Grid } from 'polku';
import { afterEach, expect, test, vi } from 'vitest';
import { ChangeLog } from '../../src/core/change-log.js';
import { Lattice } from '../../src/grid/lattice/lattice.js';
import { at } from '../support/geometry.js';
import { listOf, times } from '../support/property.js';

// These count work on the inside, since a clock would make them flaky.

const open = (side: number) => new Grid({ width: side, height: side });

afterEach(() => vi.restoreAllMocks());

function callsTo(method: 'isFree' | 'mark', action: () => unknown): number {
  const spy = vi.spyOn(Lattice.prototype, method);
  action();
  return spy.mock.calls.length;
}

test.each([1, 100])('a partial path to %i walled-off goals does not test the nodes round them', (count) => {
  const grid = open(512);
  grid.addObstacle({ kind: 'box', x: 100, y: 0, width: 1, height: 512 });
  const goals = listOf(count, (index) => at(300.5, 200.5 + index));
  const search = () => findPathToNearest(grid, at(0.5, 0.5), goals, { partial: true });
  expect(search().points.at(-1)).toEqual(at(expect.closeTo(100), 200.5));
  expect(callsTo('isFree', search)).toBeLessThan(10_000 + 5000 * count);
});

test('a slice marks only the rim of a wide stopWithin', () => {
  const search = open(512).startSearch(at(1, 1), at(300, 300), { stopWithin: 200, algorithm: 'dijkstra' });
  search.step(1);
  expect(callsTo('mark', () => search.step(1))).toBeLessThan(6000);
});

test('moving a long slanted line indexes only the cells near it', () => {
  const grid = open(512);
  const line = (x: number) => ({ kind: 'line', points: [at(x, 0), at(x + 500, 500)] });
  const id = grid.addObstacle(line(2));
  const search = () => grid.findCellPath(at(0, 9), at(500, 9));
  search();
  grid.moveObstacle(id, line(5));
  // Each node takes three marks.
  expect(callsTo('mark', search) / 3).toBeLessThan(25_000);
  const fresh = open(512);
  fresh.addObstacle(line(5));
  expect(search()).toEqual(fresh.findCellPath(at(0, 9), at(500, 9)));
});

test('the log of changes holds fewer edits when they are large, and always the latest', () => {
  const log = new ChangeLog(100);
  const rectangles = (count: number) => listOf(count, (top) => ({ left: 0, top, right: 0, bottom: top }));
  times(250, () => log.record(rectangles(1)));
  expect([log.since(149), log.since(150)?.length]).toEqual([undefined, 100]);
  times(50, () => log.record(rectangles(40)));
  expect([log.since(289), log.since(290)?.length]).toEqual([undefined, 400]);
  log.record(rectangles(1000));
  expect([log.since(299), log.since(300)?.length]).toEqual([undefined, 1000]);
});

test('taking away the cheapest ground reads only its own rows again', () => {
  const grid = open(256);
  const { cells } = grid.board;
  grid.setCell(at(200, 200), { costFactor: 0.75 });
  const id = grid.addObstacle({ kind: 'box', x: 9, y: 9, width: 2, height: 2 }, { costFactor: 0.5 });
  expect(cells.lowestFactor).toBe(0.5);
  grid.removeObstacle(id);
  let reads = 0;
  cells.factors = new Proxy(cells.factors, { get: (factors, cell) => (reads++, factors[cell]) });
  expect(cells.lowestFactor).toBe(0.75);
  expect(reads).toBeLessThan(3 * 256);
});

test('many forbidden areas are sorted once, and share an index in any order', () => {
  const grid = open(200);
  times(200, (x) => grid.setCell(at(x, 5), { area: `zone ${x}` }));
  const entries = listOf(199, (x) => [`zone ${x}`, Infinity]);
  const areaCosts = Object.fromEntries(entries);
  expect(grid.findCellPath(at(0, 0), at(0, 9), { areaCosts }).cells).toContainEqual(at(199, 5));
  const reversed = Object.fromEntries(entries.reverse());
  const lattice = grid.board.latticeFor(1, 0, areaCosts);
  const sort = vi.spyOn(Array.prototype, 'sort');
  const isShared = grid.board.latticeFor(1, 0, reversed) === lattice;
  expect([isShared, sort.mock.calls.length]).toEqual([true, 1]);
});
