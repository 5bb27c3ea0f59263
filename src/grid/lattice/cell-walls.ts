import { BLOCKED, ONE_WAY, ONE_WAY_SHIFT, type Cells } from '../../core/cells/cells.js';

/** The cells as one query sees them: its forbidden areas, and all that is off the map, are walls too. */
export class CellWalls {
  readonly cells: Cells;
  readonly #forbiddenAreas: ReadonlySet<number> | undefined;

  constructor(cells: Cells, forbiddenAreas: ReadonlySet<number> | undefined) {
    this.cells = cells;
    this.#forbiddenAreas = forbiddenAreas;
  }

  isOpen(x: number, y: number): boolean {
    const { cells } = this;
    const cell = y * cells.width + x;
    return (
      cells.contains(x, y) &&
      !(cells.traits[cell] & BLOCKED) &&
      !this.#forbiddenAreas?.has(cells.areaAt(cell))
    );
  }

  /** Whether one-way cells allow a move in this direction to enter cell (x, y). */
  allowsEntry(x: number, y: number, direction: number): boolean {
    const heading = this.cells.traits[y * this.cells.width + x] >> ONE_WAY_SHIFT;
    return heading === 0 || direction === 2 * heading - 2;
  }

  /** Whether the cell has a link, or the 3×3 round it holds a one-way cell or more than one kind of ground. */
  isSeam(x: number, y: number): boolean {
    const { cells } = this;
    const cell = y * cells.width + x;
    for (let row = y - 1; row <= y + 1; row++) {
      for (let column = x - 1; column <= x + 1; column++) {
        const other = row * cells.width + column;
        if (this.isOpen(column, row) && (cells.traits[other] & ONE_WAY || cells.differ(cell, other)))
          return true;
      }
    }
    return cells.hopsByCell.size > 0 && cells.hopsByCell.has(cell);
  }
}
