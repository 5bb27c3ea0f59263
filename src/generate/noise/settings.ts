import { checkChoice, checkFlag, checkSeed } from '../../core/checks.js';
import type { Point } from '../../core/point.js';
import { checkBetween, checkKeys, checkWholeBetween } from '../../core/settings.js';
import type { Seeded } from '../settings.js';

export const AXES = ['x', 'y', 'z', 'w'] as const;
export const FARTHEST = Number.MAX_SAFE_INTEGER;

const KINDS = ['perlin', 'simplex', 'value', 'white', 'worley'] as const;
const FADES = ['linear', 'cubic', 'quintic'] as const;
const FEATURES = ['nearest', 'second', 'border', 'cell'] as const;
const FIELD_KEYS = ['width', 'height', 'offset'] as const;
const KEYS = [
  ...['seed', 'kind', 'frequency', 'octaves', 'gain', 'lacunarity', 'ridged', 'warp', 'period'],
  ...['fade', 'feature', ...FIELD_KEYS],
];
const FIELD_FREQUENCY = 1 / 32;

/** The settings of `createNoise`. A seed alone gives one octave of Perlin noise. */
export interface NoiseSettings extends Seeded {
  /** By default 'perlin'. */
  kind?: (typeof KINDS)[number];
  /** Features per unit. By default 1; but for a field, whose unit is a sample, 1/32 unless the noise is white. */
  frequency?: number;
  /** Layers of ever finer detail, 1 to 24. By default 1. */
  octaves?: number;
  /** Each octave's strength against the one before, 0 to 2. By default 0.5. */
  gain?: number;
  /** Each octave's frequency against the one before, 1 to 8. By default 2. */
  lacunarity?: number;
  /** Folds each octave into sharp crests. */
  ridged?: boolean;
  /** How far other noise pushes each point at most, in features, 0 to 100. By default 0. */
  warp?: number;
  /** The noise repeats after this many units, along every axis or along those named. */
  period?: number | { x?: number; y?: number; z?: number; w?: number };
  /** How Perlin and value noise blend between lattice points. By default 'quintic', the smoothest. */
  fade?: (typeof FADES)[number];
  /**
   * What Worley noise tells of its scattered points: the distance to the 'nearest' (the default) or the 'second'
   * nearest, their difference, which is least on a 'border', or one value for the nearest point's whole 'cell'.
   */
  feature?: (typeof FEATURES)[number];
}

/** The settings of `noiseField`: a noise, and the part of it to sample. */
export interface NoiseFieldSettings extends NoiseSettings {
  /** In samples. By default 256. */
  width?: number;
  /** In samples. By default 256, whatever the width. */
  height?: number;
  /** Where the first sample lies in the endless noise. By default (0, 0). */
  offset?: Point;
}

/** Checked settings, with none left out. */
export interface Recipe extends Required<Omit<NoiseSettings, 'period'>> {
  /** For each axis, or 0 if it does not repeat. */
  periods: number[];
}

export function recipeOf(settings: NoiseFieldSettings, isField: boolean): Recipe {
  checkKeys('settings', settings, KEYS);
  const {
    seed,
    kind = 'perlin',
    octaves = 1,
    gain = 0.5,
    lacunarity = 2,
    ridged = false,
    warp = 0,
  } = settings;
  const isInSamples = isField || FIELD_KEYS.some((key) => settings[key] !== undefined);
  const { frequency = isInSamples && kind !== 'white' ? FIELD_FREQUENCY : 1 } = settings;
  const { fade = 'quintic', feature = 'nearest' } = settings;
  checkSeed(seed);
  checkChoice('kind', kind, KINDS);
  checkBetween('frequency', frequency, 1e-12, 1e6);
  checkWholeBetween('octaves', octaves, 1, 24);
  checkBetween('gain', gain, 0, 2);
  checkBetween('lacunarity', lacunarity, 1, 8);
  checkFlag('ridged', ridged);
  checkBetween('warp', warp, 0, 100);
  checkChoice('fade', fade, FADES);
  checkChoice('feature', feature, FEATURES);
  const periods = periodsOf(settings.period);
  return { seed, kind, frequency, octaves, gain, lacunarity, ridged, warp, periods, fade, feature };
}

function periodsOf(period: NoiseSettings['period']): number[] {
  const isByAxis = typeof period === 'object';
  if (isByAxis) checkKeys('period', period, AXES);
  return AXES.map((axis) => {
    const length = isByAxis ? period[axis] : period;
    if (length !== undefined) checkBetween(isByAxis ? `period.${axis}` : 'period', length, 1e-6, FARTHEST);
    return length ?? 0;
  });
}
