import fc from 'fast-check';
import {
  blurField,
  distanceField,
  valueAtShare,
  Random,
  remapField,
  resizeField,
  sampleField,
  slopeField,
  thresholdField,
} from 'polku/generate';
import { describe, expect, test } from 'vitest';
import { expectMisuse } from '../support/misuse.js';
import { forAll, listOf, seeds } from '../support/property.js';

const fieldOf = (width, height, valueAt) => ({
  width,
  height,
  values: new Float32Array(width * height).map((_, at) => valueAt(at % width, Math.floor(at / width))),
});
const rowOf = (...values) => fieldOf(values.length, 1, (x) => values[x]);
const at = ({ width, height, values }, x, y) =>
  values[Math.min(Math.max(y, 0), height - 1) * width + Math.min(Math.max(x, 0), width - 1)];
const worstGap = (field, expectedAt) =>
  Math.max(
    ...fieldOf(field.width, field.height, (x, y) => Math.abs(at(field, x, y) - expectedAt(x, y))).values,
  );

const sides = fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 4, max: 36 }));
/** Rough ground, a few peaks on a plain, or many ties of both signs. */
const fields = fc.tuple(sides, sides, seeds).map(([width, height, seed]) => {
  const random = new Random(seed);
  return fieldOf(
    width,
    height,
    random.pick([
      () => random.between(-1, 1),
      () => Number(random.chance(0.02)),
      () => random.pick([-1, -1e-30, -0, 0, 0.25, 1]),
    ]),
  );
});

describe('blurField', () => {
  test.each([0.2, 0.5, 1, 1.5, 2.7, 9])(
    'spreads a dot by a standard deviation of %d, and loses none of it',
    (radius) => {
      const { values } = blurField(
        fieldOf(71, 71, (x, y) => Number(x === 35 && y === 35)),
        radius,
      );
      const moment = (of) =>
        values.reduce(
          (sum, value, index) => sum + value * of((index % 71) - 35, Math.floor(index / 71) - 35),
          0,
        );
      expect(moment(() => 1)).toBeCloseTo(1, 5);
      expect(moment((x, y) => x + 2 * y)).toBeCloseTo(0, 5);
      expect(Math.sqrt(moment((x) => x * x))).toBeCloseTo(radius, 4);
      expect(Math.sqrt(moment((_, y) => y * y))).toBeCloseTo(radius, 4);
    },
  );

  test('is near a true Gaussian with clamped edges', () => {
    forAll(fc.tuple(fields, fc.constantFrom(2, 3.3, 8, 40)), { count: 60 }, ([field, radius]) => {
      const reach = Math.ceil(4 * radius);
      const bell = listOf(2 * reach + 1, (tap) => Math.exp(-(((tap - reach) / radius) ** 2) / 2));
      const total = bell.reduce((sum, weight) => sum + weight);
      const along = (read) => bell.reduce((sum, weight, tap) => sum + weight * read(tap - reach), 0) / total;
      const across = fieldOf(field.width, field.height, (x, y) => along((step) => at(field, x + step, y)));
      expect(
        worstGap(blurField(field, radius), (x, y) => along((step) => at(across, x, y + step))),
      ).toBeLessThan(0.04);
    });
  });

  test('leaves far zeros, level ground and a radius of 0 exactly as they were', () => {
    const shore = fieldOf(60, 5, (x, y) => (x < 20 ? 1e4 / (1 + x + y) ** 7 : 0));
    expect(
      blurField(shore, 2.3).values.filter((value, index) => value < 0 || (index % 60 > 30 && value > 0)),
    ).toHaveLength(0);
    const level = fieldOf(9, 40, () => 0.3);
    expect(blurField(level, 1e6)).toEqual(level);
    expect(blurField(shore, 0)).toEqual(shore);
  });
});

test('distanceField equals brute force', () => {
  forAll(
    fc.tuple(fields, fc.constantFrom(undefined, 0.25, 0.97)),
    { count: 200, mustSee: ['none', 'some'] },
    ([field, level], saw) => {
      const { width, height, values } = field;
      const sources = [...values.keys()].filter((index) => values[index] >= (level ?? 0.5));
      saw(sources.length > 0 ? 'some' : 'none');
      const nearest = (x, y) =>
        Math.sqrt(
          Math.min(
            ...sources.map((index) => ((index % width) - x) ** 2 + (Math.floor(index / width) - y) ** 2),
          ),
        );
      expect(distanceField(field, level)).toEqual(fieldOf(width, height, nearest));
    },
  );
  expect(distanceField(rowOf(0, 0.7), 0.7)).toEqual(rowOf(1, 0));
});

test('thresholdField and valueAtShare agree with a stable sort', () => {
  const shares = fc.integer({ min: 0, max: 20 }).map((twentieths) => twentieths / 20);
  forAll(fc.tuple(fields, shares), { count: 300 }, ([field, share]) => {
    const { values } = field;
    const count = Math.round(share * values.length);
    const highestFirst = [...values.keys()].sort((a, b) => values[b] - values[a]);
    const chosen = new Set(highestFirst.slice(0, count));
    expect(thresholdField(field, share).values).toEqual(values.map((_, index) => Number(chosen.has(index))));
    expect(valueAtShare(field, share) + 0).toBe(
      values[highestFirst[Math.max(values.length - 1 - count, 0)]] + 0,
    );
  });
  expect(thresholdField(rowOf(1, Infinity, -Infinity, 2), 0.5)).toEqual(rowOf(0, 1, 0, 1));
});

describe('resizeField', () => {
  test('enlarges within the four samples round each point, and so through the samples themselves', () => {
    forAll(fc.tuple(fields, sides, sides), { count: 150 }, ([field, wider, taller]) => {
      const large = resizeField(field, field.width + wider, field.height + taller);
      const clamped = (x, y) => {
        const u = (x * (field.width - 1)) / (large.width - 1);
        const v = (y * (field.height - 1)) / (large.height - 1);
        const round = [Math.floor(u), Math.ceil(u)].flatMap((column) => [
          at(field, column, Math.floor(v)),
          at(field, column, Math.ceil(v)),
        ]);
        return Math.min(Math.max(at(large, x, y), Math.min(...round)), Math.max(...round));
      };
      expect(worstGap(large, clamped)).toBe(0);
    });
  });

  test('keeps a plane, from corner to corner, at any size', () => {
    const plane = (width, height) => (x, y) => (3 * x) / (width - 1) - y / (height - 1);
    forAll(
      fc.array(fc.integer({ min: 2, max: 50 }), { minLength: 4, maxLength: 4 }),
      { count: 150 },
      ([a, b, c, d]) => {
        expect(worstGap(resizeField(fieldOf(a, b, plane(a, b)), c, d), plane(c, d))).toBeLessThan(1e-5);
      },
    );
  });

  test('follows a curve far better than straight lines do', () => {
    const curve = (x) => (x + 1) ** 2;
    const large = resizeField(fieldOf(9, 1, curve), 33, 1);
    for (let x = 4; x <= 28; x++) expect(large.values[x]).toBeCloseTo(curve(x / 4), 4);
  });

  test.each([
    [21, 11],
    [2, 7],
    [1, 1],
  ])('shrinks fine stripes to grey at %d × %d', (width, height) => {
    const stripes = fieldOf(401, 401, (x, y) => ((x % 2) + (y % 2)) / 2);
    expect(worstGap(resizeField(stripes, width, height), () => 0.5)).toBeLessThan(0.06);
  });

  test('turns a long column into a long row', () => {
    expect(
      new Set(
        resizeField(
          fieldOf(1, 60_000, () => 2),
          60_000,
          1,
        ).values,
      ),
    ).toEqual(new Set([2]));
  });
});

test('slopeField is exact on a plane, at its edges too, and on a bowl', () => {
  expect(
    worstGap(
      slopeField(
        fieldOf(5, 4, (x, y) => 3 * x - 4 * y),
        2,
      ),
      () => 2.5,
    ),
  ).toBe(0);
  expect(slopeField(fieldOf(1, 2, (_, y) => 2 * y)).values).toEqual(Float32Array.of(2, 2));
  expect(slopeField(rowOf(7))).toEqual(rowOf(0));
  expect(at(slopeField(fieldOf(9, 9, (x, y) => x * x + y * y)), 3, 4)).toBe(10);
});

test.each([
  [undefined, [0, 0.25, 0.5, 1]],
  [{ to: [10, 2] }, [10, 8, 6, 2]],
  [{ from: [-1, 3] }, [0, 0.25, 0.75, 1]],
  [{ from: [2, -2] }, [1, 0.5, 0, 0]],
  [{ from: [0, 0] }, [0, 0, 1, 1]],
  [{ to: [1, 17], curve: (share) => share * share }, [1, 2, 5, 17]],
])('remapField with %j', (settings, expected) => {
  expect(remapField(rowOf(-2, 0, 2, 6), settings)).toEqual(rowOf(...expected));
});

test('remapField takes a level field, and Infinity once it has a range', () => {
  expect(remapField(rowOf(3, 3), { to: [5, 6] })).toEqual(rowOf(5, 5));
  expect(remapField(rowOf(Infinity, 1), { from: [0, 4] })).toEqual(rowOf(1, 0.25));
});

test('sampleField is linear inside and clamped outside', () => {
  const field = fieldOf(3, 3, (x, y) => x * y + x);
  expect(
    [
      [0.5, 1.5],
      [2, 2],
      [9, -9],
    ].map(([x, y]) => sampleField(field, x, y)),
  ).toEqual([1.25, 6, 2]);
});

describe.each(
  Object.entries({
    blurField: (field) => blurField(field, 1),
    distanceField,
    thresholdField: (field) => thresholdField(field, 0.5),
    valueAtShare: (field) => valueAtShare(field, 0.5),
    resizeField: (field) => resizeField(field, 3, 2),
    slopeField,
    remapField,
  }),
)('%s', (_, tool) => {
  const sample = () => fieldOf(3, 2, (x, y) => y - x * x);

  test('leaves its input alone', () => {
    const field = sample();
    expect(tool(field).values).not.toBe(field.values);
    expect(field).toEqual(sample());
  });

  test('refuses a broken field', () => {
    expectMisuse(() => tool({ ...sample(), width: 4 }), ['field.values']);
    expectMisuse(() => tool(fieldOf(3, 2, (x, y) => (x === 2 && y === 1 ? NaN : 0))), ['(2, 1)', 'NaN']);
  });
});

test.each([
  ['radius', (field) => blurField(field, -1)],
  ['Infinity', () => blurField(rowOf(Infinity), 1)],
  ['threshold', (field) => distanceField(field, NaN)],
  ['share', (field) => thresholdField(field, 30)],
  ['share', (field) => valueAtShare(field)],
  ['height', (field) => resizeField(field, 2, 0.5)],
  ['spacing', (field) => slopeField(field, 0)],
  ['from', (field) => remapField(field, { from: [1] })],
  ['to[1]', (field) => remapField(field, { to: [1, NaN] })],
  ['curve', (field) => remapField(field, { curve: 2 })],
  ['curve', (field) => remapField(field, { curve: () => undefined })],
  ['form', (field) => remapField(field, { form: [0, 1] })],
  ['y', (field) => sampleField(field, 0, NaN)],
])('a bad %s is refused', (name, action) => expectMisuse(() => action(rowOf(1, 2)), [name]));
