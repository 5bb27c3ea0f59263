import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { atan2, cos, sin } from '../../src/core/maths.js';
import { ensure } from '../support/assertions.js';
import { forAll, seeds } from '../support/property.js';

const shares = seeds.map((seed) => seed / 2 ** 30 - 1);

describe.each([
  ['sin', sin, Math.sin],
  ['cos', cos, Math.cos],
])('%s', (_, portable, native) => {
  // Folding by a rounded π loses accuracy in step with the angle, as rounding the angle itself does.
  const check = (angle) =>
    ensure(
      Math.abs(portable(angle) - native(angle)) <= 5e-16 * Math.max(1, Math.abs(angle)),
      'it matches at',
      angle,
    );

  test.each([1e-6, 1, 7, 1e3, 1e9])('matches Math for angles up to %d either way', (range) => {
    forAll(shares, { count: 500 }, (share) => check(share * range));
  });

  test('matches Math on both sides of each eighth of a turn', () => {
    const nudges = fc.constantFrom(0, 1e-15, -1e-15, 1e-9, -1e-9);
    forAll(fc.tuple(fc.integer({ min: -17, max: 17 }), nudges), { count: 500 }, ([eighths, nudge]) =>
      check((eighths * Math.PI) / 4 + nudge),
    );
  });

  test.each([NaN, Infinity, -Infinity])('of %d is NaN', (angle) => {
    expect(portable(angle)).toBeNaN();
  });
});

test('quarter turns are exact, so a box turned by one stays on its cell edges', () => {
  const angles = [-1, 0, 1, 2, 3, 4].map((quarters) => (quarters * Math.PI) / 2);
  expect(angles.map((angle) => sin(angle) + 0)).toEqual([-1, 0, 1, 0, -1, 0]);
  expect(angles.map((angle) => cos(angle) + 0)).toEqual([0, 1, 0, -1, 0, 1]);
});

describe('atan2', () => {
  const check = (y, x) =>
    ensure(
      Math.abs(atan2(y, x) - Math.atan2(y, x)) <= 1e-15 * Math.abs(Math.atan2(y, x)),
      'it matches at',
      y,
      x,
    );

  test.each([
    [1, 1],
    [1e-9, 1],
    [1, 1e-9],
    [1e-200, 1e-200],
    [1e200, 1e200],
  ])('matches Math for y up to %d and x up to %d either way', (height, width) => {
    forAll(fc.tuple(shares, shares), { count: 500 }, ([y, x]) => check(y * height, x * width));
  });

  test('matches Math on and beside the axes and diagonals', () => {
    const values = [-1 - 1e-15, -1, -1e-15, 0, 1e-15, 1, 1 + 1e-15];
    for (const y of values) for (const x of values) check(y, x);
  });

  test('is exact on the axes, and 0 for no direction', () => {
    const angles = [atan2(0, 2), atan2(2, 0), atan2(0, -2), atan2(-2, 0), atan2(0, 0)];
    expect(angles).toEqual([0, Math.PI / 2, Math.PI, -Math.PI / 2, 0]);
  });
});
