import { emptyField, type Field } from '../../core/field.js';
import { cos, sin } from '../../core/maths.js';
import type { Random } from '../../core/random.js';
import type { TerrainRecipe } from '../../level/terrain/recipe.js';
import { createNoise } from '../noise/noise.js';
import { seedFrom } from './stage.js';

/** x and y run from -1 to 1. */
type Lean = (x: number, y: number) => number;

/** With less of the map than this, what surrounds a lake or an island would be only a square frame. */
const LEAST_RIM = 0.13;

const LEANS: Record<TerrainRecipe['shape'], (random: Random, hasRim: boolean) => Lean> = {
  lake: bowl,
  island: (random, hasRim) => {
    const inverse = bowl(random, hasRim);
    return (x, y) => -inverse(x, y);
  },
  river: valley,
  free: (random) => noiseOf(random, 2.6, 3),
};

/** Whether it is a lake or an island that keeps off the map's edge. */
export function isRimmed({ shape, water }: TerrainRecipe): boolean {
  return (shape === 'lake' && 1 - water >= LEAST_RIM) || (shape === 'island' && water >= LEAST_RIM);
}

/** The large form of a landscape, as a field that is lowest where water is most wanted. */
export function leanOf(recipe: TerrainRecipe, side: number, random: Random): Field {
  const lean = LEANS[recipe.shape](random, isRimmed(recipe));
  const field = emptyField(side, side);
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++)
      field.values[row * side + column] = lean((2 * column) / (side - 1) - 1, (2 * row) / (side - 1) - 1);
  }
  return field;
}

function noiseOf(random: Random, frequency: number, octaves: number): Lean {
  const noise = createNoise({ kind: 'perlin', seed: seedFrom(random), frequency, octaves });
  // Perlin noise is 0 at its origin, which would otherwise be the middle of every map.
  const [left, top] = [random.between(2, 9), random.between(2, 9)];
  return (x, y) => noise(x + left, y + top);
}

/** 0 in the middle and rising outwards, with bays and headlands. With a rim, it is highest all round the edge. */
function bowl(random: Random, hasRim: boolean): Lean {
  const bays = noiseOf(random, 1.7, 3);
  const angle = random.between(0, Math.PI);
  const [alongX, alongY, stretch] = [cos(angle), sin(angle), random.between(0, 1.5)];
  return (x, y) => {
    const aside = x * alongY - y * alongX;
    const fromMiddle = Math.sqrt(x * x + y * y + stretch * aside * aside);
    const nearEdge = hasRim ? 1 / ((1 - x * x) * (1 - y * y) + 0.03) : 0;
    return fromMiddle * (Math.max(1 + 1.3 * bays(x, y), 0.2) + 0.12 * nearEdge);
  };
}

/** 0 along a line that winds from one edge to the opposite one. */
function valley(random: Random): Lean {
  const [bends, banks] = [noiseOf(random, 1, 2), noiseOf(random, 2, 2)];
  const runsDown = random.chance(0.5);
  const [tilt, phase, pace] = [random.between(-0.3, 0.3), random.between(0, 7), random.between(2.5, 5)];
  const middleAt = (along: number): number =>
    tilt * along + 0.2 * sin(phase + pace * along) + 0.3 * bends(along, 0);
  return (x, y) => {
    const [along, across] = runsDown ? [y, x] : [x, y];
    const middle = middleAt(along);
    const drift = (middleAt(along + 0.01) - middle) / 0.01;
    return (Math.abs(across - middle) / Math.sqrt(1 + (drift * drift) / 2)) * (1 + 0.6 * banks(x, y));
  };
}
