import { checkCell, checkLimit } from '../../core/checks.js';
import type { Cell } from '../../core/point.js';
import { NO_OPTIONS } from '../../core/space.js';
import type { Grid } from '../grid.js';
import { CellTraveller } from '../queries/cell-traveller.js';
import { findStart } from '../queries/ends.js';
import { checkCellPathOptions, type CellPathOptions } from '../queries/options.js';
import { startFlood, whileBlocked } from './flood.js';

/** A cell, and the cost of the cheapest way there. */
export interface CellInRange extends Cell {
  cost: number;
}

/** The settings of `cellsInRange`, which mean what they do for a path. */
export type RangeOptions = Pick<
  CellPathOptions,
  'areaCosts' | 'size' | 'diagonalCost' | 'blockedCells' | 'snap'
>;

/** A unit's movement range: every cell that it can reach for at most `maxCost`, cheapest first. */
export function cellsInRange(
  grid: Grid,
  from: Cell,
  maxCost: number,
  options: RangeOptions = NO_OPTIONS,
): CellInRange[] {
  checkCell('from', from);
  checkLimit('maxCost', maxCost);
  checkCellPathOptions(options);
  const traveller = new CellTraveller(grid.board, from, [], { ...options, maxCost });
  traveller.refresh();
  const start = findStart(traveller, from, undefined);
  if (!start) return [];

  const frontier = startFlood(traveller, start);
  const { memory } = frontier;
  const cells: CellInRange[] = [];
  whileBlocked(traveller, () => {
    while (memory.open.size > 0) {
      frontier.advance(1);
      const node = memory.nodes[frontier.current];
      cells.push({
        x: node % grid.width,
        y: Math.floor(node / grid.width),
        cost: memory.costs[frontier.current],
      });
    }
  });
  grid.board.frontiers.give(frontier);
  return cells;
}
