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
      for (let step = 2 - countOfNew(previous, column, before + 2); step <= 1; step++)
        cells.push(wrap(column + step, period));
      slots[index] = cells.length - 2;
      parts[index] = places[index] - column;
      previous = column;
    }
    this.cells = new Int32Array(cells);
  }
}

/** What has been worked out for a few lines of a lattice in a row. Moving down fills only those that are new. */
export class Lines {
  readonly #lines: Float64Array[];
  readonly #fill: (line: Float64Array, row: number) => void;
  private row = Infinity;

  constructor(count: number, length: number, fill: (line: Float64Array, row: number) => void) {
    this.#lines = Array.from({ length: count }, () => new Float64Array(length));
    this.#fill = fill;
  }

  from(row: number): Float64Array[] {
    const lines = this.#lines;
    const fresh = countOfNew(this.row, row, lines.length);
    for (let step = lines.length - fresh; step < lines.length; step++) {
      const oldest = lines[0];
      for (let index = 1; index < lines.length; index++) lines[index - 1] = lines[index];
      this.#fill((lines[lines.length - 1] = oldest), row + step);
    }
    this.row = row;
    return lines;
  }
}

/** How many of the lines in a window are new to it once it has moved. */
function countOfNew(from: number, to: number, size: number): number {
  return to >= from ? Math.min(to - from, size) : size;
}
