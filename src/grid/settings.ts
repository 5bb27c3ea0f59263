import { checkChoice, checkCount, checkObject, checkPoint, checkPositive } from '../core/checks.js';
import { PolkuError } from '../core/errors.js';
import type { Point } from '../core/point.js';
import { Board } from './board.js';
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
  width: number;
  height: number;
}

const MAX_SIDE = 65_536;
const MAX_SQUARE_SIDE = 8192;

export function checkGridSize(width: number, height: number): void {
  checkCount('width', width);
  checkCount('height', height);
  if (width <= MAX_SIDE && height <= MAX_SIDE && width * height <= MAX_SQUARE_SIDE * MAX_SQUARE_SIDE) return;
  throw new PolkuError(
    'too-large',
    `A grid of ${width}×${height} is too large: the limit is ${MAX_SQUARE_SIDE}×${MAX_SQUARE_SIDE} cells in all, ` +
      `and ${MAX_SIDE} a side. Use larger cells, or split the map.`,
  );
}

export function createBoard(options: GridOptions): Board {
  checkObject('options', options);
  const { width, height, cellSize = 1, origin = { x: 0, y: 0 }, diagonals = 'no-corner-cutting' } = options;
  checkGridSize(width, height);
  checkPositive('cellSize', cellSize);
  checkPoint('origin', origin);
  checkChoice('diagonals', diagonals, DIAGONALS);
  return new Board(new Frame(width, height, cellSize, origin), DIAGONALS.indexOf(diagonals));
}
