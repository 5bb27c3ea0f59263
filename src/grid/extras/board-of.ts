import { invalidArgument, PolkuError } from '../../core/errors.js';
import { CellGrid } from '../../search/cells/cell-grid.js';
import type { SquareBoard } from '../board.js';
import { Grid } from '../grid.js';

/** The inside of a grid that a caller passed to a free function for square cells. */
export function boardOf(grid: unknown): SquareBoard {
  if (grid instanceof Grid) return grid.board;
  if (!(grid instanceof CellGrid)) throw invalidArgument('grid', grid, 'a Grid');
  throw new PolkuError(
    'invalid-argument',
    'grid must be a Grid, not a HexGrid: this works on square cells only.',
  );
}
