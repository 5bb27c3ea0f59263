import { OPAQUE, type Cells } from '../../core/cells/cells.js';

/** The most cells that one read gives. It leaves a bit above them, for the end of a run. */
export const WINDOW = 31;

/** Which cells are opaque, as bits along every row or every column. Each word is filled in when it is first read. */
export class Opacity {
  readonly #traits: Uint8Array;
  readonly #lineCount: number;
  readonly #length: number;
  /** The steps in `traits` to the next line, and along one. */
  readonly #lineStride: number;
  readonly #cellStride: number;
  /** With one to spare, since a read takes two. */
  readonly #wordsALine: number;
  readonly #words: Int32Array;
  readonly #known: Uint8Array;

  constructor({ width, height, traits }: Cells, isRow: boolean) {
    this.#traits = traits;
    this.#lineCount = isRow ? height : width;
    this.#length = isRow ? width : height;
    this.#lineStride = isRow ? width : 1;
    this.#cellStride = isRow ? 1 : width;
    this.#wordsALine = ((this.#length - 1) >> 5) + 2;
    this.#words = new Int32Array(this.#lineCount * this.#wordsALine);
    this.#known = new Uint8Array(this.#words.length);
  }

  /** A bit for each of up to `WINDOW` cells of a line, the first lowest. */
  read(line: number, first: number, count: number): number {
    const words = this.#words;
    const word = line * this.#wordsALine + (first >> 5);
    if (!(this.#known[word] & this.#known[word + 1])) this.#fill(line, first >> 5);
    // Shifts count modulo 32, so a shift of up to 32 takes two.
    const bits = (words[word] >>> first) | ((words[word + 1] << 1) << ~first);
    return count < WINDOW ? bits & ~(-1 << count) : bits & 0x7fffffff;
  }

  /** Call when a stretch of some lines has been edited. It may run off the grid. */
  forget(firstLine: number, lastLine: number, first: number, last: number): void {
    const from = Math.max(first, 0) >> 5;
    const to = Math.min(last, this.#length - 1) >> 5;
    for (let line = Math.max(firstLine, 0); line <= lastLine && line < this.#lineCount; line++)
      for (let place = from; place <= to; place++) this.#known[line * this.#wordsALine + place] = 0;
  }

  /** Fills in two words. */
  #fill(line: number, firstPlace: number): void {
    for (let place = firstPlace; place < firstPlace + 2; place++) {
      const word = line * this.#wordsALine + place;
      if (this.#known[word]) continue;
      let bits = 0;
      for (let at = 32 * place, end = Math.min(at + 32, this.#length); at < end; at++)
        bits |= Number((this.#traits[line * this.#lineStride + at * this.#cellStride] & OPAQUE) > 0) << at;
      this.#words[word] = bits;
      this.#known[word] = 1;
    }
  }
}
