import { invalidArgument } from '../../core/errors.js';
import { checkBetween } from '../../core/settings.js';
import { Fractal } from './fractal.js';
import { wrap } from './lattice.js';
import { AXES, FARTHEST, recipeOf, type NoiseFieldSettings, type NoiseSettings } from './settings.js';
import { warpOf } from './warp.js';

/** A value from -1 to 1 for a point of one to four coordinates. Simplex and Worley noise take up to three. */
export type Noise = (x: number, y?: number, z?: number, w?: number) => number;

/** Noise as a function of position. Given the settings of a `noiseField`, it is the function which that field samples. */
export function createNoise(settings: NoiseSettings | NoiseFieldSettings): Noise {
  const recipe = recipeOf(settings, false);
  const { kind, periods } = recipe;
  const [periodX, periodY] = periods;
  const fractal = new Fractal(recipe, 'noise');
  const warp = warpOf(recipe);
  const point = new Float64Array(4);
  const pushed = new Float64Array(4);

  function inPlane(x: number, y: number): number {
    if (!warp) return fractal.inPlane(x, y);
    const { pushes, reach } = warp;
    return fractal.inPlane(x + reach * pushes[0].inPlane(x, y), y + reach * pushes[1].inPlane(x, y));
  }

  function inSpace(dimensions: number): number {
    for (let axis = 0; axis < dimensions; axis++) point[axis] = wrap(point[axis], periods[axis]);
    if (!warp) return fractal.inSpace(point, dimensions);
    for (let axis = 0; axis < dimensions; axis++)
      pushed[axis] = point[axis] + warp.reach * warp.pushes[axis].inSpace(point, dimensions);
    return fractal.inSpace(pushed, dimensions);
  }

  return (x, y = 0, z, w) => {
    checkCoordinate(0, x);
    checkCoordinate(1, y);
    if (z === undefined && w === undefined) return inPlane(wrap(x, periodX), wrap(y, periodY));
    checkCoordinate(2, z);
    point[0] = x;
    point[1] = y;
    point[2] = z;
    if (w === undefined) return inSpace(3);
    if (kind === 'simplex' || kind === 'worley')
      throw invalidArgument('w', w, `left out, since ${kind} noise has at most three dimensions`);
    checkCoordinate(3, w);
    point[3] = w;
    return inSpace(4);
  };
}

function checkCoordinate(axis: number, value: number | undefined): asserts value is number {
  checkBetween(AXES[axis], value as number, -FARTHEST, FARTHEST);
}
