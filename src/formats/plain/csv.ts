import { describe } from '../../core/errors.js';
import { createLevel } from '../../level/create.js';
import type { Level } from '../../level/level.js';
import { badFile } from '../files/problems.js';
import { checkSizeAt } from '../header.js';
import { lineError, LineReader, type Line } from '../lines.js';
import { checkRowLength } from '../rows.js';
import { distinctValues, valueArray } from '../values.js';

/**
 * Reads rows of whole numbers. 0 is floor and any other a wall, unless there is a -1: that is Tiled's empty cell.
 * `given` is the separator, if it is known.
 */
export function readCsvLevel(text: string, given?: RegExp): Level {
  const rows: Int32Array[] = [];
  let separator: RegExp | string | undefined = given;
  for (const line of new LineReader(text)) {
    // Spreadsheets add empty rows, and a line that names the separator.
    if (/^([\s,;"]*|"?sep=.?"?)$/i.test(line.text)) continue;
    separator ??= [';', '\t', ',', '|'].find((mark) => line.text.includes(mark)) ?? /\s+/;
    const fields = line.text.split(separator, 2 * 65_536);
    // LDtk ends each row with a comma.
    while (fields.length > 1 && /^\s*("")?\s*$/.test(fields[fields.length - 1])) fields.pop();
    checkSizeAt(line, fields.length, rows.length + 1);
    const row = new Int32Array(fields.length);
    for (let x = 0; x < row.length; x++) row[x] = numberOf(fields[x], x, line);
    if (rows.length > 0) checkRowLength(line, row.length, rows[0].length, 'the first row has');
    rows.push(row);
  }
  if (rows.length === 0) throw badFile('The file is empty.');
  const [width, height] = [rows[0].length, rows.length];
  const numbers = new Int32Array(width * height);
  rows.forEach((row, y) => numbers.set(row, y * width));
  const distinct = distinctValues(numbers);
  const floor = distinct.includes(-1) ? -1 : 0;
  const legend = distinct.map((value) => ({
    value,
    name: '',
    surface: value === floor ? {} : { walkable: false },
  }));
  const values = valueArray(legend, numbers.length);
  values.set(numbers);
  return createLevel({ width, height, values, legend });
}

function numberOf(field: string, x: number, line: Line): number {
  let value = Number(field);
  // Spreadsheets add quotes and a decimal comma, and NumPy an exponent.
  if (Number.isNaN(value)) value = Number(field.replaceAll('"', '').replace(/,00?\s*$/, ''));
  if (value === 0 && field !== '0' && !/\d/.test(field)) value = NaN;
  // Tiled writes a flipped tile with its top bit set, signed or not.
  if (value >>> 0 === value || (value | 0) === value) return value;
  const problem =
    field.trim() === ''
      ? `has nothing in column ${x + 1}`
      : `has ${describe(field.trim())} in column ${x + 1}`;
  throw lineError(line, `${problem}. A CSV map has a whole number in every cell, and no headings.`);
}
