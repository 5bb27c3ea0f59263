import type { Sharpener } from '../search/estimate.js';
import { factorMaskOf, type Survey } from './survey.js';

/**
 * Each cell's distance from a few landmarks (Goldberg and Harrelson, 2005). No trip is shorter than the difference
 * between its ends' distances from one landmark, and that stays true when walls are added or costs rise.
 *
 * Distance is measured so that it is the same both ways. A step of a point query pays half to each cell, but one
 * of a cell query pays all to the cell entered. Most of that difference is `tilt` times the rise in factor, which
 * over a whole trip depends only on its ends. The measure leaves out the little that remains.
 */
export interface LandmarkTable {
  readonly count: number;
  /** The cost that 1 stands for. */
  readonly unit: number;
  readonly tilt: number;
  /** `count` for each cell, rounded down. */
  readonly distances: Uint16Array;
}

/** It stands for any greater distance too, which only makes differences smaller. */
export const FARTHEST = 0xffff;

/** In the table's units, what a trip between two cells of even ground costs at the least. */
export function gapBetween({ count, distances }: LandmarkTable, cell: number, other: number): number {
  let widest = 0;
  for (let landmark = 0; landmark < count; landmark++)
    widest = Math.max(
      widest,
      Math.abs(distances[cell * count + landmark] - distances[other * count + landmark]),
    );
  // Two distances that were rounded down can differ by up to 1 more than they truly do.
  return widest - 1;
}

const NARROW_COUNT = 4;

/** The landmarks' bound on the way to one search's goals. */
export class LandmarkBound implements Sharpener {
  /** The result of `measure`. */
  value = 0;
  /** What the query pays for a unit of the table's costs, at the least. */
  scale = 1;
  readonly #table: LandmarkTable;
  readonly #width: number;
  readonly #factors: Float64Array;
  readonly #factorMask: number;
  /** For each landmark, the least and the greatest distance of any goal. */
  readonly #ranges: Int32Array;
  /** The landmarks that `narrow` has kept. With none, all count. */
  readonly #kept = new Uint8Array(NARROW_COUNT);
  #keptCount = 0;
  private tilt = 0;
  private goalFactor = 0;

  constructor(table: LandmarkTable, survey: Survey, width: number) {
    this.#table = table;
    this.#width = width;
    this.#factors = survey.factors;
    this.#factorMask = factorMaskOf(survey);
    this.#ranges = new Int32Array(2 * table.count);
  }

  /** Forgets the goals. */
  reset(sharesSteps: boolean): void {
    const ranges = this.#ranges;
    for (let at = 0; at < ranges.length; at += 2) {
      ranges[at] = FARTHEST;
      ranges[at + 1] = 0;
    }
    this.tilt = sharesSteps ? 0 : this.#table.tilt;
    this.goalFactor = Infinity;
    this.#keptCount = 0;
  }

  addGoal(x: number, y: number): void {
    const cell = y * this.#width + x;
    const { count, distances } = this.#table;
    const ranges = this.#ranges;
    for (let landmark = 0; landmark < count; landmark++) {
      const distance = distances[cell * count + landmark];
      ranges[2 * landmark] = Math.min(ranges[2 * landmark], distance);
      ranges[2 * landmark + 1] = Math.max(ranges[2 * landmark + 1], distance);
    }
    this.goalFactor = Math.min(this.goalFactor, this.#factors[cell & this.#factorMask]);
  }

  /** Keeps only the few that give the best bounds from one cell, so that `measure` is quicker. Call after the goals. */
  narrow(x: number, y: number): void {
    const { count } = this.#table;
    const cell = y * this.#width + x;
    const kept = this.#kept;
    for (let landmark = 0; landmark < count; landmark++) {
      const gap = this.#gapBy(landmark, cell);
      let place = Math.min(landmark, NARROW_COUNT);
      for (; place > 0 && this.#gapBy(kept[place - 1], cell) < gap; place--)
        if (place < NARROW_COUNT) kept[place] = kept[place - 1];
      if (place < NARROW_COUNT) kept[place] = landmark;
    }
    this.#keptCount = Math.min(count, NARROW_COUNT);
  }

  measure(x: number, y: number): void {
    const { count, distances, unit } = this.#table;
    const ranges = this.#ranges;
    const cell = y * this.#width + x;
    let widest = 0;
    if (this.#keptCount > 0) {
      for (let at = 0; at < this.#keptCount; at++)
        widest = Math.max(widest, this.#gapBy(this.#kept[at], cell));
    } else {
      for (let at = 0, entry = cell * count; at < ranges.length; at += 2, entry++) {
        const distance = distances[entry];
        widest = Math.max(widest, ranges[at] - distance, distance - ranges[at + 1]);
      }
    }
    const rise = this.goalFactor - this.#factors[cell & this.#factorMask];
    this.value = ((widest - 1) * unit + this.tilt * rise) * this.scale;
  }

  /** How far a cell's distance from a landmark lies outside those of the goals. */
  #gapBy(landmark: number, cell: number): number {
    const { count, distances } = this.#table;
    const distance = distances[cell * count + landmark];
    return Math.max(this.#ranges[2 * landmark] - distance, distance - this.#ranges[2 * landmark + 1]);
  }
}
