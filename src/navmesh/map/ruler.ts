import type { Point } from '../../core/point.js';
import { GIVE } from '../build/rings.js';
import { next } from '../geometry/half-edges.js';
import { holds } from '../geometry/plane.js';
import { anchorAt, anchorsAt, fleetingAnchorAt, type Anchor } from './anchor.js';
import type { Floor } from './floor.js';
import type { Swath } from './swath.js';

/** In tolerances. A disc that is any smaller, and not a point, counts as this big. */
const LEAST_RADIUS = 100 * GIVE;

export function workingRadius(radius: number, tolerance: number): number {
  return radius > 0 ? Math.max(radius, LEAST_RADIUS * tolerance) : 0;
}

/** Tests and prices the straight runs of a disc. It may touch walls. */
export class Ruler {
  readonly floor: Floor;
  radius: number;
  readonly swath: Swath;
  /** Sums over the run: each length times its factor, and the lengths alone. */
  private cost = 0;
  private length = 0;

  constructor(swath: Swath, radius: number) {
    this.swath = swath;
    this.floor = swath.floor;
    this.radius = radius;
  }

  /** The point's anchor, if the disc can stand there. */
  standAt(point: Point): Anchor | undefined {
    const anchor = anchorAt(this.floor, point);
    return anchor && (this.radius === 0 || this.#covers(anchor, anchor)) ? anchor : undefined;
  }

  /** As `standAt`, but a point on a thin wall stands on either side. */
  stancesAt(point: Point): Anchor[] {
    const anchors = anchorsAt(this.floor, point);
    return this.radius === 0 ? anchors : anchors.filter((anchor) => this.#covers(anchor, anchor));
  }

  canRun(from: Point, to: Point): boolean {
    const start = fleetingAnchorAt(this.floor, from);
    if (!start) return false;
    if (this.radius > 0) return holds(this.floor.mesh.tiling.bounds, to) && this.#covers(start, to);
    const end = anchorAt(this.floor, to);
    return end !== undefined && this.#covers(start, end) && this.swath.reaches(end);
  }

  /** Infinity if the disc cannot make the run. Along a border, the cheaper side counts. */
  runCost(from: Point, to: Point): number {
    if (!this.canRun(from, to)) return Infinity;
    const { floor, swath } = this;
    if (floor.isEven) return swath.length * floor.least;
    this.cost = this.length = 0;
    for (let at = 0; at < swath.triangleCount; at++) this.#addTriangle(swath.triangles[at]);
    // Rounding round slivers may count a little too much or too little of the run, which a mean does not mind.
    return swath.length * (this.length > 0 ? this.cost / this.length : floor.factors[swath.triangles[0]]);
  }

  #covers(from: Anchor, to: Point): boolean {
    const { tolerance } = this.floor.mesh;
    const radius = workingRadius(this.radius, tolerance);
    return this.swath.cover(from, to, radius + tolerance, radius - GIVE * tolerance);
  }

  #addTriangle(triangle: number): void {
    const { floor, swath } = this;
    let factor = floor.factors[triangle];
    let share = 1;
    let low = Infinity;
    let high = -Infinity;
    for (let edge = 4 * triangle; edge < 4 * triangle + 3; edge++) {
      const side = swath.sideOf(edge);
      const endSide = swath.sideOf(next(edge));
      if (side !== 0 && side * endSide >= 0) continue;
      const place = side === 0 ? swath.along(edge) : swath.crossingOf(edge);
      low = Math.min(low, place);
      high = Math.max(high, place);
      if (side !== 0 || endSide !== 0 || floor.beyond(edge) === Infinity) continue;
      // The run lies along this edge, and the triangle beyond will count it too.
      factor = Math.min(factor, floor.beyond(edge));
      share /= 2;
    }
    const length = Math.min(high, swath.length) - Math.max(low, 0);
    if (!(length > 0)) return;
    this.cost += share * length * factor;
    this.length += share * length;
  }
}
