import { LENGTH_TOLERANCE } from '../../dist/formats/scenario.js';
import { geometricMean, sum, timeOf } from '../measure.js';
import { duration, figure, heading, requireRight, table, target } from '../report.js';
import { easystar, l1PathFinder, pathfinding, polku } from './finders.js';
import { loadMap, MAP_NAMES, walkCost, withCostPatches } from './maps.js';

export const QUERIES = 40;

/** The time for a query, and how the answers compare with the best costs. */
export function race(finder, costs, queries, bestCosts) {
  const found = queries.map((query) => walkCost(costs, finder.turnsOf(finder.find(query)), query));
  const optimal = found.filter((cost, index) => Math.abs(cost - bestCosts[index]) <= LENGTH_TOLERANCE).length;
  const excess = (100 * sum(found)) / sum(bestCosts) - 100;
  const ms = timeOf(() => queries.forEach(finder.find), { fewestRounds: 1 }) / queries.length;
  const isExact = optimal === queries.length;
  const quality = `${optimal}/${queries.length}${isExact ? '' : ` +${excess.toFixed(2)}%`}`;
  return { ms, isExact, text: `${duration(ms)} (${quality})` };
}

export function raceExact(name, finder, costs, queries, bestCosts) {
  const result = race(finder, costs, queries, bestCosts);
  requireRight(result.isExact, `not every path on ${name} is optimal`);
  return result;
}

/** The published lengths are for plain eight-way moves. Under other rules, a search with no estimate stands in. */
export function dijkstraCosts(costs, queries, layout) {
  const { find } = polku(costs, layout, { algorithm: 'dijkstra' });
  return queries.map((query) => find(query).cost);
}

export const speedUp = (results, peer, own = 'polku') =>
  geometricMean(results.map((result) => result[peer].ms / result[own].ms));

export function uniformSpeed() {
  heading('Uniform costs: time for a query (optimal answers, and excess length)');
  const results = MAP_NAMES.map((name) => {
    const { costs, queries } = loadMap(name, QUERIES);
    const lengths = queries.map(({ length }) => length);
    const fourWayLengths = dijkstraCosts(costs, queries, { diagonals: 'never' });
    const jumpPoint = pathfinding(costs);
    return {
      name,
      polku: raceExact(name, polku(costs), costs, queries, lengths),
      pathfinding: race(jumpPoint, costs, queries, lengths),
      search: { ms: searchTime(jumpPoint, queries) },
      easystar: race(easystar(costs), costs, queries, lengths),
      fourWay: raceExact(name, polku(costs, { diagonals: 'never' }), costs, queries, fourWayLengths),
      l1: race(l1PathFinder(costs), costs, queries, fourWayLengths),
    };
  });
  table(
    results.map((result) => ({
      map: result.name,
      Polku: result.polku.text,
      'pathfinding JPS': result.pathfinding.text,
      'its clone': `${Math.round(100 - (100 * result.search.ms) / result.pathfinding.ms)}%`,
      easystarjs: result.easystar.text,
      'Polku, 4-way': result.fourWay.text,
      'l1-path-finder': result.l1.text,
    })),
  );
  target('Against pathfinding', speedUp(results, 'pathfinding'), '×', { atLeast: 300 });
  console.log(`Against pathfinding, leaving out its clone: ${figure(speedUp(results, 'search'))}×`);
  target('Against easystarjs', speedUp(results, 'easystar'), '×', { atLeast: 40 });
  console.log(
    `Four-way against l1-path-finder, which prepares the map: ${figure(speedUp(results, 'l1', 'fourWay'))}×`,
  );
}

function searchTime({ clone, findOn }, queries) {
  const times = queries.map((query) => {
    const copy = clone();
    const start = performance.now();
    findOn(copy, query);
    return performance.now() - start;
  });
  return sum(times) / queries.length;
}

export function weightedSpeed() {
  heading('Costs 1 to 5: time for a query (optimal answers, and excess cost)');
  const results = MAP_NAMES.map((name) => {
    const { costs: floor, queries } = loadMap(name, QUERIES);
    const costs = withCostPatches(floor);
    const best = dijkstraCosts(costs, queries);
    return {
      name,
      polku: raceExact(name, polku(costs), costs, queries, best),
      easystar: race(easystar(costs), costs, queries, best),
    };
  });
  table(
    results.map((result) => ({
      map: result.name,
      Polku: result.polku.text,
      easystarjs: result.easystar.text,
    })),
  );
  target('Against easystarjs', speedUp(results, 'easystar'), '×', { atLeast: 8 });
}
