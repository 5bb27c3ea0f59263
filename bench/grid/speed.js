import { LENGTH_TOLERANCE } from '../../dist/formats/scenario.js';
import { geometricMean, sum, timesOf } from '../measure.js';
import { duration, figure, heading, requireRight, table, target } from '../report.js';
import { easystar, l1PathFinder, pathfinding, polku } from './finders.js';
import { loadMap, MAP_NAMES, walkCost, withCostPatches } from './maps.js';

export const QUERIES = 40;

/**
 * Each entrant is a finder and the best costs that it could give. For each, this gives the time for a query, and
 * how its answers compare. Polku's must all be optimal.
 */
export function race(name, costs, queries, entrants) {
  const entries = Object.entries(entrants);
  const qualities = entries.map(([entrant, [finder, best]]) => {
    const found = queries.map((query) => walkCost(costs, finder.turnsOf(finder.find(query)), query));
    const optimal = found.filter((cost, index) => Math.abs(cost - best[index]) <= LENGTH_TOLERANCE).length;
    const isExact = optimal === queries.length;
    if (entrant.startsWith('polku')) requireRight(isExact, `not every path on ${name} is optimal`);
    const excess = (100 * sum(found)) / sum(best) - 100;
    return `${optimal}/${queries.length}${isExact ? '' : ` +${excess.toFixed(2)}%`}`;
  });
  const times = timesOf(
    entries.map(
      ([, [finder]]) =>
        () =>
          queries.forEach(finder.find),
    ),
  );
  const results = entries.map(([entrant], index) => {
    const ms = times[index] / queries.length;
    return [entrant, { ms, text: `${duration(ms)} (${qualities[index]})` }];
  });
  return { name, ...Object.fromEntries(results) };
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
    const result = race(name, costs, queries, {
      polku: [polku(costs), lengths],
      pathfinding: [jumpPoint, lengths],
      polkuFourWay: [polku(costs, { diagonals: 'never' }), fourWayLengths],
      easystar: [easystar(costs), lengths],
      l1: [l1PathFinder(costs), fourWayLengths],
    });
    return { ...result, search: { ms: searchTime(jumpPoint, queries) } };
  });
  table(
    results.map((result) => ({
      map: result.name,
      Polku: result.polku.text,
      'pathfinding JPS': result.pathfinding.text,
      'its clone': `${Math.round(100 - (100 * result.search.ms) / result.pathfinding.ms)}%`,
      easystarjs: result.easystar.text,
      'Polku, 4-way': result.polkuFourWay.text,
      'l1-path-finder': result.l1.text,
    })),
  );
  target('Against pathfinding', speedUp(results, 'pathfinding'), '×', { atLeast: 300 });
  console.log(`Against pathfinding, leaving out its clone: ${figure(speedUp(results, 'search'))}×`);
  target('Against easystarjs', speedUp(results, 'easystar'), '×', { atLeast: 40 });
  console.log(
    `Four-way against l1-path-finder, which prepares the map: ${figure(speedUp(results, 'l1', 'polkuFourWay'))}×`,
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
    return race(name, costs, queries, { polku: [polku(costs), best], easystar: [easystar(costs), best] });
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
