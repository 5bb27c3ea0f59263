import { resizeField } from '../../../core/resize.js';
import { eased } from '../../../level/terrain/eased.js';
import type { Terrain } from '../../../level/terrain/terrain.js';
import { noiseField } from '../../noise/noise-field.js';
import { seedFrom, type StageTools } from '../stage.js';

/** The floor of the deepest valley, as a share of the relief. Above 0, so that the noise makes no water. */
const LOWEST = 0.04;

/** Perlin noise, mapped to positive values, times the mask. */
export function heightsStage(terrain: Terrain, { random, progress }: StageTools): void {
  const { size, resolution, relief, hillSize } = terrain.recipe;
  const heights = noiseField({
    kind: 'perlin',
    seed: seedFrom(random),
    width: resolution,
    height: resolution,
    frequency: size / (resolution - 1) / hillSize,
    octaves: 5,
    gain: 0.45,
  });
  progress(0.5);
  const { values } = heights;
  const mask = resizeField(terrain.mask, resolution, resolution).values;
  for (let index = 0; index < values.length; index++) {
    // An S-curve spreads the noise, which is mostly near 0, into broad valleys and tops.
    const hill = eased(0.5 + values[index] / 2);
    values[index] = mask[index] > 0 ? relief * (LOWEST + (1 - LOWEST) * hill) * Math.min(mask[index], 1) : 0;
  }
  terrain.heights = heights;
}
