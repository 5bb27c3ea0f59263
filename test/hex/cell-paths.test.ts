import {
  cellsInRange,
  findCellPathAway,
  findCellPathToNearest,
  HexGrid,
  traceCellSearch,
  type CellPath,
} from 'polku';
import { expect, test } from 'vitest';
import { ensure, ensureClose, isAtMost } from '../support/assertions.js';
import { at, pairsOf } from '../support/geometry.js';
import { forAll, listOf, seeds, times } from '../support/property.js';
import { Model } from './model.js';

/** That each move is allowed, and that they add up to the cost. */
function ensureWalkable(model: Model, { cells, links, cost }: CellPath, areaCosts?) {
  let total = 0;
  pairsOf(cells).forEach(([from, to], index) => {
    const link = model.links.get(links.find((each) => each.index === index)?.id);
    const ends = [from, to].map((cell) => model.indexOf(cell));
    const joins = (a, b) => model.indexOf(a) === ends[0] && model.indexOf(b) === ends[1];
    const isLegal = link
      ? joins(link.from, link.to) || (!link.oneWay && joins(link.to, link.from))
      : model.stepsBetween(from, to) === 1 && model.mayEnter(from, to);
    ensure(isLegal && model.factorOf(to, areaCosts) < Infinity, 'a move is allowed', from, to);
    total += link ? link.cost : model.factorOf(to, areaCosts);
  });
  if (cells.length > 0) ensureClose(cost, total, 'the cost');
}

function forTrips(settings, check) {
  forAll(seeds, settings, (seed, saw) => {
    const model = new Model(seed, settings.map);
    times(6, () => {
      const [from, to, areaCosts] = [model.anyCell(), model.anyCell(), model.anyAreaCosts()];
      check({ model, grid: model.grid, random: model.random, from, to, areaCosts, saw });
      times(model.random.pick([0, 1, 4]), () => model.edit());
    });
  });
}

test('a cell path is as cheap as a plain Dijkstra finds, through edits', () => {
  forTrips(
    { count: 200, mustSee: ['link', 'no-route', 'found'] },
    ({ model, grid, random, from, to, areaCosts, saw }) => {
      const blockedCells = listOf(random.pick([0, 0, 5]), () => model.anyCell());
      const blocked = blockedCells.filter((cell) => cell !== from && cell !== to);
      const best = model.costsFrom(from, { areaCosts, blocked })[model.indexOf(to)];
      for (const choice of [
        {},
        { algorithm: 'dijkstra' },
        { algorithm: 'greedy' },
        { algorithm: 'bfs' },
        { heuristicWeight: 2 },
      ]) {
        const path = grid.findCellPath(from, to, { ...choice, areaCosts, blockedCells });
        saw(path.links.length > 0 ? 'link' : (path.reason ?? path.status));
        expect(path.status).toBe(best < Infinity ? 'found' : 'unreachable');
        if (best === Infinity) continue;
        ensureWalkable(model, path, areaCosts);
        expect([path.cells[0], path.cells.at(-1)]).toEqual([from, to]);
        if (choice.algorithm === 'bfs') {
          const steps = model.costsFrom(from, { areaCosts, blocked, price: () => 1, linkPrice: () => 1 });
          expect(path.cells.length - 1).toBe(steps[model.indexOf(to)]);
        } else if (choice.algorithm !== 'greedy') {
          ensure(isAtMost(path.cost, best * (choice.heuristicWeight ?? 1)), 'it is cheap enough', path, best);
        }
      }
    },
  );
});

test('stopWithin, snap, partial and maxCost choose the right end', () => {
  forTrips(
    { count: 150, map: { most: 20 }, mustSee: ['partial', 'snapped', 'max-cost'] },
    ({ model, grid, random, from, to, areaCosts, saw }) => {
      if (model.factorOf(from, areaCosts) === Infinity) return;
      const costs = model.costsFrom(from, { areaCosts });
      const gaps = model.cells.map((cell) => model.stepsBetween(cell, to));
      const cheapestWithin = (reach) => Math.min(...costs.filter((_, index) => gaps[index] <= reach + 1e-9));
      const nearestFor = (most) => Math.min(...gaps.filter((_, index) => costs[index] <= most));
      const find = (options) => grid.findCellPath(from, to, { areaCosts, ...options });
      const reach = random.pick([1, 2, 2.5, 7, 12]);
      expect(find({ stopWithin: reach }).cost).toBe(cheapestWithin(reach));
      const maxCost = random.pick([2, 5, 1e9]);
      const partial = find({ partial: true, maxCost });
      saw(partial.status);
      saw(partial.reason);
      ensureWalkable(model, partial, areaCosts);
      ensureClose(model.stepsBetween(partial.cells.at(-1), to), nearestFor(maxCost), 'the gap that is left');
      expect(partial.cost).toBe(cheapestWithin(nearestFor(maxCost)));
      if (model.factorOf(to, areaCosts) < Infinity) return;
      saw('snapped');
      expect(find({ snap: reach }).cost).toBe(
        nearestFor(1e9) <= reach ? cheapestWithin(nearestFor(1e9)) : Infinity,
      );
    },
  );
});

test('on maps of many tiles, a goal that is walled off takes no search, through edits', () => {
  const map = { most: 90, walls: 0.48, costs: false, oneWay: false };
  forTrips({ count: 25, map, mustSee: ['no-route', 'found'] }, ({ model, grid, from, saw }) => {
    const costs = model.costsFrom(from);
    times(30, () => {
      const to = model.anyCell();
      const path = grid.findCellPath(from, to);
      saw(path.reason ?? path.status);
      expect(path.cost).toBe(costs[model.indexOf(to)]);
      expect(grid.isReachable(model.centreOf(from), model.centreOf(to))).toBe(path.cost < Infinity);
      if (path.reason && ![...model.links.values()].some(({ oneWay }) => oneWay))
        expect(path.expanded).toBe(0);
    });
    times(60, () => model.edit());
  });
});

test('a search in slices ends, with a path that is open, while the map is edited', () => {
  forTrips(
    { count: 100, map: { most: 20 }, mustSee: ['found'] },
    ({ model, grid, from, to, areaCosts, saw }) => {
      const search = grid.startCellSearch(from, to, { areaCosts });
      let path;
      for (let steps = 0; !(path = search.step(4)); steps++) {
        expect(steps).toBeLessThan(5000);
        model.edit();
      }
      saw(path.status);
      ensureWalkable(model, path, areaCosts);
      if (path.reason) expect(model.costsFrom(from, { areaCosts })[model.indexOf(to)]).toBe(Infinity);
    },
  );
});

test('range, the nearest goal, fleeing and traces agree with a plain Dijkstra', () => {
  forTrips({ count: 120, mustSee: ['fled'] }, ({ model, grid, from, to, areaCosts, saw }) => {
    const costs = model.costsFrom(from, { areaCosts });
    const range = cellsInRange(grid, from, 4, { areaCosts });
    const expected = model.cells
      .map((cell, index) => ({ ...cell, cost: costs[index] }))
      .filter(({ cost }) => cost <= 4);
    expect(range.toSorted((a, b) => a.y - b.y || a.x - b.x)).toEqual(expected);

    const goals = listOf(12, () => model.anyCell());
    const nearest = findCellPathToNearest(grid, from, goals, { areaCosts });
    expect(nearest.cost).toBe(Math.min(...goals.map((goal) => costs[model.indexOf(goal)])));
    expect(nearest.cells.at(-1)).toEqual(goals[nearest.goalIndex]);

    const search = traceCellSearch(grid, from, to, { areaCosts });
    search.step(Infinity);
    for (const node of search.nodes().filter(({ state }) => state === 'closed'))
      expect(node.g).toBe(costs[model.indexOf(node)]);

    const flight = findCellPathAway(grid, from, to, 4, { areaCosts });
    if (flight.status === 'unreachable') return;
    ensureWalkable(model, flight, areaCosts);
    expect(model.stepsBetween(flight.cells.at(-1), to) >= 4).toBe(flight.status === 'found');
    if (flight.status !== 'found' || flight.cells.length === 1 || model.factorOf(to, areaCosts) === Infinity)
      return;
    saw('fled');
    const threat = model.costsFrom(to, { areaCosts });
    ensure(flight.cost <= threat[model.indexOf(flight.cells.at(-1))], 'the unit gets there first', flight);
  });
});

test('on open ground a search examines only its own path, and turnsOnly lists the turns', () => {
  const grid = new HexGrid({ width: 200, height: 200 });
  const path = grid.findCellPath(at(3, 5), at(190, 120));
  expect(path.expanded).toBe(grid.cellDistance(at(3, 5), at(190, 120)) + 1);
  const corridor = HexGrid.fromText('...#\n##.#\n###.');
  expect(corridor.findCellPath(at(0, 0), at(3, 2), { turnsOnly: true }).cells).toEqual([
    at(0, 0),
    at(2, 0),
    at(3, 2),
  ]);
});

test.each(['pointy', 'flat'])(
  'a long stopWithin among %s hexagons counts steps, from every side',
  (orientation) => {
    const grid = new HexGrid({ width: 121, height: 121, orientation });
    const goal = { x: 60, y: 60 };
    for (let along = 0; along < 121; along += 5) {
      for (const from of [
        { x: along, y: 0 },
        { x: 120, y: along },
      ]) {
        const { cells, cost } = grid.findCellPath(from, goal, { stopWithin: 50 });
        expect([grid.cellDistance(cells.at(-1), goal), cost]).toEqual([
          50,
          grid.cellDistance(from, goal) - 50,
        ]);
      }
    }
  },
);
