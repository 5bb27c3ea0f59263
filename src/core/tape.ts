import { copyData } from './data.js';
import { PolkuError } from './errors.js';
import type { Point } from './point.js';

/**
 * The running state of objects as one list of values. A class has a single `persist(tape)` method, which passes
 * each field through the tape: that records it when saving and replaces it when loading, so the two cannot disagree.
 * The order of those calls is a stored format. A change to it needs a new version, and a branch on `version`.
 */
export class Tape {
  readonly version: number;
  readonly isLoading: boolean;
  readonly values: unknown[];
  #next = 0;
  readonly #shared: object[] = [];
  readonly #indexByShared = new Map<object, number>();

  /** It loads if it is given values, and saves otherwise. */
  constructor(version: number, values?: unknown[]) {
    this.version = version;
    this.isLoading = values !== undefined;
    this.values = values ?? [];
  }

  get isAtEnd(): boolean {
    return this.#next === this.values.length;
  }

  /** Plain data. It is saved as a copy, so that the bytes do not tell which parts happened to be one object. */
  value<Value>(value: Value): Value {
    if (this.isLoading) return this.#read() as Value;
    this.values.push(copyData(value));
    return value;
  }

  number(value: number): number {
    const result = this.value(value);
    if (typeof result !== 'number') throw this.mismatch();
    return result;
  }

  /** Plain data in public fields. */
  fields<Owner>(owner: Owner, ...keys: (keyof Owner)[]): void {
    for (const key of keys) {
      const value = owner[key];
      owner[key] = typeof value === 'number' ? (this.number(value) as typeof value) : this.value(value);
    }
  }

  /** A live point, which stays the same object. */
  point(point: Point): void {
    point.x = this.number(point.x);
    point.y = this.number(point.y);
  }

  /** The first so many numbers of an array, which stays the same object. */
  numbers(array: Record<number, number>, count: number): void {
    for (let index = 0; index < count; index++) array[index] = this.number(array[index] ?? 0);
  }

  /** The items of a list, one by one. While loading, `persist` is given undefined and makes the item. */
  list<Item>(items: readonly Item[], persist: (item: Item | undefined) => Item): Item[] {
    const count = this.number(items.length);
    const results: Item[] = [];
    while (results.length < count) results.push(persist(this.isLoading ? undefined : items[results.length]));
    return results;
  }

  /** An object that several owners may hold, and must again. `persist` is called as for `list`, once for each. */
  shared<Item extends object>(
    item: Item | undefined,
    persist: (item: Item | undefined) => Item,
  ): Item | undefined {
    const known = this.#shared;
    const index = this.number(item ? (this.#indexByShared.get(item) ?? known.length) : -1);
    if (index !== known.length) return known[index] as Item | undefined;
    // Its place is taken first, since it may hold other shared objects.
    known.length++;
    const result = persist(this.isLoading ? undefined : item);
    this.#indexByShared.set(result, index);
    return (known[index] = result);
  }

  mismatch(): PolkuError {
    return new PolkuError('invalid-file', `The snapshot is damaged at value ${this.#next}.`);
  }

  #read(): unknown {
    if (this.isAtEnd) throw this.mismatch();
    return this.values[this.#next++];
  }
}
