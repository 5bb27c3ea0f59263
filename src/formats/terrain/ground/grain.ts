import type { Random } from '../../../core/random.js';
import { eased } from '../../../level/terrain/eased.js';

const SIDE = 128;

/** Cheap smooth noise, to keep flat colours from looking painted. */
export class Grain {
  readonly #values: Float32Array;

  constructor(random: Random) {
    this.#values = Float32Array.from({ length: SIDE * SIDE }, () => random.between(-1, 1));
  }

  /** From -1 to 1, with a bump about every unit. Neither coordinate may be negative. */
  at(x: number, y: number): number {
    const values = this.#values;
    const column = x | 0;
    const row = y | 0;
    const across = eased(x - column);
    const left = column & (SIDE - 1);
    const right = (column + 1) & (SIDE - 1);
    const above = (row & (SIDE - 1)) * SIDE;
    const below = ((row + 1) & (SIDE - 1)) * SIDE;
    const top = values[above + left] + across * (values[above + right] - values[above + left]);
    const bottom = values[below + left] + across * (values[below + right] - values[below + left]);
    return top + eased(y - row) * (bottom - top);
  }
}
