import type { Bounds } from '../../core/change-log.js';
import { distance, type Point } from '../../core/point.js';
import { gapToBounds, lengthOf } from '../geometry/plane.js';
import type { Anchor } from '../map/anchor.js';
import type { Floor } from '../map/floor.js';
import type { Hop } from '../map/mesh.js';

/** With more links than this that beat walking, the estimate uses only the best of them. */
const MOST_SHORTCUTS = 48;

/** Where a search may end. */
export interface Aim {
  /** It may end on any of these. */
  readonly spots: readonly Anchor[];
  /** No end is further than the reach from the centre. */
  readonly centre: Point;
  readonly reach: number;
  /** Whether all within that reach is an end too. */
  readonly isDisc: boolean;
}

export function aimAt(spots: readonly Anchor[]): Aim {
  const [centre] = spots;
  const reach = spots.reduce((most, spot) => Math.max(most, distance(centre, spot)), 0);
  return { spots, centre, reach, isDisc: false };
}

/** A lower bound on the cost from a point to an aim, which allows for links. */
export class Estimate {
  private readonly x: number;
  private readonly y: number;
  private readonly reach: number;
  /** The least that a unit of length can cost. */
  private readonly rate: number;
  private ceiling = Infinity;
  /** The x and y of the start of each useful link, and a lower bound from there. */
  readonly #shortcuts: number[] = [];

  /** Round all the ground that costs under 1, where it helps to know. */
  readonly #bargains: Bounds | undefined;

  constructor({ centre, reach }: Aim, rate: number, { mesh: { hops }, bargains }: Floor) {
    this.x = centre.x;
    this.y = centre.y;
    this.reach = reach;
    this.rate = rate;
    this.#bargains = rate < 1 && hops.length === 0 ? bargains : undefined;
    if (hops.length > 0)
      this.#addShortcuts(hops.filter(({ from, to, cost }) => cost < rate * distance(from, to)));
  }

  at(x: number, y: number): number {
    const gap = lengthOf(x - this.x, y - this.y) - this.reach;
    const walk = Math.min(gap > 0 ? this.walk(x, y, gap) : 0, this.ceiling);
    return this.#shortcuts.length === 0 ? walk : this.#byShortcuts(x, y, walk);
  }

  /** For a walk of some length from a point. To use cheap ground, it must pay in full to get there and back. */
  walk(x: number, y: number, length: number): number {
    const { rate } = this;
    const bargains = this.#bargains;
    if (!bargains) return rate * length;
    const outside =
      gapToBounds(bargains, x, y) + Math.max(gapToBounds(bargains, this.x, this.y) - this.reach, 0);
    return rate * length + (1 - rate) * Math.min(outside, length);
  }

  #byShortcuts(x: number, y: number, least: number): number {
    const shortcuts = this.#shortcuts;
    for (let at = 0; at < shortcuts.length; at += 3)
      least = Math.min(
        least,
        this.rate * lengthOf(x - shortcuts[at], y - shortcuts[at + 1]) + shortcuts[at + 2],
      );
    return least;
  }

  /** Dijkstra's search back from the aim, as if there were no walls. */
  #addShortcuts(hops: readonly Hop[]): void {
    const bounds = hops.map(({ to, cost }) => cost + this.at(to.x, to.y));
    for (let count = 0; count < hops.length; count++) {
      const best = bounds.reduce((found, bound, index) => (bound < bounds[found] ? index : found), 0);
      const [{ from }, least] = [hops[best], bounds[best]];
      if (least === Infinity) return;
      if (count === MOST_SHORTCUTS) {
        this.ceiling = least;
        return;
      }
      if (least < this.at(from.x, from.y)) this.#shortcuts.push(from.x, from.y, least);
      bounds[best] = Infinity;
      hops.forEach(({ to, cost }, index) => {
        if (bounds[index] < Infinity)
          bounds[index] = Math.min(bounds[index], cost + this.rate * distance(to, from) + least);
      });
    }
  }
}
