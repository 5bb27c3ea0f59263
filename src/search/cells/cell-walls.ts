import { BLOCKED, type Cells } from '../../core/cells/cells.js';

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
}
