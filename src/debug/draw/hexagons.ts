import { fileUnder } from '../../core/arrays.js';
import type { Point } from '../../core/point.js';
import type { HexGrid } from '../../hex/hex-grid.js';

/**
 * Covers the cells that have each key with a polygon for each run of them, in world units. Runs lie along the
 * rows of pointy hexagons, and the columns of flat ones. Cells with the key 0 are left out.
 */
export function mergeHexagons(grid: HexGrid, keyOf: (cell: number) => number): Map<number, Point[][]> {
  const { frame } = grid.board;
  const { tiling } = frame;
  const polygonsByKey = new Map<number, Point[][]>();
  for (let b = 0; b < tiling.rows; b++) {
    const end = tiling.firstIn(b) + 2 * tiling.columns;
    for (let first = tiling.firstIn(b), last = first; first < end; first = last += 2) {
      const key = keyOf(tiling.indexOf(first, b));
      if (key === 0) continue;
      while (last + 2 < end && keyOf(tiling.indexOf(last + 2, b)) === key) last += 2;
      const outline = [frame.cornerOf(first, b, 4)];
      for (let a = first; a <= last; a += 2) outline.push(frame.cornerOf(a, b, 5), frame.cornerOf(a, b, 0));
      for (let a = last; a >= first; a -= 2) outline.push(frame.cornerOf(a, b, 1), frame.cornerOf(a, b, 2));
      fileUnder(polygonsByKey, key, [...outline, frame.cornerOf(first, b, 3)]);
    }
  }
  return polygonsByKey;
}

/** Every side of every cell once: a zigzag between each two rows, and the short sides within each row. */
export function rulingOfHexagons({ board: { frame } }: HexGrid): Point[][] {
  const { tiling } = frame;
  const lines: Point[][] = [];
  for (let b = 0; b <= tiling.rows; b++) {
    const zigzag: Point[] = [];
    const starts = [b - 1, b]
      .filter((row) => row >= 0 && row < tiling.rows)
      .map((row) => tiling.firstIn(row));
    for (let a = Math.min(...starts) - 1; a < Math.max(...starts) + 2 * tiling.columns; a++)
      zigzag.push((a ^ tiling.firstIn(b)) & 1 ? frame.cornerOf(a + 1, b, 4) : frame.cornerOf(a, b, 5));
    lines.push(zigzag);
    for (let column = 0; b < tiling.rows && column <= tiling.columns; column++)
      lines.push([3, 4].map((corner) => frame.cornerOf(tiling.firstIn(b) + 2 * column, b, corner)));
  }
  return lines;
}
