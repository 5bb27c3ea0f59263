import { Grid } from 'polku';
import { expect, test } from 'vitest';
import { GRID_MIRROR } from '../../src/grid/mirror/mirror.js';
import { randomEnd } from '../support/cell-oracle.js';
import { at } from '../support/geometry.js';
import { buildMap, editAtRandom, randomAreaCosts, randomCell, randomUnit } from '../support/maps.js';
import { WALL } from '../support/model.js';
import { forAll, times } from '../support/property.js';
import { modestMaps } from '../support/queries.js';

/** A copy that is fed as a worker's is, but on this thread. */
function mirrorOf(grid: Grid) {
  const nextUpdate = GRID_MIRROR.feed(grid);
  let copy: Grid;
  return () => {
    const update = structuredClone(nextUpdate());
    if (update) copy = GRID_MIRROR.apply(copy, update);
    return { copy, update: update?.cells };
  };
}

/** All that a search reads of a map. The links are listed, since their order counts too. */
function contentsOf({ board: { cells } }: Grid) {
  return {
    surfaces: JSON.stringify(Array.from(cells.traits, (_, cell) => cells.decode(cells.read(cell)))),
    areas: [...cells.areaByName],
    links: [...cells.hopsByCell],
    oneWayCount: cells.oneWayCount,
    lowestFactor: cells.lowestFactor,
  };
}

test('after any edits, a copy holds the same map and gives the very same answers', () => {
  forAll(modestMaps(), { count: 120, mustSee: ['delta', 'whole again', 'link taken'] }, (recipe, saw) => {
    const { model, random } = buildMap(recipe);
    const { grid } = model;
    const catchUp = mirrorOf(grid);
    times(6, (round) => {
      const { copy, update } = catchUp();
      if (update && round > 0) saw(update.isWhole ? 'whole again' : 'delta');
      expect(contentsOf(copy)).toEqual(contentsOf(grid));

      const unit = { ...randomUnit(random, model), partial: random.chance(0.5) };
      const [from, to] = [randomEnd(random, model, unit, 0.02), randomEnd(random, model, unit, 0.1)];
      const path = grid.findCellPath(from, to, unit);
      expect(copy.findCellPath(from, to, unit)).toStrictEqual(path);
      if (path.links.length > 0) saw('link taken');

      const ends = [model.centreOf(from), model.centreOf(randomCell(random, model))] as const;
      const radius = random.pick([0, 0.4, 0.9]) * model.cellSize;
      const disc = { radius, areaCosts: randomAreaCosts(random), snap: 3 * model.cellSize };
      expect(copy.findPath(...ends, disc)).toStrictEqual(grid.findPath(...ends, disc));

      times(random.pick([0, 1, 1, 3, 8, 40]), () => editAtRandom(random, model, recipe, path.cells));
    });
  });
});

test('an edit sends only the cells that it touched, and each area name once', () => {
  const grid = new Grid({ width: 200, height: 200 });
  const catchUp = mirrorOf(grid);
  expect(catchUp().update.surfaces).toEqual({ traits: new Uint8Array(40_000) });
  expect(catchUp().update).toBeUndefined();

  grid.setCell(at(5, 5), { area: 'mud' });
  grid.addObstacle({ kind: 'box', x: 10, y: 10, width: 3, height: 2 });
  const { update } = catchUp();
  expect(update).toMatchObject({ isWhole: false, areaNames: [[1, 'mud']] });
  expect(update.surfaces.traits).toHaveLength(7);

  grid.setCell(at(6, 5), { area: 'mud' });
  expect(catchUp().update.areaNames).toEqual([]);
});

test('a copy that has fallen behind the log of changes is replaced', () => {
  const grid = new Grid({ width: 50, height: 50 });
  grid.setCell(at(0, 0), { area: 'mud' });
  const link = grid.addCellLink(at(0, 0), at(9, 9), { oneWay: true });
  const catchUp = mirrorOf(grid);
  const { revision } = grid;
  catchUp();
  grid.removeLink(link);
  times(400, (index) => grid.setCell(at(index % 50, 1 + (index >> 6)), WALL));
  expect(grid.changesSince(revision)).toBeUndefined();
  expect(contentsOf(catchUp().copy)).toEqual(contentsOf(grid));
});
