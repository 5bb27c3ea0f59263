import { invalidArgument } from '../../core/errors.js';
import type { SquareBoard } from '../board.js';
import { Grid } from '../grid.js';

/** The inside of a grid that a caller passed to a free function. */
export function boardOf(grid: Grid): SquareBoard {
  if (!(grid instanceof Grid)) throw invalidArgument('grid', grid, 'a Grid');
  return grid.board;
}
