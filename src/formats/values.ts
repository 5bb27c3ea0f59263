import { PolkuError } from '../core/errors.js';
import type { LevelValue, ValueLayer } from '../level/layers.js';

/** Each takes an entry in a legend, and a tile in a written map. */
const MAX_VALUES = 65_536;

/** The smaller kind of array that can hold the values of a legend. */
export function valueArray(legend: readonly LevelValue[], length: number): ValueLayer['values'] {
  return legend.every(({ value }) => value >= 0 && value < 256)
    ? new Uint8Array(length)
    : new Int32Array(length);
}

/** In rising order. */
export function distinctValues(values: ArrayLike<number>): number[] {
  const seen = new Set<number>();
  for (let index = 0; index < values.length; index++) {
    if (index > 0 && values[index] === values[index - 1]) continue;
    if (seen.add(values[index]).size > MAX_VALUES) {
      throw new PolkuError('too-large', 'A layer has too many different values: the limit is 65,536.');
    }
  }
  return [...seen].sort((one, other) => one - other);
}

/** A legend with a nameless entry for each value in use that it lacks, other than 0. */
export function completeLegend(legend: readonly LevelValue[], values: ArrayLike<number>): LevelValue[] {
  const known = new Set([0, ...legend.map(({ value }) => value)]);
  return [
    ...legend,
    ...distinctValues(values)
      .filter((value) => !known.has(value))
      .map((value) => ({ value, name: '' })),
  ];
}
