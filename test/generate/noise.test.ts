import fc from 'fast-check';
import { createNoise, noiseField, Random } from 'polku/generate';
import { describe, expect, test } from 'vitest';
import { fixture } from '../fixtures/index.js';
import { expectMisuse } from '../support/misuse.js';
import { forAll, listOf, seeds, times } from '../support/property.js';

const SMOOTH = ['perlin', 'simplex', 'value'];
const KINDS = [...SMOOTH, 'white', 'worley'];
const mostDimensions = (kind) => (kind === 'simplex' || kind === 'worley' ? 3 : 4);
const SPACES = KINDS.flatMap((kind) => listOf(mostDimensions(kind) - 1, (index) => [kind, index + 2]));

const recipes = fc.record(
  {
    seed: seeds,
    kind: fc.constantFrom(...KINDS),
    frequency: fc.constantFrom(0.004, 1 / 16, 0.3, 1, 1.7, 9),
    octaves: fc.integer({ min: 1, max: 5 }),
    gain: fc.constantFrom(0, 0.7, 2),
    lacunarity: fc.constantFrom(1, 1.87, 3),
    ridged: fc.boolean(),
    warp: fc.constantFrom(0, 0, 0.8),
    period: fc.constantFrom(undefined, undefined, 1, 3, 12.5, 64, { x: 20 }, { y: 7 }),
    fade: fc.constantFrom('linear', 'cubic', 'quintic'),
    feature: fc.constantFrom('nearest', 'second', 'border', 'cell'),
  },
  { requiredKeys: ['seed', 'kind'] },
);
const coordinates = fc.constantFrom(0, -5, -700.25, 1e6, -(2 ** 31) - 3, 2 ** 32 - 4, 1e15);

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const covariance = (a, b) => mean(a.map((value, index) => value * b[index])) - mean(a) * mean(b);
const correlation = (a, b) => covariance(a, b) / Math.sqrt(covariance(a, a) * covariance(b, b));
const valuesAt = (noise, points) => points.map((point) => noise(...point));
const moved = (points, by) => points.map((point) => point.map((part, axis) => part + (by[axis] ?? 0)));

function pointsOf(count, dimensions, reach = 1000) {
  const random = new Random(count);
  return listOf(count, () => listOf(dimensions, () => random.between(-reach, reach)));
}

test('noise has the values that it always has had, on which endless worlds depend', () => {
  const { points, cases } = JSON.parse(fixture('noise-1.json'));
  for (const { settings, values } of cases)
    expect(valuesAt(createNoise(settings), points.slice(0, values.length)), JSON.stringify(settings)).toEqual(
      values,
    );
});

describe('a field', () => {
  test('equals the function, in every form and place', () => {
    const sizes = fc.constantFrom([1, 1], [1, 23], [530, 2], [19, 14]);
    forAll(
      fc.tuple(recipes, sizes, coordinates, coordinates),
      { count: 500 },
      ([recipe, [width, height], x, y]) => {
        const settings = { ...recipe, width, height, offset: { x, y } };
        const noise = createNoise(settings);
        const { values } = noiseField(settings);
        const isWrong = (value, at) =>
          value !== Math.fround(noise(x + (at % width), y + Math.floor(at / width)));
        expect(values.findIndex(isWrong)).toBe(-1);
        expect(Math.max(...values.map(Math.abs))).toBeLessThanOrEqual(1);
      },
    );
  });

  test('has the same bits whichever chunk a sample is in', () => {
    forAll(fc.tuple(recipes, fc.nat(20), fc.nat(9)), { count: 200 }, ([recipe, left, top]) => {
      const whole = noiseField({ ...recipe, width: 30, height: 16, offset: { x: -11, y: -6 } });
      const chunk = noiseField({ ...recipe, width: 9, height: 6, offset: { x: left - 11, y: top - 6 } });
      expect(chunk.values).toEqual(
        chunk.values.map((_, at) => whole.values[(top + Math.floor(at / 9)) * 30 + left + (at % 9)]),
      );
    });
  });

  test('by default shows features of 32 samples, or of one if it is white', () => {
    expect(noiseField({ seed: 1 })).toEqual(
      noiseField({ seed: '1', kind: 'perlin', width: 256, height: 256, frequency: 1 / 32 }),
    );
    expect(new Set(noiseField({ seed: 1, kind: 'white', width: 9, height: 9 }).values).size).toBe(81);
    expect(createNoise({ seed: 1 })(2, 3)).toBe(createNoise({ seed: 1, frequency: 0.25 })(8, 12));
  });
});

test('a point is in range, and does not depend on those asked about before it', () => {
  forAll(fc.tuple(recipes, coordinates), { count: 200 }, ([recipe, start]) => {
    const points = moved(pointsOf(12, 4, 0.7), [start, -start]).map((point, index) =>
      point.slice(0, 1 + (index % mostDimensions(recipe.kind))),
    );
    const values = valuesAt(createNoise(recipe), points);
    expect(values).toEqual(points.map((point) => createNoise(recipe)(...point)));
    expect(Math.max(...values.map(Math.abs))).toBeLessThanOrEqual(1);
  });
});

test.each(SMOOTH)('%s noise runs smoothly through zero, and is not mirrored there', (kind) => {
  const noise = createNoise({ kind, seed: 7 });
  const values = listOf(6001, (step) => noise(step / 1000 - 3, -0.37));
  expect(Math.max(...values.map(Math.abs))).toBeLessThanOrEqual(1);
  expect(Math.max(...values.slice(1).map((value, step) => Math.abs(value - values[step])))).toBeLessThan(
    0.02,
  );
  expect(
    Math.max(...values.map((value, step) => Math.abs(Math.abs(value) - Math.abs(values[6000 - step])))),
  ).toBeGreaterThan(0.1);
});

describe.each(SPACES)('%s noise in %d dimensions', (kind, dimensions) => {
  const points = pointsOf(6000, dimensions);
  const noise = createNoise({ kind, seed: 1 });
  const values = valuesAt(noise, points);

  test.each([1, 5])('uses its range with %d octaves', (octaves) => {
    const sums = valuesAt(createNoise({ kind, seed: 2, octaves }), points);
    expect(Math.abs(mean(sums))).toBeLessThan(kind === 'worley' ? 0.17 : 0.025);
    expect(Math.min(Math.max(...sums), -Math.min(...sums))).toBeGreaterThan(kind === 'worley' ? 0.5 : 0.7);
    expect(Math.max(...sums.map(Math.abs))).toBeLessThan(1);
  });

  test('is unrelated to that of the next seed, to its mirror images, and to itself far away', () => {
    const others = [
      valuesAt(createNoise({ kind, seed: 2 }), points),
      valuesAt(
        noise,
        points.map((point) => point.toReversed()),
      ),
      valuesAt(
        noise,
        points.map((point) => point.map((part) => -part)),
      ),
      ...[[256], [0, 256], [289, 289], [65_536], [0, 0, 256, 256]]
        .slice(0, dimensions + 2)
        .map((by) => valuesAt(noise, moved(points, by))),
    ];
    for (const other of others) expect(Math.abs(correlation(values, other))).toBeLessThan(0.05);
  });

  test('repeats exactly with a period, in any form', () => {
    const tiled = createNoise({
      kind,
      seed: 3,
      period: 5,
      frequency: 0.7,
      octaves: 3,
      lacunarity: 1.9,
      warp: 1,
      ridged: true,
    });
    const eighths = points.slice(0, 100).map((point) => point.map((part) => Math.round(part * 8) / 8));
    expect(valuesAt(tiled, moved(eighths, [5, -10, 15, 5]))).toEqual(valuesAt(tiled, eighths));
  });

  if (kind === 'white') return;

  test.each([{}, { period: 3 }, { period: { y: 1.3 }, octaves: 2, warp: 0.5 }])(
    'has no seam with %j',
    (form) => {
      const seamless = createNoise({ kind, seed: 4, ...form });
      for (const start of [0, 2 ** 31]) {
        const line = listOf(8000, (step) =>
          [1, 0.83, -0.61, 0.47].slice(0, dimensions).map((pace) => start + pace * (step / 1000 - 4)),
        );
        const along = valuesAt(seamless, line);
        expect(Math.max(...along.slice(1).map((value, step) => Math.abs(value - along[step])))).toBeLessThan(
          0.02,
        );
      }
    },
  );

  test('changes as fast in every direction', () => {
    const steps = [[0.1], [0, 0.1], [0.08, 0.06], [0.06, -0.08], [0, 0.06, 0.08], [0, 0, 0, 0.1]].filter(
      (step) => step.length <= dimensions,
    );
    const paces = steps.map((step) =>
      Math.sqrt(1 - correlation(values, valuesAt(noise, moved(points, step)))),
    );
    expect(Math.max(...paces) / Math.min(...paces)).toBeLessThan(1.08);
  });
});

test('octaves share no lattice points, where Perlin noise would be pinned to zero', () => {
  const { values } = noiseField({ seed: 5, width: 400, height: 400, frequency: 1 / 8, octaves: 4 });
  const energies = listOf(64, () => 0);
  values.forEach((value, at) => (energies[(Math.floor(at / 400) % 8) * 8 + (at % 8)] += value * value));
  expect(Math.min(...energies) / mean(energies)).toBeGreaterThan(0.2);
});

test.each(['linear', 'cubic', 'quintic'])(
  'a %s fade is a polynomial of that degree between lattice lines',
  (fade) => {
    const degree = { linear: 1, cubic: 3, quintic: 5 }[fade];
    const noise = createNoise({ kind: 'value', seed: 6, fade });
    let differences = listOf(200, (step) => noise(step / 32));
    const shareOfZeros = () => mean(differences.map((value) => Number(Math.abs(value) < 1e-11)));
    times(degree + 1, () => {
      expect(shareOfZeros()).toBeLessThan(0.05);
      differences = differences.slice(1).map((value, step) => value - differences[step]);
    });
    expect(shareOfZeros()).toBeGreaterThan(0.7);
  },
);

test('ridges are the folded noise, and a warp moves points by no more than it says', () => {
  const [plain, ridged, warped] = [{}, { ridged: true }, { warp: 0.01 }].map((form) =>
    createNoise({ kind: 'worley', seed: 8, ...form }),
  );
  const points = pointsOf(500, 2);
  for (const [x, y] of points) expect(ridged(x, y)).toBeCloseTo(2 * (1 - Math.abs(plain(x, y))) ** 2 - 1, 12);
  const farthest = Math.max(...points.map(([x, y]) => Math.abs(warped(x, y) - plain(x, y)) / 2));
  expect(farthest).toBeGreaterThan(0.003);
  expect(farthest).toBeLessThan(0.01 * Math.SQRT2);
});

describe.each([2, 3])('Worley noise in %d dimensions', (dimensions) => {
  const PERIOD = 4;
  const noiseOf = (seed, feature) => createNoise({ kind: 'worley', seed, feature, period: PERIOD });
  const distanceOf = (value) => (value + 1) / 2;
  const wrapped = (gap) => Math.abs(gap - PERIOD * Math.round(gap / PERIOD));

  /** Finds the scattered points from outside: a squared distance falls straight towards its point. */
  function sitesOf(seed) {
    const [nearest, cell] = [noiseOf(seed, 'nearest'), noiseOf(seed, 'cell')];
    const sites = new Map();
    for (const probe of pointsOf(4000, dimensions, PERIOD / 2)) {
      const id = cell(...probe);
      const pairs = probe.map((_, axis) => [1e-3, -1e-3].map((step) => probe.with(axis, probe[axis] + step)));
      if (sites.has(id) || pairs.flat().some((point) => cell(...point) !== id || nearest(...point) > 0.7))
        continue;
      const squared = (point) => distanceOf(nearest(...point)) ** 2;
      sites.set(
        id,
        pairs.map(([ahead, behind], axis) => probe[axis] - (squared(ahead) - squared(behind)) / 4e-3),
      );
    }
    return [...sites];
  }

  test.each([1, 2, 3, 4, 5, 6])('equals brute force for seed %d', (seed) => {
    const sites = sitesOf(seed);
    expect(sites).toHaveLength(PERIOD ** dimensions);
    const noises = ['nearest', 'second', 'border', 'cell'].map((feature) => noiseOf(seed, feature));
    const valueOf = (distance) =>
      distance <= 0.875 ? 2 * distance - 1 : 0.75 + 1 / (1 / (2 * distance - 1.75) + 32 / 9);
    const errors = pointsOf(1500, dimensions, 20).flatMap((point) => {
      const [first, second] = sites
        .map(([id, site]) => ({
          id,
          distance: Math.hypot(...site.map((part, axis) => wrapped(part - point[axis]))),
        }))
        .sort((a, b) => a.distance - b.distance);
      const expected = [
        ...[first.distance, second.distance, second.distance - first.distance].map(valueOf),
        first.id,
      ];
      return noises.map((noise, index) => Math.abs(noise(...point) - expected[index]));
    });
    expect(Math.max(...errors)).toBeLessThan(1e-8);
  });
});

test.each([
  { seed: undefined },
  { kind: 'pink' },
  { frequency: 0 },
  { frequency: '1' },
  { octaves: 2.5 },
  { octaves: 25 },
  { gain: -1 },
  { lacunarity: 0.5 },
  { ridged: 1 },
  { warp: true },
  { period: 0 },
  { period: null },
  { period: { x: -1 } },
  { period: { u: 1 } },
  { fade: 'cosine' },
  { feature: 'third' },
  { octave: 3 },
])('%j is refused', (settings) => {
  for (const make of [createNoise, noiseField])
    expectMisuse(() => make({ seed: 1, ...settings }), Object.keys(settings));
});

test('bad sizes and coordinates are refused', () => {
  expectMisuse(() => noiseField({ seed: 1, width: 0 }), ['width']);
  expectMisuse(() => noiseField({ seed: 1, width: 1e4, height: 1e4 }), ['10000'], 'too-large');
  expectMisuse(() => noiseField({ seed: 1, offset: { x: 1 } }), ['offset.y']);
  expectMisuse(() => createNoise(), ['settings']);
  const noise = createNoise({ seed: 1, kind: 'simplex' });
  expectMisuse(() => noise({ x: 1, y: 2 }), ['x']);
  expectMisuse(() => noise(1, NaN), ['y']);
  expectMisuse(() => noise(1, 2, Infinity), ['z']);
  expectMisuse(() => noise(1, 2, 3, 4), ['w', 'three dimensions']);
});
