import type { Bounds } from '../../core/change-log.js';
import { TOUCH } from '../geometry/capsule.js';
import type { Walls } from './walls.js';

/**
 * The room that a unit takes. A square stands on cells, by its top left one. A disc wider than a cell stands
 * on a lattice of half cells, because the middle of a corridor two cells wide is no cell's centre.
 */
export class Footprint {
  /** Equal for two units that fit in exactly the same places. */
  readonly key: number;
  /** 1 if there are two nodes to a cell each way, else 0. */
  readonly shift: number;
  /** A wall more cells away than this is of no concern. */
  readonly reach: number;
  /** For a disc: how far along a row a wall shuts nodes out, by its distance from the row. In half cells. */
  readonly #shadowByGap: number[] = [];

  constructor(size: number, radius: number) {
    this.key = footprintKey(size, radius);
    this.shift = this.key < 0 ? 1 : 0;
    this.reach = this.shift ? Math.ceil(radius) : size - 1;
    for (let gap = 0; this.shift && gap < 2 * (radius - TOUCH); gap++)
      this.#shadowByGap.push(shadow(radius, gap));
  }

  /** Tells `report` whether the unit fits at each node within the bounds, in reading order. */
  survey(walls: Walls, bounds: Bounds, report: (x: number, y: number, fits: boolean) => void): void {
    const { shift, reach } = this;
    const { left, top, right, bottom } = bounds;
    const firstColumn = (left >> shift) - shift * reach;
    const columnCount = (right >> shift) + reach - firstColumn + 1;
    const firstRow = (top >> shift) - shift * reach;
    // Per column of cells: the last wall above the current row, and the first at or below it.
    const above = new Int32Array(columnCount).fill(firstRow - 2);
    const below = new Int32Array(columnCount).fill(firstRow);
    // Each shadow adds 1 where it starts and takes it away where it ends, so the work is the same for any size.
    const shadowEdges = new Int32Array(right - left + 2);
    for (let y = top; y <= bottom; y++) {
      const row = y >> shift;
      for (let column = 0; column < columnCount; column++) {
        const x = firstColumn + column;
        let next = below[column];
        for (; next <= row + reach; next++) {
          if (walls.isOpen(x, next)) continue;
          if (next >= row) break;
          above[column] = next;
        }
        below[column] = next;
        let from = x - reach;
        let to = x;
        if (shift) {
          const gap = Math.max(Math.min(y - 2 * above[column] - 2, 2 * next - y), 0);
          if (gap >= this.#shadowByGap.length) continue;
          from = 2 * x - this.#shadowByGap[gap];
          to = 2 * x + 2 + this.#shadowByGap[gap];
        } else if (next > row + reach) {
          continue;
        }
        if (to < left || from > right) continue;
        shadowEdges[Math.max(from, left) - left]++;
        shadowEdges[Math.min(to, right) - left + 1]--;
      }
      for (let x = left, depth = 0; x <= right; x++) report(x, y, (depth += shadowEdges[x - left]) === 0);
      shadowEdges.fill(0);
    }
  }
}

/** A square's size, or minus the area of a wide disc's shadow, which only ever grows with the radius. */
export function footprintKey(size: number, radius: number): number {
  if (radius <= 0.5 + TOUCH) return size;
  let area = 0;
  for (let gap = 0; gap < 2 * (radius - TOUCH); gap++) area += shadow(radius, gap) + 1;
  return -area;
}

/** The largest sideways distance at which a wall `gap` above or below is too close, both in half cells. */
function shadow(radius: number, gap: number): number {
  const limit = 4 * (radius - TOUCH) * (radius - TOUCH);
  const clear = Math.ceil(Math.sqrt(limit - gap * gap));
  // A diagonal step from such a node passes the wall's corner closer at its middle than at either end.
  const grazes = Math.abs(clear - gap) === 1 && clear * clear + gap * gap - 0.5 < limit;
  return grazes ? clear : clear - 1;
}
