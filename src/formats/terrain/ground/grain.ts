import type { Random } from '../../../core/random.js';
import { eased } from '../../../level/terrain/eased.js';

const SIDE = 128;

/** A whole number from 0 that looks random, and is always the same for the same two. */
export function hashOf(first: number, second: number): number {
  let bits = Math.imul(first, 0x2c1b3c6d) ^ Math.imul(second + 1, 0x297a2d39);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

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
