import { checkCell, checkCount, checkEach, checkFlag, checkPositive } from '../checks.js';
import { copyPoint, type Cell } from '../point.js';
import { checkPathOptions, copyPathOptions, type Path, type PathOptions } from '../space.js';

/** The settings of a cell query. Distances and costs are in cells. */
export interface CellPathOptions extends Omit<PathOptions, 'radius' | 'smooth'> {
  /** Lists only the ends, the turns and both sides of each link. Default false. */
  turnsOnly?: boolean;
  /** The unit covers size × size cells, and its place is the top left one. Default 1. */
  size?: number;
  /** The length of a diagonal step. Default √2. */
  diagonalCost?: number;
  /** Walls for this query alone, such as other units. Those under the unit at either end do not count. */
  blockedCells?: readonly Cell[];
}

/** The answer to a cell query. */
export interface CellPath extends Omit<Path, 'points'> {
  /** Every cell stepped on, both ends included. Empty if unreachable. */
  cells: Cell[];
}

/** Each is read by name, since a spread would miss the getters of a class. */
export function copyCellPathOptions(options: CellPathOptions): CellPathOptions {
  const { turnsOnly, size, diagonalCost } = options;
  const blockedCells = options.blockedCells?.map(copyPoint);
  return { ...copyPathOptions(options), turnsOnly, size, diagonalCost, blockedCells };
}

export function checkCellPathOptions(options: CellPathOptions): void {
  checkPathOptions(options);
  const { turnsOnly, size, diagonalCost, blockedCells } = options;
  checkFlag('turnsOnly', turnsOnly);
  if (size !== undefined) checkCount('size', size);
  if (diagonalCost !== undefined) checkPositive('diagonalCost', diagonalCost);
  if (blockedCells !== undefined) checkEach('blockedCells', blockedCells, checkCell);
}
