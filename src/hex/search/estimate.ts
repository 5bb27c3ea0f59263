import { TOUCH } from '../../core/cells/units.js';
import type { CellEstimate } from '../../search/cells/contracts.js';
import type { Goal } from '../../search/cells/queries/traveller.js';
import type { Tolls } from '../../search/cells/tolls.js';
import type { HexLattice } from '../lattice/lattice.js';

/** Past this many goals, or link entrances, the last hull widens to hold the rest, so an estimate stays cheap. */
const MOST_HULLS = 8;
const MOST_FACETS = 6;
/** The least cost from a hull on, and then the low and high bound of each facet. */
const HULL_LENGTH = 1 + 2 * MOST_FACETS;

/**
 * On open ground, the cost of an offset is the greatest of a few linear facets, one for each two steps side by
 * side. So a goal is a hull with two bounds on each facet, and so is the way into a link that beats walking.
 */
export class HexEstimate implements CellEstimate {
  value = 0;
  #lattice!: HexLattice;
  #facetCount = 0;
  /** The cost of a unit of a, and then of b, for each facet. */
  readonly #facets = new Float64Array(2 * MOST_FACETS);
  readonly #hulls = new Float64Array(2 * MOST_HULLS * HULL_LENGTH);
  #end = 0;
  #groupStart = 0;

  reset(lattice: HexLattice, tolls: Tolls): void {
    const { stepA, stepB, lengths } = lattice.pattern;
    this.#lattice = lattice;
    this.#facetCount = stepA.length / 2;
    this.#end = this.#groupStart = 0;
    for (let way = 0; way < this.#facetCount; way++) {
      const rate =
        (tolls.lowest * tolls.lengths[0]) / (stepA[way] * stepB[way + 1] - stepB[way] * stepA[way + 1]);
      this.#facets[2 * way] = rate * (lengths[way] * stepB[way + 1] - lengths[way + 1] * stepB[way]);
      this.#facets[2 * way + 1] = rate * (lengths[way + 1] * stepA[way] - lengths[way] * stepA[way + 1]);
    }
  }

  addGoal(lattice: HexLattice, { node, centre, reach }: Goal): void {
    const { tiling, across, down } = lattice.pattern;
    const b = lattice.yOf(node);
    this.#addHull(lattice.aOf(node, b), b, 0);
    if (reach > 0)
      this.#addHull(
        (centre.x / tiling.half) * across,
        ((centre.y - tiling.tip) / tiling.pitch) * down,
        reach,
      );
  }

  /** A route by shortcuts walks to some entrance, and later on from some exit. */
  addShortcuts({ pattern, walls }: HexLattice): void {
    const { tiling, across, down } = pattern;
    const goalsEnd = (this.#groupStart = this.#end);
    let leastOnward = Infinity;
    for (const hops of walls.cells.hopsByCell.values()) {
      for (const { fromX, fromY, toX, toY, cost } of hops) {
        const [fromA, fromB] = [tiling.aOf(fromX, fromY) * across, tiling.bOf(fromX, fromY) * down];
        const [toA, toB] = [tiling.aOf(toX, toY) * across, tiling.bOf(toX, toY) * down];
        if (cost >= this.#costOver(toA - fromA, toB - fromB)) continue;
        this.measureAt(toA, toB, goalsEnd);
        leastOnward = Math.min(leastOnward, cost + this.value);
        this.#addHull(fromA, fromB, 0);
      }
    }
    for (let at = goalsEnd; at < this.#end; at += HULL_LENGTH) this.#hulls[at] = leastOnward;
  }

  measure(x: number, y: number): void {
    this.measureAt(this.#lattice.aAt(x, y), y);
  }

  measureAt(a: number, b: number, end = this.#end): void {
    const hulls = this.#hulls;
    const facets = this.#facets;
    const length = 2 * this.#facetCount;
    let least = end > 0 ? Infinity : 0;
    for (let at = 0; at < end; at += HULL_LENGTH) {
      let most = 0;
      for (let facet = 0; facet < length; facet += 2) {
        const level = a * facets[facet] + b * facets[facet + 1];
        const below = hulls[at + facet + 1] - level;
        const above = level - hulls[at + facet + 2];
        if (below > most) most = below;
        if (above > most) most = above;
      }
      if (most + hulls[at] < least) least = most + hulls[at];
    }
    this.value = least;
  }

  #costOver(a: number, b: number): number {
    let most = 0;
    for (let facet = 0; facet < 2 * this.#facetCount; facet += 2)
      most = Math.max(most, Math.abs(a * this.#facets[facet] + b * this.#facets[facet + 1]));
    return most;
  }

  /** Takes in a disc, whose radius is in cells. */
  #addHull(a: number, b: number, radius: number): void {
    const { tiling, across, down } = this.#lattice.pattern;
    const hulls = this.#hulls;
    const isNew = this.#end - this.#groupStart < MOST_HULLS * HULL_LENGTH;
    if (isNew) this.#end += HULL_LENGTH;
    const at = this.#end - HULL_LENGTH;
    hulls[at] = 0;
    for (let facet = 0; facet < 2 * this.#facetCount; facet += 2) {
      const level = a * this.#facets[facet] + b * this.#facets[facet + 1];
      const perX = (this.#facets[facet] * across) / tiling.half;
      const perY = (this.#facets[facet + 1] * down) / tiling.pitch;
      const spread = (radius && radius + TOUCH / 1000) * Math.sqrt(perX * perX + perY * perY);
      hulls[at + facet + 1] = Math.min(level - spread, isNew ? Infinity : hulls[at + facet + 1]);
      hulls[at + facet + 2] = Math.max(level + spread, isNew ? -Infinity : hulls[at + facet + 2]);
    }
  }
}
