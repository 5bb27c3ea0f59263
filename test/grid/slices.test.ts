import { Grid, Random } from 'polku';
import { describe, expect, test } from 'vitest';
import { ensure } from '../support/assertions.js';
import { CellOracle, randomEnd } from '../support/cell-oracle.js';
import { DiscOracle } from '../support/disc-oracle.js';
import { at } from '../support/geometry.js';
import { editAtRandom, randomUnit } from '../support/maps.js';
import { WALL } from '../support/model.js';
import { listOf, times } from '../support/property.js';
import { forCellQueries, forPointQueries } from '../support/queries.js';

function randomSettings(random, scale = 1) {
  return {
    algorithm: random.pick(['auto', 'auto', 'astar', 'dijkstra', 'bfs', 'greedy']),
    partial: random.chance(0.3),
    ...random.pick([{}, {}, { snap: 2 * scale }, { stopWithin: 2 * scale }, { maxCost: 12 * scale }]),
  };
}

/** Steps a search to its end. One that needs more than `most` slices is taken never to end. */
function finish(search, budget, between = () => undefined, most = 100_000) {
  for (let slices = 1; slices <= most; slices++) {
    const before = search.expanded;
    const path = search.step(budget);
    ensure(search.expanded - before <= budget, `slice ${slices} kept to its budget of ${budget}`);
    if (path) return { path, slices };
    between();
  }
  throw new Error(`The search had not ended after ${most} slices.`);
}

describe('with no edits', () => {
  function checkSlices(search, whole, { random, saw, note }) {
    const budget = note(random.pick([1, 1, 2, 7, 50]));
    const { path, slices } = finish(search, budget);
    expect(path).toEqual(whole);
    ensure(path.expanded <= slices * budget, `${slices} slices kept to their budget`);
    expect(search.step(1)).toEqual(whole);
    if (slices > 3) saw(path.status);
  }
  const mustSee = ['found', 'partial', 'unreachable'];

  test('a cell search in slices keeps to its budget, and gives what one call gives', () => {
    forCellQueries({ count: 45, mustSee }, (query) => {
      const { grid, from, to, unit, random, note } = query;
      const options = note({ ...unit, ...randomSettings(random) });
      checkSlices(grid.startCellSearch(from, to, options), grid.findCellPath(from, to, options), query);
    });
  });

  test('and so does a point search', () => {
    forPointQueries({ count: 35, mustSee }, (query) => {
      const { grid, from, to, unit, random, note } = query;
      const options = note({ ...unit, ...randomSettings(random, grid.cellSize) });
      checkSlices(grid.startSearch(from, to, options), grid.findPath(from, to, options), query);
    });
  });

  test('searches that take turns, or are cancelled, do not disturb one another', () => {
    forCellQueries({ count: 15, mustSee: ['overlap'] }, ({ grid, model, random, saw }) => {
      const begin = () => {
        const options = { ...randomUnit(random, model), ...randomSettings(random) };
        const [from, to] = listOf(2, () => randomEnd(random, model, options));
        if (random.chance(0.7)) {
          return {
            whole: grid.findCellPath(from, to, options),
            search: grid.startCellSearch(from, to, options),
          };
        }
        const disc = { radius: random.pick([0, 0.4, 0.9]) * grid.cellSize, areaCosts: options.areaCosts };
        const ends = [model.centreOf(from), model.centreOf(to)];
        return { whole: grid.findPath(...ends, disc), search: grid.startSearch(...ends, disc) };
      };
      const running = new Set(listOf(6, begin));
      for (let turn = 0; running.size > 0; turn++) {
        ensure(turn < 100_000, 'the searches end');
        const job = random.pick([...running]);
        const path = job.search.step(random.integer(1, 8));
        if (path) expect(path).toEqual(job.whole);
        else if (running.size > 2) saw('overlap');
        if (!path && !random.chance(0.02)) continue;
        job.search.cancel();
        running.delete(job);
        if (random.chance(0.3)) running.add(begin());
      }
    });
  });
});

describe('with edits between slices', () => {
  const mustSee = ['found', 'unreachable'];

  /** The edits fall mostly on the way that the search would otherwise take. */
  function finishAmidEdits(search, hotCells, { model, random, recipe, saw, note }) {
    const budget = note(random.pick([3, 10, 40]));
    const { path, slices } = finish(
      search,
      budget,
      () => editAtRandom(random, model, recipe, hotCells),
      5000,
    );
    if (slices > 3) saw(path.status);
    return note(path);
  }

  test('a cell search ends, with a path that is legal and truly priced when it is returned', () => {
    forCellQueries({ count: 35, mustSee }, (query) => {
      const { grid, model, from, to, unit, random, note } = query;
      const options = note({
        ...unit,
        partial: random.chance(0.3),
        algorithm: random.pick(['auto', 'astar', 'dijkstra']),
      });
      const hotCells = grid.findCellPath(from, to, options).cells.slice(1, -1);
      const path = finishAmidEdits(grid.startCellSearch(from, to, options), hotCells, query);
      const oracle = new CellOracle(model, unit, [from, to]);
      if (path.status === 'unreachable') expect(oracle.costsFrom(from)[model.indexOf(to)]).toBe(Infinity);
      else oracle.checkPath(path, from, path.status === 'found' ? to : undefined);
    });
  });

  test('and so does a point search', () => {
    forPointQueries({ count: 20, mustSee }, (query) => {
      const { grid, model, from, to, unit, random, note } = query;
      const options = note({ ...unit, algorithm: random.pick(['auto', 'astar']) });
      const { points } = grid.findPath(from, to, { ...options, smooth: false });
      const hotCells = points.slice(2, -2).map((point) => grid.cellAt(point));
      const path = finishAmidEdits(grid.startSearch(from, to, options), hotCells, query);
      if (path.status === 'unreachable') expect(grid.findPath(from, to, options).status).toBe('unreachable');
      else new DiscOracle(model, unit).checkPath(path, from, to);
    });
  });

  test('with any settings, a search ends with an open path', () => {
    forPointQueries({ count: 25, mustSee: [...mustSee, 'partial'] }, (query) => {
      const { grid, model, from, to, unit, random, note } = query;
      // With a round stopWithin a path may end a hair from a corner, which the oracle would take for the corner.
      const options = note({ ...unit, ...randomSettings(random, 1.03 * grid.cellSize) });
      const hotCells = grid
        .findPath(from, to, { ...options, smooth: false })
        .points.map((point) => grid.cellAt(point));
      const onMap = hotCells.filter(({ x, y }) => model.contains(x, y));
      const path = finishAmidEdits(grid.startSearch(from, to, options), onMap, query);
      if (path.status === 'unreachable') return;
      new DiscOracle(model, unit).checkPath(path);
      ensure(path.cost <= (options.maxCost ?? Infinity) + 1e-6, 'the path is within maxCost');
    });
  });

  test.each(['auto', 'astar', 'dijkstra'])('two doors that keep swapping cannot stop %s', (algorithm) => {
    for (const period of [1, 2, 3, 7]) {
      for (const budget of [1, 2, 3, 5, 8, 40]) {
        const grid = new Grid({ width: 41, height: 41 });
        times(41, (y) => grid.setCell(at(5, y), WALL));
        const doors = [at(5, 3), at(5, 37)];
        let frame = 0;
        const swap = () => {
          if (frame++ % period === 0) doors.reverse();
          doors.forEach((door, index) => grid.setCell(door, { walkable: index === 0 }));
        };
        swap();
        const { path } = finish(
          grid.startCellSearch(at(0, 20), at(40, 20), { algorithm }),
          budget,
          swap,
          8000,
        );
        expect(path.cells).toContainEqual(doors[0]);
      }
    }
  });

  test('a long search ends though moving walls spoil every route before it is finished', () => {
    const random = new Random('traffic');
    const grid = new Grid({ width: 400, height: 12 });
    const walls = listOf(150, () => at(1, 0));
    const moveSome = (count) =>
      times(count, () => {
        grid.setCell(walls.shift(), {});
        walls.push(at(random.integer(1, 398), random.integer(0, 11)));
        grid.setCell(walls.at(-1), WALL);
      });
    moveSome(150);
    const search = grid.startCellSearch(at(0, 6), at(399, 6), { algorithm: 'dijkstra' });
    const { path } = finish(search, 100, () => moveSome(4), 150);
    expect(path.cells.filter((cell) => !grid.getCell(cell).walkable)).toEqual([]);
    expect([path.cells[0], path.cells.at(-1)]).toEqual([at(0, 6), at(399, 6)]);
    expect(path.cost).toBeLessThan(1.1 * grid.findCellPath(at(0, 6), at(399, 6)).cost);
  });

  test.each([
    [{}, 'unreachable', 'no-route'],
    [{ partial: true }, 'partial', 'no-route'],
    [{ maxCost: 45 }, 'unreachable', 'max-cost'],
  ])(
    'a search that must fail, with %o, ends though every slice follows an edit',
    (options, status, reason) => {
      const grid = new Grid({ width: 40, height: 40 });
      times(40, (y) => grid.setCell(at(30, y), { oneWay: 'west' }));
      const search = grid.startCellSearch(at(0, 0), at(39, 0), options);
      const { path } = finish(search, 20, () => grid.setCell(at(3, 3), {}), 500);
      expect(path).toMatchObject({ status, reason });
    },
  );

  test('a search ends though other kinds of unit keep pushing its index out', () => {
    const grid = new Grid({ width: 30, height: 30 });
    const crowdOut = () => {
      grid.setCell(at(29, 0), {});
      times(13, (index) => grid.findCellPath(at(0, 0), at(1, 1), { size: index + 2 }));
    };
    const search = grid.startCellSearch(at(0, 0), at(29, 29), { algorithm: 'dijkstra' });
    expect(finish(search, 100, crowdOut, 15).path.status).toBe('found');
  });
});

describe('a search', () => {
  const begin = () =>
    new Grid({ width: 20, height: 20 }).startCellSearch(at(0, 0), at(19, 19), { algorithm: 'dijkstra' });

  test('makes no progress on a budget of 0', () => {
    const search = begin();
    times(500, () => expect(search.step(0)).toBeUndefined());
  });

  test('gives no result if it is cancelled before its end', () => {
    const search = begin();
    search.step(5);
    search.cancel();
    search.cancel();
    expect(search.step(Infinity)).toBeUndefined();
  });

  test('keeps its result if it is cancelled afterwards', () => {
    const search = begin();
    search.step(Infinity);
    search.cancel();
    expect(search.step(1).status).toBe('found');
  });
});
