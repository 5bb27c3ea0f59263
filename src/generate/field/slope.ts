import { checkPositive } from '../../core/checks.js';
import { emptyField, type Field } from '../../core/field.js';
import { checkFiniteField } from '../../core/field-checks.js';

/** Rise over run in the steepest direction, so 1 is 45°. `spacing` is the distance between samples. */
export function slopeField(field: Field, spacing = 1): Field {
  checkFiniteField(field);
  checkPositive('spacing', spacing);
  const { width, height, values } = field;
  const result = emptyField(width, height);
  const slopes = result.values;
  for (let y = 0; y < height; y++) {
    const row = y * width;
    const above = y > 0 ? row - width : row;
    const below = y < height - 1 ? row + width : row;
    const perRow = below - above > width ? 0.5 : 1;
    for (let x = 0; x < width; x++) {
      const left = x > 0 ? x - 1 : x;
      const right = x < width - 1 ? x + 1 : x;
      const across = (values[row + right] - values[row + left]) * (right - left > 1 ? 0.5 : 1);
      const down = (values[below + x] - values[above + x]) * perRow;
      slopes[row + x] = Math.sqrt(across * across + down * down) / spacing;
    }
  }
  return result;
}
