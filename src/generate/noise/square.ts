import {
  heightOf,
  setDirection,
  squeeze,
  stiffnessFor,
  stir,
  vectorOf,
  VECTORS_3D,
  VECTORS_4D,
  wrap,
} from './lattice.js';
import { Octave, ROWS_AT_ONCE, type OctaveSettings, type RowAdder } from './octave.js';
import { Columns, Lines } from './rows.js';
import type { Recipe } from './settings.js';
import { addSweeps, Sweep } from './sweep.js';

/** The degree of each fade's polynomial. White noise is value noise that does not fade at all. */
const DEGREES = { linear: 1, cubic: 3, quintic: 5 };

/** These give Perlin noise about the same contrast in every dimension. Unscaled, it reaches half a cell's diagonal. */
const SCALE_2D = Math.SQRT2;
const SCALE_3D = 1.7;
const SCALE_4D = 1.9;
const STIFFNESS_3D = stiffnessFor((SCALE_3D * Math.sqrt(3)) / 2);
const STIFFNESS_4D = stiffnessFor(SCALE_4D);

/** Blends what the corners of a square cell hold: slopes for Perlin noise, and heights for value and white noise. */
export class SquareOctave extends Octave {
  readonly #hasSlopes: boolean;
  readonly #degree: number;
  private readonly planeWeight: number;
  /** The square last asked about, and each of its corners' two numbers, as in a `Sweep`. */
  private column = NaN;
  private row = NaN;
  readonly #square = new Float64Array(8);
  /** The cube last asked about, its corners' hashes, and how far through it the point is on each axis. */
  readonly #cell = new Float64Array(4);
  #cubeDimensions = 0;
  readonly #cube = new Int32Array(16);
  readonly #parts = new Float64Array(4);

  constructor(settings: OctaveSettings, { kind, fade }: Recipe) {
    super(settings);
    this.#hasSlopes = kind === 'perlin';
    this.#degree = kind === 'white' ? 0 : DEGREES[fade];
    this.planeWeight = this.weight * (this.#hasSlopes ? SCALE_2D : 1);
  }

  inPlane(points: Float64Array, first: number): number {
    const x = this.placeX(points[first]);
    const y = this.placeY(points[first + 1]);
    const column = Math.floor(x);
    const row = Math.floor(y);
    if (column !== this.column || row !== this.row) {
      this.column = column;
      this.row = row;
      this.#fillSquare();
    }
    const square = this.#square;
    const across = x - column;
    const down = y - row;
    const below = this.planeWeight * fade(down, this.#degree);
    const above = this.planeWeight - below;
    const fromAbove = this.#hasSlopes ? above * down : above;
    const fromBelow = this.#hasSlopes ? below * (down - 1) : below;
    const left =
      (above * square[0] + below * square[4]) * across + (fromAbove * square[1] + fromBelow * square[5]);
    const right =
      (above * square[2] + below * square[6]) * (across - 1) +
      (fromAbove * square[3] + fromBelow * square[7]);
    return left + fade(across, this.#degree) * (right - left);
  }

  /** `inPlane` is too large to be inlined here, so this repeats it, and must give its very bits. */
  addInPlane(points: Float64Array, sums: Float64Array): void {
    const { planeWeight } = this;
    const square = this.#square;
    const degree = this.#degree;
    const hasSlopes = this.#hasSlopes;
    for (let index = 0; index < sums.length; index++) {
      const x = this.placeX(points[2 * index]);
      const y = this.placeY(points[2 * index + 1]);
      const column = Math.floor(x);
      const row = Math.floor(y);
      if (column !== this.column || row !== this.row) {
        this.column = column;
        this.row = row;
        this.#fillSquare();
      }
      const across = x - column;
      const down = y - row;
      const below = planeWeight * fade(down, degree);
      const above = planeWeight - below;
      const fromAbove = hasSlopes ? above * down : above;
      const fromBelow = hasSlopes ? below * (down - 1) : below;
      const left =
        (above * square[0] + below * square[4]) * across + (fromAbove * square[1] + fromBelow * square[5]);
      const right =
        (above * square[2] + below * square[6]) * (across - 1) +
        (fromAbove * square[3] + fromBelow * square[7]);
      sums[index] += left + fade(across, degree) * (right - left);
    }
  }

  rows(xs: Float64Array): RowAdder {
    const places = xs.map((x) => this.place(x, 0));
    const columns = new Columns(places, this.periods[0], 0);
    const fades = columns.parts.map((part) => fade(part, this.#degree));
    const lines = new Lines(2 * ROWS_AT_ONCE, 2 * columns.cells.length, (line, row) =>
      this.#fillLine(line, columns.cells, stir(this.hash, wrap(row, this.periods[1]))),
    );
    const sweeps = Array.from({ length: ROWS_AT_ONCE }, () => new Sweep());
    return (ys, sums) => {
      for (let index = 0; index < ROWS_AT_ONCE; index++) {
        const sweep = sweeps[index];
        const y = this.place(ys[index], 1);
        const row = Math.floor(y);
        sweep.top = lines.at(row);
        sweep.bottom = lines.at(row + 1);
        sweep.below = this.planeWeight * fade(y - row, this.#degree);
        sweep.above = this.planeWeight - sweep.below;
        sweep.fromAbove = this.#hasSlopes ? sweep.above * (y - row) : sweep.above;
        sweep.fromBelow = this.#hasSlopes ? sweep.below * (y - row - 1) : sweep.below;
      }
      addSweeps(sums, sweeps, columns, fades);
    };
  }

  inSpace(point: Float64Array, dimensions: number): number {
    const cell = this.#cell;
    const parts = this.#parts;
    let isKnown = dimensions === this.#cubeDimensions;
    for (let axis = 0; axis < dimensions; axis++) {
      const place = this.place(point[axis], axis);
      const low = Math.floor(place);
      if (low !== cell[axis]) isKnown = false;
      cell[axis] = low;
      parts[axis] = place - low;
    }
    if (!isKnown) this.#fillCube(dimensions);
    const value = this.#blendCube(dimensions);
    if (!this.#hasSlopes) return this.weight * value;
    return (
      this.weight *
      (dimensions === 3 ? squeeze(SCALE_3D * value, STIFFNESS_3D) : squeeze(SCALE_4D * value, STIFFNESS_4D))
    );
  }

  #fillSquare(): void {
    const square = this.#square;
    const hasSlopes = this.#hasSlopes;
    const left = wrap(this.column, this.periods[0]) | 0;
    const right = wrap(this.column + 1, this.periods[0]) | 0;
    for (let side = 0; side < 2; side++) {
      const line = stir(this.hash, wrap(this.row + side, this.periods[1]));
      setCorner(square, 4 * side, stir(line, left), hasSlopes);
      setCorner(square, 4 * side + 2, stir(line, right), hasSlopes);
    }
  }

  #fillLine(corners: Float64Array, cells: Int32Array, line: number): void {
    const hasSlopes = this.#hasSlopes;
    for (let slot = 0; slot < cells.length; slot++)
      setCorner(corners, 2 * slot, stir(line, cells[slot]), hasSlopes);
  }

  /** Each axis doubles the corners, so that bit 0 of a corner's index is its x. */
  #fillCube(dimensions: number): void {
    const cube = this.#cube;
    this.#cubeDimensions = dimensions;
    cube[0] = this.hash;
    for (let axis = dimensions - 1, count = 1; axis >= 0; axis--, count *= 2) {
      const low = wrap(this.#cell[axis], this.periods[axis]);
      const high = wrap(this.#cell[axis] + 1, this.periods[axis]);
      for (let corner = count - 1; corner >= 0; corner--) {
        cube[2 * corner + 1] = stir(cube[corner], high);
        cube[2 * corner] = stir(cube[corner], low);
      }
    }
  }

  #blendCube(dimensions: number): number {
    const cube = this.#cube;
    const parts = this.#parts;
    const hasSlopes = this.#hasSlopes;
    const vectors = dimensions === 3 ? VECTORS_3D : VECTORS_4D;
    const x = parts[0];
    const y = parts[1];
    const z = parts[2];
    const w = dimensions === 3 ? 0 : parts[3];
    const fadeX = fade(x, this.#degree);
    const fadeY = fade(y, this.#degree);
    const fadeZ = fade(z, this.#degree);
    const fadeW = fade(w, this.#degree);
    let sum = 0;
    for (let edge = 0; edge < 1 << (dimensions - 1); edge++) {
      let left = heightOf(cube[2 * edge]);
      let right = heightOf(cube[2 * edge + 1]);
      if (hasSlopes) {
        const dy = y - (edge & 1);
        const dz = z - ((edge >> 1) & 1);
        const dw = w - (edge >> 2);
        let at = vectorOf(cube[2 * edge]);
        left = vectors[at] * x + vectors[at + 1] * dy + vectors[at + 2] * dz + vectors[at + 3] * dw;
        at = vectorOf(cube[2 * edge + 1]);
        right = vectors[at] * (x - 1) + vectors[at + 1] * dy + vectors[at + 2] * dz + vectors[at + 3] * dw;
      }
      const share =
        (edge & 1 ? fadeY : 1 - fadeY) * (edge & 2 ? fadeZ : 1 - fadeZ) * (edge & 4 ? fadeW : 1 - fadeW);
      sum += share * (left + fadeX * (right - left));
    }
    return sum;
  }
}

function fade(part: number, degree: number): number {
  if (degree === 5) return part * part * part * (part * (part * 6 - 15) + 10);
  return degree === 3 ? part * part * (3 - 2 * part) : part * degree;
}

function setCorner(corners: Float64Array, at: number, hash: number, hasSlopes: boolean): void {
  if (hasSlopes) setDirection(corners, at, hash);
  else corners[at + 1] = heightOf(hash);
}
