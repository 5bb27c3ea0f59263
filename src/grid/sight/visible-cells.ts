import { checkCell, checkLimit, checkObject } from '../../core/checks.js';
import type { Cell } from '../../core/point.js';
import { NO_OPTIONS } from '../../core/space.js';
import type { CellGrid } from '../../search/cells/cell-grid.js';
import { boardOf } from '../../search/cells/extras/board-of.js';
import { Shadowcaster } from './shadows.js';

/** The settings of `visibleCells`. */
export interface VisibleCellsOptions {
  /**
   * In cells: from centre to centre among squares, and in steps among hexagons. A cell at exactly this distance is
   * in range. Default Infinity.
   */
  range?: number;
}

/**
 * A field of view: every see-through cell whose centre is in sight of this one's, and the opaque cells that the
 * light falls on. Each is listed once, the viewer's own first.
 */
export function visibleCells(grid: CellGrid, cell: Cell, options: VisibleCellsOptions = NO_OPTIONS): Cell[] {
  checkCell('cell', cell);
  checkObject('options', options);
  const { range = Infinity } = options;
  checkLimit('range', range);
  const board = boardOf(grid);
  return (board.shadowcaster ??= new Shadowcaster(board.cells, board.changes)).cellsSeenFrom(cell, range);
}
