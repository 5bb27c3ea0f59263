import { cellOf } from '../../core/cells/units.js';
import { distance, type Point } from '../../core/point.js';
import type { PointTraveller } from '../../search/cells/queries/point-traveller.js';
import type { Place, Spot } from '../../search/cells/queries/traveller.js';
import type { Ruler } from '../geometry/ruler.js';

/** In cells: half the side of a wide disc's square, and a little over half its diagonal. */
const HALF_SIDE = 0.25;
const HALF_DIAGONAL = 0.36;

/**
 * Near a wall, a wide disc's goal may lie outside the square of its node. The last run then crosses squares
 * that would send the unit back, so round such a goal it heads straight there instead. All is in cells.
 */
export class Approaches {
  readonly #traveller: PointTraveller<Ruler>;
  readonly #discsByCell = new Map<number, { centre: Place; reach: number }[]>();

  constructor(traveller: PointTraveller<Ruler>) {
    this.#traveller = traveller;
  }

  clear(): void {
    this.#discsByCell.clear();
  }

  add({ node, place }: Spot): void {
    const { lattice, board } = this.#traveller;
    const home = lattice.placeAt(node);
    if (!lattice.shift || Math.max(Math.abs(place.x - home.x), Math.abs(place.y - home.y)) < HALF_SIDE)
      return;
    const reach = distance(home, place) + HALF_DIAGONAL;
    for (let y = cellOf(place.y - reach); y <= place.y + reach; y++) {
      for (let x = cellOf(place.x - reach); x <= place.x + reach; x++) {
        if (!board.cells.contains(x, y)) continue;
        const cell = y * board.cells.width + x;
        this.#discsByCell.set(cell, [...(this.#discsByCell.get(cell) ?? []), { centre: place, reach }]);
      }
    }
  }

  /** The nearest such goal that is within reach of a point, and an open run away. */
  goalFrom(point: Point): Place | undefined {
    if (this.#discsByCell.size === 0) return undefined;
    const traveller = this.#traveller;
    const discs = this.#discsByCell.get((point.y | 0) * traveller.board.cells.width + (point.x | 0));
    if (!discs) return undefined;
    let nearest: Place | undefined;
    let least = Infinity;
    for (const { centre, reach } of discs) {
      const gap = distance(point, centre);
      if (gap > reach || gap >= least) continue;
      const ruler = traveller.rulerTo(centre);
      ruler.fromX = point.x;
      ruler.fromY = point.y;
      if (!ruler.isOpen()) continue;
      nearest = centre;
      least = gap;
    }
    return nearest;
  }
}
