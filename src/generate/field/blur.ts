import type { Field } from '../../core/field.js';
import { checkBetween } from '../../core/settings.js';
import { checkFiniteField } from '../../core/field-checks.js';
import { filterColumns, filterRows, type LineFilter } from '../../core/field-lines.js';

const PASSES = 3;
const LARGEST_RADIUS = 1_000_000;

/**
 * A near-Gaussian blur, whose time does not grow with its radius. `radius` is the standard deviation in samples,
 * and may be fractional. Beyond an edge, the values are those of the edge.
 */
export function blurField(field: Field, radius: number): Field {
  checkFiniteField(field);
  checkBetween('radius', radius, 0, LARGEST_RADIUS);
  if (radius === 0) return filterRows(field, (line, result) => result.set(line));
  return filterColumns(filterRows(field, lineBlur(field.width, radius)), lineBlur(field.height, radius));
}

/** Three box blurs. Each box takes a part of one more sample at both ends, which makes its variance exact. */
function lineBlur(length: number, radius: number): LineFilter {
  const variance = (radius * radius) / PASSES;
  const reach = Math.floor((Math.sqrt(12 * variance + 1) - 1) / 2);
  const part =
    ((2 * reach + 1) * (variance - (reach * (reach + 1)) / 3)) / (2 * ((reach + 1) * (reach + 1) - variance));
  // A pass spreads the line past its ends, and the next must see that.
  const margin = Math.min(reach + 1, 4 * length);
  const padded = new Float64Array(length + 2 * margin);
  const sums = new Float64Array(padded.length + 1);
  return (line, result) => {
    padded.fill(line[0], 0, margin).fill(line[length - 1], margin + length);
    padded.set(line, margin);
    for (let pass = 0; pass < PASSES; pass++) boxBlur(padded, sums, reach, part);
    result.set(padded.subarray(margin, margin + length));
  };
}

/** Unlike a sliding sum, sums from the start leave no rounding error in a stretch of zeros. */
function boxBlur(line: Float64Array, sums: Float64Array, reach: number, part: number): void {
  const { length } = line;
  for (let index = 0, sum = 0; index < length; index++) sums[index + 1] = sum += line[index];
  const first = line[0];
  const last = line[length - 1];
  const outerWeight = part / (2 * (reach + part) + 1);
  const innerWeight = (1 - part) / (2 * (reach + part) + 1);
  let innerStart = -reach * first;
  let outerStart = innerStart - first;
  let innerEnd = reach < length ? sums[reach + 1] : sums[length] + (reach + 1 - length) * last;
  for (let index = 0; index < length; index++) {
    const end = index + reach + 2;
    const outerEnd = end <= length ? sums[end] : sums[length] + (end - length) * last;
    line[index] = innerWeight * (innerEnd - innerStart) + outerWeight * (outerEnd - outerStart);
    const start = index + 1 - reach;
    innerEnd = outerEnd;
    outerStart = innerStart;
    innerStart = start >= 0 ? sums[start] : start * first;
  }
}
