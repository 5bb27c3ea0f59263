import { isOpaque } from '../../core/cells/cells.js';
import { lineOf } from '../../core/cells/line.js';
import { checkCell } from '../../core/checks.js';
import type { Cell } from '../../core/point.js';
import type { CellGrid } from '../../search/cells/cell-grid.js';
import { boardOf } from '../../search/cells/extras/board-of.js';

/** Bresenham's line, both ends included, of at most a million cells. Swapping the ends only reverses it. */
export function cellLine(from: Cell, to: Cell): Cell[] {
  const steps = stepsBetween(from, to);
  return lineOf(steps, (step) => ({
    x: coordinateAt(from.x, to.x, step, steps),
    y: coordinateAt(from.y, to.y, step, steps),
  }));
}

/**
 * Whether no cell of `cellLine` between the two ends is opaque, and no diagonal step of it slips between two that
 * are. It is the same both ways, and false if either end is off the map. A `HexGrid` uses its own `cellLine`.
 */
export function hasCellLineOfSight(grid: CellGrid, from: Cell, to: Cell): boolean {
  const board = boardOf(grid);
  const { cells } = board;
  const steps = stepsBetween(from, to);
  if (!cells.contains(from.x, from.y) || !cells.contains(to.x, to.y)) return false;
  if (board.cellLine)
    return !board
      .cellLine(from, to)
      .slice(1, -1)
      .some(({ x, y }) => isOpaque(cells, x, y));
  let { x: lastX, y: lastY } = from;
  for (let step = 1; step <= steps; step++) {
    const x = coordinateAt(from.x, to.x, step, steps);
    const y = coordinateAt(from.y, to.y, step, steps);
    if (step < steps && isOpaque(cells, x, y)) return false;
    if (x !== lastX && y !== lastY && isOpaque(cells, lastX, y) && isOpaque(cells, x, lastY)) return false;
    lastX = x;
    lastY = y;
  }
  return true;
}

function stepsBetween(from: Cell, to: Cell): number {
  checkCell('from', from);
  checkCell('to', to);
  return Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
}

/** The nearest whole number to the true line. A tie goes to the lower one, whichever end the line starts from. */
function coordinateAt(start: number, end: number, step: number, steps: number): number {
  return start + (steps && Math.floor((2 * step * (end - start) + steps - 1) / (2 * steps)));
}
