import { emptyField, type Field } from './field.js';
import { checkGridSize } from './cells/size.js';
import { checkFiniteField } from './field-checks.js';
import { filterColumns, filterRows, type LineFilter } from './field-lines.js';

/**
 * The same picture with more or fewer samples, corner on corner. Enlarging is cubic and shrinking averages.
 * Neither goes beyond the values nearby, so flat ground stays exactly flat.
 */
export function resizeField(field: Field, width: number, height: number): Field {
  checkFiniteField(field);
  checkGridSize(width, height);
  const across = (from: Field): Field => filterRows(from, lineResizer(from.width, width), width);
  const down = (from: Field): Field =>
    filterColumns(from, lineResizer(from.height, height), emptyField(from.width, height));
  // The order that makes the field in between the smaller.
  return width * field.height < field.width * height ? down(across(field)) : across(down(field));
}

function lineResizer(from: number, to: number): LineFilter {
  if (from === to) return (line, result) => result.set(line);
  if (from === 1) return (line, result) => void result.fill(line[0]);
  return to > from ? enlarger(from, to) : shrinker(from, to);
}

/** Catmull-Rom curves, with their slopes cut to the steepest that cannot overshoot (Fritsch and Carlson). */
function enlarger(from: number, to: number): LineFilter {
  const places = Float64Array.from({ length: to }, (_, index) => (index * (from - 1)) / (to - 1));
  return (line, result) => {
    let endSlope = line[1] - line[0];
    for (let span = 0, index = 0; span < from - 1; span++) {
      const start = line[span];
      const rise = line[span + 1] - start;
      const startSlope = endSlope;
      endSlope = span + 2 < from ? slopeBetween(rise, line[span + 2] - line[span + 1]) : rise;
      const cubic = startSlope + endSlope - 2 * rise;
      const square = rise - startSlope - cubic;
      for (; places[index] < span + 1; index++) {
        const along = places[index] - span;
        result[index] = start + along * (startSlope + along * (square + along * cubic));
      }
    }
    result[to - 1] = line[from - 1];
  };
}

function slopeBetween(before: number, after: number): number {
  if (before * after <= 0) return 0;
  return (
    Math.sign(before) * Math.min(Math.abs(before + after) / 2, 3 * Math.abs(before), 3 * Math.abs(after))
  );
}

function shrinker(from: number, to: number): LineFilter {
  const windows = Array.from({ length: to }, (_, index) =>
    to === 1
      ? { first: 0, weights: new Float64Array(from).fill(1 / from) }
      : windowAt((index * (from - 1)) / (to - 1), (from - 1) / (to - 1), from),
  );
  return (line, result) => {
    for (let index = 0; index < to; index++) {
      const { first, weights } = windows[index];
      let sum = 0;
      let least = Infinity;
      let most = -Infinity;
      for (let tap = 0; tap < weights.length; tap++) {
        const value = line[first + tap];
        sum += weights[tap] * value;
        if (value < least) least = value;
        if (value > most) most = value;
      }
      result[index] = sum < least ? least : sum > most ? most : sum;
    }
  };
}

/** Weights that fit a straight line to the samples under a tent. A plain average would bend a slope at the edges. */
function windowAt(centre: number, reach: number, length: number): { first: number; weights: Float64Array } {
  const first = Math.max(Math.floor(centre - reach) + 1, 0);
  const end = Math.min(Math.ceil(centre + reach), length);
  const gaps = Float64Array.from({ length: end - first }, (_, tap) => first + tap - centre);
  const tent = gaps.map((gap) => reach - Math.abs(gap));
  const total = tent.reduce((sum, weight) => sum + weight);
  const lean = tent.reduce((sum, weight, tap) => sum + weight * gaps[tap], 0);
  const spread = tent.reduce((sum, weight, tap) => sum + weight * gaps[tap] * gaps[tap], 0);
  const scale = 1 / (total * spread - lean * lean);
  return { first, weights: tent.map((weight, tap) => weight * (spread - lean * gaps[tap]) * scale) };
}
