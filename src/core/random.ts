import {
  checkEach,
  checkFinite,
  checkList,
  checkNonNegative,
  checkObject,
  checkPositive,
  checkSeed,
  checkText,
} from './checks.js';
import { invalidArgument } from './errors.js';
import type { Tape } from './tape.js';

const WORD_RANGE = 0x1_0000_0000;
const STATE_VERSION = 1;

/** A `Random` as it was saved. Store it as it is. */
export interface RandomState {
  /** Of this format. `Random.restore` refuses one that it does not know. */
  version: number;
  /** The seed as text, which is all that forks depend on. */
  seed: string;
  /** How far the sequence has got, as four signed 32-bit integers. */
  words: number[];
}

/**
 * Seeded random numbers that are the same in every JavaScript engine. The algorithm is Chris Doty-Humphrey's
 * sfc32, which is fast and statistically sound, but not fit for secrets.
 */
export class Random {
  readonly #state = Int32Array.of(0x243f6a88, 0x13198a2e, 0x299f31d0, 1);

  /** What it was made from, which is all that its forks depend on. */
  readonly #name: string;

  /** A number and its text give the same sequence, so a seed survives a URL or a command line. */
  constructor(seed: number | string) {
    checkSeed(seed);
    const text = (this.#name = String(seed).normalize());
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
    if (max - min === Infinity) throw invalidArgument('max', max, `a finite distance from min (${min})`);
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
    const fairRange = Math.floor(WORD_RANGE / count) * count;
    let word = this.#nextWord();
    while (word >= fairRange) word = this.#nextWord();
    // `%` is slow for numbers past 31 bits.
    return min + (word - Math.floor(word / count) * count);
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

  /** An independent generator. It depends on the seed and the name alone, not on what has been drawn. */
  fork(name: number | string): Random {
    checkSeed(name, 'name');
    const text = String(name).normalize();
    // The length keeps apart names that would join to the same text.
    return new Random(`${this.#name}\0${text}\0${text.length}`);
  }

  /** One of the items, each as likely as its weight. A weight may be 0, but not all of them. */
  pickWeighted<Item>(items: readonly Item[], weights: readonly number[]): Item {
    checkList('items', items);
    checkEach('weights', weights, checkNonNegative);
    if (weights.length !== items.length)
      throw invalidArgument('weights', weights, `a list of ${items.length}, one for each item`);
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    checkPositive('The sum of the weights', total);
    let rest = this.next() * total;
    let chosen = 0;
    for (let index = 0; index < weights.length && rest >= 0; index++) {
      if (weights[index] > 0) chosen = index;
      rest -= weights[index];
    }
    return items[chosen];
  }

  /** A new list of the items, with every order equally likely. */
  shuffle<Item>(items: readonly Item[]): Item[] {
    checkList('items', items);
    const shuffled = items.slice();
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.integer(0, last);
      [shuffled[last], shuffled[other]] = [shuffled[other], shuffled[last]];
    }
    return shuffled;
  }

  /** Plain data, fit for JSON, from which `Random.restore` goes on with the same numbers and forks. */
  snapshot(): RandomState {
    return { version: STATE_VERSION, seed: this.#name, words: Array.from(this.#state) };
  }

  /** A new generator that goes on from a `snapshot`, with the same numbers and forks. */
  static restore(state: RandomState): Random {
    checkObject('state', state);
    const { version, seed, words } = state;
    if (version !== STATE_VERSION)
      throw invalidArgument('state.version', version, `${STATE_VERSION}, the newest that this Polku reads`);
    checkText('state.seed', seed);
    checkEach('state.words', words, (name, word) => {
      if (typeof word !== 'number' || (word | 0) !== word)
        throw invalidArgument(name, word, 'a 32-bit integer');
    });
    if (words.length !== 4) throw invalidArgument('state.words', words, 'a list of 4');
    const random = new Random(seed);
    random.#state.set(words);
    return random;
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
