import { Grid, PathCache } from 'polku';
import { expect, test } from 'vitest';
import { deepFreeze } from '../support/assertions.js';
import { at } from '../support/geometry.js';
import { editAtRandom } from '../support/maps.js';
import { expectMisuse } from '../support/misuse.js';
import { WALL } from '../support/model.js';
import { times } from '../support/property.js';
import { forPointQueries } from '../support/queries.js';
import { sketch } from '../support/sketch.js';

const openGrid = () => new Grid({ width: 20, height: 20 });

test('a shortcut that opens and shuts again is seen both times', () => {
  const { grid } = sketch('S#G/...', { diagonals: 'never' });
  const cache = new PathCache(grid);
  const cost = () => cache.findPath(at(0.5, 0.5), at(2.5, 0.5), { smooth: false }).cost;
  expect([cost(), cost()]).toEqual([4, 4]);
  grid.setCell(at(1, 0), {});
  expect([cost(), cost()]).toEqual([2, 2]);
  grid.setCell(at(1, 0), WALL);
  expect([cost(), cost()]).toEqual([4, 4]);
});

test('every answer is what a fresh search gives, whatever the settings and edits', () => {
  forPointQueries({ count: 12, mustSee: ['hit', 'miss'] }, (query) => {
    const { grid, model, recipe, from, to, unit, random, saw } = query;
    const cache = new PathCache(grid, { capacity: 8 });
    const size = grid.cellSize;
    const variants = [
      ...[{}, { radius: 0 }, { areaCosts: { mud: Infinity } }, { areaCosts: { mud: 9 } }, { smooth: false }],
      ...[{ snap: 3 * size }, { stopWithin: 3 * size }, { maxCost: 3 * size }, { partial: true }],
      ...[{ algorithm: 'greedy' }, { heuristicWeight: 3 }],
    ];
    times(30, () => {
      if (random.chance(0.1)) editAtRandom(random, model, recipe);
      const options = deepFreeze({ ...unit, ...random.pick(variants) });
      const path = cache.findPath(from, to, options);
      const fresh = grid.findPath(from, to, options);
      expect(path).toEqual({ ...fresh, expanded: path.expanded });
      if (fresh.expanded > 0) saw(path.expanded === 0 ? 'hit' : 'miss');
    });
  });
});

test('the least recently used path is dropped', () => {
  const cache = new PathCache(openGrid(), { capacity: 2 });
  const isKnown = (x) => cache.findPath(at(1, 1), at(x, 9)).expanded === 0;
  expect([5, 6, 5, 7, 5, 6].map(isKnown)).toEqual([false, false, true, false, true, false]);
  expect(cache.size).toBe(2);
});

test('a caller may change its result', () => {
  const grid = openGrid();
  grid.addCellLink(at(2, 2), at(17, 17));
  const cache = new PathCache(grid);
  const { points, links } = grid.findPath(at(1, 1), at(19, 19));
  times(3, () => {
    const path = cache.findPath(at(1, 1), at(19, 19));
    expect(path).toMatchObject({ points, links });
    path.points[0].x = path.links[0].index = -1;
    path.points.pop();
  });
});

test('bad input is named, even when a like query is remembered', () => {
  const cache = new PathCache(openGrid());
  cache.findPath(at(1, 1), at(2, 2), { radius: 1 });
  expectMisuse(() => cache.findPath(at(1, 1), at(2, 2), { radius: '1' }), ['radius']);
  expectMisuse(() => cache.findPath(at('1', 1), at(2, 2), { radius: 1 }), ['from.x']);
  expectMisuse(() => new PathCache({}), ['space']);
  expectMisuse(() => new PathCache(openGrid(), { capacity: 0 }), ['capacity']);
});
