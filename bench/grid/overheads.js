import { Grid, Random } from 'polku';
import { bytesHeld, garbageOf, geometricMean, median, timeOf } from '../measure.js';
import { bytes, duration, figure, heading, requireRight, table, target } from '../report.js';
import { gridOf, loadMap, MAP_NAMES, withCostPatches } from './maps.js';

const TURNS_ONLY = { turnsOnly: true };
const WALL = { walkable: false };
const FLOOR = {};
const LARGE = 4096;
const WARMING_QUERIES = 10_000;

export async function gridOverheads() {
  editsAndGarbage();
  await largeGrid();
}

function editsAndGarbage() {
  heading('Edits, and garbage beyond the result');
  const results = MAP_NAMES.map((name) => {
    const { costs, queries } = loadMap(name, 100);
    const [grid, weighted] = [costs, withCostPatches(costs)].map((matrix) => gridOf(matrix));
    const inWorld = queries.map(({ from, to }) => ({ from: grid.cellCenter(from), to: grid.cellCenter(to) }));
    const disc = { radius: 0.4 };
    return {
      name,
      ...toggleTimes(grid, queries),
      garbage: [
        garbagePerQuery(queries, ({ from, to }) => grid.findCellPath(from, to, TURNS_ONLY)),
        garbagePerQuery(queries, ({ from, to }) => weighted.findCellPath(from, to, TURNS_ONLY)),
        garbagePerQuery(inWorld, ({ from, to }) => grid.findPath(from, to, disc)),
      ],
    };
  });
  table(
    results.map(({ name, still, toggled, garbage }) => ({
      map: name,
      query: duration(still),
      'with a toggle': `${duration(toggled)} (${figure(toggled / still)}×)`,
      'garbage: findCellPath': bytes(garbage[0]),
      'with costs': bytes(garbage[1]),
      findPath: bytes(garbage[2]),
    })),
  );
  const slowdown = geometricMean(results.map(({ still, toggled }) => toggled / still));
  target('Slowdown from toggling', slowdown, '×', { atMost: 2 });
  target('Most garbage', Math.max(...results.flatMap(({ garbage }) => garbage)), ' B', { atMost: 1000 });
}

/** Before each query, the last wall is taken away and a cell of the previous query's path is walled. */
function toggleTimes(grid, queries) {
  const random = new Random('toggles');
  const toggles = queries.map((_, index) => {
    const { from, to } = queries.at(index - 1);
    return random.pick(grid.findCellPath(from, to).cells);
  });
  const ask = ({ from, to }) => grid.findCellPath(from, to, TURNS_ONLY);
  const askToggling = (query, index) => {
    grid.setCell(toggles[index], WALL);
    ask(query);
    grid.setCell(toggles[index], FLOOR);
  };
  return {
    still: timeOf(() => queries.forEach(ask)) / queries.length,
    toggled: timeOf(() => queries.forEach(askToggling)) / queries.length,
  };
}

function garbagePerQuery(queries, ask) {
  // Compiled code is thrown away at the first turn that it has not met, so every query comes before the warming.
  queries.forEach(ask);
  // What runs once a query is compiled only after thousands, and a slow map gets through few in the time below.
  for (let count = 0; count < WARMING_QUERIES; count++) ask(queries[0]);
  timeOf(() => queries.forEach(ask), { budget: 400, fewestRounds: 1 });
  // The sampler also counts code that the engine happens to compile meanwhile, which is not left by every query.
  return median([0, 1, 2].map(() => garbageOf(() => queries.map(ask), 16))) / queries.length;
}

async function largeGrid() {
  heading(`A ${LARGE}² grid`);
  const small = tenStepTime(new Grid({ width: 64, height: 64 }));
  const before = await bytesHeld();
  const grid = new Grid({ width: LARGE, height: LARGE });
  const start = performance.now();
  grid.findCellPath({ x: 0, y: 0 }, { x: 9, y: 9 });
  console.log(`The first query, which indexes the map: ${duration(performance.now() - start)}`);
  const large = tenStepTime(grid);
  console.log(`A ten-step query: ${duration(large)}, and ${duration(small)} on 64²`);
  target('Ratio', large / small, '×', { atMost: 3 });

  // The most that a grid holds: costs, areas, and the memory of a search that has flooded part of the map.
  grid.setCell({ x: 1, y: 1 }, { costFactor: 2, area: 'mud' });
  const flood = grid.findCellPath({ x: 0, y: 0 }, { x: 1500, y: 1500 }, { algorithm: 'dijkstra' });
  const held = (await bytesHeld()) - before;
  requireRight(flood.status === 'found' && grid.revision === 1, 'the flood found no path');
  target('Memory for a cell', held / (LARGE * LARGE), ' B', { atMost: 32 });
}

function tenStepTime(grid) {
  const random = new Random('ten steps');
  const queries = Array.from({ length: 200 }, () => {
    const from = { x: random.integer(0, grid.width - 11), y: random.integer(0, grid.height - 11) };
    return { from, to: { x: from.x + 10, y: from.y + random.integer(0, 10) } };
  });
  return timeOf(() => queries.forEach(({ from, to }) => grid.findCellPath(from, to))) / queries.length;
}
