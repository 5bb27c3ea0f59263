import { highestBit, lowestBit } from '../../core/maths.js';

/** Each word of 32 nodes has five planes, stored together so that one cache line serves them all. */
export const OPEN = 0;
/** The ground changes nearby, so a search must take single steps here. */
export const SEAM = 1;
/** Set only while a search is running. */
export const GOAL = 2;
const HALT_FORWARD = 3;
const HALT_BACKWARD = 4;
const PLANES = 5;

/**
 * The rows, or the columns, of a lattice as one long string of bits. Every line ends in at least one closed
 * bit and spare closed lines lie on both sides, so nothing here needs a bounds check.
 *
 * The halt planes mark where a straight jump must stop. A summary with a bit for each word that has a halt
 * makes a jump across a thousand nodes cost about as much as a jump across ten.
 */
export class BitLines {
  /** The distance between neighbouring lines, in bits. */
  readonly stride: number;
  readonly #words: Int32Array;
  readonly #forwardSummary: Int32Array;
  readonly #backwardSummary: Int32Array;
  readonly #cutsCorners: boolean;

  constructor(lineCount: number, lineLength: number, cutsCorners: boolean) {
    const wordsPerLine = (lineLength >> 5) + 1;
    const wordCount = wordsPerLine * (lineCount + 6);
    this.stride = wordsPerLine << 5;
    this.#words = new Int32Array(wordCount * PLANES);
    this.#forwardSummary = new Int32Array((wordCount >> 5) + 1);
    this.#backwardSummary = new Int32Array((wordCount >> 5) + 1);
    this.#cutsCorners = cutsCorners;
  }

  position(line: number, offset: number): number {
    return (line + 3) * this.stride + offset;
  }

  /** The 32 bits of a plane that include a position. */
  word(plane: number, position: number): number {
    return this.#words[(position >> 5) * PLANES + plane];
  }

  bit(plane: number, position: number): number {
    return (this.#words[(position >> 5) * PLANES + plane] >>> position) & 1;
  }

  /** The halts are out of date until `refreshAround`. */
  flip(plane: number, position: number): void {
    this.#words[(position >> 5) * PLANES + plane] ^= 1 << position;
  }

  isSeamOrGoal(position: number): boolean {
    const at = (position >> 5) * PLANES;
    return (((this.#words[at + SEAM] | this.#words[at + GOAL]) >>> position) & 1) === 1;
  }

  /** The open nodes among the 3×3 round a position, in reading order. */
  neighbourhood(position: number): number {
    const words = this.#words;
    const first = position - 1;
    const at = (first >> 5) * PLANES;
    const line = (this.stride >> 5) * PLANES;
    let before = words[at - line] >>> first;
    let here = words[at] >>> first;
    let after = words[at + line] >>> first;
    if ((first & 31) > 29) {
      before |= words[at - line + PLANES] << -first;
      here |= words[at + PLANES] << -first;
      after |= words[at + line + PLANES] << -first;
    }
    return (before & 7) | ((here & 7) << 3) | ((after & 7) << 6);
  }

  /** How far it is to the next node worth stopping at, or 0 if a wall comes first. */
  jumpForward(position: number): number {
    const words = this.#words;
    let word = (position + 1) >> 5;
    let halts = words[word * PLANES + HALT_FORWARD] & (-1 << (position + 1));
    if (halts === 0) {
      word = firstSetFrom(this.#forwardSummary, word + 1);
      halts = words[word * PLANES + HALT_FORWARD];
    }
    const halt = lowestBit(halts);
    return ((word << 5) + halt - position) & -((words[word * PLANES] >>> halt) & 1);
  }

  jumpBackward(position: number): number {
    const words = this.#words;
    let word = (position - 1) >> 5;
    let halts = words[word * PLANES + HALT_BACKWARD] & (-1 >>> -position);
    if (halts === 0) {
      word = lastSetUpTo(this.#backwardSummary, word - 1);
      halts = words[word * PLANES + HALT_BACKWARD];
    }
    const halt = highestBit(halts);
    return (position - (word << 5) - halt) & -((words[word * PLANES] >>> halt) & 1);
  }

  /** Marks a stretch of a line as goals, or clears every word that the stretch touches. */
  setGoals(line: number, from: number, to: number, marked: boolean): void {
    const first = this.position(line, from);
    const last = this.position(line, to);
    for (let word = first >> 5; word <= last >> 5; word++) {
      const bits = (word === first >> 5 ? -1 << first : -1) & (word === last >> 5 ? -1 >>> ~last : -1);
      const at = word * PLANES + GOAL;
      this.#words[at] = marked ? this.#words[at] | bits : 0;
      this.#refreshWord(word);
    }
  }

  /** Brings the halts up to date after flips within a rectangle. */
  refreshAround(firstLine: number, lastLine: number, from: number, to: number): void {
    for (let line = firstLine - 1; line <= lastLine + 1; line++) {
      const lastWord = this.position(line, to + 1) >> 5;
      for (let word = this.position(line, from - 1) >> 5; word <= lastWord; word++) this.#refreshWord(word);
    }
  }

  #refreshWord(word: number): void {
    const words = this.#words;
    const at = word * PLANES;
    const line = (this.stride >> 5) * PLANES;
    let forward = ~words[at] | words[at + SEAM] | words[at + GOAL];
    let backward = forward;
    // Where a wall alongside ends, a turn opens up: at its last node if corners can be cut, else just past it.
    for (let side = at - line; side <= at + line; side += 2 * line) {
      const open = words[side];
      const previous = (open << 1) | (words[side - PLANES] >>> 31);
      const next = (open >>> 1) | (words[side + PLANES] << 31);
      forward |= this.#cutsCorners ? next & ~open : open & ~previous;
      backward |= this.#cutsCorners ? previous & ~open : open & ~next;
    }
    words[at + HALT_FORWARD] = forward;
    words[at + HALT_BACKWARD] = backward;
    setBit(this.#forwardSummary, word, forward !== 0);
    setBit(this.#backwardSummary, word, backward !== 0);
  }
}

function setBit(words: Int32Array, index: number, on: boolean): void {
  words[index >> 5] = on ? words[index >> 5] | (1 << index) : words[index >> 5] & ~(1 << index);
}

function firstSetFrom(words: Int32Array, index: number): number {
  let word = index >> 5;
  let bits = words[word] & (-1 << index);
  while (bits === 0) bits = words[++word];
  return (word << 5) + lowestBit(bits);
}

function lastSetUpTo(words: Int32Array, index: number): number {
  let word = index >> 5;
  let bits = words[word] & (-1 >>> ~index);
  while (bits === 0) bits = words[--word];
  return (word << 5) + highestBit(bits);
}
