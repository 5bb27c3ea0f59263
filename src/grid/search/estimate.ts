import type { Lattice } from '../lattice/lattice.js';
import type { Tolls } from './tolls.js';

/** Past this many goals, or link entrances, they share a box, so that an estimate stays cheap. */
const MOST_BOXES = 12;
const BOX_LENGTH = 5;

/**
 * A lower bound on the cost still to go: the cheapest conceivable way to one of a few boxes. There is a box
 * for each goal, and one for each link that is cheaper than walking, which would otherwise beat the bound.
 */
export class Estimate {
  /** The result of `measure`. */
  value = 0;
  /** Left, top, right and bottom in nodes, then the least cost from there on. */
  readonly #boxes = new Float64Array(2 * MOST_BOXES * BOX_LENGTH);
  #end = 0;
  #groupEnd = 0;
  #perLongSide = 0;
  #perShortSide = 0;

  /** Until a goal is added, every estimate is 0. */
  reset(lattice: Lattice, { straight, diagonal, lowest }: Tolls): void {
    const slant = lattice.rules.diagonals === 'never' ? 2 * straight : Math.min(diagonal, 2 * straight);
    // Where diagonals are the cheaper step, a zigzag beats a straight line.
    this.#perLongSide = lowest * Math.min(straight, slant);
    this.#perShortSide = lowest * slant - this.#perLongSide;
    this.#end = 0;
    this.#groupEnd = MOST_BOXES * BOX_LENGTH;
  }

  addBox(left: number, top: number, right: number, bottom: number): void {
    const boxes = this.#boxes;
    const isShared = this.#end === this.#groupEnd;
    if (!isShared) this.#end += BOX_LENGTH;
    const at = this.#end - BOX_LENGTH;
    boxes[at] = isShared ? Math.min(boxes[at], left) : left;
    boxes[at + 1] = isShared ? Math.min(boxes[at + 1], top) : top;
    boxes[at + 2] = isShared ? Math.max(boxes[at + 2], right) : right;
    boxes[at + 3] = isShared ? Math.max(boxes[at + 3], bottom) : bottom;
    boxes[at + 4] = 0;
  }

  /** Call after the goals. A route by shortcuts walks to some entrance, and later on from some exit. */
  addShortcuts(lattice: Lattice): void {
    const { hops } = lattice.links;
    if (hops.length === 0) return;
    const goalsEnd = this.#end;
    this.#groupEnd = goalsEnd + MOST_BOXES * BOX_LENGTH;
    let leastOnward = Infinity;
    for (const hop of hops) {
      const x = lattice.centreOf(hop.fromX);
      const y = lattice.centreOf(hop.fromY);
      const dx = Math.abs(lattice.centreOf(hop.toX) - x);
      const dy = Math.abs(lattice.centreOf(hop.toY) - y);
      if (hop.cost >= Math.max(dx, dy) * this.#perLongSide + Math.min(dx, dy) * this.#perShortSide) continue;
      this.#measureTo(goalsEnd, lattice.centreOf(hop.toX), lattice.centreOf(hop.toY));
      leastOnward = Math.min(leastOnward, hop.cost + this.value);
      this.addBox(x, y, x, y);
    }
    for (let at = goalsEnd; at < this.#end; at += BOX_LENGTH) this.#boxes[at + 4] = leastOnward;
  }

  measure(x: number, y: number): void {
    this.#measureTo(this.#end, x, y);
  }

  #measureTo(end: number, x: number, y: number): void {
    const boxes = this.#boxes;
    let least = end > 0 ? Infinity : 0;
    for (let at = 0; at < end; at += BOX_LENGTH) {
      // The gap to each side of the box, and the longer and shorter of those, without a branch.
      const dx = Math.abs(x - boxes[at]) + Math.abs(x - boxes[at + 2]) - (boxes[at + 2] - boxes[at]);
      const dy = Math.abs(y - boxes[at + 1]) + Math.abs(y - boxes[at + 3]) - (boxes[at + 3] - boxes[at + 1]);
      const sum = dx + dy;
      const difference = Math.abs(dx - dy);
      const cost = ((sum + difference) * this.#perLongSide + (sum - difference) * this.#perShortSide) / 4;
      if (cost + boxes[at + 4] < least) least = cost + boxes[at + 4];
    }
    this.value = least;
  }
}
