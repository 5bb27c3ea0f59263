export const ROWS_AT_ONCE = 4;

/** Adds an octave's values along the row at each of the `ys` to that row's `sums`. */
export type RowAdder = (ys: Float64Array, sums: Float64Array[]) => void;

export interface OctaveSettings {
  hash: number;
  weight: number;
  /** For each axis: lattice cells per unit, where the origin lies in its cell, and cells to a period or 0. */
  scales: number[];
  shifts: number[];
  periods: number[];
}

/**
 * One layer of noise, from -weight to weight. Points are passed in arrays, since each fraction passed alone would be
 * boxed. They tend to come close together, so an octave remembers the cell that it was last asked about.
 */
export abstract class Octave {
  protected readonly hash: number;
  protected readonly weight: number;
  protected readonly periods: Float64Array;
  readonly #scales: Float64Array;
  readonly #shifts: Float64Array;
  private readonly scaleX: number;
  private readonly scaleY: number;
  private readonly shiftX: number;
  private readonly shiftY: number;

  constructor({ hash, weight, scales, shifts, periods }: OctaveSettings) {
    this.hash = hash;
    this.weight = weight;
    this.periods = new Float64Array(periods);
    [this.scaleX, this.scaleY] = scales;
    [this.shiftX, this.shiftY] = shifts;
    this.#scales = new Float64Array(scales);
    this.#shifts = new Float64Array(shifts);
  }

  /** At the point whose x is at `first`, and whose y comes next. */
  abstract inPlane(points: Float64Array, first: number): number;

  /** Adds `inPlane` of each point to its sum. Each kind has its own loop, so that the call is inlined there. */
  abstract addInPlane(points: Float64Array, sums: Float64Array): void;

  /** For three coordinates or four. */
  abstract inSpace(point: Float64Array, dimensions: number): number;

  /** For rows that all have these x coordinates, and so can share work. It must give the very bits of `inPlane`. */
  abstract rows(xs: Float64Array): RowAdder;

  /** From the user's units to cells of the lattice. */
  protected place(coordinate: number, axis: number): number {
    return coordinate * this.#scales[axis] + this.#shifts[axis];
  }

  /** As `place`, and quicker for reading no array. */
  protected placeX(x: number): number {
    return x * this.scaleX + this.shiftX;
  }

  protected placeY(y: number): number {
    return y * this.scaleY + this.shiftY;
  }
}
