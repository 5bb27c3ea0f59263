import { availableParallelism } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { WorkerPool } from 'polku/workers';
import { gridOf, loadMap, withCostPatches } from './grid/maps.js';
import { geometricMean, median } from './measure.js';
import { figure, heading, requireRight, table, target } from './report.js';

const MAP_NAMES = ['brc202d', 'Aftershock', '16room_000'];
const QUERIES = 100;
const ROUNDS = 5;

const centreOf = ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 });

/** Queries a second for each finder. They take turns, so that a busy spell of the machine slows them alike. */
async function race(name, finders, trips) {
  const rates = finders.map(() => []);
  let expected;
  // The first round starts the workers, sends the map and warms the engines up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, finder] of finders.entries()) {
      const start = performance.now();
      const paths = await Promise.all(trips.map(([from, to]) => finder.findPath(from, to)));
      if (round > 0) rates[index].push((1000 * trips.length) / (performance.now() - start));
      expected ??= paths;
      requireRight(isDeepStrictEqual(paths, expected), `a worker's path on ${name} is not the main thread's`);
    }
  }
  return rates.map(median);
}

export async function workerThroughput() {
  heading(`Workers: queries a second on costs 1 to 5, with ${availableParallelism()} cores`);
  const results = [];
  for (const name of MAP_NAMES) {
    const { costs, queries } = loadMap(name, QUERIES);
    const grid = gridOf(withCostPatches(costs));
    const pools = [1, 2].map((size) => new WorkerPool(grid, { size }));
    const trips = queries.map(({ from, to }) => [centreOf(from), centreOf(to)]);
    const [main, one, two] = await race(name, [grid, ...pools], trips);
    for (const pool of pools) pool.close();
    results.push({ name, main, one, two });
  }
  table(
    results.map(({ name, main, one, two }) => ({
      map: name,
      'main thread': figure(main),
      'one worker': figure(one),
      'two workers': figure(two),
      gain: `${figure(two / one)}×`,
    })),
  );
  const gain = geometricMean(results.map(({ one, two }) => two / one));
  target('Two workers against one', gain, '×', { atLeast: 1.5 });
}
