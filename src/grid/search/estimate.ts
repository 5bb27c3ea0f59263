import type { CellEstimate } from '../../search/cells/contracts.js';
import type { Goal } from '../../search/cells/queries/traveller.js';
import type { Tolls } from '../../search/cells/tolls.js';
import type { Lattice } from '../lattice/lattice.js';
import { NEVER } from '../lattice/moves.js';

/** Past this many goals, or link entrances, the last beacon widens to hold the rest, so an estimate stays cheap. */
const MOST_BEACONS = 12;
const BEACON_LENGTH = 4;

/** Another lower bound. Unlike the first, it may fall by more than a step costs. */
export interface Sharpener {
  readonly value: number;
  measure(x: number, y: number): void;
}

/**
 * A lower bound on the cost still to go: the cheapest conceivable way to one of a few beacons. There is one
 * for each goal, and one for each link that is cheaper than walking, which would otherwise beat the bound.
 */
export class Estimate implements CellEstimate {
  /** The result of `measure`. */
  value = 0;
  sharpener: Sharpener | undefined = undefined;
  /** The x and y of each in nodes, the cost that its width saves, and the least cost from there on. */
  readonly #beacons = new Float64Array(2 * MOST_BEACONS * BEACON_LENGTH);
  #end = 0;
  #groupStart = 0;
  private perSum = 0;
  private perDifference = 0;

  /** Until a goal is added, every estimate is 0. */
  reset({ rule }: Lattice, { lengths, lowest }: Tolls): void {
    const slant = Math.min(rule === NEVER ? Infinity : lengths[1], 2 * lengths[0]);
    this.perSum = (lowest * slant) / 2;
    // Where diagonals are the cheaper step, a zigzag beats a straight line.
    this.perDifference = lowest * Math.min(lengths[0], slant) - this.perSum;
    this.#end = this.#groupStart = 0;
    this.sharpener = undefined;
  }

  addGoal(lattice: Lattice, { node, centre, reach }: Goal): void {
    this.#addBeacon(lattice.xOf(node), lattice.yOf(node), 0);
    if (reach === 0) return;
    const perCell = 1 << lattice.shift;
    const corner = lattice.placeOf(0);
    // The rates are not squared as they are, since the smallest and the largest would leave the range of numbers.
    const slant = this.perDifference / this.perSum || 0;
    const steepest = this.perSum * Math.sqrt(2 + 2 * slant * slant);
    this.#addBeacon(centre.x * perCell - corner, centre.y * perCell - corner, reach * perCell * steepest);
  }

  /** Call after the goals. A route by shortcuts walks to some entrance, and later on from some exit. */
  addShortcuts({ shift, walls }: Lattice): void {
    const goalsEnd = (this.#groupStart = this.#end);
    let leastOnward = Infinity;
    walls.cells.hopsByCell.forEach((hops) => {
      for (const { fromX, fromY, toX, toY, cost } of hops) {
        if (cost >= this.#costOver((toX - fromX) << shift, (toY - fromY) << shift)) continue;
        this.measure((toX << shift) + shift, (toY << shift) + shift, goalsEnd);
        leastOnward = Math.min(leastOnward, cost + this.value);
        this.#addBeacon((fromX << shift) + shift, (fromY << shift) + shift, 0);
      }
    });
    for (let at = goalsEnd; at < this.#end; at += BEACON_LENGTH) this.#beacons[at + 3] = leastOnward;
  }

  measure(x: number, y: number, end = this.#end): void {
    const beacons = this.#beacons;
    let least = end > 0 ? Infinity : 0;
    for (let at = 0; at < end; at += BEACON_LENGTH) {
      // This is `#costOver` written out, since a call that is not inlined would box its fractions.
      const across = Math.abs(x - beacons[at]);
      const down = Math.abs(y - beacons[at + 1]);
      const toBeacon =
        (across + down) * this.perSum + Math.abs(across - down) * this.perDifference - beacons[at + 2];
      const cost = (toBeacon > 0 ? toBeacon : 0) + beacons[at + 3];
      if (cost < least) least = cost;
    }
    const { sharpener } = this;
    if (sharpener) {
      sharpener.measure(x, y);
      if (sharpener.value > least) least = sharpener.value;
    }
    this.value = least;
  }

  /** The octile distance, in a form that needs no branch to tell the longer side from the shorter. */
  #costOver(dx: number, dy: number): number {
    const across = Math.abs(dx);
    const down = Math.abs(dy);
    return (across + down) * this.perSum + Math.abs(across - down) * this.perDifference;
  }

  #addBeacon(x: number, y: number, saving: number): void {
    const beacons = this.#beacons;
    const end = this.#end;
    if (end - this.#groupStart === MOST_BEACONS * BEACON_LENGTH) {
      const widened = saving + this.#costOver(x - beacons[end - 4], y - beacons[end - 3]);
      beacons[end - 2] = Math.max(beacons[end - 2], widened);
    } else {
      beacons[end] = x;
      beacons[end + 1] = y;
      beacons[end + 2] = saving;
      beacons[end + 3] = 0;
      this.#end += BEACON_LENGTH;
    }
  }
}
