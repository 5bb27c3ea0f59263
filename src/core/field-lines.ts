import { emptyField, type Field } from './field.js';

/** As many columns as share a line of the processor's cache. */
const COLUMNS_AT_ONCE = 16;

/** Fills `result` from `line`, one row or column. */
export type LineFilter = (line: Float32Array, result: Float32Array) => void;

export function filterRows(field: Field, filter: LineFilter, width = field.width): Field {
  const result = emptyField(width, field.height);
  for (let y = 0; y < field.height; y++) filter(rowOf(field, y), rowOf(result, y));
  return result;
}

/** The result may be the field itself. */
export function filterColumns(field: Field, filter: LineFilter, result = field): Field {
  const { width } = field;
  const lines = emptyField(field.height, Math.min(COLUMNS_AT_ONCE, width));
  const filtered = emptyField(result.height, lines.height);
  for (let left = 0; left < width; left += COLUMNS_AT_ONCE) {
    const count = Math.min(COLUMNS_AT_ONCE, width - left);
    gather(field, left, count, lines);
    for (let line = 0; line < count; line++) filter(rowOf(lines, line), rowOf(filtered, line));
    scatter(filtered, left, count, result);
  }
  return result;
}

function rowOf({ width, values }: Field, y: number): Float32Array {
  return values.subarray(y * width, (y + 1) * width);
}

function gather(
  { width, height, values }: Field,
  left: number,
  count: number,
  { values: lines }: Field,
): void {
  for (let y = 0; y < height; y++)
    for (let line = 0; line < count; line++) lines[line * height + y] = values[y * width + left + line];
}

function scatter(
  { values: lines }: Field,
  left: number,
  count: number,
  { width, height, values }: Field,
): void {
  for (let y = 0; y < height; y++)
    for (let line = 0; line < count; line++) values[y * width + left + line] = lines[line * height + y];
}
