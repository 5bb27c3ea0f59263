import { cos, sin } from '../../core/maths.js';
import { Random } from '../../core/random.js';

const DIRECTION_COUNT = 256;
/** A multiple of the 24 ways to flip and cycle three axes, and of the 64 for four. */
const VECTOR_COUNT = 384;
/** Values nearer to 0 than this are never squeezed. */
export const KNEE = 0.75;

/** Unit vectors evenly round a circle: x, then y. */
const DIRECTIONS = Float64Array.from({ length: 2 * DIRECTION_COUNT }, (_, index) =>
  Math.fround((index % 2 ? sin : cos)((2 * Math.PI * ((index >> 1) + 0.5)) / DIRECTION_COUNT)),
);

/** Unit vectors, of four numbers each, in three dimensions and in four. */
export const VECTORS_3D = unitVectors(3);
export const VECTORS_4D = unitVectors(4);

/** Mixes one more whole coordinate into a hash. With no table to index, nothing repeats within 2³² cells. */
export function stir(hash: number, coordinate: number): number {
  let mixed = hash ^ Math.imul(coordinate, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x21f0aaad);
  return Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
}

/** Writes a hash's unit vector in the plane. */
export function setDirection(into: Float64Array, at: number, hash: number): void {
  const start = (hash >>> 24) << 1;
  into[at] = DIRECTIONS[start];
  into[at + 1] = DIRECTIONS[start + 1];
}

/** Where a hash's vector starts in `VECTORS_3D` and `VECTORS_4D`. */
export function vectorOf(hash: number): number {
  return (((hash >>> 16) * VECTOR_COUNT) >>> 16) << 2;
}

/** From -1 to 1. */
export function heightOf(hash: number): number {
  return hash / 0x8000_0000;
}

/** A period of 0 means none. */
export function wrap(coordinate: number, period: number): number {
  return period === 0 ? coordinate : coordinate - Math.floor(coordinate / period) * period;
}

/** The stiffness with which `squeeze` takes `largest` to 1. */
export function stiffnessFor(largest: number): number {
  return 1 / (1 - KNEE) - 1 / (largest - KNEE);
}

/** Bends the rare large values smoothly into -1 to 1. To scale for them would leave the rest faint, and to clip, flat. */
export function squeeze(value: number, stiffness: number): number {
  const excess = Math.abs(value) - KNEE;
  if (excess <= 0) return value;
  const size = Math.min(KNEE + excess / (1 + stiffness * excess), 1);
  return value < 0 ? -size : size;
}

/** Each random vector comes with every flip and cycle of its axes, so that the set favours no direction. */
function unitVectors(dimensions: number): Float64Array {
  const random = new Random(dimensions);
  const vectors = new Float64Array(4 * VECTOR_COUNT);
  for (let start = 0; start < vectors.length;) {
    const parts = Array.from({ length: dimensions }, () => random.next());
    const length = Math.sqrt(parts.reduce((sum, part) => sum + part * part, 0));
    if (length > 1) continue;
    for (let form = 0; form < dimensions << dimensions; form++, start += 4) {
      for (let axis = 0; axis < dimensions; axis++) {
        const part = parts[(axis + (form >> dimensions)) % dimensions] / length;
        vectors[start + axis] = (form >> axis) & 1 ? -part : part;
      }
    }
  }
  return vectors;
}
