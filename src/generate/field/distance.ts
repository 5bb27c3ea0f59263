import { checkFinite } from '../../core/checks.js';
import type { Field } from '../../core/field.js';
import { checkOrderedField } from '../../core/field-checks.js';
import { filterColumns, filterRows, type LineFilter } from '../../core/field-lines.js';

/**
 * The exact straight distance, in samples, from each sample to the nearest whose value is at least `threshold`.
 * It is Infinity if there is none.
 */
export function distanceField(field: Field, threshold = 0.5): Field {
  checkOrderedField(field);
  checkFinite('threshold', threshold);
  // Rounded as the values are, so that a sample set to 0.7 is at least 0.7.
  const stored = Math.fround(threshold);
  const alongRows = filterRows(field, (line, result) => distancesAlong(line, stored, result));
  return filterColumns(alongRows, nearestOfRows(field.height));
}

function distancesAlong(line: Float32Array, threshold: number, result: Float32Array): void {
  let distance = Infinity;
  for (let x = 0; x < line.length; x++) result[x] = distance = line[x] >= threshold ? 0 : distance + 1;
  for (let x = line.length - 1; x >= 0; x--) result[x] = distance = Math.min(result[x], distance + 1);
}

/** Down a column, each row's squared distance is a parabola. This finds the lowest (Felzenszwalb and Huttenlocher). */
function nearestOfRows(height: number): LineFilter {
  const rows = new Int32Array(height);
  /** Each parabola's value at the top of the column, and where it begins to be the lowest. */
  const tops = new Float64Array(height);
  const starts = new Float64Array(height);
  return (across, result) => {
    let count = 0;
    for (let row = 0; row < height; row++) {
      if (across[row] === Infinity) continue;
      const top = across[row] * across[row] + row * row;
      let start = -Infinity;
      for (; count > 0; count--) {
        start = (top - tops[count - 1]) / (2 * (row - rows[count - 1]));
        if (start > starts[count - 1]) break;
      }
      rows[count] = row;
      tops[count] = top;
      starts[count++] = start;
    }
    if (count === 0) result.fill(Infinity);
    for (let y = 0, lowest = 0; y < height && count > 0; y++) {
      while (lowest + 1 < count && starts[lowest + 1] < y) lowest++;
      result[y] = Math.sqrt(tops[lowest] + y * (y - 2 * rows[lowest]));
    }
  };
}
