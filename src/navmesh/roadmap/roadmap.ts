import type { Point } from '../../core/point.js';
import { boundsAround, grown } from '../geometry/plane.js';
import type { Ruler } from '../map/ruler.js';
import { TileWatch } from '../map/tile-watch.js';
import { SWING } from './corners.js';
import { Caster } from './caster.js';
import { Fans } from './fans.js';
import type { Pivot } from './pivot.js';
import { Pivots } from './pivots.js';

/** In tolerances. It is more than any pivot stands from the vertex or edge that it belongs to. */
const FRINGE = 1000;
/** A fan reaches this many times as far as it must, so that it is seldom cast again. */
const SPARE_REACH = 1.5;

/**
 * The tangent graph of a floor for one radius. A shortest path is straight but for its turns round corners, so it
 * is a path in this graph. Only the parts that searches come to are built, and an edit drops only those near it.
 */
export class Roadmap {
  readonly ruler: Ruler;
  /** Whether its legs are priced by the ground. If not, they are lengths. */
  readonly isWeighted: boolean;
  readonly pivots: Pivots;
  readonly caster: Caster;
  readonly fans = new Fans();
  readonly #watch: TileWatch;

  constructor(ruler: Ruler, isWeighted: boolean) {
    this.ruler = ruler;
    this.isWeighted = isWeighted;
    this.pivots = new Pivots(ruler.floor, ruler.radius, isWeighted);
    this.caster = new Caster(ruler, this.pivots, isWeighted);
    this.#watch = new TileWatch(ruler.floor.mesh);
  }

  catchUp(): void {
    const tiles = this.#watch.poll();
    if (!tiles) return;
    const { tiling, tolerance } = this.ruler.floor.mesh;
    const margin = SWING * this.ruler.radius + FRINGE * tolerance;
    const built =
      tiles.length > tiling.count / 4 ? [tiling.bounds] : tiles.map((tile) => tiling.boundsOf(tile));
    const changes = built.map((bounds) => grown(bounds, margin));
    const touched = this.pivots.renew(changes);
    for (const pivot of touched) {
      this.fans.forget(pivot.id);
      if (pivot.hand === 0) changes.push(grown(boundsAround(pivot), FRINGE * tolerance));
    }
    this.fans.forgetAllThatSee(changes);
    this.caster.clearBorders.clear();
  }

  /** Gives a pivot a fan that reaches at least so far. */
  castFan(pivot: Pivot, reach: number): void {
    this.caster.cast(pivot, false, SPARE_REACH * reach);
    this.fans.keep(pivot.id, this.caster, SPARE_REACH * reach);
  }

  /** What a straight run costs in this roadmap's terms, or Infinity. */
  price(from: Point, to: Point): number {
    const { ruler } = this;
    if (this.isWeighted) return ruler.runCost(from, to);
    return ruler.canRun(from, to) ? ruler.swath.length : Infinity;
  }
}
