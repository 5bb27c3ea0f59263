import { TOUCH } from '../../core/cells/units.js';
import type { Bounds } from '../../core/change-log.js';
import type { CellWalls } from '../../search/cells/cell-walls.js';

/**
 * The room that a unit takes. A square stands on cells, by its top left one. A disc wider than a cell stands
 * on a lattice of half cells, because the middle of a corridor two cells wide is no cell's centre.
 */
export class Footprint {
  /** 1 if there are two nodes to a cell each way, else 0. */
  readonly shift: number;
  /** A wall more cells away than this is of no concern. */
  readonly reach: number;
  /** For a disc: how far along a row a wall shuts nodes out, by its distance from the row. In half cells. */
  readonly #shadowByGap: readonly number[];

  constructor(size: number, shadowByGap: readonly number[] | undefined) {
    this.shift = shadowByGap ? 1 : 0;
    this.reach = shadowByGap ? (shadowByGap.length + 1) >> 1 : size - 1;
    this.#shadowByGap = shadowByGap ?? [];
  }

  /** Tells `report` whether the unit fits at each node within the bounds, in reading order. */
  survey(walls: CellWalls, bounds: Bounds, report: (x: number, y: number, fits: boolean) => void): void {
    const { shift, reach } = this;
    const { left, top, right, bottom } = bounds;
    if (reach === 0) {
      for (let y = top; y <= bottom; y++)
        for (let x = left; x <= right; x++) report(x, y, walls.isOpen(x, y));
      return;
    }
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

/** For each gap above or below a wall, the largest sideways distance that is too close. All in half cells. */
export function shadows(radius: number, stepsDiagonally: boolean): number[] {
  const limit = 4 * (radius - TOUCH) * (radius - TOUCH);
  const shadowByGap = [];
  for (let gap = 0; gap * gap < limit; gap++) {
    const clear = Math.ceil(Math.sqrt(limit - gap * gap));
    // A diagonal step from such a node passes the wall's corner closer at its middle than at either end.
    const grazes = stepsDiagonally && Math.abs(clear - gap) === 1 && clear * clear + gap * gap - 0.5 < limit;
    shadowByGap.push(grazes ? clear : clear - 1);
  }
  return shadowByGap;
}
