import type { Spot, Traveller } from '../queries/traveller.js';
import { costCeiling, type Frontier } from '../search/frontier.js';

/** Starts a Dijkstra search with no goal. Give the frontier back to the board when done. */
export function startFlood(traveller: Traveller, start: Spot): Frontier {
  const frontier = traveller.board.frontiers.take();
  traveller.setTolls(frontier.tolls);
  frontier.reset(traveller.lattice, 'dijkstra', 1);
  frontier.limit = costCeiling(traveller.costLimit(frontier.tolls, start, true));
  frontier.start(start.node);
  return frontier;
}

/** Runs some searching with the query's blocked cells in place. */
export function whileBlocked<Result>(traveller: Traveller, search: () => Result): Result {
  traveller.block(true);
  try {
    return search();
  } finally {
    traveller.block(false);
  }
}
