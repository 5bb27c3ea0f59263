import { doubled } from '../../core/arrays.js';
import { isOpaque, OPAQUE, type Cells } from '../../core/cells/cells.js';
import { TOUCH } from '../../core/cells/units.js';
import type { ChangeLog } from '../../core/change-log.js';
import { lowestBit } from '../../core/maths.js';
import type { Cell } from '../../core/point.js';
import { Opacity, WINDOW } from './opacity.js';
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
  readonly #changes: ChangeLog;
  readonly #rows: Opacity;
  readonly #columns: Opacity;
  private revision = 0;
  readonly #runs = new Runs();
  /** In fours: the low and high slope of a wedge on a line of even depth, and of one on a line of odd depth. */
  #wedges = new Float64Array(128);
  /** By depth: how far from the axis a cell can be, and a bit for each lit wall on a diagonal. */
  #spans = new Int32Array(64);
  #litCorners = new Uint8Array(64);
  /** How many depths this view has come to, and how many have their span for this range. */
  #depths = 0;
  #spanCount = 1;
  #x = 0;
  #y = 0;
  private squaredRange = 0;

  constructor(cells: Cells, changes: ChangeLog) {
    this.#cells = cells;
    this.#changes = changes;
    this.#rows = new Opacity(cells, true);
    this.#columns = new Opacity(cells, false);
    this.revision = changes.revision;
  }

  cellsSeenFrom({ x, y }: Cell, range: number): Cell[] {
    if (!this.#cells.contains(x, y)) return [];
    if (this.revision !== this.#changes.revision) this.#catchUp();
    this.#x = x | 0;
    this.#y = y | 0;
    this.#depths = 1;
    const squaredRange = Math.floor(range * range * ROUNDING);
    if (squaredRange !== this.squaredRange) this.#spanCount = 1;
    this.squaredRange = squaredRange;
    this.#runs.add(this.#x, this.#y, 1, true);
    if (!isOpaque(this.#cells, x, y)) {
      for (let side = 0; side < 4; side++) this.#lightSide(side);
      for (let corner = 0; corner < 4; corner++) this.#lightDiagonal(corner);
    }
    return this.#runs.take();
  }

  #catchUp(): void {
    const { width, height } = this.#cells;
    const edits = this.#changes.since(this.revision) ?? [{ left: 0, top: 0, right: width, bottom: height }];
    for (const { left, top, right, bottom } of edits) {
      this.#rows.forget(top, bottom, left, right);
      this.#columns.forget(left, right, top, bottom);
    }
    this.revision = this.#changes.revision;
  }

  /** All that is between two diagonals. The sides are left, right, top and bottom. */
  #lightSide(side: number): void {
    const { width, height } = this.#cells;
    const isRow = side > 1;
    const step = side & 1 ? 1 : -1;
    const opacity = isRow ? this.#rows : this.#columns;
    const middle = isRow ? this.#x : this.#y;
    const start = isRow ? this.#y : this.#x;
    const room = (isRow ? width : height) - 1 - middle;
    const edge = step < 0 ? start : (isRow ? height : width) - 1 - start;
    const deepest = Math.min(edge, Math.sqrt(this.squaredRange)) | 0;
    let wedges = this.#wedges;
    wedges[2] = -1;
    wedges[3] = 1;
    // `size` is the first free place for this depth's half of the fours, so it is 2 or 0 when no wedge is left.
    for (let depth = 1, size = 6; size > 2 && depth <= deepest; depth++) {
      if (depth === this.#depths) this.#addDepth();
      // A line has at most one shadow for every two cells, and each splits at most one wedge.
      while (wedges.length < size + 4 * depth + 16) wedges = this.#wedges = doubled(wedges);
      const span = this.#spans[depth];
      const least = 0 - (span < middle ? span : middle);
      const most = span < room ? span : room;
      const line = start + step * depth;
      const firstPlace = 2 * (depth & 1);
      const rounder = depth + 1.5;
      let nextSize = 2 - firstPlace;
      let listed = 0 - depth;
      for (let at = firstPlace; at < size; at += 4) {
        let low = wedges[at];
        const high = wedges[at + 1];
        // The cells that the wedge touches. With the depth added, to truncate is to round down.
        const first = Math.max(
          ((low * depth + (rounder + TOUCH - Math.abs(low) / 2)) | 0) - depth - 1,
          least,
        );
        const last = Math.min(
          ((high * depth + (rounder - TOUCH + Math.abs(high) / 2)) | 0) - depth - 1,
          most,
        );
        if (first > last) continue;

        let walls = opacity.read(line, middle + first, last - first + 1);
        const startsInWall = walls & 1;
        const endsInWall =
          last - first < WINDOW ? walls >> (last - first) : opacity.read(line, middle + last, 1);
        // The cell at either end may have its centre in the dark, and then only a wall is lit.
        const from = Math.max(startsInWall || first > low * depth + TOUCH ? first : first + 1, listed + 1);
        const to = Math.min(endsInWall || last < high * depth - TOUCH ? last : last - 1, depth - 1);
        if (from <= to) {
          this.#runs.add(isRow ? middle + from : line, isRow ? line : middle + from, to - from + 1, isRow);
          listed = to;
        }
        if (first === -depth && startsInWall) this.#litCorners[depth] |= 1 << (isRow ? 2 * side - 4 : side);
        if (last === depth && endsInWall) this.#litCorners[depth] |= 1 << (isRow ? 2 * side - 3 : side + 2);

        for (let origin = first; ; walls = opacity.read(line, middle + origin, last - origin + 1)) {
          // These bits come in pairs: the first cell of a wall, and the cell after its last.
          for (let turns = walls ^ (walls << 1); turns !== 0; turns &= turns - 1) {
            const opening = origin + lowestBit(turns);
            const shadow = (2 * opening - 1) / (2 * depth + (opening > 0 ? 1 : -1));
            if (shadow > low) {
              wedges[nextSize] = low;
              wedges[nextSize + 1] = shadow < high ? shadow : high;
              nextSize += 4;
            }
            turns &= turns - 1;
            const closing = origin + lowestBit(turns) - 1;
            const light = (2 * closing + 1) / (2 * depth + (closing < 0 ? 1 : -1));
            if (light > low) low = light;
          }
          if ((origin += WINDOW) > last) break;
        }
        if (low >= high) continue;
        wedges[nextSize] = low;
        wedges[nextSize + 1] = high;
        nextSize += 4;
      }
      size = nextSize;
    }
  }

  /** It is on two sides, and on the edge of their wedges. In a corner's number, 1 is right and 2 is bottom. */
  #lightDiagonal(corner: number): void {
    const { width, height, traits } = this.#cells;
    const stepX = corner & 1 ? 1 : -1;
    const stepY = corner & 2 ? 1 : -1;
    const deepest = Math.min(
      this.#depths - 1,
      stepX < 0 ? this.#x : width - 1 - this.#x,
      stepY < 0 ? this.#y : height - 1 - this.#y,
    );
    let walls = 0;
    for (let depth = 1; depth <= deepest && this.#spans[depth] === depth; depth++) {
      const x = this.#x + stepX * depth;
      const y = this.#y + stepY * depth;
      const cell = y * width + x;
      walls ||= (traits[cell] | traits[cell - stepX] | traits[cell - stepY * width]) & OPAQUE;
      if (!walls || (this.#litCorners[depth] >> corner) & 1) this.#runs.add(x, y, 1, true);
    }
  }

  #addDepth(): void {
    const depth = this.#depths++;
    if (depth === this.#spanCount) this.#addSpan();
    this.#litCorners[depth] = 0;
  }

  #addSpan(): void {
    const depth = this.#spanCount++;
    if (depth === this.#spans.length) {
      this.#spans = doubled(this.#spans);
      this.#litCorners = doubled(this.#litCorners);
    }
    this.#spans[depth] = Math.min(Math.sqrt(this.squaredRange - depth * depth), depth);
  }
}
