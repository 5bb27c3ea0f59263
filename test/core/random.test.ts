import { Random } from 'polku';
import { describe, expect, test } from 'vitest';
import { expectMisuse } from '../support/misuse.js';
import { listOf } from '../support/property.js';

function firstValues(seed, count = 4) {
  const random = new Random(seed);
  return listOf(count, () => random.next());
}

/** A chi-squared test, of whole numbers from 0 to `kinds` - 1, that a fair source fails very rarely. */
function expectEven(values, kinds) {
  const counts = listOf(kinds, () => 0);
  for (const value of values) counts[value]++;
  expect(Object.keys(counts)).toHaveLength(kinds);
  const mean = values.length / kinds;
  const chiSquared = counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
  expect(chiSquared).toBeLessThan(kinds - 1 + 5 * Math.sqrt(2 * (kinds - 1)));
}

const pairKind = (a, b) => Math.floor(a * 8) * 8 + Math.floor(b * 8);

describe('seeds', () => {
  test('give the sequences that they always have, on which saved worlds depend', () => {
    const words = (seed) => firstValues(seed).map((value) => value * 2 ** 32);
    expect(words(7)).toEqual([1851575000, 1961705536, 122264574, 4185841825]);
    expect(words('polku')).toEqual([2983842174, 2919501733, 3208276041, 4260250163]);
  });

  test('share no state', () => {
    const [first, other, again] = [7, 8, 7].map((seed) => new Random(seed));
    const rows = listOf(20, () => [first.next(), other.next(), again.next()]);
    expect(rows.filter(([a, b, c]) => a !== c || a === b)).toEqual([]);
  });

  test.each([0, 42, -1.5, 2 ** 53])('%d is the same as its text', (seed) => {
    expect(firstValues(seed)).toEqual(firstValues(String(seed)));
  });

  test('that look alike differ', () => {
    const alike = [
      '',
      '\0',
      '\0\0',
      ' ',
      'ab',
      'ba',
      'Ab',
      'ä',
      '🌲',
      '🌳',
      0,
      1,
      -1,
      1.5,
      2 ** 32,
      2 ** 32 + 1,
    ];
    expect(new Set(alike.map((seed) => firstValues(seed, 1)[0])).size).toBe(alike.length);
  });

  test('in a row give unrelated first values', () => {
    const firsts = listOf(20_000, (seed) => firstValues(seed, 1)[0]);
    expectEven(
      listOf(10_000, (index) => pairKind(firsts[2 * index], firsts[2 * index + 1])),
      64,
    );
  });
});

describe('next', () => {
  const values = firstValues('even', 40_000);

  test('is even over [0, 1), in its high bits and its low', () => {
    expectEven(
      values.map((value) => Math.floor(value * 100)),
      100,
    );
    expectEven(
      values.map((value) => (value * 2 ** 32) % 64),
      64,
    );
  });

  test('does not depend on the value before', () => {
    expectEven(
      listOf(20_000, (index) => pairKind(values[2 * index], values[2 * index + 1])),
      64,
    );
  });
});

describe('integer', () => {
  test('is even, with both ends included', () => {
    const random = new Random(1);
    expectEven(
      listOf(14_000, () => random.integer(-3, 3) + 3),
      7,
    );
    expect(random.integer(5, 5)).toBe(5);
  });

  test('does not favour the low end of a range that does not divide 2³²', () => {
    const random = new Random(2);
    expectEven(
      listOf(6000, () => Math.floor(random.integer(0, 3 * 2 ** 30 - 1) / 2 ** 30)),
      3,
    );
  });

  test('spans 2³² values, far from 0 too', () => {
    const random = new Random(3);
    const least = 2 ** 50;
    expectEven(
      listOf(4000, () => Math.floor((random.integer(least, least + 2 ** 32 - 1) - least) / 2 ** 29)),
      8,
    );
  });
});

test('between is even within its bounds', () => {
  const random = new Random(4);
  expectEven(
    listOf(10_000, () => Math.floor(random.between(-2.5, 7.5) + 2.5)),
    10,
  );
  expect(random.between(3, 3)).toBe(3);
});

test('chance is true as often as asked', () => {
  const random = new Random(5);
  const share = (probability) =>
    listOf(10_000, () => random.chance(probability)).filter(Boolean).length / 10_000;
  expect([share(0), share(1)]).toEqual([0, 1]);
  expect(Math.abs(share(0.3) - 0.3)).toBeLessThan(0.02);
});

test('pick is even', () => {
  const random = new Random(6);
  const items = Object.freeze([4, 2, 0, 1, 3]);
  expectEven(
    listOf(5000, () => random.pick(items)),
    5,
  );
});

test.each([
  ['seed', () => new Random(NaN)],
  ['seed', () => new Random()],
  ['seed', () => new Random({})],
  ['min', (random) => random.between(NaN, 1)],
  ['max', (random) => random.between(0, Infinity)],
  ['max', (random) => random.between(2, 1)],
  ['min', (random) => random.integer(0.5, 2)],
  ['max', (random) => random.integer(0, 1.5)],
  ['max', (random) => random.integer(2, 1)],
  ['max', (random) => random.integer(0, 2 ** 32)],
  ['probability', (random) => random.chance(NaN)],
  ['items', (random) => random.pick([])],
  ['items', (random) => random.pick('abc')],
])('a bad %s is rejected, and uses up no number', (name, action) => {
  const random = new Random(7);
  expectMisuse(() => action(random), [name]);
  expect(random.next()).toBe(new Random(7).next());
});
