import { emptyField, type Field } from '../../core/field.js';
import { checkBetween } from '../../core/settings.js';
import { checkOrderedField } from '../../core/field-checks.js';

/** 1 for the highest `share` of the samples, to the nearest whole sample, and 0 for the rest. Of equals, the first win. */
export function thresholdField(field: Field, share: number): Field {
  checkOrderedField(field);
  checkBetween('share', share, 0, 1);
  const { values } = field;
  const result = emptyField(field.width, field.height);
  const mask = result.values;
  let wanted = Math.round(share * values.length);
  if (wanted === 0) return result;
  const level = valueOfRank(values, values.length - wanted);
  for (let index = 0; index < values.length; index++) wanted -= mask[index] = Number(values[index] > level);
  for (let index = -1; wanted > 0; wanted--) mask[(index = values.indexOf(level, index + 1))] = 1;
  return result;
}

/** The value below which `share` of the samples lie, ties apart: the lowest value for 0, and the highest for 1. */
export function valueAtShare(field: Field, share: number): number {
  checkOrderedField(field);
  checkBetween('share', share, 0, 1);
  const { values } = field;
  return valueOfRank(values, Math.min(Math.round(share * values.length), values.length - 1));
}

/** What would be at `rank` after sorting. It narrows the values down a byte at a time, so no order of them is slow. */
function valueOfRank(values: Float32Array, rank: number): number {
  const candidates = new Float32Array(values);
  const bits = new Int32Array(candidates.buffer);
  let count = bits.length;
  for (let shift = 24; shift >= 0; shift -= 8) {
    const tally = new Int32Array(256);
    for (let index = 0; index < count; index++) tally[digitOf(bits[index], shift)]++;
    let digit = 0;
    while (rank >= tally[digit]) rank -= tally[digit++];
    count = tally[digit];
    for (let index = 0, kept = 0; kept < count; index++)
      if (digitOf(bits[index], shift) === digit) bits[kept++] = bits[index];
  }
  return candidates[0];
}

/** A float's bits sort as it does once its sign is flipped, and for a negative one the rest too. */
function digitOf(bits: number, shift: number): number {
  return ((bits ^ ((bits >> 31) | (1 << 31))) >>> shift) & 255;
}
