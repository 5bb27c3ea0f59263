import { wrap } from './lattice.js';

/** Where a row of samples falls in a lattice, which is the same for every row of a field. */
export class Columns {
  /** The lattice columns that the samples need, shared between neighbours. */
  readonly cells: Int32Array;
  /** For each sample: where its own column is in `cells`, and how far across that it lies. */
  readonly slots: Int32Array;
  readonly parts: Float64Array;

  /** Beside a sample's own column come the next, and so many `before` it. */
  constructor(places: Float64Array, period: number, before: number) {
    const slots = (this.slots = new Int32Array(places.length));
    const parts = (this.parts = new Float64Array(places.length));
    const cells: number[] = [];
    for (let index = 0, previous = Infinity; index < places.length; index++) {
      const column = Math.floor(places[index]);
      const moved = column >= previous ? column - previous : Infinity;
      for (let step = Math.max(2 - moved, 0 - before); step <= 1; step++)
        cells.push(wrap(column + step, period));
      slots[index] = cells.length - 2;
      parts[index] = places[index] - column;
      previous = column;
    }
    this.cells = new Int32Array(cells);
  }
}

/** What has been worked out for the lines of a lattice that were last asked for, so many of them at most. */
export class Lines {
  readonly #lines: Float64Array[];
  readonly #rows: Float64Array;
  readonly #lastUses: Int32Array;
  readonly #fill: (line: Float64Array, row: number) => void;
  #uses = 0;

  constructor(count: number, length: number, fill: (line: Float64Array, row: number) => void) {
    this.#lines = Array.from({ length: count }, () => new Float64Array(length));
    this.#rows = new Float64Array(count).fill(NaN);
    this.#lastUses = new Int32Array(count);
    this.#fill = fill;
  }

  at(row: number): Float64Array {
    const rows = this.#rows;
    const lastUses = this.#lastUses;
    let index = 0;
    while (index < rows.length && rows[index] !== row) index++;
    if (index === rows.length) {
      index = 0;
      for (let other = 1; other < rows.length; other++) if (lastUses[other] < lastUses[index]) index = other;
      this.#fill(this.#lines[index], (rows[index] = row));
    }
    lastUses[index] = ++this.#uses;
    return this.#lines[index];
  }
}
