import type { Cells } from '../../core/cells/cells.js';

/** What travel costs in one query: the cells' factors times the query's factors for their areas. */
export class Tolls {
  /** The cost of a straight step on plain ground, and then of a diagonal one, if there are any. */
  readonly lengths = new Float64Array(2);
  /** Whether half of each step is priced by the cell that it leaves. */
  sharesSteps = false;
  /** No ground that can be walked on has a lower factor. */
  lowest = 1;
  /** Results are fields because engines allocate a box for a fraction that a call returns. */
  factor = 1;
  cost = 0;
  readonly #cells: Cells;
  readonly #factorByArea: number[] = [];

  constructor(cells: Cells) {
    this.#cells = cells;
  }

  /** Sets `factor` to a cell's. */
  read(x: number, y: number): void {
    const cells = this.#cells;
    const cell = y * cells.width + x;
    this.factor = cells.factors[cell & cells.factorMask] * this.#factorByArea[cells.areaAt(cell)];
  }

  /** Call again after any edit. */
  update(areaCosts: Record<string, number> | undefined): void {
    const { nameByArea, lowestFactor } = this.#cells;
    for (let area = 0; area < nameByArea.length; area++) this.#factorByArea[area] = 1;
    this.lowest = lowestFactor;
    for (const name in areaCosts) {
      const area = this.#cells.areaNamed(name);
      // A forbidden area is a wall. A path may still graze its corner, which must not cost 0 × Infinity.
      if (!area || areaCosts[name] === Infinity) continue;
      this.#factorByArea[area] = areaCosts[name];
      this.lowest = Math.min(this.lowest, lowestFactor * areaCosts[name]);
    }
  }
}
