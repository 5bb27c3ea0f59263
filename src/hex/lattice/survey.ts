import type { Bounds } from '../../core/change-log.js';
import type { CellWalls } from '../../search/cells/cell-walls.js';
import { isOpenAt } from '../geometry/ground.js';
import type { Tiling } from '../geometry/tiling.js';
import type { Stencil } from './pattern.js';

/** The walls in a window of a tiling, counted along each row, so that a row of a stencil is one subtraction. */
export class Survey {
  readonly #window: Bounds;
  readonly #stride: number;
  readonly #wallsBefore: Int32Array;

  /** The window is in columns and rows, and may reach off the map. */
  constructor(tiling: Tiling, walls: CellWalls, window: Bounds) {
    const { left, top, right, bottom } = window;
    this.#window = window;
    this.#stride = right - left + 2;
    const counts = (this.#wallsBefore = new Int32Array(this.#stride * (bottom - top + 1)));
    for (let b = top, at = 0; b <= bottom; b++, at++) {
      for (let column = left; column <= right; column++, at++)
        counts[at + 1] = counts[at] + Number(!isOpenAt(tiling, walls, 2 * column + 1, b));
    }
  }

  /** Whether a stencil, put on a cell, covers no wall. */
  fits(stencil: Stencil, a: number, b: number): boolean {
    const { left, top } = this.#window;
    const counts = this.#wallsBefore;
    for (let at = 0; at < stencil.length; at += 3) {
      const row = (b + stencil[at] - top) * this.#stride - left;
      if (counts[row + ((a + stencil[at + 1] - 1) >> 1)] !== counts[row + ((a + stencil[at + 2] + 1) >> 1)])
        return false;
    }
    return true;
  }
}
