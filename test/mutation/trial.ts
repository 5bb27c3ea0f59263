import { getHeapStatistics } from 'node:v8';
import { createContext, Script } from 'node:vm';
import { crc32 } from 'node:zlib';
import { PolkuError, Random } from 'polku';
import { expect, test } from 'vitest';
import { seal, unseal } from '../../src/core/envelope.js';
import { ensure, errorOf } from '../support/assertions.js';
import { runs, times } from '../support/property.js';
import { mutateCodes, mutateValue } from './mutator.js';

/** Each watch starts a thread, so cases share one. */
const BATCH = 5;
/** A case takes milliseconds. This only ends one that never would, since a test's own timeout cannot. */
const HANG_MS = 30_000;
const MOST_NEW_BYTES = 128 * 1024 * 1024;
/** An engine's own words, which a reader that caught a crash would pass on. */
const CRASH = /Cannot read prop|is not a function|not iterable|Invalid (typed )?array|call stack|\[object /;

const context = createContext({});
const caller = new Script('action()');

/** Runs an action, and throws if it does not end. */
export function watched(action: () => void, hangMs = HANG_MS): void {
  context.action = action;
  caller.runInContext(context, { timeout: hangMs });
}

function bytesTaken(): number {
  const { used_heap_size: heap, external_memory: arrays } = getHeapStatistics();
  return heap + arrays;
}

/** What a reader gives, or undefined if it refuses as it should. */
export function readOrRefuse(read: () => unknown, codes = ['invalid-file', 'too-large']) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof PolkuError)) throw error;
    const { code, message } = error;
    ensure(codes.includes(code), 'a refusal blames the file:', code, message);
    ensure(/^.{15,600}$/.test(message) && !CRASH.test(message), 'one line names the cause:', message);
    return undefined;
  }
}

/**
 * Tries seeded cases, and fails with an example of each fault. `prepare` gives what it changed, and a check that
 * returns its outcome. Each outcome in `mustSee` has to turn up.
 */
export function tryCases(name: string, count: number, mustSee: string[], prepare): void {
  const outcomes = new Set();
  const faults = new Map<string, string>();
  let label = '';
  const tryCase = (index: number) => {
    const { change, check } = prepare(new Random(`${name} ${index}`));
    const before = bytesTaken();
    label = `case ${index}, ${change}`;
    try {
      outcomes.add(check());
      ensure(bytesTaken() - before < MOST_NEW_BYTES, 'it takes little memory');
    } catch (error) {
      const kind = `${error.name} ${/\w+\/(?!assertions|checks)[\w.-]+\.ts:\d+/.exec(error.stack)?.[0]}`;
      if (!faults.has(kind)) faults.set(kind, `${label}: ${kind}: ${error.message}`);
    }
  };
  for (let first = 0; first < runs(count) && !faults.has('hang'); first += BATCH) {
    const error = errorOf(() => watched(() => times(BATCH, (index) => tryCase(first + index))));
    if (error && error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    if (error) faults.set('hang', `${label}: it never ends`);
  }
  expect([...faults.values()]).toEqual([]);
  expect([...outcomes]).toEqual(expect.arrayContaining(mustSee));
}

/** With the length and the checksum put right. */
function resealed(bytes: Uint8Array): Uint8Array {
  if (bytes.length < 12) return bytes;
  const view = new DataView(bytes.buffer);
  view.setUint32(4, bytes.length, true);
  view.setUint32(8, crc32(bytes.subarray(12)), true);
  return bytes;
}

function formatOf(file: Uint8Array) {
  const text = (start, end) => String.fromCharCode(...file.subarray(start, end));
  return { magic: text(12, 16), name: text(20, 36).trimEnd(), version: 1 };
}

export const valueOf = (file: Uint8Array) => unseal(formatOf(file), file).value;

/** A file with a change to its value, and a right checksum. */
export function forged(file: Uint8Array, change: (value) => unknown): Uint8Array {
  const value = valueOf(file);
  change(value);
  return seal(formatOf(file), value);
}

export const areSameBytes = (one: Uint8Array, other: Uint8Array) => Buffer.compare(one, other) === 0;

/** The tests of a binary file. `use` throws unless what was loaded is sound. */
export function testBinary({ file, count, load, save, use, codes = undefined }) {
  const checkForged = (bytes, random) => () => {
    const loaded = readOrRefuse(() => load(bytes), codes);
    if (!loaded) return 'refused';
    const saved = save(loaded);
    ensure(areSameBytes(save(load(saved)), saved), 'it saves and loads again as the same');
    use(loaded, random);
    return 'read';
  };

  test('is sound as it stands', () => expect(checkForged(file, new Random(0))()).toBe('read'));

  test('is refused with any changed bytes', () => {
    tryCases('damage', 30, ['refused'], (random) => {
      const { codes, change } = mutateCodes(file, random);
      const bytes = Uint8Array.from(codes);
      const check = () => {
        const loaded = readOrRefuse(() => load(bytes));
        ensure(!loaded || areSameBytes(bytes, file), 'damage is noticed');
        return loaded ? 'read' : 'refused';
      };
      return { change, check };
    });
  });

  test('is refused or sound with changed bytes behind a right checksum', () => {
    tryCases('bytes', count / 2, ['refused', 'read'], (random) => {
      const { codes, change } = mutateCodes(file, random);
      return { change, check: checkForged(resealed(Uint8Array.from(codes)), random) };
    });
  });

  test('is refused or sound with changed values behind a right checksum', () => {
    tryCases('values', count, ['refused', 'read'], (random) => {
      const changes = [];
      const bytes = forged(file, (value) => {
        do changes.push(mutateValue(value, random));
        while (random.chance(0.15) && Object.keys(value).length > 0);
      });
      return { change: changes.join(' and '), check: checkForged(bytes, random) };
    });
  });
}
