/** Seeded changes to bytes, text and decoded values. Each tells what it did, so that a failure can be read. */
import type { Random } from 'polku';
import { show } from '../support/assertions.js';
import { listOf } from '../support/property.js';
import { WRONG_NUMBERS, WRONG_VALUES } from '../support/spoil.js';

/** A long typed array counts as this many places, or it would draw nearly every change. */
const PLACES_IN_TYPED_ARRAY = 8;

/** Flips, overwrites, cuts, inserts, drops or splices. `strangers` are the codes that may be put in. */
export function mutateCodes(original: ArrayLike<number>, random: Random, strangers?: readonly number[]) {
  const codes = Array.from(original);
  const place = () => random.integer(0, codes.length - 1);
  const stranger = () => (strangers ? random.pick(strangers) : random.integer(0, 255));
  const [at, count] = [place(), random.pick([1, 1, 2, 4, 8, 40])];
  const edits = {
    flip: () => (codes[at] ^= 1 << random.integer(0, 7)),
    nudge: () => (codes[at] = (codes[at] + random.pick([1, 255])) & 255),
    overwrite: () => (codes[at] = stranger()),
    cut: () => (codes.length = at),
    insert: () => codes.splice(at, 0, ...listOf(count, stranger)),
    drop: () => codes.splice(at, count),
    splice: () => codes.splice(at, random.pick([0, count]), ...codes.slice(place()).slice(0, count)),
  };
  const kind = random.pick(['flip', 'flip', 'nudge', ...Object.keys(edits)]);
  edits[kind]();
  return { codes, change: `${kind} at ${at}` };
}

export function mutateText(text: string, random: Random) {
  const codesOf = (letters: string) => letters.split('').map((letter) => letter.charCodeAt(0));
  const { codes, change } = mutateCodes(codesOf(text), random, codesOf('{}[]",:.-e019 \n\\%&=ä\0\ud800'));
  return { text: String.fromCharCode(...codes), change };
}

/** Every place in a value that holds another. */
export function placesIn(parent, path = '', random?: Random, seen = new Set()) {
  if (typeof parent !== 'object' || parent === null || seen.has(parent)) return [];
  seen.add(parent);
  const isMap = parent instanceof Map;
  const keys = ArrayBuffer.isView(parent)
    ? listOf(Math.min(parent['length'], PLACES_IN_TYPED_ARRAY), () => random.integer(0, parent['length'] - 1))
    : [...(isMap ? parent.keys() : Object.keys(parent))];
  return keys.flatMap((key) => {
    const value = isMap ? parent.get(key) : parent[key];
    const set = (other) => (isMap ? parent.set(key, other) : (parent[key] = other));
    const place = { parent, key, value, set, path: `${path}.${String(key)}` };
    return [place, ...placesIn(value, place.path, random, seen)];
  });
}

export function remove({ parent, key }): void {
  if (parent instanceof Map) parent.delete(key);
  else if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else Reflect.deleteProperty(parent, key);
}

/** Changes one place in a value. Whatever JSON cannot hold is left out if `isJson`. */
export function mutateValue(root, random: Random, isJson = false): string {
  const places = placesIn(root, '', random);
  const place = random.pick(places);
  const { parent, key, value, set, path } = place;
  const put = (other) => {
    set(other);
    return `${path} = ${show(other).slice(0, 60)}`;
  };
  const swapWith = (others) => {
    const other = random.pick(others.filter((each) => typeof each.value === typeof value));
    if (ArrayBuffer.isView(parent) || Object(value) !== value) other.set(value);
    set(isJson ? structuredClone(other.value) : other.value);
    return `${path} <-> ${other.path}`;
  };
  const edits = [() => swapWith(places), () => swapWith(places.filter((other) => other.parent === parent))];
  if (typeof value === 'number') {
    const wrong = () => put(random.pick(WRONG_NUMBERS) * random.pick([1, 1, -1]));
    edits.push(wrong, wrong, wrong, () => put(random.pick([value + 1, value - 1, -value, 2 * value])));
  }
  if (ArrayBuffer.isView(parent)) return random.pick(edits)();

  const strangers = [...WRONG_NUMBERS, ...WRONG_VALUES].filter((each) => !isJson || typeof each !== 'bigint');
  edits.push(
    () => put(structuredClone(random.pick(strangers))),
    () => put(structuredClone(random.pick(strangers))),
    () => (remove(place), `${path} removed`),
  );
  if (typeof value === 'boolean') edits.push(() => put(!value));
  if (typeof value === 'string') edits.push(() => put(random.pick(['', '__proto__', 'constructor'])));
  if (value?.slice) edits.push(() => put(value.slice(...random.pick([[1], [0, -1], [0, 0]]))));
  if (Array.isArray(value)) edits.push(() => put([...value, ...value]));
  if (!isJson) edits.push(() => (set(random.pick([parent, root])), `${path} made a cycle`));
  if (parent.constructor === Object)
    edits.push(() => (remove(place), (parent[`${key}q`] = value), `${path} misspelt`));
  return random.pick(edits)();
}
