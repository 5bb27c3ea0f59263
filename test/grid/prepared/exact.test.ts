import fc from 'fast-check';
import { findCellPathToNearest, loadSpace, saveSpace } from 'polku';
import { describe, expect, test } from 'vitest';
import { ensureClose, explaining } from '../../support/assertions.js';
import { CellOracle, checkBestPath, randomEnd } from '../../support/cell-oracle.js';
import { DiscOracle, NARROW_RADII, randomDisc, randomStand } from '../../support/disc-oracle.js';
import { buildMap, editAtRandom, randomUnit, recipes, WALLS_ONLY } from '../../support/maps.js';
import { DIAGONALS, WALL } from '../../support/model.js';
import { forAll, listOf, times } from '../../support/property.js';
import { forceIndex } from './forced.js';

const side = fc.integer({ min: 20, max: 45 });
const walls = fc.constantFrom('sparse', 'dense', 'blocks', 'rooms');
const mapsOf = (overrides) => recipes({ width: side, height: side, walls, ...overrides });

/** Tells `saw` how the index bore on each answer, by the work against that of a grid without one. */
function checkQueries(random, model, unit, saw, count = 8) {
  const from = randomEnd(random, model, unit);
  const goals = listOf(unit.blockedCells ? 1 : count, () => randomEnd(random, model, unit));
  const oracle = new CellOracle(model, unit, [from, ...goals]);
  const costs = oracle.costsFrom(from);
  return goals.flatMap((to) => {
    const path = model.grid.findCellPath(from, to, unit);
    explaining(model, { from, to, unit, path }, () =>
      checkBestPath(oracle, path, from, to, costs[model.indexOf(to)]),
    );
    const { expanded } = unaided(model.grid, () => model.grid.findCellPath(from, to, unit));
    if (path.expanded === 1 && expanded > 2) saw('looked up');
    else if (path.expanded < expanded / 2) saw('guided');
    return path.cells;
  });
}

function unaided({ board }, ask) {
  const { index } = board;
  board.index = undefined;
  const answer = ask();
  board.index = index;
  return answer;
}

describe.each(DIAGONALS)('with diagonals %s, an index gives the cheapest path', (diagonals) => {
  test('by labels, however short the trip', () => {
    const anySide = fc.integer({ min: 1, max: 40 });
    const maps = mapsOf({
      ...WALLS_ONLY,
      diagonals,
      costs: fc.constantFrom('none', 'even'),
      width: anySide,
      height: anySide,
    });
    forAll(maps, { count: 40, mustSee: ['looked up'] }, (recipe, saw) => {
      const { model, random } = buildMap(recipe);
      forceIndex(model.grid, random.pick([0, 0, 3]));
      times(3, () => checkQueries(random, model, {}, saw, 25));
    });
  });

  test('for any unit on any ground', () => {
    forAll(
      fc.oneof(mapsOf({ diagonals }), mapsOf({ ...WALLS_ONLY, diagonals, areas: 'patches' })),
      { count: 30, mustSee: ['guided'] },
      (recipe, saw) => {
        const { model, random } = buildMap(recipe);
        forceIndex(model.grid);
        checkQueries(random, model, {}, saw);
        times(3, () => checkQueries(random, model, randomUnit(random, model), saw));
      },
    );
  });

  test('after edits of every kind', () => {
    const maps = fc.oneof(mapsOf({ diagonals }), mapsOf({ ...WALLS_ONLY, diagonals }));
    forAll(maps, { count: 14, mustSee: ['guided', 'looked up'] }, (recipe, saw) => {
      const { model, random } = buildMap(recipe);
      const anything = { ...recipe, costs: 'rare', areas: 'patches', oneWay: true, links: true };
      times(3, () => {
        forceIndex(model.grid);
        let walked = checkQueries(random, model, {}, saw, 4);
        if (walked.length > 0) model.setCell(random.pick(walked), WALL);
        times(3, () => {
          walked = checkQueries(random, model, {}, saw, 4);
          editAtRandom(random, model, anything, walked);
        });
      });
    });
  });

  test('between points', () => {
    const maps = fc.oneof(mapsOf({ diagonals }), mapsOf({ ...WALLS_ONLY, diagonals }));
    forAll(maps, { count: 16, mustSee: ['spared'] }, (recipe, saw) => {
      const { model, random } = buildMap(recipe);
      const { grid } = model;
      forceIndex(grid);
      times(6, () => {
        const unit = randomDisc(random, model, random.chance(0.8) ? NARROW_RADII : undefined);
        const oracle = new DiscOracle(model, unit);
        const [from, to] = [randomStand(random, oracle), randomStand(random, oracle)];
        const plain = unaided(grid, () => grid.findPath(from, to, unit));
        const path = grid.findPath(from, to, unit);
        expect([path.status, path.reason]).toEqual([plain.status, plain.reason]);
        if (path.status !== 'found') return;
        oracle.checkPath(path, from, to);
        // Between nodes, equal routes cost the same. Elsewhere that depends on how each joins its ends.
        const [first, last] = [0, 1].map(() => random.pick(oracle.nodes()));
        const ask = () => grid.findPath(first, last, { ...unit, smooth: false });
        if (ask().status === 'found') ensureClose(ask().cost, unaided(grid, ask).cost, 'the cost', 1e-6);
        if (path.expanded < plain.expanded / 2) saw('spared');
      });
    });
  });
});

test('limits, fallbacks and several goals give the outcome that they do with no index', () => {
  const maps = fc.oneof(mapsOf({}), mapsOf(WALLS_ONLY));
  forAll(maps, { count: 60, mustSee: ['found', 'partial', 'max-cost', 'spared'] }, (recipe, saw) => {
    const { model, random } = buildMap(recipe);
    const { grid } = model;
    forceIndex(grid);
    times(10, () => {
      const [from, ...goals] = listOf(random.pick([2, 2, 4]), () => randomEnd(random, model, {}));
      const options = {
        stopWithin: random.pick([0, 0, 1, 2.5, 7, 12]),
        maxCost: random.pick([undefined, undefined, 20, 40]),
        partial: random.chance(0.4),
        snap: random.pick([0, 3]),
      };
      const ask = () => findCellPathToNearest(grid, from, goals, options);
      const [path, plain] = [ask(), unaided(grid, ask)];
      explaining(model, { from, goals, options, path, plain }, () => {
        expect([path.status, path.reason]).toEqual([plain.status, plain.reason]);
        if (plain.cost < Infinity) ensureClose(path.cost, plain.cost, 'the cost');
      });
      [path.status, path.reason].forEach(saw);
      if (options.stopWithin > 0 && path.expanded < plain.expanded / 2) saw('spared');
    });
  });
});

test('searches in slices that take turns give what they would at one go', () => {
  forAll(fc.oneof(mapsOf({}), mapsOf(WALLS_ONLY)), { count: 20 }, (recipe) => {
    const { model, random } = buildMap(recipe);
    const { grid } = model;
    forceIndex(grid);
    const trips = listOf(4, () => [randomEnd(random, model, {}), randomEnd(random, model, {})]);
    const searches = trips.map((trip) => grid.startCellSearch(...trip));
    let paths;
    do paths = searches.map((search) => search.step(random.integer(0, 5)));
    while (paths.includes(undefined));
    expect(paths).toEqual(trips.map((trip) => grid.findCellPath(...trip)));
  });
});

test('a search in slices that is edited under gives a path that is open', () => {
  forAll(mapsOf(WALLS_ONLY), { count: 40, mustSee: ['found'] }, (recipe, saw) => {
    const { model, random } = buildMap(recipe);
    const { grid } = model;
    forceIndex(grid);
    const [from, to] = listOf(2, () => randomEnd(random, model, {}, 0));
    const search = grid.startCellSearch(from, to);
    times(random.integer(1, 5), () => {
      const { cells } = grid.findCellPath(from, to);
      if (cells.length > 2 && !search.step(0)) model.setCell(random.pick(cells.slice(1, -1)), WALL);
    });
    const { status, cells } = search.step(Infinity);
    expect(cells.filter((cell) => !grid.getCell(cell).walkable)).toEqual([]);
    saw(status);
  });
});

test('a loaded grid answers bit for bit as the saved one, and goes on doing so', () => {
  forAll(fc.oneof(mapsOf({}), mapsOf(WALLS_ONLY)), { count: 25 }, (recipe) => {
    const { model, random } = buildMap(recipe);
    const { grid } = model;
    forceIndex(grid);
    const door =
      random.chance(0.5) &&
      grid.addObstacle({ kind: 'circle', ...grid.cellCenter({ x: 9, y: 9 }), radius: grid.cellSize });
    const bytes = saveSpace(grid);
    const copy = loadSpace(bytes);
    const compare = () =>
      times(8, () => {
        const trip = [randomEnd(random, model, {}), randomEnd(random, model, {})];
        expect(copy.findCellPath(...trip)).toEqual(grid.findCellPath(...trip));
      });
    compare();
    expect(Buffer.from(saveSpace(copy)).equals(bytes)).toBe(true);
    if (door) for (const each of [grid, copy]) each.removeObstacle(door);
    compare();
  });
});
