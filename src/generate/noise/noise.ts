import { invalidArgument } from '../../core/errors.js';
import { Fractal } from './fractal.js';
import { squeeze, wrap } from './lattice.js';
import { FARTHEST, recipeOf, type NoiseFieldSettings, type NoiseSettings } from './settings.js';
import { warpOf } from './warp.js';

/** A value from -1 to 1 for a point of one to four coordinates. Simplex and Worley noise take up to three. */
export type NoiseFunction = (x: number, y?: number, z?: number, w?: number) => number;

/** Noise as a function of position. Given the settings of a `noiseField`, it is the function which that field samples. */
export function createNoise(settings: NoiseSettings | NoiseFieldSettings): NoiseFunction {
  const recipe = recipeOf(settings, false);
  const { kind, periods } = recipe;
  const isTiled = periods.some(Boolean);
  const fractal = new Fractal(recipe, 'noise');
  const warp = warpOf(recipe);
  // One plain octave, the default, does so little that the calls on the way to it would be a sixth of its time.
  const lone = isTiled || warp ? undefined : fractal.lone;
  const point = new Float64Array(4);
  const pushed = new Float64Array(4);

  function valueAtPoint(dimensions: number): number {
    if (isTiled) for (let axis = 0; axis < dimensions; axis++) point[axis] = wrap(point[axis], periods[axis]);
    if (!warp) return fractal.at(point, dimensions);
    for (let axis = 0; axis < dimensions; axis++)
      pushed[axis] = point[axis] + warp.reach * warp.pushes[axis].at(point, dimensions);
    return fractal.at(pushed, dimensions);
  }

  return (x, y = 0, z, w) => {
    point[0] = checked('x', x);
    point[1] = checked('y', y);
    // Adding 0 turns -0 into 0, as a sum of octaves does.
    if (z === undefined && w === undefined)
      return lone ? squeeze(0 + lone.inPlane(point, 0), fractal.stiffness) : valueAtPoint(2);
    point[2] = checked('z', z);
    if (w === undefined) return valueAtPoint(3);
    if (kind === 'simplex' || kind === 'worley')
      throw invalidArgument('w', w, `left out, since ${kind} noise has at most three dimensions`);
    point[3] = checked('w', w);
    return valueAtPoint(4);
  };
}

function checked(name: string, coordinate: number | undefined): number {
  if (typeof coordinate === 'number' && Math.abs(coordinate) <= FARTHEST) return coordinate;
  throw invalidArgument(name, coordinate, 'a number within ±2⁵³');
}
