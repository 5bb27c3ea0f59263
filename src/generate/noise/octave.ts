/** Adds an octave's `share` of each of its values at height `y` to `sums`. */
export type RowAdder = (y: number, sums: Float64Array) => void;

export interface OctaveSettings {
  hash: number;
  weight: number;
  isRidged: boolean;
  /** For each axis: lattice cells per unit, where the origin lies in its cell, and cells to a period or 0. */
  scales: number[];
  shifts: number[];
  periods: number[];
}

/** One layer of noise, from -1 to 1. Its methods take coordinates in cells of its lattice, as `place` gives them. */
export abstract class Octave {
  protected readonly hash: number;
  protected readonly periods: Float64Array;
  private readonly weight: number;
  readonly #isRidged: boolean;
  readonly #scales: Float64Array;
  readonly #shifts: Float64Array;

  constructor({ hash, weight, isRidged, scales, shifts, periods }: OctaveSettings) {
    this.hash = hash;
    this.periods = Float64Array.from(periods);
    this.weight = weight;
    this.#isRidged = isRidged;
    this.#scales = Float64Array.from(scales);
    this.#shifts = Float64Array.from(shifts);
  }

  place(coordinate: number, axis: number): number {
    return coordinate * this.#scales[axis] + this.#shifts[axis];
  }

  /** What a value adds to the sum of the octaves. */
  share(value: number): number {
    if (!this.#isRidged) return this.weight * value;
    const crest = 1 - Math.abs(value);
    return this.weight * (2 * crest * crest - 1);
  }

  abstract inPlane(x: number, y: number): number;

  /** For three coordinates or four. */
  abstract inSpace(point: Float64Array, dimensions: number): number;

  /** For rows that all have these columns. A kind shares what work it can, but must give the bits of `inPlane`. */
  rows(columns: Float64Array): RowAdder {
    return (y, sums) => {
      for (let index = 0; index < columns.length; index++)
        sums[index] += this.share(this.inPlane(columns[index], y));
    };
  }
}
