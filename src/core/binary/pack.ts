import { describe, PolkuError } from '../errors.js';
import { ByteWriter } from './bytes.js';
import * as Tag from './tags.js';
import { MOST_DEPTH, TYPED_ARRAYS, type TypedArray } from './tags.js';

/** How much of the way to a value a message shows when the value lies too deep. */
const SHOWN_STEPS = 6;

/**
 * Plain data as bytes, which are the same in every engine. An object that is reached twice is written once.
 * `name` starts the path in the error for anything that is not plain.
 */
export function packValue(name: string, value: unknown): Uint8Array<ArrayBuffer> {
  const packer = new Packer(name);
  packer.value(value, 0);
  return packer.finish();
}

class Packer extends ByteWriter {
  readonly #name: string;
  readonly #numberByString = new Map<string, number>();
  readonly #numberByObject = new Map<object, number>();
  /** At each depth, the object being written and which of its items. Only an error turns them into a path. */
  readonly #parents: object[] = [];
  readonly #places: number[] = [];

  constructor(name: string) {
    super();
    this.#name = name;
  }

  value(value: unknown, depth: number): void {
    if (typeof value === 'number') this.#number(value);
    else if (typeof value === 'boolean') this.byte(value ? Tag.TRUE : Tag.FALSE);
    else if (value === undefined) this.byte(Tag.UNDEFINED);
    else if (value === null) this.byte(Tag.NULL);
    else if (typeof value === 'object') this.#object(value, depth);
    else if (typeof value === 'string' || typeof value === 'bigint') {
      this.byte(typeof value === 'string' ? Tag.STRING : Tag.BIGINT);
      this.#string(typeof value === 'string' ? value : value.toString(16));
    } else throw this.#notPlain(`a ${typeof value}`, depth);
  }

  #number(value: number): void {
    const size = Math.abs(value);
    if ((size | 0) !== size || Object.is(value, -0)) {
      this.byte(Tag.FLOAT);
      const at = this.claim(8);
      if (Number.isNaN(value)) this.#notANumber(at, 8);
      else this.view.setFloat64(at, value, true);
    } else if (value >= 0 && value < 0x80) {
      this.byte(Tag.SMALL + value);
    } else {
      this.byte(value < 0 ? Tag.NEGATIVE : Tag.POSITIVE);
      this.count(size);
    }
  }

  /** Engines and processors differ in the bits of a NaN. The bytes before these are still 0. */
  #notANumber(at: number, size: number): void {
    this.view.setUint16(at + size - 2, size === 8 ? 0x7ff8 : 0x7fc0, true);
  }

  /** The number of a string that has come before, from 1; or 0, its length and its UTF-16 code units. */
  #string(text: string): void {
    const number = this.#numberByString.get(text) ?? 0;
    this.count(number);
    if (number > 0) return;
    this.#numberByString.set(text, this.#numberByString.size + 1);
    this.count(text.length);
    for (let at = 0; at < text.length; at++) this.count(text.charCodeAt(at));
  }

  #object(object: object, depth: number): void {
    const number = this.#numberByObject.get(object);
    if (number !== undefined) {
      this.byte(Tag.REPEAT);
      this.count(number);
      return;
    }
    if (depth === MOST_DEPTH) {
      const fault = `is nested more than ${MOST_DEPTH} deep, which cannot be saved`;
      throw new PolkuError('too-large', `${this.#path(SHOWN_STEPS)}… ${fault}. Keep long chains in a list.`);
    }
    this.#numberByObject.set(object, this.#numberByObject.size);
    this.#parents[depth] = object;
    // Arrays and objects are told by the shape of their prototypes, so those from another frame pass too.
    const prototype = Object.getPrototypeOf(object) as object | null;
    if (Array.isArray(object) && Array.isArray(prototype)) this.#items(Tag.ARRAY, object, depth);
    else if (prototype === null) this.#fields(Tag.BARE_OBJECT, object, depth);
    else if (Object.hasOwn(prototype, 'isPrototypeOf')) this.#fields(Tag.OBJECT, object, depth);
    else if (prototype === Map.prototype) this.#items(Tag.MAP, itemsOf(object), depth);
    else if (prototype === Set.prototype) this.#items(Tag.SET, itemsOf(object), depth);
    else this.#typedArray(object, depth);
  }

  #items(tag: number, items: readonly unknown[], depth: number): void {
    const { length } = items;
    this.reserve(length);
    this.byte(tag);
    this.count(length);
    for (let place = 0; place < length; place++) {
      this.#places[depth] = place;
      this.value(items[place], depth + 1);
    }
  }

  #fields(tag: number, object: object, depth: number): void {
    const keys = Object.keys(object);
    this.byte(tag);
    this.count(keys.length);
    for (let place = 0; place < keys.length; place++) {
      this.#places[depth] = place;
      this.#string(keys[place]);
      this.value((object as Record<string, unknown>)[keys[place]], depth + 1);
    }
  }

  #typedArray(object: object, depth: number): void {
    const array = object as TypedArray;
    const kind = TYPED_ARRAYS.findIndex(([{ name }]) => name === array[Symbol.toStringTag]);
    if (kind < 0 || !ArrayBuffer.isView(object)) {
      const { name } = (object as { constructor?: { name?: string } }).constructor ?? {};
      throw this.#notPlain(`an instance of ${name && name !== 'Object' ? name : 'a class'}`, depth);
    }
    this.byte(Tag.TYPED + kind);
    this.count(array.length);
    const size = array.BYTES_PER_ELEMENT;
    const start = this.claim(array.byteLength);
    if (size === 1) {
      this.bytes.set(array as Uint8Array, start);
      return;
    }
    const set = this.view[`set${TYPED_ARRAYS[kind][1]}`].bind(this.view);
    for (let index = 0; index < array.length; index++) {
      if (Number.isNaN(array[index])) this.#notANumber(start + index * size, size);
      else set(start + index * size, array[index] as never, true);
    }
  }

  #notPlain(what: string, depth: number): PolkuError {
    const remedy = 'Use plain objects, arrays, Maps, Sets, typed arrays, numbers, strings and booleans.';
    return new PolkuError(
      'invalid-argument',
      `${this.#path(depth)} is ${what}, which cannot be saved. ${remedy}`,
    );
  }

  #path(depth: number): string {
    const steps = this.#parents.slice(0, depth).map((parent, at) => stepInto(parent, this.#places[at]));
    return this.#name + steps.join('');
  }
}

/** The members of a Set, or the keys and values of a Map in turn. */
function itemsOf(collection: object): unknown[] {
  return collection instanceof Map ? [...collection].flat() : [...(collection as Set<unknown>)];
}

function stepInto(parent: object, place: number): string {
  if (Array.isArray(parent)) return `[${place}]`;
  if (parent instanceof Set) return `.values()[${place}]`;
  if (parent instanceof Map)
    return place % 2 ? `.get(${describe(itemsOf(parent)[place - 1])})` : `.keys()[${place / 2}]`;
  const key = Object.keys(parent)[place];
  return /^[a-z_$][\w$]*$/i.test(key) ? `.${key}` : `[${describe(key)}]`;
}
