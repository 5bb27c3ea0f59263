import { isOpaque } from '../../core/cells/cells.js';
import { checkCell } from '../../core/checks.js';
import { PolkuError } from '../../core/errors.js';
import type { Cell } from '../../core/point.js';
import { boardOf } from '../extras/board-of.js';
import type { Grid } from '../grid.js';

const MOST_CELLS = 1_000_000;

/** Bresenham's line, both ends included, of at most a million cells. Swapping the ends only reverses it. */
export function cellLine(from: Cell, to: Cell): Cell[] {
  const steps = stepsBetween(from, to);
  if (steps >= MOST_CELLS)
    throw new PolkuError(
      'too-large',
      `A line of ${steps + 1} cells is too long: the limit is ${MOST_CELLS}.`,
    );
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: coordinateAt(from.x, to.x, step, steps),
    y: coordinateAt(from.y, to.y, step, steps),
  }));
}

/**
 * Whether no cell of `cellLine` between the two ends is opaque, and no diagonal step of it slips between two that
 * are. It is the same both ways, and false if either end is off the map.
 */
export function hasCellLineOfSight(grid: Grid, from: Cell, to: Cell): boolean {
  const { cells } = boardOf(grid);
  const steps = stepsBetween(from, to);
  if (!cells.contains(from.x, from.y) || !cells.contains(to.x, to.y)) return false;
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
