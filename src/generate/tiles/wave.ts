import { doubled } from '../../core/arrays.js';
import { lowestBit } from '../../core/maths.js';
import type { Random } from '../../core/random.js';
import { Agenda } from './agenda.js';
import type { Board } from './board.js';
import type { Supports } from './supports.js';

export interface Watcher {
  narrowed(slot: number): void;
  /** Its patterns were put back as they were at some earlier time. */
  restored(slot: number): void;
}

/** The patterns that each slot may still hold, as sets of bits, with a trail of changes to undo. */
export class Wave {
  readonly sets: Int32Array;
  readonly agenda: Agenda;
  watcher: Watcher | undefined;
  /** The slot that last ran out of patterns. */
  conflict = 0;
  /** Counts the slots looked at, which is what the search is limited by. */
  work = 0;
  /** The length of the trail, to pass to `undo`. Setting it to 0 forgets the trail. */
  mark = 0;

  readonly #words: number;
  readonly #weights: readonly number[];
  readonly #neighbours: Int32Array;
  readonly #supports: Supports;
  /** For each change, the old set and then the slot. */
  #trail = new Int32Array(1024);
  /** A ring of the slots whose neighbours have yet to hear of a change. */
  readonly #queue: Int32Array;
  readonly #isQueued: Uint8Array;
  #head = 0;
  #queued = 0;
  readonly #scratch: Int32Array;

  /** The slot `first` is the first to be decided, if nothing narrows any other. */
  constructor(board: Board, supports: Supports, first: number) {
    const { words, model } = board;
    const slots = board.columns * board.rows;
    this.#words = words;
    this.#weights = model.weights;
    this.#neighbours = board.neighbours();
    this.#supports = supports;
    this.#queue = new Int32Array(slots);
    this.#isQueued = new Uint8Array(slots);
    this.#scratch = new Int32Array(4 * words);
    this.sets = new Int32Array(slots * words);
    this.agenda = new Agenda(slots, model.patterns.length);
    const [all] = board.setsWhere(() => true);
    for (let index = 0; index < slots; index++) {
      const slot = (first + index) % slots;
      this.sets.set(all, slot * words);
      this.agenda.file(slot, model.patterns.length);
      this.#enqueue(slot);
    }
  }

  hasAny(slot: number, set: Int32Array): boolean {
    for (let word = 0; word < this.#words; word++)
      if (this.sets[slot * this.#words + word] & set[word]) return true;
    return false;
  }

  /** Keeps only the patterns of the set that starts at `from`. If that would leave none, it returns false instead. */
  keep(slot: number, set: Int32Array, from = 0): boolean {
    const { sets } = this;
    const start = slot * this.#words;
    let kept = 0;
    let lost = 0;
    for (let word = 0; word < this.#words; word++) {
      kept |= sets[start + word] & set[from + word];
      lost |= sets[start + word] & ~set[from + word];
    }
    if (lost === 0) return true;
    if (kept === 0) {
      this.conflict = slot;
      return false;
    }
    this.#save(slot);
    for (let word = 0; word < this.#words; word++) sets[start + word] &= set[from + word];
    this.#file(slot);
    this.#enqueue(slot);
    this.watcher?.narrowed(slot);
    return true;
  }

  /** Keeps only this pattern, or all but it. */
  decide(slot: number, pattern: number, isChosen: boolean): boolean {
    this.#scratch.fill(isChosen ? 0 : -1)[pattern >> 5] ^= 1 << pattern;
    return this.keep(slot, this.#scratch);
  }

  /** One of a slot's patterns, by weight. */
  draw(slot: number, random: Random): number {
    let total = 0;
    let drawn = 0;
    for (let word = 0; word < this.#words; word++) {
      for (let bits = this.sets[slot * this.#words + word]; bits !== 0; bits &= bits - 1) {
        const pattern = 32 * word + lowestBit(bits);
        total += this.#weights[pattern];
        if (random.next() * total <= this.#weights[pattern]) drawn = pattern;
      }
    }
    return drawn;
  }

  isDecided(slot: number): boolean {
    let count = 0;
    for (let word = 0; word < this.#words; word++) {
      const bits = this.sets[slot * this.#words + word];
      if (bits !== 0) count += bits & (bits - 1) ? 2 : 1;
    }
    return count === 1;
  }

  /** The pattern of a slot that is decided. */
  patternAt(slot: number): number {
    let word = 0;
    while (this.sets[slot * this.#words + word] === 0) word++;
    return 32 * word + lowestBit(this.sets[slot * this.#words + word]);
  }

  /** Drops every pattern that some neighbour has no match for. After false, `undo` must follow. */
  propagate(): boolean {
    while (this.#queued > 0) {
      const slot = this.#dequeue();
      this.work++;
      this.#supports.gather(this.sets, slot, this.#scratch);
      for (let side = 0; side < 4; side++) {
        const neighbour = this.#neighbours[4 * slot + side];
        if (neighbour >= 0 && !this.keep(neighbour, this.#scratch, side * this.#words)) return false;
      }
    }
    return true;
  }

  undo(mark: number): void {
    while (this.#queued > 0) this.#dequeue();
    while (this.mark > mark) {
      this.mark -= this.#words + 1;
      this.#restore(this.#trail[this.mark + this.#words], this.#trail, this.mark);
    }
  }

  /** Gives a slot the patterns that it has in a copy of `sets`. */
  reopen(slot: number, earlier: Int32Array): void {
    this.#save(slot);
    this.#restore(slot, earlier, slot * this.#words);
    this.#enqueue(slot);
    for (let side = 0; side < 4; side++) {
      if (this.#neighbours[4 * slot + side] >= 0) this.#enqueue(this.#neighbours[4 * slot + side]);
    }
  }

  #save(slot: number): void {
    const words = this.#words;
    if (this.mark + words + 1 > this.#trail.length) this.#trail = doubled(this.#trail);
    for (let word = 0; word < words; word++) this.#trail[this.mark++] = this.sets[slot * words + word];
    this.#trail[this.mark++] = slot;
  }

  #restore(slot: number, source: Int32Array, from: number): void {
    for (let word = 0; word < this.#words; word++) this.sets[slot * this.#words + word] = source[from + word];
    this.#file(slot);
    this.watcher?.restored(slot);
  }

  #file(slot: number): void {
    let count = 0;
    for (let word = 0; word < this.#words; word++) count += countBits(this.sets[slot * this.#words + word]);
    this.agenda.file(slot, count);
  }

  #enqueue(slot: number): void {
    if (this.#isQueued[slot]) return;
    this.#isQueued[slot] = 1;
    this.#queue[(this.#head + this.#queued++) % this.#queue.length] = slot;
  }

  #dequeue(): number {
    const slot = this.#queue[this.#head];
    this.#head = (this.#head + 1) % this.#queue.length;
    this.#queued--;
    this.#isQueued[slot] = 0;
    return slot;
  }
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
