import { checkFinite, checkList, checkSeed } from './checks.js';
import { invalidArgument } from './errors.js';
import type { Tape } from './tape.js';

const WORD_RANGE = 0x1_0000_0000;

/**
 * Seeded random numbers that are the same in every JavaScript engine. The algorithm is Chris Doty-Humphrey's
 * sfc32, which is fast and statistically sound, but not fit for secrets.
 */
export class Random {
  readonly #state = Int32Array.of(0x243f6a88, 0x13198a2e, 0x299f31d0, 1);

  /** A number and its text give the same sequence, so a seed survives a URL or a command line. */
  constructor(seed: number | string) {
    checkSeed(seed);
    const text = String(seed);
    for (let index = 0; index < text.length; index++) {
      this.#state[0] ^= text.charCodeAt(index);
      this.#stir(4);
    }
    this.#stir(12);
  }

  /** A number from 0 up to, but not including, 1. */
  next(): number {
    return this.#nextWord() / WORD_RANGE;
  }

  /** A number from `min` up to `max`. */
  between(min: number, max: number): number {
    checkFinite('min', min);
    checkFinite('max', max);
    if (max < min) throw invalidArgument('max', max, `at least min (${min})`);
    return min + this.next() * (max - min);
  }

  /** A whole number from `min` to `max`, both included and all equally likely. */
  integer(min: number, max: number): number {
    if (!Number.isSafeInteger(min)) throw invalidArgument('min', min, 'a whole number');
    const count = max - min + 1;
    if (!Number.isSafeInteger(max) || count < 1 || count > WORD_RANGE) {
      throw invalidArgument('max', max, `a whole number from ${min} to ${min + WORD_RANGE - 1}`);
    }
    // Words past the last whole multiple of the count would favour the low results.
    const fairRange = WORD_RANGE - (WORD_RANGE % count);
    let word = this.#nextWord();
    while (word >= fairRange) word = this.#nextWord();
    return min + (word % count);
  }

  /** True with the given probability. */
  chance(probability: number): boolean {
    checkFinite('probability', probability);
    return this.next() < probability;
  }

  /** One of the items, all equally likely. */
  pick<Item>(items: readonly Item[]): Item {
    checkList('items', items);
    if (items.length === 0) throw invalidArgument('items', items, 'a list of at least one item');
    return items[this.integer(0, items.length - 1)];
  }

  /** @internal */
  persist(tape: Tape): void {
    tape.numbers(this.#state, this.#state.length);
  }

  #stir(rounds: number): void {
    for (let round = 0; round < rounds; round++) this.#nextWord();
  }

  #nextWord(): number {
    const state = this.#state;
    const word = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + word;
    return word >>> 0;
  }
}
