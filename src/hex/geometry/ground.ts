import { ONE_WAY_SHIFT, type Cells } from '../../core/cells/cells.js';
import { clamp } from '../../core/maths.js';
import type { Point } from '../../core/point.js';
import type { CellWalls } from '../../search/cells/cell-walls.js';
import type { Tolls } from '../../search/cells/tolls.js';
import type { HexFrame } from './frame.js';
import { STEP_A, STEP_B, type Tiling } from './tiling.js';

/** For each heading in `COMPASS`, the set of steps that come nearest to it in a tiling. */
const ENTRIES = [0b000001, 0b000110, 0b001000, 0b110000];

/** Whether a cell is on the map, and no wall to a query. */
export function isOpenAt(tiling: Tiling, walls: CellWalls, a: number, b: number): boolean {
  const column = (a - 1) >> 1;
  return tiling.isFlat ? walls.isOpen(b, column) : walls.isOpen(column, b);
}

/** Whether a cell has all these traits. All that is off the map is blocked and opaque. */
export function hasTraits(tiling: Tiling, cells: Cells, a: number, b: number, traits: number): boolean {
  const cell = tiling.indexOf(a, b);
  return cell < 0 || (cells.traits[cell] & traits) === traits;
}

/** Whether a step may enter a cell of the map, if that is one-way. */
export function mayEnter(tiling: Tiling, cells: Cells, a: number, b: number, step: number): boolean {
  const heading = cells.traits[tiling.indexOf(a, b)] >> ONE_WAY_SHIFT;
  // Swapping the axes swaps east with south, and west with north.
  return heading === 0 || (ENTRIES[(heading - 1) ^ Number(tiling.isFlat)] & (1 << step)) !== 0;
}

/** Sets the tolls' `factor` to that of a cell, or of the map's first for one that is off it. */
export function readToll(tiling: Tiling, tolls: Tolls, a: number, b: number): void {
  tolls.read(Math.max(tiling.indexOf(a, b), 0), 0);
}

/** As `gather` of `Walls`. Each face goes clockwise round its wall. */
export function gatherFaces(
  frame: HexFrame,
  walls: CellWalls,
  centre: Point,
  range: number,
  faces: number[],
): number {
  const { tiling, origin, cellSize } = frame;
  const { half, pitch, tip, cornerX, cornerY, isFlat } = tiling;
  const x = frame.column(centre);
  const y = frame.row(centre);
  const reach = range / cellSize;
  const firstA = clamp(Math.ceil((x - reach) / half - 1), -1, 2 * tiling.columns + 3) | 0;
  const lastA = Math.min((x + reach) / half + 1, 2 * tiling.columns + 2);
  const lastRow = Math.min((y + reach) / pitch, tiling.rows);
  let count = 0;
  for (let b = clamp(Math.ceil((y - reach - 2 * tip) / pitch), -1, tiling.rows + 1) | 0; b <= lastRow; b++) {
    for (let a = firstA + ((firstA ^ tiling.firstIn(b)) & 1); a <= lastA; a += 2) {
      if (isOpenAt(tiling, walls, a, b)) continue;
      for (let side = 0; side < 6; side++) {
        if (!isOpenAt(tiling, walls, a + STEP_A[side], b + STEP_B[side])) continue;
        for (let end = 0; end < 2; end++) {
          const corner = (side + (end ^ Number(isFlat))) % 6;
          const across = (a * half + cornerX[corner]) * cellSize;
          const down = (b * pitch + tip + cornerY[corner]) * cellSize;
          faces[count++] = origin.x + (isFlat ? down : across);
          faces[count++] = origin.y + (isFlat ? across : down);
        }
      }
    }
  }
  return count;
}
