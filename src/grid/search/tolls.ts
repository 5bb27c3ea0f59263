import type { Lattice } from '../lattice/lattice.js';
import { STEP_X, STEP_Y } from '../lattice/moves.js';
import type { Cells } from '../map/cells.js';

/** What travel costs in one query: the cells' factors times the query's factors for their areas. */
export class Tolls {
  /** The cost of a straight step on plain ground, and then of a diagonal one. */
  readonly lengths = new Float64Array(2);
  /** Whether half of each step is priced by the cell that it leaves. */
  sharesSteps = false;
  /** No ground that can be walked on has a lower factor. */
  lowest = 1;
  readonly #cells: Cells;
  readonly #factorByArea: number[] = [];

  constructor(cells: Cells) {
    this.#cells = cells;
  }

  factorAt(x: number, y: number): number {
    const cells = this.#cells;
    const cell = y * cells.width + x;
    return cells.factorAt(cell) * this.#factorByArea[cells.areaAt(cell)];
  }

  stepCost(lattice: Lattice, x: number, y: number, direction: number): number {
    const entered = this.factorAt(lattice.under(x, STEP_X[direction]), lattice.under(y, STEP_Y[direction]));
    return (this.sharesSteps ? (entered + this.factorAt(x, y)) / 2 : entered) * this.lengths[direction & 1];
  }

  /** Call again after any edit. */
  price(areaCosts: Record<string, number> | undefined): void {
    const { areaByName, lowestFactor } = this.#cells;
    for (let area = 0; area <= areaByName.size; area++) this.#factorByArea[area] = 1;
    this.lowest = lowestFactor;
    for (const name in areaCosts) {
      const area = areaByName.get(name);
      // A forbidden area is a wall. A path may still graze its corner, which must not cost 0 × Infinity.
      if (!area || areaCosts[name] === Infinity) continue;
      this.#factorByArea[area] = areaCosts[name];
      this.lowest = Math.min(this.lowest, lowestFactor * areaCosts[name]);
    }
  }
}
