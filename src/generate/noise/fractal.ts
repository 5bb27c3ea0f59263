import { Random } from '../../core/random.js';
import { KNEE, squeeze, stiffnessFor } from './lattice.js';
import { ROWS_AT_ONCE, type Octave, type OctaveSettings } from './octave.js';
import type { Recipe } from './settings.js';
import { SimplexOctave } from './simplex.js';
import { SquareOctave } from './square.js';
import { WorleyOctave } from './worley.js';

/**
 * An average of octaves fades towards 0 as they grow in number, so it is kept at this share of one octave's contrast,
 * which is about the same for every kind. Worley and ridged noise are not centred on 0, and are only averaged.
 */
const CONTRASTS = { perlin: 1, value: 0.78, simplex: 0.65, white: 0.6, worley: 0 };

/** Gives a few rows of values, in arrays that each call overwrites. */
export type RowSampler = (ys: Float64Array) => Float64Array[];

/** The sum of a recipe's octaves, from -1 to 1. */
export class Fractal {
  /** Its only octave, if there is nothing to add to that or fold. */
  readonly lone: Octave | undefined;
  readonly #octaves: Octave[];
  readonly stiffness: number;
  /** Ridged octaves are folded before they are weighed, so they leave that to these. */
  readonly #ridgeWeights: Float64Array | undefined;

  constructor(recipe: Recipe, name: string) {
    const strengths = powersOf(recipe.gain, recipe.octaves);
    const total = strengths.reduce((sum, strength) => sum + strength);
    const spread = Math.sqrt(strengths.reduce((sum, strength) => sum + strength * strength, 0));
    const largest = recipe.ridged ? 1 : Math.max((CONTRASTS[recipe.kind] * total) / spread, 1);
    this.stiffness = stiffnessFor(largest);
    const weights = strengths.map((strength) => (strength * largest) / total);
    this.#ridgeWeights = recipe.ridged ? new Float64Array(weights) : undefined;
    const random = new Random(recipe.seed).fork(`${recipe.kind} ${name}`);
    let shifts = recipe.periods.map(() => random.next());
    this.#octaves = powersOf(recipe.lacunarity, recipe.octaves).map((fineness, index) => {
      const settings = {
        hash: random.integer(-0x8000_0000, 0x7fff_ffff) | 0,
        weight: recipe.ridged ? 1 : weights[index],
        shifts: recipe.kind === 'white' ? [0, 0, 0, 0] : shifts,
      };
      // The next lattice's lines fall midway between any that would lie on this one's.
      shifts = shifts.map((shift) => (shift * recipe.lacunarity + 0.5) % 1);
      return octaveOf(recipe, recipe.frequency * fineness, settings);
    });
    this.lone = recipe.octaves === 1 && !recipe.ridged ? this.#octaves[0] : undefined;
  }

  at(point: Float64Array, dimensions: number): number {
    const octaves = this.#octaves;
    const ridgeWeights = this.#ridgeWeights;
    let sum = 0;
    for (let index = 0; index < octaves.length; index++) {
      const value =
        dimensions === 2 ? octaves[index].inPlane(point, 0) : octaves[index].inSpace(point, dimensions);
      sum += ridgeWeights ? ridgeWeights[index] * ridge(value) : value;
    }
    return squeeze(sum, this.stiffness);
  }

  /** For so many points at a time, each an x and then a y. It gives their values in an array that it overwrites. */
  scattered(count: number): (points: Float64Array) => Float64Array {
    const ridgeWeights = this.#ridgeWeights;
    const [sums, unfolded] = [0, 1].map(() => new Float64Array(count));
    return (points) => {
      sums.fill(0);
      this.#octaves.forEach((octave, index) => {
        octave.addInPlane(points, ridgeWeights ? unfolded : sums);
        if (ridgeWeights) moveRidges(unfolded, ridgeWeights[index], sums);
      });
      squeezeAll(sums, this.stiffness);
      return sums;
    };
  }

  rows(xs: Float64Array): RowSampler {
    const adders = this.#octaves.map((octave) => octave.rows(xs));
    const ridgeWeights = this.#ridgeWeights;
    const [sums, unfolded] = [0, 1].map(() =>
      Array.from({ length: ROWS_AT_ONCE }, () => new Float64Array(xs.length)),
    );
    return (ys) => {
      for (const row of sums) row.fill(0);
      adders.forEach((add, octave) => {
        add(ys, ridgeWeights ? unfolded : sums);
        if (ridgeWeights)
          sums.forEach((row, index) => moveRidges(unfolded[index], ridgeWeights[octave], row));
      });
      for (const row of sums) squeezeAll(row, this.stiffness);
      return sums;
    };
  }
}

function ridge(value: number): number {
  const crest = 1 - Math.abs(value);
  return 2 * crest * crest - 1;
}

function moveRidges(unfolded: Float64Array, weight: number, sums: Float64Array): void {
  for (let index = 0; index < sums.length; index++) {
    sums[index] += weight * ridge(unfolded[index]);
    unfolded[index] = 0;
  }
}

function squeezeAll(values: Float64Array, stiffness: number): void {
  const knee = KNEE;
  for (let index = 0; index < values.length; index++)
    if (Math.abs(values[index]) > knee) values[index] = squeeze(values[index], stiffness);
}

function powersOf(base: number, count: number): number[] {
  const powers = [1];
  while (powers.length < count) powers.push(powers[powers.length - 1] * base);
  return powers;
}

function octaveOf(
  recipe: Recipe,
  frequency: number,
  rest: Omit<OctaveSettings, 'scales' | 'periods'>,
): Octave {
  const periods = recipe.periods.map((period) => period && Math.max(Math.round(period * frequency), 1));
  const scales = recipe.periods.map((period, axis) => (period ? periods[axis] / period : frequency));
  const settings = { ...rest, scales, periods };
  if (recipe.kind === 'worley') return new WorleyOctave(settings, recipe);
  if (recipe.kind !== 'simplex') return new SquareOctave(settings, recipe);
  return new SimplexOctave(settings);
}
