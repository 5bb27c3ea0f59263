import { runInNewContext } from 'node:vm';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { PolkuError, Random } from 'polku';
import { describe, expect, test } from 'vitest';
import { packValue, unpackValue } from '../../src/core/binary.js';
import { seal, unseal } from '../../src/core/envelope.js';
import { expectMisuse } from '../support/misuse.js';
import { forAll, listOf, times } from '../support/property.js';

const copyOf = <Value>(value: Value) => unpackValue(packValue('data', value)) as Value;
const hexOf = (value) => Buffer.from(packValue('data', value)).toString('hex');
const nested = (depth: number) => listOf(depth, () => 0).reduce<unknown>((inner) => [inner], 1);

const plainData = fc.anything({
  withBigInt: true,
  withMap: true,
  withSet: true,
  withTypedArray: true,
  withNullPrototype: true,
  withUnicodeString: true,
});

describe('packed values', () => {
  test('come back as they were, and pack to the same bytes again', () => {
    forAll(plainData, { count: 300 }, (value) => {
      expect(copyOf(value)).toStrictEqual(value);
      expect(hexOf(copyOf(value))).toBe(hexOf(value));
    });
  });

  test('keep the edges of every type', () => {
    const sizes = [0, 127, 128, 2 ** 31 - 1, 2 ** 31, 2 ** 32, 2 ** 53, 0.1, 5e-324, Infinity, NaN];
    const values = [
      ...sizes.flatMap((size) => [size, -size]),
      ...[0n, -1n, 7n ** 200n, '', '\ud800', 'a\udc00\0', '\ufeff😀', 'ä'.repeat(200_000)],
      ...[BigInt64Array.of(-1n), BigUint64Array.of(2n ** 63n), Int8Array.of(-128), Float32Array.of(-0, NaN)],
      Float64Array.of(1, 2, 3).subarray(1),
    ];
    expect(copyOf(values)).toStrictEqual(values);
  });

  test('have the bytes that the manual gives', () => {
    expect(hexOf([undefined, null, false, true, 5, 300, -1, 0.5])).toBe(
      '0908000102038504ac02050106000000000000e03f',
    );
    expect(hexOf([{ a: 'a' }, new Map([[-255n, new Set()]])])).toBe('09020a0100016108010c020700032d66660d00');
    expect(hexOf(Uint16Array.of(1, 256))).toBe('130201000001');
  });

  test('have one NaN', () => {
    const odd = new Float64Array(BigUint64Array.of(0xfff8000000000123n).buffer);
    expect(hexOf(odd[0])).toBe('06000000000000f87f');
    expect(hexOf(odd)).toBe('1801000000000000f87f');
    expect(hexOf(new Float32Array(Uint32Array.of(0xffc00123).buffer))).toBe('17010000c07f');
  });

  test('keep the order of keys, and __proto__ as a key like any other', () => {
    const text = '{"z":1,"__proto__":{"isAdmin":true},"a":2}';
    const copy = copyOf(JSON.parse(text));
    expect(JSON.stringify(copy)).toBe(text);
    expect(Object.getPrototypeOf(copy)).toBe(Object.prototype);
  });

  test('keep shared objects and cycles', () => {
    const bytes = Uint8Array.of(1);
    const map = new Map();
    const value = { bytes, map, list: [bytes] as unknown[], set: new Set([map]) };
    map.set(value, value.list);
    value.list.push(value.list);
    const copy = copyOf(value);
    expect(copy.list[0]).toBe(copy.bytes);
    expect(copy.list[1]).toBe(copy.list);
    expect(copy.map.get(copy)).toBe(copy.list);
    expect(copy.set.has(copy.map)).toBe(true);
  });

  test('may come from another frame', () => {
    expect(hexOf(runInNewContext('({ a: [Int32Array.of(1)] })'))).toBe(hexOf({ a: [Int32Array.of(1)] }));
  });

  class Sword {}
  class Path extends Array {}
  test.each([
    ['data.weapon.fire is a function', { ammo: [1], weapon: { name: 'bow', fire() {} } }],
    ['data[1]["left hand"] is an instance of Sword', [0, { 'left hand': new Sword() }]],
    ['data.get("b").values()[1] is a symbol', new Map([['b', new Set([1, Symbol()])]])],
    ['data.keys()[0] is an instance of Date', new Map([[new Date(0), 1]])],
    ['data is an instance of Path', new Path()],
    ['data is an instance of DataView', new DataView(new ArrayBuffer(1))],
    ['data is an instance of a class', Object.create({ inherited: 1 })],
  ])('say that %s', (message, value) => {
    expectMisuse(() => packValue('data', value), [message]);
  });

  test('go 1,000 deep and no further, either way', () => {
    expect(hexOf(copyOf(nested(1000)))).toBe(`${'0901'.repeat(1000)}81`);
    expectMisuse(() => packValue('data', nested(1001)), ['data[0]', '1000 deep'], 'too-large');
    expectMisuse(
      () => unpackValue(Buffer.from(`${'0901'.repeat(1001)}81`, 'hex')),
      ['1000 deep'],
      'invalid-file',
    );
    expectMisuse(() => packValue('data', new Array(2 ** 32 - 1)), ['1 GiB'], 'too-large');
  });

  test.each([
    '',
    '8080',
    '09ffffffff07',
    '18ffffffff07',
    '0800ffffffff07',
    '04ffffffff7f',
    '0e00',
    '0801',
    '0f',
    '070000',
    '0c0181',
  ])('are not read from the bytes "%s"', (hex) =>
    expectMisuse(() => unpackValue(Buffer.from(hex, 'hex')), ['damaged'], 'invalid-file'),
  );

  test('are read or refused, whichever byte is spoilt', () => {
    const random = new Random(1);
    forAll(plainData, { count: 300, mustSee: ['refused'] }, (value, saw) => {
      const bytes = packValue('data', value);
      bytes[random.integer(0, bytes.length - 1)] = random.integer(0, random.pick([30, 255]));
      try {
        unpackValue(bytes);
      } catch (error) {
        expect(error).toBeInstanceOf(PolkuError);
        saw('refused');
      }
    });
  });
});

describe('a sealed file', () => {
  const format = { name: 'snapshot', magic: 'SNAP', version: 2 };
  const value = { bytes: Uint8Array.of(1, 2, 3), text: 'line\n' };
  const file = seal(format, value);
  const expectRefused = (bytes, cause: string) =>
    expectMisuse(() => unseal(format, bytes), [cause], 'invalid-file');

  test('has the header that the manual gives', () => {
    const bytes = Buffer.from(file);
    expect([0, 12].map((start) => bytes.toString('ascii', start, start + 4))).toEqual(['PLKU', 'SNAP']);
    expect([4, 8, 16].map((at) => bytes.readUint32LE(at))).toEqual([
      bytes.length,
      crc32(bytes.subarray(12)),
      2,
    ]);
    expect(bytes.toString('ascii', 20, 36)).toBe('snapshot        ');
  });

  test('opens from any form of bytes, and shares nothing with them', () => {
    const padded = Buffer.concat([Buffer.alloc(3), file, Buffer.alloc(2)]);
    const forms = [padded.subarray(3, -2), file.slice().buffer, Uint8Array.from(padded).subarray(3, -2)];
    const opened = forms.map((form) => unseal(format, form));
    padded.fill(0);
    for (const each of opened) expect(each).toStrictEqual({ version: 2, value });
  });

  test('gives the version of an older file, and refuses a newer whatever its checksum', () => {
    expect(unseal(format, seal({ ...format, version: 1 }, 5))).toEqual({ version: 1, value: 5 });
    const newer = seal({ ...format, version: 3 }, 5);
    expectRefused(newer, 'version 3, newer');
    expectRefused(newer.fill(0, 4, 12), 'version 3, newer');
  });

  test('is refused when cut off anywhere', () => {
    expectRefused(new Uint8Array(), 'empty');
    times(file.length - 1, (end) => expectRefused(file.subarray(0, end + 1), 'cut off'));
  });

  test('is refused when any bit is altered', () => {
    times(8 * file.length, (bit) => {
      const bytes = Buffer.from(file);
      bytes[bit >> 3] ^= 1 << (bit & 7);
      expectRefused(
        bytes,
        bit < 32 ? 'not a Polku snapshot' : bytes.readUint32LE(16) > 2 ? 'newer' : 'altered',
      );
    });
  });

  test('is refused when added to, foreign, of another format, or not bytes', () => {
    expectRefused(Buffer.concat([file, Buffer.from('\n')]), 'added at the end');
    expectRefused(Buffer.from('{}'), 'not a Polku snapshot');
    expectRefused(seal({ name: 'saved space', magic: 'SPAC', version: 9 }, 5), 'Polku file: "saved space"');
    for (const other of [undefined, 'level.polku', [...file], Promise.resolve(file)])
      expectMisuse(() => unseal(format, other as never), ['snapshot must be bytes']);
  });
});
