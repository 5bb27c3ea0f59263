import { lowestBit } from '../../core/maths.js';
import type { Board } from './board.js';

/** The rows for one word of a set: every subset of each of its eight groups of four patterns, and then all 32. */
const ROWS = 8 * 16 + 1;

/** Tells which patterns may lie beside any of a set, by looking up several at a time. */
export class Supports {
  readonly #words: number;
  /** Where each row starts in `#entries`. */
  readonly #starts: Int32Array;
  /** A row is the four sets that it allows, kept as the index and the bits of each word that is not 0. */
  readonly #entries: Int32Array;

  constructor(board: Board) {
    const { words } = board;
    const allowed = allowedBeside(board);
    const row = new Int32Array(4 * words);
    const entries: number[] = [];
    this.#words = words;
    this.#starts = new Int32Array(ROWS * words + 1);
    for (let index = 0; index < ROWS * words; index++) {
      const [word, place] = [Math.floor(index / ROWS), index % ROWS];
      const subset = place === ROWS - 1 ? -1 : (place & 15) << (4 * (place >> 4));
      for (let bits = subset; bits !== 0; bits &= bits - 1) {
        const start = (32 * word + lowestBit(bits)) * row.length;
        for (let at = 0; at < row.length; at++) row[at] |= allowed[start + at];
      }
      for (let at = 0; at < row.length; at++) if (row[at] !== 0) entries.push(at, row[at]);
      this.#starts[index + 1] = entries.length;
      row.fill(0);
    }
    this.#entries = Int32Array.from(entries);
  }

  /** Fills `result` with the sets that a slot allows to its east, south, west and north. */
  gather(sets: Int32Array, slot: number, result: Int32Array): void {
    const words = this.#words;
    for (let index = 0; index < result.length; index++) result[index] = 0;
    for (let word = 0; word < words; word++) {
      let bits = sets[slot * words + word];
      if (bits === -1) this.#add(ROWS * word + ROWS - 1, result);
      else
        for (let row = ROWS * word; bits !== 0; row += 16, bits >>>= 4) this.#add(row + (bits & 15), result);
    }
  }

  #add(row: number, result: Int32Array): void {
    const entries = this.#entries;
    const end = this.#starts[row + 1];
    for (let at = this.#starts[row]; at < end; at += 2) result[entries[at]] |= entries[at + 1];
  }
}

/** The four sets of each single pattern. */
function allowedBeside({ model, words }: Board): Int32Array {
  const allowed = new Int32Array(32 * words * 4 * words);
  model.follows.forEach((lists, side) =>
    lists.forEach((others, pattern) => {
      for (const other of others) {
        allowed[(4 * pattern + side) * words + (other >> 5)] |= 1 << other;
        allowed[(4 * other + side + 2) * words + (pattern >> 5)] |= 1 << pattern;
      }
    }),
  );
  return allowed;
}
