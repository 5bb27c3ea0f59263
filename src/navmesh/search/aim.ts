import { gapToBounds } from '../../core/bounds.js';
import type { Bounds } from '../../core/change-log.js';
import { distance, type Point } from '../../core/point.js';
import { boundBy, rankLeaps, type Shortcut } from '../../search/shortcuts.js';
import { lengthOf } from '../geometry/plane.js';
import type { Anchor } from '../map/anchor.js';
import type { Floor } from '../map/floor.js';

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
  /** No route by a link that is not among the shortcuts costs less. */
  private readonly ceiling: number;
  readonly #shortcuts: readonly Shortcut[];
  /** Round all the ground that costs under 1, where it helps to know. */
  readonly #bargains: Bounds | undefined;

  constructor({ centre, reach }: Aim, rate: number, { mesh: { hops }, bargains }: Floor) {
    this.x = centre.x;
    this.y = centre.y;
    this.reach = reach;
    this.rate = rate;
    this.#bargains = rate < 1 && hops.length === 0 ? bargains : undefined;
    const leaps = hops
      .filter(({ from, to, cost }) => cost < rate * distance(from, to))
      .map(({ from, to, cost }) => ({ from, to, cost, bound: cost + this.#walkFrom(to.x, to.y) }));
    this.#shortcuts = rankLeaps(leaps, rate, ({ x, y }) => this.#walkFrom(x, y), MOST_SHORTCUTS);
    this.ceiling = leaps.reduce((least, { bound }) => Math.min(least, bound), Infinity);
  }

  at(x: number, y: number): number {
    const walk = Math.min(this.#walkFrom(x, y), this.ceiling);
    return this.#shortcuts.length === 0 ? walk : boundBy(this.#shortcuts, this.rate, x, y, walk);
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

  #walkFrom(x: number, y: number): number {
    const gap = lengthOf(x - this.x, y - this.y) - this.reach;
    return gap > 0 ? this.walk(x, y, gap) : 0;
  }
}
