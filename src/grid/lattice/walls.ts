import { BLOCKED, LINKED, ONE_WAY, ONE_WAY_SHIFT, type Cells } from '../map/cells.js';
import { directionOf } from './moves.js';

/** The cells as one query sees them: its forbidden areas, and all that is off the map, are walls too. */
export class Walls {
  readonly cells: Cells;
  readonly #forbiddenAreas: ReadonlySet<number> | undefined;

  constructor(cells: Cells, forbiddenAreas: readonly number[] | undefined) {
    this.cells = cells;
    this.#forbiddenAreas = forbiddenAreas && new Set(forbiddenAreas);
  }

  isOpen(x: number, y: number): boolean {
    return this.cells.contains(x, y) && this.isOpenCell(y * this.cells.width + x);
  }

  isOpenCell(cell: number): boolean {
    const { traits, areas, areaMask } = this.cells;
    return !(traits[cell] & BLOCKED) && !this.#forbiddenAreas?.has(areas[cell & areaMask]);
  }

  /** Whether one-way cells allow the move into cell (x, y) from the cell that is (dx, dy) behind it. */
  allowsEntry(x: number, y: number, dx: number, dy: number): boolean {
    const heading = this.cells.traits[y * this.cells.width + x] >> ONE_WAY_SHIFT;
    return heading === 0 || (dx === 0 && dy === 0) || directionOf(dx, dy) === 2 * (heading - 1);
  }

  /** Whether the cell has a link, or the 3×3 round it holds a one-way cell or more than one kind of ground. */
  isSeam(x: number, y: number): boolean {
    const { width, height, traits, factors, factorMask, areas, areaMask } = this.cells;
    const cell = y * width + x;
    if (traits[cell] & LINKED) return true;
    const factor = factors[cell & factorMask];
    const area = areas[cell & areaMask];
    const right = Math.min(x + 1, width - 1);
    const bottom = Math.min(y + 1, height - 1);
    for (let row = Math.max(y - 1, 0); row <= bottom; row++) {
      for (let other = row * width + Math.max(x - 1, 0); other <= row * width + right; other++) {
        if (traits[other] & BLOCKED) continue;
        if (traits[other] & ONE_WAY) return true;
        if (factors[other & factorMask] !== factor || areas[other & areaMask] !== area) return true;
      }
    }
    return false;
  }
}
