import { invalidArgument } from '../../../core/errors.js';
import type { Cell } from '../../../core/point.js';
import type { Board } from '../board.js';
import { CellGrid } from '../cell-grid.js';
import type { CellLattice } from '../contracts.js';

/** The inside of a grid that a caller passed to a free function. */
export function boardOf(grid: CellGrid): Board {
  if (!(grid instanceof CellGrid)) throw invalidArgument('grid', grid, 'a Grid or a HexGrid');
  return grid.board;
}

/** The cell of a node in a cell query. */
export function cellOfNode(lattice: CellLattice, node: number): Cell {
  return lattice.cellOf?.(node) ?? { x: lattice.xOf(node), y: lattice.yOf(node) };
}
