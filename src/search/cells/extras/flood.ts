import { ROUNDING, type CellFrontier } from '../contracts.js';
import type { Place, Spot, Traveller } from '../queries/traveller.js';

/** Starts a Dijkstra search with no goal. Give the frontier back to the board when done. */
export function startFlood(traveller: Traveller, start: Spot, maxCost: number): CellFrontier {
  const frontier = traveller.board.frontiers.take();
  traveller.setTolls(frontier.tolls);
  frontier.start(traveller.lattice, start.node, 'dijkstra', 1);
  frontier.limit = maxCost * ROUNDING;
  return frontier;
}

/** Runs some searching on the latest map, with the query's blocked cells in place. */
export function whileOccupied<Result>(
  traveller: Traveller,
  from: Place,
  others: readonly Place[],
  search: () => Result,
): Result {
  traveller.refresh();
  traveller.occupy?.(true, from, others);
  try {
    return search();
  } finally {
    traveller.occupy?.(false, from, others);
  }
}
