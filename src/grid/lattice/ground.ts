import { ONE_WAY, ONE_WAY_SHIFT } from '../../core/cells/cells.js';
import type { CellWalls } from '../../search/cells/cell-walls.js';

/** Whether one-way cells allow a move in this direction to enter cell (x, y). */
export function allowsEntry({ cells }: CellWalls, x: number, y: number, direction: number): boolean {
  const heading = cells.traits[y * cells.width + x] >> ONE_WAY_SHIFT;
  return heading === 0 || direction === 2 * heading - 2;
}

/** Whether the cell has a link, or the 3×3 round it holds a one-way cell or more than one kind of ground. */
export function isSeamAt(walls: CellWalls, x: number, y: number): boolean {
  const { cells } = walls;
  const cell = y * cells.width + x;
  for (let row = y - 1; row <= y + 1; row++) {
    for (let column = x - 1; column <= x + 1; column++) {
      const other = row * cells.width + column;
      if (walls.isOpen(column, row) && (cells.traits[other] & ONE_WAY || cells.differ(cell, other)))
        return true;
    }
  }
  return cells.hopsByCell.size > 0 && cells.hopsByCell.has(cell);
}
