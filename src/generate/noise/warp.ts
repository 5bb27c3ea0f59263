import { Fractal } from './fractal.js';
import { AXES, type Recipe } from './settings.js';

/** Noise for each axis, which pushes a point along it by up to `reach`. */
export interface Warp {
  pushes: Fractal[];
  reach: number;
}

/** It is smooth whatever it warps, so that it bends the noise without tearing it. */
export function warpOf(recipe: Recipe): Warp | undefined {
  if (recipe.warp === 0) return undefined;
  const smooth: Recipe = {
    ...recipe,
    kind: 'perlin',
    fade: 'quintic',
    ridged: false,
    octaves: 2,
    gain: 0.5,
    lacunarity: 2,
    frequency: recipe.frequency / 2,
  };
  return {
    pushes: AXES.map((axis) => new Fractal(smooth, `warp ${axis}`)),
    reach: recipe.warp / recipe.frequency,
  };
}
