import { ROUNDING, type CellRuler } from './contracts.js';
import { Polyline } from './polyline.js';
import { lay, price } from './ruling.js';
import type { Tolls } from './tolls.js';

/** Where a route is drawn as a line and pulled straight. One serves all the queries of a grid. */
export class Sketchpad<Ruler extends CellRuler = CellRuler> {
  readonly ruler: Ruler;
  /** The stretch being worked on, which holds no link. */
  readonly stretch = new Polyline();
  /** The finished stretches. */
  readonly path = new Polyline();
  readonly #taut = new Polyline();

  constructor(ruler: Ruler) {
    this.ruler = ruler;
  }

  /**
   * Straightens the stretch, never making it dearer. A pull turns at the last point in view, which lies past
   * the corner that hides the next. Pulling again from the other end draws each turn back to its corner.
   */
  smooth(tolls: Tolls): void {
    const { stretch } = this;
    const taut = this.#taut;
    this.#pull(tolls, false);
    if (taut.length > 2) {
      // A turn on the corner of a one-way cell would count as being in it, from whichever side.
      const avoidsCorners = this.ruler.lattice.walls.cells.oneWayCount > 0;
      stretch.retrace(taut, avoidsCorners);
      this.#pull(tolls, true);
      stretch.retrace(taut, avoidsCorners);
      this.#pull(tolls, false);
    }
    stretch.length = 0;
    for (let index = 0; index < taut.length; index++) stretch.addTurn(taut, index);
  }

  #pull(tolls: Tolls, isReversed: boolean): void {
    const { stretch } = this;
    const taut = this.#taut;
    const last = stretch.length - 1;
    // On even ground a straight run is never the dearer, so nothing needs pricing.
    const prices = this.ruler.lattice.seamCount > 0 ? tolls : undefined;
    if (prices) price(this.ruler, stretch, prices);
    taut.length = 0;
    taut.addTurn(stretch, 0);
    for (let from = 0; from < last;) {
      const isDirect = from === 0 && this.#isShortcut(0, last, prices, isReversed);
      from = isDirect ? last : this.#furthestShortcut(from, prices, isReversed);
      taut.addTurn(stretch, from);
    }
  }

  /** Doubles the stride until a shortcut fails, then bisects, so a long run takes only a few tests. */
  #furthestShortcut(from: number, prices: Tolls | undefined, isReversed: boolean): number {
    let good = from + 1;
    let bad = this.stretch.length;
    for (let stride = 4; bad - good > 1; stride *= 2) {
      const next = bad === this.stretch.length ? Math.min(good + stride, bad - 1) : (good + bad) >> 1;
      if (this.#isShortcut(from, next, prices, isReversed)) good = next;
      else bad = next;
    }
    return good;
  }

  #isShortcut(from: number, to: number, prices: Tolls | undefined, isReversed: boolean): boolean {
    const { ruler, stretch } = this;
    lay(ruler, stretch, isReversed ? to : from, isReversed ? from : to);
    if (!ruler.isOpen(prices)) return false;
    return !prices || ruler.cost <= stretch.costs[to] * ROUNDING - stretch.costs[from];
  }
}
