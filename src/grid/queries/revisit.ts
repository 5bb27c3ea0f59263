import type { CellPathOptions } from '../../core/cells/options.js';
import { CLOSED } from '../../search/memory.js';
import type { Frontier } from '../search/frontier.js';
import { expandByLinks, expandBySteps } from '../search/steps.js';
import type { Traveller } from './traveller.js';

/**
 * Offers the moves that edits since a revision have opened from nodes that are already closed. A search that
 * takes single steps has then missed no opening, so if it runs out of nodes there is truly no way.
 */
export function revisitEdits(
  { board, options, radius }: Traveller,
  frontier: Frontier,
  revision: number,
): void {
  const { lattice, memory } = frontier;
  const { shift, width, height } = lattice;
  const margin = Math.ceil(radius) + ((options as CellPathOptions).size ?? 1) + 1;
  const revisit = (node: number): void => {
    frontier.current = memory.recordOf(node);
    if (frontier.current < 0 || !(memory.arrivals[frontier.current] & CLOSED)) return;
    const x = lattice.xOf(node);
    const y = lattice.yOf(node);
    expandBySteps(frontier, x, y, lattice.movesFrom(x, y));
    expandByLinks(frontier, node);
  };
  const everywhere = { left: 0, top: 0, right: width, bottom: height };
  for (const { left, top, right, bottom } of board.changes.since(revision) ?? [everywhere]) {
    for (let y = Math.max(top - margin, 0) << shift; y < height && y >> shift <= bottom + margin; y++) {
      for (let x = Math.max(left - margin, 0) << shift; x < width && x >> shift <= right + margin; x++) {
        revisit(lattice.node(x, y));
      }
    }
  }
  // An edit at one end of a link opens a move from the other.
  for (const [hop] of board.cells.hopsByCell.values()) revisit(lattice.centreOf(hop.fromX, hop.fromY));
}
