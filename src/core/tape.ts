import { copyData } from './data.js';
import { badFile, PolkuError } from './errors.js';
import type { Point } from './point.js';
import { AMOUNT, COUNT, wholeWithin, type Check } from './tape-checks.js';

/**
 * The running state of objects as one list of values. A class has a single `persist(tape)` method, which passes
 * each field through the tape: that records it when saving and replaces it when loading, so the two cannot disagree.
 * The order of those calls is a stored format. A change to it needs a new version, and a branch on `version`.
 * Each value has a check, which must pass whatever the field can rightly hold. Saving checks the same as loading, so
 * whatever is saved can be loaded.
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
  value<Value>(value: Value, check: Check<Value>, name = 'the value'): Value {
    if (this.isLoading) this.ensure(!this.isAtEnd, 'there is no more');
    else this.values.push(copyData(value));
    const result = this.isLoading ? (this.values[this.#next++] as Value) : value;
    try {
      check(name, result);
    } catch (error) {
      throw error instanceof PolkuError ? this.#fault(error.message) : error;
    }
    return result;
  }

  number(value: number, check = AMOUNT): number {
    return this.value(value, check);
  }

  /** Public fields, in the order of their checks. */
  fields<Owner, Key extends keyof Owner>(owner: Owner, checks: Record<Key, Check<never>>): void {
    for (const key in checks)
      owner[key] = this.value(owner[key], checks[key] as Check<Owner[typeof key]>, key);
  }

  /** A live point, which stays the same object. */
  point(point: Point, check = AMOUNT): void {
    point.x = this.value(point.x, check, 'x');
    point.y = this.value(point.y, check, 'y');
  }

  /** The first so many numbers of an array, which stays the same object. */
  numbers(array: Record<number, number>, count: number, check = AMOUNT): void {
    for (let index = 0; index < count; index++) array[index] = this.value(array[index] ?? 0, check);
  }

  /** The items of a list, one by one. While loading, `persist` is given undefined and makes the item. */
  list<Item>(items: readonly Item[], persist: (item: Item | undefined) => Item): Item[] {
    const count = this.value(items.length, COUNT, 'a count');
    const results: Item[] = [];
    while (results.length < count) results.push(persist(this.isLoading ? undefined : items[results.length]));
    return results;
  }

  /** An object that several owners may hold, and must again. `persist` is called as for `list`, once for each. */
  shared<Item extends object>(
    Kind: new (...parts: never[]) => Item,
    item: Item | undefined,
    persist: (item: Item | undefined) => Item,
  ): Item | undefined {
    const known = this.#shared;
    const index = this.number(item ? (this.#indexByShared.get(item) ?? known.length) : -1, wholeWithin(-1));
    const isKnown = index < 0 || index === known.length || known[index] instanceof Kind;
    this.ensure(isKnown, 'it names no shared object of the right kind');
    if (index !== known.length) return known[index] as Item | undefined;
    // Its place is taken first, since it may hold other shared objects.
    known.length++;
    const result = persist(this.isLoading ? undefined : item);
    this.#indexByShared.set(result, index);
    return (known[index] = result);
  }

  /** For values that must agree with each other. */
  ensure(isRight: boolean, fault: string): void {
    if (!isRight) throw this.#fault(`${fault}.`);
  }

  #fault(cause: string): PolkuError {
    return this.isLoading
      ? badFile(`The snapshot is damaged at value ${this.#next} of its tape: ${cause}`)
      : new PolkuError(
          'invalid-state',
          `This world cannot be saved, at value ${this.values.length}: ${cause}`,
        );
  }
}
