import { checkObject } from '../../core/checks.js';
import { emptyField, type Field } from '../../core/field.js';
import { checkBetween } from '../../core/settings.js';
import { checkMapSize } from '../settings.js';
import { Fractal, type RowSampler } from './fractal.js';
import { wrap } from './lattice.js';
import { ROWS_AT_ONCE } from './octave.js';
import { FARTHEST, recipeOf, type NoiseFieldSettings } from './settings.js';
import { warpOf, type Warp } from './warp.js';

const DEFAULT_SIDE = 256;
/** A field is filled in strips, so that what its rows share stays in the processor's cache however wide it is. */
const STRIP_WIDTH = 512;

/**
 * A whole field of noise, far faster than point by point. Sample (i, j) is `createNoise(settings)` at
 * (offset.x + i, offset.y + j), so the chunks of an endless world meet exactly.
 */
export function noiseField(settings: NoiseFieldSettings): Field {
  const recipe = recipeOf(settings, true);
  const { width = DEFAULT_SIDE, height = DEFAULT_SIDE, offset = { x: 0, y: 0 } } = settings;
  checkMapSize(width, height);
  checkObject('offset', offset);
  checkBetween('offset.x', offset.x, -FARTHEST, FARTHEST - width);
  checkBetween('offset.y', offset.y, -FARTHEST, FARTHEST - height);
  const [periodX, periodY] = recipe.periods;
  const fractal = new Fractal(recipe, 'noise');
  const warp = warpOf(recipe);
  const field = emptyField(width, height);
  const ys = new Float64Array(ROWS_AT_ONCE);
  for (let left = 0; left < width; left += STRIP_WIDTH) {
    const strip = new Float64Array(Math.min(STRIP_WIDTH, width - left));
    const xs = strip.map((_, index) => wrap(offset.x + (left + index), periodX));
    const rowsAt = warp ? warpedRows(fractal, warp, xs) : fractal.rows(xs);
    for (let top = 0; top < height; top += ROWS_AT_ONCE) {
      for (let row = 0; row < ROWS_AT_ONCE; row++) ys[row] = wrap(offset.y + (top + row), periodY);
      rowsAt(ys).forEach((values, row) => {
        if (top + row < height) field.values.set(values, (top + row) * width + left);
      });
    }
  }
  return field;
}

/** Warped points no longer lie in rows, so only the pushes share their work. */
function warpedRows(fractal: Fractal, { pushes, reach }: Warp, xs: Float64Array): RowSampler {
  const acrossAt = pushes[0].rows(xs);
  const downAt = pushes[1].rows(xs);
  const valuesAt = fractal.scattered(ROWS_AT_ONCE * xs.length);
  const pushed = new Float64Array(2 * ROWS_AT_ONCE * xs.length);
  return (ys) => {
    const across = acrossAt(ys);
    const down = downAt(ys);
    // They go column by column, so that more of them in turn fall in one cell of a lattice.
    across.forEach((pushesX, row) => {
      const pushesY = down[row];
      for (let index = 0, at = 2 * row; index < xs.length; index++, at += 2 * ROWS_AT_ONCE) {
        pushed[at] = xs[index] + reach * pushesX[index];
        pushed[at + 1] = ys[row] + reach * pushesY[index];
      }
    });
    const sums = valuesAt(pushed);
    across.forEach((values, row) => {
      for (let index = 0; index < xs.length; index++) values[index] = sums[ROWS_AT_ONCE * index + row];
    });
    return across;
  };
}
