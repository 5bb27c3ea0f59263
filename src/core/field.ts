import { checkCount, checkObject } from './checks.js';
import { invalidArgument } from './errors.js';

/** A number at each point of a lattice, row by row: the one at (x, y) is `values[y * width + x]`. */
export interface Field {
  /** How many samples a row has. */
  width: number;
  /** How many rows of samples there are. */
  height: number;
  /** Row by row from the top: the one at (x, y) is `values[y * width + x]`. */
  values: Float32Array;
}

export function emptyField(width: number, height: number): Field {
  return { width, height, values: new Float32Array(width * height) };
}

/** The smallest field that has corners to stretch. */
export function uniformField(value: number): Field {
  return { width: 2, height: 2, values: new Float32Array(4).fill(value) };
}

/** It does not look at single values. */
export function checkField(name: string, field: Field): void {
  checkObject(name, field);
  const { width, height, values } = field;
  checkCount(`${name}.width`, width);
  checkCount(`${name}.height`, height);
  if (!ArrayBuffer.isView(values) || values.length !== width * height)
    throw invalidArgument(`${name}.values`, values, `a Float32Array of ${width} × ${height} numbers`);
}

/** Linear between the four nearest values. Beyond the edge it is that of the edge. */
export function valueAt({ width, height, values }: Field, x: number, y: number): number {
  const across = x < 0 ? 0 : x > width - 1 ? width - 1 : x;
  const down = y < 0 ? 0 : y > height - 1 ? height - 1 : y;
  const column = across | 0;
  const row = down | 0;
  const above = row * width + column;
  const below = row < height - 1 ? above + width : above;
  const right = column < width - 1 ? 1 : 0;
  const top = values[above] + (across - column) * (values[above + right] - values[above]);
  const bottom = values[below] + (across - column) * (values[below + right] - values[below]);
  return top + (down - row) * (bottom - top);
}
