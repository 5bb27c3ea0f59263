import type { Bounds } from '../../core/change-log.js';
import { extentOf } from '../geometry/plane.js';

/** Buckets along each side. The keys stay small integers. */
const BUCKETS = 8192;

/** Numbered points within some bounds. Those that are within a tolerance of each other are one. */
export class Vertices {
  readonly xs: number[] = [];
  readonly ys: number[] = [];
  readonly tolerance: number;
  readonly #bounds: Bounds;
  readonly #scale: number;
  readonly #lastByBucket = new Map<number, number>();
  readonly #earlier: number[] = [];

  constructor(bounds: Bounds, tolerance: number) {
    this.#bounds = bounds;
    this.tolerance = tolerance;
    this.#scale = BUCKETS / Math.max(extentOf(bounds), BUCKETS * tolerance);
  }

  /** A point that is nearly on the bounds is put on them, so that they stay straight. */
  weld(x: number, y: number): number {
    const { tolerance, xs, ys } = this;
    const { left, top, right, bottom } = this.#bounds;
    x = x <= left + tolerance ? left : x >= right - tolerance ? right : x;
    y = y <= top + tolerance ? top : y >= bottom - tolerance ? bottom : y;
    const lastColumn = this.#bucket(x - left + tolerance);
    const lastRow = this.#bucket(y - top + tolerance);
    for (let row = this.#bucket(y - top - tolerance); row <= lastRow; row++) {
      for (let column = this.#bucket(x - left - tolerance); column <= lastColumn; column++) {
        let vertex = this.#lastByBucket.get(2 * BUCKETS * row + column) ?? -1;
        for (; vertex >= 0; vertex = this.#earlier[vertex])
          if (Math.abs(xs[vertex] - x) <= tolerance && Math.abs(ys[vertex] - y) <= tolerance) return vertex;
      }
    }
    const bucket = 2 * BUCKETS * this.#bucket(y - top) + this.#bucket(x - left);
    this.#earlier.push(this.#lastByBucket.get(bucket) ?? -1);
    this.#lastByBucket.set(bucket, xs.length);
    ys.push(y);
    return xs.push(x) - 1;
  }

  #bucket(offset: number): number {
    return (offset * this.#scale) | 0;
  }
}
