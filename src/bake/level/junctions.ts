import { fileUnder } from '../../core/arrays.js';
import { distance, toleranceAt, type Point } from '../../core/point.js';

/** Finds the nearest of some points within a reach, through a hashed grid. */
export class Junctions<Junction extends Point> {
  readonly #reach: number;
  readonly #side: number;
  readonly #byBucket = new Map<string, Junction[]>();

  /** `cellSize` sets the size of the buckets where the reach is next to nothing. */
  constructor(reach: number, cellSize: number) {
    this.#reach = reach;
    this.#side = Math.max(2 * reach, cellSize / 16);
  }

  add(junction: Junction): void {
    fileUnder(this.#byBucket, this.#keyOf(junction, 0, 0), junction);
  }

  near(point: Point): Junction | undefined {
    let nearest: Junction | undefined;
    let least = this.#reach + toleranceAt(point);
    for (let around = 0; around < 9; around++) {
      const key = this.#keyOf(point, (around % 3) - 1, Math.floor(around / 3) - 1);
      for (const junction of this.#byBucket.get(key) ?? []) {
        const gap = distance(point, junction);
        if (gap < least) [nearest, least] = [junction, gap];
        if (gap === 0) return junction;
      }
    }
    return nearest;
  }

  #keyOf({ x, y }: Point, across: number, down: number): string {
    return `${Math.floor(x / this.#side) + across} ${Math.floor(y / this.#side) + down}`;
  }
}
