import { checkGridSize } from '../core/cells/size.js';
import type { LegendOptions } from '../core/cells/tiles.js';
import { checkChoice, checkObject, checkPoint, checkPositive } from '../core/checks.js';
import type { Point } from '../core/point.js';
import { SquareBoard } from './board.js';
import { Frame } from './geometry/frame.js';
import { DIAGONALS, type Diagonals } from './lattice/moves.js';

/** Where a grid lies in the world, and how units step on it. */
export interface GridLayout {
  /** The side of a cell in world units. Default 1. */
  cellSize?: number;
  /** The top left corner of cell (0, 0). Default (0, 0). */
  origin?: Point;
  /** Default 'no-corner-cutting'. */
  diagonals?: Diagonals;
}

/** The size, in cells, and the layout of a new grid. */
export interface GridOptions extends GridLayout {
  /** In cells, from 1 to 65,536. A grid has at most 8192 × 8192 cells in all. */
  width: number;
  /** In cells, from 1 to 65,536. A grid has at most 8192 × 8192 cells in all. */
  height: number;
}

/** Options for a grid that is read from text or from a matrix. */
export interface GridLegendOptions extends GridLayout, LegendOptions {}

export function createBoard(options: GridOptions): SquareBoard {
  checkObject('options', options);
  const { width, height, cellSize = 1, origin = { x: 0, y: 0 }, diagonals = 'no-corner-cutting' } = options;
  checkGridSize(width, height);
  checkPositive('cellSize', cellSize);
  checkPoint('origin', origin);
  checkChoice('diagonals', diagonals, DIAGONALS);
  return new SquareBoard(new Frame(width, height, cellSize, origin), DIAGONALS.indexOf(diagonals));
}
