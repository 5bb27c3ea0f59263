import { highestBit, lowestBit } from '../../core/maths.js';

/**
 * What straight jumps need to know, as long strings of bits. The lattice is laid out in them four times, once
 * for each straight direction, so that every jump is the same scan towards higher positions.
 */
export class Lanes {
  /** The nodes that a jump passes through. Walls stop it, and so do nodes that are worth a visit. */
  readonly #passable: Int32Array;
  /** Those from which the first stop is worth a visit. Most jumps end at a wall, and need no scan. */
  readonly promising: Int32Array;
  /** From twice a straight direction: the position of the first node, and what a step across and one down add. */
  readonly #layouts = new Int32Array(16);

  /** At first all is wall, and a border of one node stays so. */
  constructor(width: number, height: number) {
    const [row, column] = [width + 2, height + 2];
    const area = row * column;
    this.#layouts.set([row + 1, 1, row], 0);
    this.#layouts.set([area + column + 1, column, 1], 4);
    this.#layouts.set([4 * area - row - 2, -1, -row], 8);
    this.#layouts.set([3 * area - column - 2, -column, -1], 12);
    this.#passable = new Int32Array((area >> 3) + 1);
    this.promising = this.#passable.slice();
  }

  /** The position of a node in the lane that runs through it in a straight direction. */
  position(x: number, y: number, direction: number): number {
    const layouts = this.#layouts;
    const at = direction << 1;
    // This is `offset` written out, which leaves the engine room to inline the rest of a sweep.
    return (layouts[at] + Math.imul(x, layouts[at + 1]) + Math.imul(y, layouts[at + 2])) | 0;
  }

  /** What a move adds to the position in the lanes of a straight direction. */
  offset(dx: number, dy: number, direction: number): number {
    const at = direction << 1;
    return (Math.imul(dx, this.#layouts[at + 1]) + Math.imul(dy, this.#layouts[at + 2])) | 0;
  }

  /** How many steps lead from a position to the next stop. */
  lengthOfJump(position: number): number {
    const passable = this.#passable;
    let word = position >> 5;
    let stops = ~passable[word] & (-2 << position);
    while (stops === 0) stops = ~passable[++word];
    return (word << 5) + lowestBit(stops) - position;
  }

  set(position: number, isFree: boolean, isWorthVisit: boolean): void {
    const { promising } = this;
    const passable = this.#passable;
    const isPassable = isFree && !isWorthVisit;
    let word = position >> 5;
    passable[word] = (passable[word] & ~(1 << position)) | (Number(isPassable) << position);
    if (hasBit(promising, position) === (isPassable ? hasBit(promising, position + 1) : Number(isWorthVisit)))
      return;
    // The change holds for every node back to the stop before this one.
    let bits = -1 >>> ~position;
    let stops = ~passable[word] & (bits >>> 1);
    for (; stops === 0; stops = ~passable[--word], bits = -1) promising[word] ^= bits;
    promising[word] ^= bits & (-2 << highestBit(stops));
  }
}

export function hasBit(words: Int32Array, position: number): number {
  return (words[position >> 5] >> position) & 1;
}
