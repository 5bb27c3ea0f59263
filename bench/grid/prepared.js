import { loadSpace, prepareGrid, saveSpace } from 'polku';
import { geometricMean, median, timeOf } from '../measure.js';
import { duration, figure, heading, table, target } from '../report.js';
import { easystar, finderOn, l1PathFinder, l1Planner } from './finders.js';
import { gridOf, loadMap, MAP_NAMES, withCostPatches } from './maps.js';
import { dijkstraCosts, QUERIES, race, speedUp } from './speed.js';

function prepared(costs) {
  const grid = gridOf(costs);
  const ms = timeOf(() => prepareGrid(grid), { budget: 0 });
  const { method, bytes } = prepareGrid(grid);
  return { grid, method, preparing: { ms }, bytesACell: bytes / (grid.width * grid.height) };
}

const mostBytes = (results) => Math.max(...results.map(({ bytesACell }) => bytesACell));

export function preparedSpeed() {
  heading('Prepared, uniform costs: time for a query (optimal answers), and to prepare');
  const results = MAP_NAMES.map((name) => {
    const { costs, queries } = loadMap(name, QUERIES);
    const result = prepared(costs);
    const lengths = queries.map(({ length }) => length);
    return {
      ...result,
      ...race(name, costs, queries, {
        polku: [finderOn(result.grid), lengths],
        l1: [l1PathFinder(costs), dijkstraCosts(costs, queries, { diagonals: 'never' })],
      }),
      l1Preparing: { ms: timeOf(l1Planner(costs), { budget: 0 }) },
    };
  });
  table(
    results.map((result) => ({
      map: result.name,
      method: result.method,
      Polku: result.polku.text,
      'l1-path-finder': result.l1.text,
      'Polku prepares': duration(result.preparing.ms),
      'l1 prepares': duration(result.l1Preparing.ms),
      'bytes a cell': figure(result.bytesACell),
    })),
  );
  target('Against l1-path-finder', speedUp(results, 'l1'), '×', { atLeast: 3 });
  target('Preparing, against its own', speedUp(results, 'preparing', 'l1Preparing'), '×', { atMost: 10 });
  target('The largest index', mostBytes(results), ' bytes a cell', { atMost: 64 });
}

export function preparedWeightedSpeed() {
  heading('Prepared, costs 1 to 5: time for a query (optimal answers, and excess cost), and to prepare');
  const results = MAP_NAMES.map((name) => {
    const { costs: floor, queries } = loadMap(name, QUERIES);
    const costs = withCostPatches(floor);
    const best = dijkstraCosts(costs, queries);
    const result = prepared(costs);
    return {
      ...result,
      ...race(name, costs, queries, {
        polku: [finderOn(result.grid), best],
        easystar: [easystar(costs), best],
      }),
    };
  });
  table(
    results.map((result) => ({
      map: result.name,
      Polku: result.polku.text,
      easystarjs: result.easystar.text,
      'Polku prepares': duration(result.preparing.ms),
    })),
  );
  target('Against easystarjs', speedUp(results, 'easystar'), '×', { atLeast: 40 });
  target('The largest index', mostBytes(results), ' bytes a cell', { atMost: 64 });
}

const box = (x, y, width, height) => ({ kind: 'box', x, y, width, height });
const cellAlong = (grid, { from, to }, share) => {
  const { cells } = grid.findCellPath(from, to, { algorithm: 'astar' });
  return cells[Math.floor(cells.length * share)];
};

/** Each edits a grid and gives the trips to time. Most are chosen to leave the landmarks valid, but misleading. */
const EDITS = {
  'a door shuts'(grid, queries) {
    const { x, y } = cellAlong(grid, queries.at(-1), 0.5);
    grid.addObstacle(box(x - 1, y - 1, 3, 3));
    return queries;
  },
  'a wall opens'(grid, queries) {
    const x = grid.width >> 1;
    let y = 0;
    while (grid.getCell({ x, y }).walkable) y++;
    grid.setCell({ x, y }, {});
    return queries;
  },
  'a wall across'(grid, queries) {
    grid.addObstacle(box(grid.width >> 1, 0, 1, grid.height * 0.8));
    return queries;
  },
  'half turns to mud'(grid, queries) {
    grid.addObstacle(box(grid.width >> 2, 0, grid.width >> 1, grid.height), { costFactor: 20 });
    return queries;
  },
  'a door shuts near each goal'(grid, queries) {
    for (const { x, y } of queries.map((query) => cellAlong(grid, query, 0.9)))
      grid.addObstacle(box(x - 3, y - 3, 7, 7));
    return queries;
  },
  'goals walled on three sides'(grid, queries) {
    const trips = queries.filter((_, index) => index % 3 === 1);
    for (const { from, to } of trips) {
      const left = to.x - (from.x > to.x ? 11 : 3);
      for (const y of [to.y - 14, to.y + 14]) grid.addObstacle(box(left, y, 15, 1));
      grid.addObstacle(box(from.x > to.x ? to.x + 3 : left, to.y - 14, 1, 28));
    }
    return trips;
  },
  'a dear band across'(grid, queries) {
    grid.addObstacle(box(0, grid.height >> 1, grid.width, 8), { costFactor: 30 });
    return queries;
  },
  'goals in dear ground'(grid, queries) {
    for (const { to } of queries) grid.addObstacle(box(to.x - 4, to.y - 4, 9, 9), { costFactor: 30 });
    return queries;
  },
  'goals cut off by one-way cells'(grid, queries) {
    for (const { to } of queries) {
      grid.addObstacle(box(to.x - 1, to.y, 1, 1));
      grid.addObstacle(box(to.x, to.y, 1, 1), { oneWay: 'east' });
    }
    return queries;
  },
  'trips of 12 steps'(grid, queries) {
    return EDITS['a door shuts'](grid, queries).flatMap(({ from, to }) => {
      const { cells } = grid.findCellPath(from, to, { algorithm: 'astar' });
      return cells.length > 12 ? [{ from, to: cells[12] }] : [];
    });
  },
};

/** One grid, with its index and without, trip by trip, so that neither memory nor the machine's mood favours either. */
function timeRatio(grid, trips) {
  const { board } = grid;
  const indexes = [board.index, undefined];
  const { find } = finderOn(grid);
  const ratios = [];
  for (const stopAt = performance.now() + 800; ratios.length < 5 || performance.now() < stopAt;) {
    const totals = [0, 0];
    trips.forEach((trip, turn) => {
      for (const which of (turn + ratios.length) % 2 ? [0, 1] : [1, 0]) {
        board.index = indexes[which];
        const start = performance.now();
        find(trip);
        totals[which] += performance.now() - start;
      }
    });
    ratios.push(totals[0] / totals[1]);
  }
  return median(ratios);
}

export function editedSpeed() {
  heading("Prepared and then edited: a query's time, as a share of that with no index");
  const ratios = [];
  const rows = Object.entries({ uniform: (costs) => costs, 'costs 1 to 5': withCostPatches }).flatMap(
    ([ground, lay]) => {
      const maps = MAP_NAMES.map((name) => {
        const { costs, queries } = loadMap(name, QUERIES / 2);
        const grid = gridOf(lay(costs));
        prepareGrid(grid);
        return { saved: saveSpace(grid), queries };
      });
      return Object.entries(EDITS).map(([edit, apply]) => {
        const byMap = maps.map(({ saved, queries }) => {
          const grid = loadSpace(saved);
          return timeRatio(grid, apply(grid, queries));
        });
        ratios.push(...byMap);
        return {
          ground,
          edit,
          'geometric mean': figure(geometricMean(byMap)),
          'worst map': figure(Math.max(...byMap)),
        };
      });
    },
  );
  table(rows);
  target('The worst of all', Math.max(...ratios), '×', { atMost: 1.1 });
}
