import { doubled } from '../../core/arrays.js';
import { isOpaque, OPAQUE, type Cells } from '../../core/cells/cells.js';
import { TOUCH } from '../../core/cells/units.js';
import type { Cell } from '../../core/point.js';
import { Runs } from './runs.js';

/** So that a range of `Math.sqrt(13)` takes in the cell at (2, 3). */
const ROUNDING = 1 + 1e-15;

/**
 * Fields of view by shadowcasting. Light spreads along each axis in turn, a line of cells at a time, as wedges
 * between two slopes that are themselves dark, since to touch a corner blocks. Slopes are ratios of small whole
 * numbers, so they compare exactly, and `TOUCH` is enough to round their multiples the right way.
 */
export class Shadowcaster {
  readonly #cells: Cells;
  readonly #runs = new Runs();
  /** The low and high slope of each wedge in order, on this line and the next. */
  #wedges = new Float64Array(64);
  #next = new Float64Array(64);
  /** By depth: how far from the axis a cell can be, and a bit for each lit wall on a diagonal. */
  #spans = new Int32Array(64);
  #litCorners = new Uint8Array(64);
  /** How many depths those hold for this view. */
  #depths = 0;
  #x = 0;
  #y = 0;
  private squaredRange = 0;

  constructor(cells: Cells) {
    this.#cells = cells;
  }

  cellsSeenFrom({ x, y }: Cell, range: number): Cell[] {
    if (!this.#cells.contains(x, y)) return [];
    this.#x = x | 0;
    this.#y = y | 0;
    this.#depths = 1;
    this.squaredRange = Math.floor(range * range * ROUNDING);
    this.#runs.add(this.#x, this.#y, 1, true);
    if (!isOpaque(this.#cells, x, y)) {
      for (let side = 0; side < 4; side++) this.#lightSide(side);
      for (let corner = 0; corner < 4; corner++) this.#lightDiagonal(corner);
    }
    return this.#runs.take();
  }

  /** All that is between two diagonals. The sides are left, right, top and bottom. */
  #lightSide(side: number): void {
    const { width, height, traits } = this.#cells;
    const isRow = side > 1;
    const step = side & 1 ? 1 : -1;
    const stride = isRow ? 1 : width;
    const middle = isRow ? this.#x : this.#y;
    const start = isRow ? this.#y : this.#x;
    const room = (isRow ? width : height) - 1 - middle;
    const deepest = step < 0 ? start : (isRow ? height : width) - 1 - start;
    this.#wedges[0] = -1;
    this.#wedges[1] = 1;
    for (
      let depth = 1, size = 2;
      size > 0 && depth <= deepest && depth * depth <= this.squaredRange;
      depth++
    ) {
      if (depth === this.#depths) this.#addDepth();
      const wedges = this.#wedges;
      const next = this.#next;
      const span = this.#spans[depth];
      const least = 0 - (span < middle ? span : middle);
      const most = span < room ? span : room;
      const line = start + step * depth;
      const base = isRow ? line * width + middle : middle * width + line;
      let nextSize = 0;
      let listed = 0 - depth;
      for (let at = 0; at < size; at += 2) {
        let low = wedges[at];
        const high = wedges[at + 1];
        // The cells that the wedge touches. With the depth added, to truncate is to round down.
        const first = Math.max(
          ((low * depth - Math.abs(low) / 2 + depth + 1.5 + TOUCH) | 0) - depth - 1,
          least,
        );
        const last = Math.min(
          ((high * depth + Math.abs(high) / 2 + depth + 1.5 - TOUCH) | 0) - depth - 1,
          most,
        );
        if (first > last) continue;

        // The cell at either end may have its centre in the dark, and then only a wall is lit.
        const startsInWall = traits[base + first * stride] & OPAQUE;
        const endsInWall = traits[base + last * stride] & OPAQUE;
        const from = Math.max(startsInWall || first > low * depth + TOUCH ? first : first + 1, listed + 1);
        const to = Math.min(endsInWall || last < high * depth - TOUCH ? last : last - 1, depth - 1);
        if (from <= to) {
          this.#runs.add(isRow ? middle + from : line, isRow ? line : middle + from, to - from + 1, isRow);
          listed = to;
        }
        if (first === -depth && startsInWall) this.#litCorners[depth] |= 1 << (isRow ? 2 * side - 4 : side);
        if (last === depth && endsInWall) this.#litCorners[depth] |= 1 << (isRow ? 2 * side - 3 : side + 2);

        for (let offset = first, cell = base + first * stride; offset <= last; offset++, cell += stride) {
          if (!(traits[cell] & OPAQUE)) continue;
          const shadow = (2 * offset - 1) / (2 * depth + (offset > 0 ? 1 : -1));
          if (shadow > low) {
            next[nextSize++] = low;
            next[nextSize++] = shadow < high ? shadow : high;
          }
          for (; offset < last && traits[cell + stride] & OPAQUE; offset++) cell += stride;
          const light = (2 * offset + 1) / (2 * depth + (offset < 0 ? 1 : -1));
          if (light > low) low = light;
        }
        if (low >= high) continue;
        next[nextSize++] = low;
        next[nextSize++] = high;
      }
      size = nextSize;
      this.#wedges = next;
      this.#next = wedges;
      // A line has at most one shadow for every two cells, and each splits at most one wedge.
      while (this.#next.length < size + 2 * depth + 8) this.#next = doubled(this.#next);
    }
  }

  /** It is on two sides, and on the edge of their wedges. In a corner's number, 1 is right and 2 is bottom. */
  #lightDiagonal(corner: number): void {
    const cells = this.#cells;
    const stepX = corner & 1 ? 1 : -1;
    const stepY = corner & 2 ? 1 : -1;
    let isOpen = true;
    for (let depth = 1; depth < this.#depths && this.#spans[depth] === depth; depth++) {
      const x = this.#x + stepX * depth;
      const y = this.#y + stepY * depth;
      isOpen &&= !(isOpaque(cells, x, y) || isOpaque(cells, x - stepX, y) || isOpaque(cells, x, y - stepY));
      if (isOpen || (this.#litCorners[depth] >> corner) & 1) this.#runs.add(x, y, 1, true);
    }
  }

  #addDepth(): void {
    const depth = this.#depths++;
    if (depth === this.#spans.length) {
      this.#spans = doubled(this.#spans);
      this.#litCorners = doubled(this.#litCorners);
    }
    this.#spans[depth] = Math.min(Math.sqrt(this.squaredRange - depth * depth), depth);
    this.#litCorners[depth] = 0;
  }
}
