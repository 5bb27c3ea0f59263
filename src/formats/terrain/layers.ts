import { emptyField, type Field } from '../../core/field.js';
import { pngOf } from './png.js';

/** How many surfaces share a splat map. */
export const CHANNELS = ['r', 'g', 'b', 'a'] as const;

/**
 * Each weight in turn as bytes, which sum to 255 at every pixel. It is the running total that is rounded, so
 * that the errors do not add up.
 */
export function* weightBytes(weights: readonly Field[], side: number): Generator<Uint8Array, void> {
  const total = emptyField(weights[0].width, weights[0].height);
  const given = new Uint8Array(side * side);
  for (const [index, { values }] of weights.entries()) {
    for (let at = 0; at < values.length; at++) total.values[at] += values[at];
    const bytes =
      index < weights.length - 1 ? bytesOfShares(total, side) : new Uint8Array(side * side).fill(255);
    for (let at = 0; at < bytes.length; at++) {
      bytes[at] = Math.max(0, bytes[at] - given[at]);
      given[at] += bytes[at];
    }
    yield bytes;
  }
}

/** Values from 0 to 1 as bytes, corner on corner. It is linear, so weights keep their sum. */
export function bytesOfShares({ width, values }: Field, side: number): Uint8Array {
  const bytes = new Uint8ClampedArray(side * side);
  const step = (width - 1) / (side - 1);
  const line = new Float32Array(width + 1);
  for (let y = 0; y < side; y++) {
    const row = Math.min(Math.floor(y * step), width - 2);
    for (let x = 0, at = row * width; x < width; x++, at++)
      line[x] = 255 * (values[at] + (y * step - row) * (values[at + width] - values[at]));
    for (let x = 0; x < side; x++) {
      const column = (x * step) | 0;
      bytes[y * side + x] = line[column] + (x * step - column) * (line[column + 1] - line[column]);
    }
  }
  return new Uint8Array(bytes.buffer);
}

/** Takes the next four layers. Channels that are left over are 0. */
export function splatPng(layers: Iterator<Uint8Array, void>, side: number): Uint8Array {
  const data = new Uint8Array(4 * side * side);
  for (let channel = 0; channel < CHANNELS.length; channel++) {
    const { done, value } = layers.next();
    if (done) break;
    for (let at = 0; at < value.length; at++) data[4 * at + channel] = value[at];
  }
  return pngOf(data, side, 4);
}
