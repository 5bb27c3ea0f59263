import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explaining } from '../support/assertions.js';
import { CellOracle, checkBestPath, randomEnd } from '../support/cell-oracle.js';
import { at } from '../support/geometry.js';
import {
  buildMap,
  editAtRandom,
  randomUnit,
  recipes,
  seamSides,
  smallSides,
  WALLS_ONLY,
} from '../support/maps.js';
import { DIAGONALS } from '../support/model.js';
import { forAll, listOf, times } from '../support/property.js';

/** One flood by the oracle answers for many goals, so long as none of them lifts a blocked cell. */
function checkQueries(random, model, unit, saw) {
  const from = randomEnd(random, model, unit);
  const goals = listOf(unit.blockedCells ? 1 : 6, () => randomEnd(random, model, unit));
  const oracle = new CellOracle(model, unit, [from, ...goals]);
  const costs = oracle.costsFrom(from);
  return goals.flatMap((to) => {
    const path = model.grid.findCellPath(from, to, unit);
    explaining(model, { from, to, unit, path }, () =>
      saw(checkBestPath(oracle, path, from, to, costs[model.indexOf(to)])),
    );
    if (path.links.length > 0) saw('link');
    if (path.cells.length > 64) saw('long');
    return path.cells;
  });
}

describe.each(DIAGONALS)('with diagonals %s, a cell path is the cheapest', (diagonals) => {
  test('among plain walls', () => {
    const maps = recipes({ ...WALLS_ONLY, diagonals });
    forAll(maps, { count: 35, mustSee: ['found', 'no-route', 'long'] }, (recipe, saw) => {
      const { model, random } = buildMap(recipe);
      times(2, () => checkQueries(random, model, {}, saw));
    });
  });

  test('over large patches of even ground', () => {
    const costs = fc.constantFrom('patches', 'rare', 'even');
    const areas = fc.constantFrom('none', 'patches');
    const maps = recipes({ diagonals, costs, areas, width: seamSides, height: seamSides });
    forAll(maps, { count: 12, mustSee: ['found', 'link'] }, (recipe, saw) => {
      const { model, random } = buildMap(recipe);
      checkQueries(random, model, {}, saw);
      checkQueries(random, model, randomUnit(random, model), saw);
    });
  });

  test('for any unit on any ground', () => {
    const mustSee = ['found', 'no-route', 'start-blocked', 'goal-blocked', 'link'];
    forAll(recipes({ diagonals }), { count: 40, mustSee }, (recipe, saw) => {
      const { model, random } = buildMap(recipe);
      times(3, () => checkQueries(random, model, randomUnit(random, model), saw));
    });
  });

  test('after edits between queries', () => {
    const maps = recipes({ diagonals, width: fc.oneof(smallSides, seamSides), height: smallSides });
    forAll(maps, { count: 15, mustSee: ['found', 'no-route', 'link'] }, (recipe, saw) => {
      const { model, random } = buildMap(recipe);
      // The same few units come back, so that whatever the grid keeps for each has to catch up.
      const units = [{}, randomUnit(random, model), randomUnit(random, model)];
      times(12, () => {
        const walked = checkQueries(random, model, random.pick(units), saw);
        times(random.integer(1, 4), () => editAtRandom(random, model, recipe, walked));
      });
    });
  });

  test('on a map over 128 cells each way', () => {
    const side = fc.integer({ min: 129, max: 140 });
    forAll(
      recipes({ diagonals, width: side, height: side }),
      { count: 3, mustSee: ['long'] },
      (recipe, saw) => {
        const { model, random } = buildMap(recipe);
        checkQueries(random, model, {}, saw);
        times(20, () => editAtRandom(random, model, recipe));
        checkQueries(random, model, randomUnit(random, model), saw);
      },
    );
  });
});

test('many kinds of unit can take turns on one grid that is being edited', () => {
  const maps = recipes({ width: 20, height: 20, areas: 'patches', walls: 'sparse' });
  forAll(maps, { count: 3, mustSee: ['found'] }, (recipe, saw) => {
    const { model, random } = buildMap(recipe);
    times(80, () => {
      checkQueries(random, model, { ...randomUnit(random, model), size: random.integer(1, 5) }, saw);
      editAtRandom(random, model, recipe);
    });
  });
});

test('a unit is still right after thousands of edits that it did not see', () => {
  const maps = recipes({ width: 40, height: 35, walls: 'sparse' });
  forAll(maps, { count: 4, mustSee: ['found'] }, (recipe, saw) => {
    const { model, random } = buildMap(recipe);
    const checkSizes = () => [1, 2].forEach((size) => checkQueries(random, model, { size }, saw));
    checkSizes();
    times(5000, () => model.setCell(random.pick(model.cells), { walkable: random.chance(0.9) }));
    checkSizes();
  });
});

test('turnsOnly lists the ends, the turns and both sides of each link, and nothing else', () => {
  forAll(recipes({ height: smallSides }), { count: 65, mustSee: ['shorter', 'link'] }, (recipe, saw) => {
    const { model, random } = buildMap(recipe);
    const unit = { ...randomUnit(random, model), algorithm: random.pick(['auto', 'auto', 'astar', 'bfs']) };
    const [from, to] = listOf(2, () => randomEnd(random, model, unit));
    const full = model.grid.findCellPath(from, to, unit);
    const { cells, links } = full;
    const stepAfter = (index) => at(cells[index + 1].x - cells[index].x, cells[index + 1].y - cells[index].y);
    const isKept = (index) =>
      index === 0 ||
      index === cells.length - 1 ||
      links.some((link) => link.index === index || link.index === index - 1) ||
      stepAfter(index - 1).x !== stepAfter(index).x ||
      stepAfter(index - 1).y !== stepAfter(index).y;
    const kept = [...cells.keys()].filter(isKept);

    const path = model.grid.findCellPath(from, to, { ...unit, turnsOnly: true });
    expect(path.cells).toEqual(kept.map((index) => cells[index]));
    expect(path.links).toEqual(links.map(({ index, id }) => ({ index: kept.indexOf(index), id })));
    expect([path.status, path.cost]).toEqual([full.status, full.cost]);
    if (kept.length < cells.length) saw('shorter');
    if (links.length > 0) saw('link');
  });
});
