import { Grid, Random, World } from 'polku';
import { describe, expect, test } from 'vitest';
import { fixture } from '../fixtures/index.js';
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

const wordOf = (random) => random.next() * 2 ** 32;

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

  test('with an accent are the same however it was typed, and so are the names of forks', () => {
    const [joined, apart] = ['j\u00e4rvi', 'ja\u0308rvi'];
    expect(firstValues(apart)).toEqual(firstValues(joined));
    expect(new Random(1).fork(apart).next()).toBe(new Random(1).fork(joined).next());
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

test('pickWeighted follows the weights, and never picks one of 0', () => {
  const random = new Random(8);
  const lots = [undefined, [0], undefined, [1, 2, 3], [4, 5], undefined];
  const weights = [0, 0.1, 0, 0.3, 0.2, 0];
  expectEven(
    listOf(12_000, () => random.pick(random.pickWeighted(lots, weights))),
    6,
  );
});

test('shuffle gives every order evenly, in a new list', () => {
  const random = new Random(9);
  const items = Object.freeze([...'abcd']);
  const orders = listOf(12_000, () => random.shuffle(items).join(''));
  const kinds = [...new Set(orders)];
  expect(kinds.map((order) => [...order].sort())).toEqual(listOf(24, () => items));
  expectEven(
    orders.map((order) => kinds.indexOf(order)),
    24,
  );
  expect([random.shuffle([]), random.shuffle([1])]).toEqual([[], [1]]);
});

test('forks, shuffles and weighted picks are what they always have been', () => {
  const rooms = new Random(7).fork('rooms');
  expect([wordOf(rooms), wordOf(rooms.fork(3))]).toEqual([3309110201, 2821508990]);
  expect(new Random(7).shuffle([0, 1, 2, 3, 4, 5, 6, 7])).toEqual([1, 4, 2, 3, 5, 6, 7, 0]);
  const random = new Random(7);
  expect(listOf(10, () => random.pickWeighted([...'abc'], [1, 2, 3])).join('')).toBe('bbacbcacbc');
});

describe('a fork', () => {
  test('neither depends on what its parent has drawn, nor changes it', () => {
    const parent = new Random(7);
    const before = parent.fork('loot').next();
    expect(listOf(4, () => parent.next())).toEqual(firstValues(7));
    expect(parent.fork('loot').next()).toBe(before);
    expect(parent.fork(3).next()).toBe(parent.fork('3').next());
  });

  test('differs from those of paths that look alike', () => {
    const paths = [
      ['a'],
      ['a', ''],
      ['a', '', ''],
      ['a', 'bc'],
      ['ab', 'c'],
      ['abc'],
      ['a', 'b', 'c'],
      ['a', 'c', 'b'],
      ['a', 'b\x001\0c'],
    ];
    const firsts = paths.map(([seed, ...names]) =>
      names.reduce((random, name) => random.fork(name), new Random(seed)).next(),
    );
    expect(new Set(firsts).size).toBe(paths.length);
  });

  test('is unrelated to its parent, its siblings and its cousins', () => {
    const parent = new Random(1);
    const [child, sibling] = [parent.fork(1), parent.fork(2)];
    for (const other of [parent, sibling, new Random(2).fork(1)])
      expectEven(
        listOf(5000, () => pairKind(child.next(), other.next())),
        64,
      );
    expectEven(
      listOf(5000, (index) => pairKind(parent.fork(2 * index).next(), parent.fork(2 * index + 1).next())),
      64,
    );
  });

  test("of a guard's numbers is the same in a restored world", () => {
    const world = new World({ space: Grid.fromText('....\n....'), seed: 'keep' });
    const guards = [0.5, 1.5, 2.5].map((x) => world.addGuard({ position: { x, y: 0.5 } }));
    world.removeGuard(guards[0]);
    world.step(0.1);
    const lootOf = ({ guards }) => [...guards.values()].map(({ random }) => random.fork('loot').next());
    expect(new Set(lootOf(world)).size).toBe(2);
    expect(lootOf(World.restore(world.snapshot()))).toEqual(lootOf(world));
  });
});

describe('a saved state', () => {
  const stored = JSON.parse(fixture('random-1.json'));

  test('goes on through JSON with the same numbers and forks, as often as it is restored', () => {
    const random = new Random('🌲').fork('a');
    random.next();
    const state = random.snapshot();
    const futureOf = (from) => [...listOf(9, () => from.next()), from.fork('b').next()];
    const future = futureOf(random);
    for (const copy of [state, JSON.parse(JSON.stringify(state)), state])
      expect(futureOf(Random.restore(copy))).toEqual(future);
  });

  test('of version 1 still loads', () => {
    const random = Random.restore(stored);
    expect([wordOf(random), wordOf(random), wordOf(random.fork('gems'))]).toEqual([
      1072831706, 294577835, 3041500697,
    ]);
  });

  test.each([
    ['state', null],
    ['state.version', { ...stored, version: 2 }],
    ['state.seed', { ...stored, seed: undefined }],
    ['state.words', { ...stored, words: [1, 2, 3] }],
    ['state.words[3]', { ...stored, words: [1, 2, 3, 0.5] }],
  ])('with a bad %s is refused', (name, state) => expectMisuse(() => Random.restore(state), [name]));
});

test.each([
  ['seed', () => new Random(NaN)],
  ['seed', () => new Random()],
  ['seed', () => new Random({})],
  ['min', (random) => random.between(NaN, 1)],
  ['max', (random) => random.between(0, Infinity)],
  ['max', (random) => random.between(2, 1)],
  ['max', (random) => random.between(-1e308, 1e308)],
  ['min', (random) => random.integer(0.5, 2)],
  ['max', (random) => random.integer(0, 1.5)],
  ['max', (random) => random.integer(2, 1)],
  ['max', (random) => random.integer(0, 2 ** 32)],
  ['probability', (random) => random.chance(NaN)],
  ['items', (random) => random.pick([])],
  ['items', (random) => random.pick('abc')],
  ['items', (random) => random.shuffle('abc')],
  ['name', (random) => random.fork()],
  ['weights', (random) => random.pickWeighted([1, 2], [1])],
  ['weights[1]', (random) => random.pickWeighted([1, 2], [1, -1])],
  ['sum of the weights', (random) => random.pickWeighted([1, 2], [0, 0])],
  ['sum of the weights', (random) => random.pickWeighted([], [])],
])('a bad %s is rejected, and uses up no number', (name, action) => {
  const random = new Random(7);
  expectMisuse(() => action(random), [name]);
  expect(random.next()).toBe(new Random(7).next());
});
