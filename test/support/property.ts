import fc from 'fast-check';
import { expect } from 'vitest';

const SEED = 20_240_607;

/** How many random cases to try. Set POLKU_RUNS to 50, say, for a soak: it tries the same cases and more. */
export function runs(count: number): number {
  const multiplier = Number(process.env.POLKU_RUNS ?? 1);
  if (!(multiplier >= 1)) throw new Error('POLKU_RUNS must be a number, 1 or more.');
  return Math.ceil(count * multiplier);
}

/**
 * Checks a seeded property. The check tells `saw` what kind of case it met, and every kind in `mustSee` has to
 * turn up, so that a generator cannot drift into making only trivial cases.
 */
export function forAll<Value>(
  arbitrary: fc.Arbitrary<Value>,
  { count, mustSee = [] }: { count: number; mustSee?: string[] },
  check: (value: Value, saw: (kind: string) => void) => void,
): void {
  const seen = new Set<string>();
  const property = fc.property(arbitrary, (value) => void check(value, (kind) => seen.add(kind)));
  fc.assert(property, { seed: SEED, numRuns: runs(count), unbiased: true, includeErrorInReport: true });
  expect(
    mustSee.filter((kind) => !seen.has(kind)),
    'kinds of case that never came up',
  ).toEqual([]);
}

/** Seeds have no order, so there is nothing to gain by shrinking one. */
export const seeds = fc.noShrink(fc.nat());

export function times(count: number, action: (index: number) => void): void {
  for (let index = 0; index < count; index++) action(index);
}

export function listOf<Item>(length: number, make: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => make(index));
}
