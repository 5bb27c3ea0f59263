/**
 * A subgoal graph (Uras, Koenig and Hernández, 2013), for any diagonal rule. Its nodes are the corners: the cells
 * where a wall can force a turn. Some shortest path always runs from corner to corner by legs, each of which has
 * two directions and crosses a parallelogram with no wall or corner in it, so its steps can come in any order.
 */
import { doubled } from '../../core/arrays.js';
import { NEVER } from '../lattice/moves.js';
import { cornersByRing, movesByRing, offsetsOf, ringsOf, type Layout } from './moves.js';

/** Their ratio is so near √2 that these whole numbers order any two paths rightly, and their sums are exact. */
export const STRAIGHT = 93_222_358;
export const DIAGONAL = 131_836_323;

/** Corners are numbered in 16 bits, from 1. */
export const MOST_CORNERS = 0xffff;
const LONGEST_RUN = 0xffff;

/** The corners that are one leg from a cell. */
export class Legs {
  count = 0;
  ends = new Int32Array(64);
  lengths = new Float64Array(64);
  /** The length for the next `add`. Engines allocate a box for a large number that is passed as an argument. */
  length = 0;

  add(corner: number): void {
    if (this.count === this.ends.length) {
      this.ends = doubled(this.ends);
      this.lengths = doubled(this.lengths);
    }
    this.ends[this.count] = corner;
    this.lengths[this.count++] = this.length;
  }
}

export class Corners {
  readonly layout: Layout;
  /** One more than the number of the last. If that is past the most, nothing else here is filled in. */
  readonly end: number;
  readonly xs: Uint16Array;
  readonly ys: Uint16Array;
  readonly #offsets: Int32Array;
  readonly #moves: Uint8Array;
  /** 0 where there is none. */
  readonly #cornerByCell: Uint16Array;
  /** For each cell and straight direction: the steps to the next corner, or to the last cell before a wall. */
  readonly #runs: Uint16Array;

  constructor(layout: Layout, walls: Uint8Array) {
    const rings = ringsOf(layout, walls);
    const [moves, isCorner] = [movesByRing(layout.rule), cornersByRing(layout.rule)];
    this.layout = layout;
    this.end = countOf(rings, isCorner) + 1;
    const cellCount = this.end > MOST_CORNERS ? 0 : rings.length;
    this.xs = new Uint16Array(cellCount && this.end);
    this.ys = new Uint16Array(this.xs.length);
    this.#offsets = offsetsOf(layout);
    this.#moves = new Uint8Array(cellCount);
    this.#cornerByCell = new Uint16Array(cellCount);
    this.#runs = new Uint16Array(4 * cellCount);
    for (let cell = 0, corner = 0; cell < cellCount; cell++) {
      this.#moves[cell] = moves[rings[cell]];
      if (isCorner[rings[cell]]) {
        this.#cornerByCell[cell] = ++corner;
        this.xs[corner] = cell % layout.width;
        this.ys[corner] = cell / layout.width;
      }
      this.#measureRun(cell, 4);
      this.#measureRun(cell, 6);
    }
    for (let cell = cellCount - 1; cell >= 0; cell--) {
      this.#measureRun(cell, 0);
      this.#measureRun(cell, 2);
    }
  }

  get bytes(): number {
    const arrays = [this.xs, this.ys, this.#moves, this.#cornerByCell, this.#runs];
    return arrays.reduce((sum, { byteLength }) => sum + byteLength, 0);
  }

  cornerAt(cell: number): number {
    return this.#cornerByCell[cell];
  }

  cellOf(corner: number): number {
    return this.ys[corner] * this.layout.width + this.xs[corner];
  }

  /** Adds the corners that are one leg from a cell, and returns how many cells it swept over. */
  findLegs(cell: number, legs: Legs): number {
    legs.length = 0;
    const east = this.#run(cell, 0, LONGEST_RUN, legs);
    const west = this.#run(cell, 4, LONGEST_RUN, legs);
    if (this.layout.rule === NEVER)
      return this.#sweep(cell, 2, east, west, legs) + this.#sweep(cell, 6, west, east, legs);
    const south = this.#run(cell, 2, LONGEST_RUN, legs);
    const north = this.#run(cell, 6, LONGEST_RUN, legs);
    return (
      this.#sweep(cell, 1, east, south, legs) +
      this.#sweep(cell, 3, south, west, legs) +
      this.#sweep(cell, 5, west, north, legs) +
      this.#sweep(cell, 7, north, east, legs)
    );
  }

  /** Whether a unit can take this many steps from a cell in one direction. */
  isOpen(cell: number, direction: number, steps: number): boolean {
    const offset = this.#offsets[direction];
    while (steps > 0) {
      const run =
        direction & 1 ? (this.#moves[cell] >> direction) & 1 : this.#runs[4 * cell + (direction >> 1)];
      if (run === 0) return false;
      steps -= run;
      cell += run * offset;
    }
    return true;
  }

  #measureRun(cell: number, direction: number): void {
    if (!(this.#moves[cell] & (1 << direction))) return;
    const next = cell + this.#offsets[direction];
    const side = direction >> 1;
    this.#runs[4 * cell + side] = this.#cornerByCell[next] ? 1 : this.#runs[4 * next + side] + 1;
  }

  /** Walks one way, looking to both sides from each cell, but never further than from the cell before. */
  #sweep(cell: number, direction: number, leftLimit: number, rightLimit: number, legs: Legs): number {
    const moves = this.#moves;
    const offset = this.#offsets[direction];
    const left = (direction - 2 + (direction & 1)) & 7;
    const right = (direction + 2 - (direction & 1)) & 7;
    let steps = 0;
    while (moves[cell] & (1 << direction)) {
      cell += offset;
      legs.length = ++steps * (direction & 1 ? DIAGONAL : STRAIGHT);
      if (this.#cornerByCell[cell]) {
        legs.add(this.#cornerByCell[cell]);
        break;
      }
      if (leftLimit > 0) leftLimit = this.#run(cell, left, leftLimit, legs);
      if (rightLimit > 0) rightLimit = this.#run(cell, right, rightLimit, legs);
    }
    return steps;
  }

  /** Adds the corner straight ahead, if it is within the limit. Returns how much of the way is clear. */
  #run(cell: number, direction: number, limit: number, legs: Legs): number {
    const steps = this.#runs[4 * cell + (direction >> 1)];
    if (steps > limit) return limit;
    const corner = steps > 0 ? this.#cornerByCell[cell + steps * this.#offsets[direction]] : 0;
    if (corner === 0) return steps;
    legs.length += steps * STRAIGHT;
    legs.add(corner);
    legs.length -= steps * STRAIGHT;
    return steps - 1;
  }
}

function countOf(rings: Uint8Array, isCorner: Uint8Array): number {
  let count = 0;
  for (let cell = 0; cell < rings.length; cell++) count += isCorner[rings[cell]];
  return count;
}
