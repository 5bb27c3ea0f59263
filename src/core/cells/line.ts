import { PolkuError } from '../errors.js';
import type { Cell } from '../point.js';

const MOST_CELLS = 1_000_000;

/** The cells of a line of so many steps, both ends included. */
export function lineOf(steps: number, cellAt: (step: number) => Cell): Cell[] {
  if (steps >= MOST_CELLS)
    throw new PolkuError(
      'too-large',
      `A line of ${steps + 1} cells is too long: the limit is ${MOST_CELLS}.`,
    );
  return Array.from({ length: steps + 1 }, (_, step) => cellAt(step));
}
