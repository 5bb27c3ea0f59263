import { ByteReader, damaged } from './bytes.js';
import * as Tag from './tags.js';
import { MOST_DEPTH, TYPED_ARRAYS, type TypedArray } from './tags.js';

/** The value that `packValue` was given, sharing no memory with the bytes. */
export function unpackValue(bytes: Uint8Array): unknown {
  const unpacker = new Unpacker(bytes);
  const value = unpacker.value(0);
  if (unpacker.left > 0) throw damaged('it goes on after its last value');
  return value;
}

class Unpacker extends ByteReader {
  readonly #strings: string[] = [];
  readonly #objects: object[] = [];

  value(depth: number): unknown {
    const tag = this.byte();
    if (tag >= Tag.SMALL) return tag - Tag.SMALL;
    switch (tag) {
      case Tag.UNDEFINED:
        return undefined;
      case Tag.NULL:
        return null;
      case Tag.FALSE:
        return false;
      case Tag.TRUE:
        return true;
      case Tag.POSITIVE:
        return this.count();
      case Tag.NEGATIVE:
        return -this.count();
      case Tag.FLOAT:
        return this.view.getFloat64(this.take(8), true);
      case Tag.BIGINT:
        return bigintOf(this.#string());
      case Tag.STRING:
        return this.#string();
      case Tag.REPEAT:
        return earlier(this.#objects, this.count());
      default:
        if (depth === MOST_DEPTH) throw damaged(`it is nested more than ${MOST_DEPTH} deep`);
        return this.#object(tag, depth + 1);
    }
  }

  #object(tag: number, depth: number): object {
    switch (tag) {
      case Tag.ARRAY: {
        const array = this.#keep<unknown[]>([]);
        for (let left = this.length(); left > 0; left--) array.push(this.value(depth));
        return array;
      }
      case Tag.OBJECT:
        return this.#fields({}, depth);
      case Tag.BARE_OBJECT:
        return this.#fields(Object.create(null) as Record<string, unknown>, depth);
      case Tag.MAP: {
        const map = this.#keep(new Map());
        for (let left = this.length(); left > 0; left -= 2) map.set(this.value(depth), this.value(depth));
        return map;
      }
      case Tag.SET: {
        const set = this.#keep(new Set());
        for (let left = this.length(); left > 0; left--) set.add(this.value(depth));
        return set;
      }
      default:
        return this.#keep(this.#typedArray(tag));
    }
  }

  /** An object has its number before its contents are read, since they may lead back to it. */
  #keep<Kept extends object>(object: Kept): Kept {
    this.#objects.push(object);
    return object;
  }

  #fields(object: Record<string, unknown>, depth: number): object {
    this.#keep(object);
    for (let left = this.length(); left > 0; left--) {
      const key = this.#string();
      const value = this.value(depth);
      // To assign to this key would set the prototype.
      if (key === '__proto__')
        Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
      else object[key] = value;
    }
    return object;
  }

  #string(): string {
    const number = this.count();
    if (number > 0) return earlier(this.#strings, number - 1);
    let text = '';
    for (let left = this.length(); left > 0; left--) {
      const unit = this.count();
      if (unit > 0xffff) throw damaged('a string holds something that is no character');
      text += String.fromCharCode(unit);
    }
    this.#strings.push(text);
    return text;
  }

  #typedArray(tag: number): TypedArray {
    if (!(tag - Tag.TYPED in TYPED_ARRAYS)) throw damaged(`${tag} is not a kind of value`);
    const [Typed, item] = TYPED_ARRAYS[tag - Tag.TYPED];
    const size = Typed.BYTES_PER_ELEMENT;
    const length = this.count();
    const start = this.take(length * size);
    const array = new Typed(length);
    if (size === 1) {
      (array as Uint8Array).set(this.bytes.subarray(start, start + length));
    } else {
      const get = this.view[`get${item}`].bind(this.view);
      for (let index = 0; index < length; index++) array[index] = get(start + index * size, true);
    }
    return array;
  }
}

function earlier<Item>(items: readonly Item[], index: number): Item {
  if (index >= items.length) throw damaged('it repeats a value that has not come yet');
  return items[index];
}

function bigintOf(text: string): bigint {
  if (!/^-?[\da-f]+$/.test(text)) throw damaged('a bigint has something besides digits');
  return text.startsWith('-') ? -BigInt(`0x${text.slice(1)}`) : BigInt(`0x${text}`);
}
