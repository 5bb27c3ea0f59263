import {
  directionOf,
  DIRECTIONS,
  heightOf,
  mix,
  squeeze,
  stiffnessFor,
  stir,
  vectorOf,
  VECTORS_3D,
  VECTORS_4D,
  wrap,
} from './lattice.js';
import { Octave, type OctaveSettings } from './octave.js';
import type { Recipe } from './settings.js';

/** The degree of each fade's polynomial. White noise is value noise that does not fade at all. */
const DEGREES = { linear: 1, cubic: 3, quintic: 5 };

/** These give Perlin noise the same contrast in every dimension. Unscaled, it reaches half a cell's diagonal. */
const SCALE_2D = Math.SQRT2;
const SCALE_3D = 1.8;
const SCALE_4D = 2.1;
const STIFFNESS_3D = stiffnessFor((SCALE_3D * Math.sqrt(3)) / 2);
const STIFFNESS_4D = stiffnessFor(SCALE_4D);

/** Blends what the corners of a square cell hold: slopes for Perlin noise, and heights for value and white noise. */
export class SquareOctave extends Octave {
  readonly #hasSlopes: boolean;
  readonly #degree: number;
  /** For each axis of the point in space at hand: the lattice lines round it, how far between them it is, and its fade. */
  readonly #lows = new Int32Array(4);
  readonly #highs = new Int32Array(4);
  readonly #parts = new Float64Array(4);
  readonly #fades = new Float64Array(4);

  constructor(settings: OctaveSettings, { kind, fade }: Recipe) {
    super(settings);
    this.#hasSlopes = kind === 'perlin';
    this.#degree = kind === 'white' ? 0 : DEGREES[fade];
  }

  inPlane(x: number, y: number): number {
    const column = Math.floor(x);
    const row = Math.floor(y);
    const left = wrap(column, this.periods[0]);
    const right = wrap(column + 1, this.periods[0]);
    const top = stir(this.hash, wrap(row, this.periods[1]));
    const bottom = stir(this.hash, wrap(row + 1, this.periods[1]));
    const across = x - column;
    const down = y - row;
    const fadeX = fade(across, this.#degree);
    const fadeY = fade(down, this.#degree);
    const [a, b, c, d] = [stir(top, left), stir(top, right), stir(bottom, left), stir(bottom, right)];
    if (!this.#hasSlopes)
      return mix(mix(heightOf(a), heightOf(b), fadeX), mix(heightOf(c), heightOf(d), fadeX), fadeY);
    const dot = (hash: number, dx: number, dy: number): number =>
      DIRECTIONS[directionOf(hash)] * dx + DIRECTIONS[directionOf(hash) + 1] * dy;
    return (
      SCALE_2D *
      mix(
        mix(dot(a, across, down), dot(b, across - 1, down), fadeX),
        mix(dot(c, across, down - 1), dot(d, across - 1, down - 1), fadeX),
        fadeY,
      )
    );
  }

  inSpace(point: Float64Array, dimensions: number): number {
    for (let axis = 0; axis < dimensions; axis++) {
      const cell = Math.floor(point[axis]);
      this.#lows[axis] = wrap(cell, this.periods[axis]);
      this.#highs[axis] = wrap(cell + 1, this.periods[axis]);
      this.#parts[axis] = point[axis] - cell;
      this.#fades[axis] = fade(point[axis] - cell, this.#degree);
    }
    if (dimensions === 3) {
      const value = this.#inCube(this.hash, VECTORS_3D, 0);
      return this.#hasSlopes ? squeeze(SCALE_3D * value, STIFFNESS_3D) : value;
    }
    const before = this.#inCube(stir(this.hash, this.#lows[3]), VECTORS_4D, this.#parts[3]);
    const after = this.#inCube(stir(this.hash, this.#highs[3]), VECTORS_4D, this.#parts[3] - 1);
    const value = mix(before, after, this.#fades[3]);
    return this.#hasSlopes ? squeeze(SCALE_4D * value, STIFFNESS_4D) : value;
  }

  #inCube(hash: number, vectors: Float64Array, w: number): number {
    const [lows, highs, parts, fades] = [this.#lows, this.#highs, this.#parts, this.#fades];
    let sum = 0;
    for (let edge = 0; edge < 4; edge++) {
      const isBelow = edge & 1;
      const isBehind = edge >> 1;
      const line = stir(stir(hash, isBehind ? highs[2] : lows[2]), isBelow ? highs[1] : lows[1]);
      const left = stir(line, lows[0]);
      const right = stir(line, highs[0]);
      const weight = (isBelow ? fades[1] : 1 - fades[1]) * (isBehind ? fades[2] : 1 - fades[2]);
      if (this.#hasSlopes) {
        const x = parts[0];
        const y = parts[1] - isBelow;
        const z = parts[2] - isBehind;
        const a = vectorOf(left);
        const b = vectorOf(right);
        const from = vectors[a] * x + vectors[a + 1] * y + vectors[a + 2] * z + vectors[a + 3] * w;
        const to = vectors[b] * (x - 1) + vectors[b + 1] * y + vectors[b + 2] * z + vectors[b + 3] * w;
        sum += weight * mix(from, to, fades[0]);
      } else sum += weight * mix(heightOf(left), heightOf(right), fades[0]);
    }
    return sum;
  }
}

function fade(part: number, degree: number): number {
  if (degree === 5) return part * part * part * (part * (part * 6 - 15) + 10);
  return degree === 3 ? part * part * (3 - 2 * part) : part * degree;
}
