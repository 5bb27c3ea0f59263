import type { CellPathOptions } from '../../../core/cells/options.js';
import { checkLimit } from '../../../core/checks.js';
import type { Cell } from '../../../core/point.js';
import { NO_OPTIONS } from '../../../core/space.js';
import type { CellGrid } from '../cell-grid.js';
import { findStart } from '../queries/ends.js';
import { cellTraveller } from '../queries/requests.js';
import { boardOf, cellOfNode } from './board-of.js';
import { startFlood, whileOccupied } from './flood.js';

/** A cell, and the cost of the cheapest way there. */
export interface CellInRange extends Cell {
  /** Of the cheapest way there, in cells as for `findCellPath`. It is 0 where the unit starts. */
  cost: number;
}

/** The settings of `cellsInRange`, which mean what they do for a path. */
export type RangeOptions = Pick<
  CellPathOptions,
  'areaCosts' | 'size' | 'diagonalCost' | 'blockedCells' | 'snap'
>;

/** A unit's movement range: every cell that it can reach for at most `maxCost`, cheapest first. */
export function cellsInRange(
  grid: CellGrid,
  from: Cell,
  maxCost: number,
  options: RangeOptions = NO_OPTIONS,
): CellInRange[] {
  const traveller = cellTraveller(boardOf(grid), options);
  const place = traveller.toPlace('from', from);
  checkLimit('maxCost', maxCost);
  return whileOccupied(traveller, place, [], () => {
    const start = findStart(traveller, place);
    if (!start) return [];
    const frontier = startFlood(traveller, start, maxCost);
    const { memory, lattice } = frontier;
    frontier.advance(Infinity);
    const cells = Array.from(memory.nodes.subarray(0, memory.count), (node, record) => {
      const { x, y } = cellOfNode(lattice, node);
      return { x, y, cost: memory.costs[record] };
    });
    grid.board.frontiers.give(frontier);
    return cells.sort((a, b) => a.cost - b.cost);
  });
}
