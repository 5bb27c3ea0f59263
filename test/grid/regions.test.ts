import fc from 'fast-check';
import { Grid } from 'polku';
import { describe, expect, test } from 'vitest';
import { ensure, explaining } from '../support/assertions.js';
import { CellOracle, randomEnd } from '../support/cell-oracle.js';
import { at } from '../support/geometry.js';
import { buildMap, editAtRandom, recipes, seamSides, smallSides, WALLS_ONLY } from '../support/maps.js';
import { DIAGONALS, WALL } from '../support/model.js';
import { forAll, listOf, times } from '../support/property.js';

/** Far below the size of the regions here, so a search that stays within it has not flooded one. */
const TINY = 4;

/** Returns the cells of a path, which are the ones whose loss is likeliest to split a region. */
function checkReach(random, model, saw, isTwoWay) {
  const from = randomEnd(random, model, {});
  const costs = new CellOracle(model).costsFrom(from, () => 1);
  return listOf(8, () => randomEnd(random, model, {})).flatMap((to) => {
    const isJoined = costs[model.indexOf(to)] < Infinity;
    const path = model.grid.findCellPath(from, to);
    explaining(model, { from, to, isJoined, path }, () => {
      ensure((path.status === 'found') === isJoined, 'the search agrees with a flood');
      ensure(
        model.grid.isReachable(model.centreOf(from), model.centreOf(to)) === isJoined,
        'isReachable agrees',
      );
      if (isTwoWay && !isJoined) ensure(path.expanded <= TINY, 'a walled-off goal needs no search');
    });
    saw(path.reason ?? path.status);
    return path.cells;
  });
}

describe.each(DIAGONALS)('with diagonals %s', (diagonals) => {
  const mustSee = ['found', 'no-route'];

  test('regions stay right through a long run of edits', () => {
    const walls = fc.constantFrom('dense', 'rooms');
    const height = fc.oneof(smallSides, fc.integer({ min: 31, max: 35 }));
    const maps = recipes({ ...WALLS_ONLY, diagonals, walls, width: seamSides, height, links: fc.boolean() });
    forAll(maps, { count: 4, mustSee }, (recipe, saw) => {
      const { model, random } = buildMap(recipe);
      times(40, () => {
        const walked = checkReach(random, model, saw, true);
        times(random.pick([1, 1, 2, 10]), () => editAtRandom(random, model, recipe, walked));
      });
    });
  });

  test('regions split and join along the seams between tiles', () => {
    const maps = recipes({ ...WALLS_ONLY, diagonals, walls: 'none', width: 36, height: 36 });
    forAll(maps, { count: 4, mustSee }, (recipe, saw) => {
      const { model, random } = buildMap(recipe);
      // Only the cells round the point where four tiles meet are in play, so every edit matters.
      const isNear = ({ x, y }) => Math.max(Math.abs(x - 31.5), Math.abs(y - 31.5)) < 3;
      for (const cell of model.cells) if (!isNear(cell)) model.setCell(cell, WALL);
      const near = model.cells.filter(isNear);
      times(150, () => {
        model.setCell(random.pick(near), { walkable: random.chance(0.55) });
        const from = random.pick(near);
        const costs = new CellOracle(model).costsFrom(from);
        for (const to of near) {
          const isJoined = model.grid.isReachable(model.centreOf(from), model.centreOf(to));
          ensure(
            isJoined === costs[model.indexOf(to)] < Infinity,
            'isReachable agrees with a flood',
            from,
            to,
          );
          saw(isJoined ? 'found' : 'no-route');
        }
      });
    });
  });

  test('isReachable follows one-way cells and links through edits', () => {
    const maps = recipes({
      ...WALLS_ONLY,
      diagonals,
      oneWay: true,
      links: true,
      width: 34,
      height: smallSides,
    });
    forAll(maps, { count: 5, mustSee }, (recipe, saw) => {
      const { model, random } = buildMap(recipe);
      times(15, () => editAtRandom(random, model, recipe, checkReach(random, model, saw, false)));
    });
  });

  test.each([31, 32, 64, 150])('the edit that closes a wall at x = %i is known at once', (x) => {
    const grid = new Grid({ width: 200, height: 140, diagonals });
    const search = () => grid.findCellPath(at(2, 70), at(197, 3), { algorithm: 'dijkstra' });
    times(139, (y) => grid.setCell(at(x, y), WALL));
    times(2, () => {
      expect(search().status).toBe('found');
      grid.setCell(at(x, 139), WALL);
      const path = search();
      expect(path.reason).toBe('no-route');
      expect(path.expanded).toBeLessThanOrEqual(TINY);
      grid.setCell(at(x, 139), {});
    });
  });
});

test('an island is joined while a link leads to it, and cut off when that goes', () => {
  const grid = new Grid({ width: 100, height: 100 });
  grid.addObstacle({ kind: 'box', x: 50, y: 0, width: 1, height: 100 });
  const search = () => grid.findCellPath(at(1, 1), at(98, 98), { algorithm: 'astar' });
  const links = [10, 80].map((y) => grid.addCellLink(at(10, y), at(90, y)));
  for (const id of links) {
    expect(search().status).toBe('found');
    grid.removeLink(id);
  }
  const path = search();
  expect(path.reason).toBe('no-route');
  expect(path.expanded).toBeLessThanOrEqual(TINY);
});
