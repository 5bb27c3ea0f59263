import type { Bounds } from '../../core/change-log.js';

/** Where the lines between tiles are on each axis, in order, with the outer two. */
export interface Cuts {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
}

/** A rectangle cut into tiles, which are numbered in reading order. */
export class Tiling {
  readonly cuts: Cuts;
  readonly columns: number;
  readonly rows: number;
  readonly count: number;
  readonly bounds: Bounds;

  constructor({ xs, ys }: Cuts) {
    this.cuts = { xs, ys };
    this.columns = xs.length - 1;
    this.rows = ys.length - 1;
    this.count = this.columns * this.rows;
    this.bounds = { left: xs[0], top: ys[0], right: xs[this.columns], bottom: ys[this.rows] };
  }

  /** The tile that holds a point, or else the nearest. */
  tileAt(x: number, y: number): number {
    return stripAt(this.cuts.ys, y) * this.columns + stripAt(this.cuts.xs, x);
  }

  /** The tiles that a rectangle overlaps, or else the nearest. */
  tilesIn({ left, top, right, bottom }: Bounds): number[] {
    const { xs, ys } = this.cuts;
    const [first, last] = [stripAt(xs, left), stripAt(xs, right)];
    const tiles = [];
    for (let row = stripAt(ys, top), lastRow = stripAt(ys, bottom); row <= lastRow; row++)
      for (let column = first; column <= last; column++) tiles.push(row * this.columns + column);
    return tiles;
  }

  boundsOf(tile: number): Bounds {
    const { xs, ys } = this.cuts;
    const column = tile % this.columns;
    const row = (tile - column) / this.columns;
    return { left: xs[column], top: ys[row], right: xs[column + 1], bottom: ys[row + 1] };
  }

  /** Sides run left, top, right, bottom, so `side ^ 2` is the opposite one. Gives -1 past the outer line. */
  neighbour(tile: number, side: number): number {
    const step = side < 2 ? -1 : 1;
    const place = side & 1 ? Math.floor(tile / this.columns) + step : (tile % this.columns) + step;
    if (place < 0 || place >= (side & 1 ? this.rows : this.columns)) return -1;
    return tile + (side & 1 ? step * this.columns : step);
  }
}

/** The strip between two cuts that holds a value, or else the nearest. */
export function stripAt(cuts: readonly number[], value: number): number {
  let low = 0;
  let high = cuts.length - 2;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (cuts[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}
