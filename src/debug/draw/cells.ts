import { fileUnder } from '../../core/arrays.js';
import type { CellGrid } from '../../search/cells/cell-grid.js';
import { isHexGrid } from '../checks.js';
import type { Box } from '../../core/box.js';
import type { Fill } from './ground.js';
import { mergeHexagons } from './hexagons.js';

export const NO_FILL: Fill = { kind: 'boxes', items: [] };

/** Covers the cells that have each key but 0, whatever their shape. */
export function fillCells(grid: CellGrid, keyOf: (cell: number) => number): Map<number, Fill> {
  return new Map<number, Fill>(
    isHexGrid(grid)
      ? Array.from(mergeHexagons(grid, keyOf), ([key, items]) => [key, { kind: 'polygons', items }])
      : Array.from(mergeCells(grid, keyOf), ([key, items]) => [key, { kind: 'boxes', items }]),
  );
}

/**
 * Covers the cells that have each key with few boxes, in world units. A run of cells in a row extends the box
 * above it if that is just as wide. Cells with the key 0 are left out.
 */
function mergeCells(grid: CellGrid, keyOf: (cell: number) => number): Map<number, Box[]> {
  const { width, height, cellSize, origin } = grid;
  const boxesByKey = new Map<number, Box[]>();
  const latestByColumn = new Array<Patch | undefined>(width).fill(undefined);
  for (let row = 0; row < height; row++) {
    for (let left = 0, right = 1; left < width; left = right++) {
      const key = keyOf(row * width + left);
      if (key === 0) continue;
      while (right < width && keyOf(row * width + right) === key) right++;
      const above = latestByColumn[left];
      if (above?.key === key && above.right === right && above.bottom === row) {
        above.box.height = (++above.bottom - above.top) * cellSize;
        continue;
      }
      const box = {
        x: origin.x + left * cellSize,
        y: origin.y + row * cellSize,
        width: (right - left) * cellSize,
        height: cellSize,
      };
      latestByColumn[left] = { key, right, top: row, bottom: row + 1, box };
      fileUnder(boxesByKey, key, box);
    }
  }
  return boxesByKey;
}

/** A box that may still grow, with its sides in cells. */
interface Patch {
  readonly key: number;
  readonly right: number;
  readonly top: number;
  bottom: number;
  readonly box: Box;
}
