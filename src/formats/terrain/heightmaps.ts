import type { Field } from '../../core/field.js';
import { resizeField } from '../../core/resize.js';
import { pngOf } from './png.js';

export const UNITY_SIZES = [33, 65, 129, 257, 513, 1025, 2049, 4097] as const;
export const UNREAL_SIZES = [127, 253, 505, 1009, 2017, 4033] as const;

/** Both engines divide a sample by this, and not by the greatest that it can be. */
const STEPS = 65536;

/** The whole number of metres that the steps of a heightmap span. */
export function heightRangeOf({ values }: Field): number {
  let highest = 0;
  for (let at = 0; at < values.length; at++) if (values[at] > highest) highest = values[at];
  return Math.floor(highest) + 1;
}

/** Little-endian, with no header. */
export function rawHeightmap(heights: Field, side: number, range: number): Uint8Array {
  const steps = stepsOf(heights, side, range);
  const view = new DataView(steps.buffer);
  for (let at = 0; at < steps.length; at++) view.setUint16(2 * at, steps[at], true);
  return new Uint8Array(steps.buffer);
}

export function pngHeightmap(heights: Field, side: number, range: number): Uint8Array {
  return pngOf(stepsOf(heights, side, range), side, 1);
}

/** Only water is 0, however low the land beside it. */
function stepsOf(heights: Field, side: number, range: number): Uint16Array {
  const { values } = heights.width === side ? heights : resizeField(heights, side, side);
  const steps = new Uint16Array(values.length);
  for (let at = 0; at < values.length; at++)
    if (values[at] > 0)
      steps[at] = Math.min(STEPS - 1, Math.max(1, Math.round((values[at] / range) * STEPS)));
  return steps;
}
