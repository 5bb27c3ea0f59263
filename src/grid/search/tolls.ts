import type { Cells } from '../map/cells.js';

/** What travel costs in one query: the cells' factors times the query's factors for their areas. */
export class Tolls {
  /** The cost of a straight and of a diagonal step on plain ground. */
  straight = 1;
  diagonal = 1;
  /** The part of a step that is priced by the cell it leaves. The rest goes by the cell it enters. */
  leaveShare = 0;
  /** No ground that can be walked on has a lower factor. */
  lowest = 1;
  /** Whether all such ground has that very factor. */
  isUniform = true;
  #cells: Cells;
  #factorByArea = Float64Array.of(1);
  #areaMask = 0;

  constructor(cells: Cells) {
    this.#cells = cells;
  }

  factorAt(cell: number): number {
    const cells = this.#cells;
    return cells.factors[cell & cells.factorMask] * this.#factorByArea[cells.areas[cell & this.#areaMask]];
  }

  /** Call again after any edit. */
  price(areaCosts: Record<string, number> | undefined): void {
    const cells = this.#cells;
    this.lowest = cells.lowestFactor;
    this.isUniform = cells.isUniform;
    this.#areaMask = areaCosts ? cells.areaMask : 0;
    if (!areaCosts) return;

    const { walkableByArea } = cells;
    if (this.#factorByArea.length < walkableByArea.length) {
      this.#factorByArea = new Float64Array(walkableByArea.length);
    }
    const factors = this.#factorByArea.fill(1);
    for (const name in areaCosts) {
      const area = cells.areaByName.get(name);
      if (area) factors[area] = areaCosts[name];
    }
    let lowest = Infinity;
    let highest = 0;
    for (let area = 0; area < walkableByArea.length; area++) {
      // A forbidden area is a wall. A path may still graze its corner, which must not cost 0 × Infinity.
      if (factors[area] === Infinity) {
        factors[area] = 1;
      } else if (walkableByArea[area] > 0) {
        lowest = Math.min(lowest, factors[area]);
        highest = Math.max(highest, factors[area]);
      }
    }
    this.lowest *= Math.min(lowest, highest);
    this.isUniform &&= lowest === highest;
  }
}
