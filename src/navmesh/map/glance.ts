import type { Point } from '../../core/point.js';
import { next, previous } from '../geometry/half-edges.js';
import { holds } from '../geometry/plane.js';
import { SKIN } from './anchor.js';
import type { Floor } from './floor.js';

/** In tolerances. It is far more than anchoring can move either end of a line. */
const CLOSE = 8 * SKIN;

/**
 * Whether a straight line is clear of walls, from the triangles that it crosses alone. It is undefined for a close
 * call, which takes a swath: where the line all but meets a vertex, or an end is all but on an edge.
 */
export function glance({ mesh, factors }: Floor, from: Point, to: Point): boolean | undefined {
  const home = mesh.locate(from);
  if (home < 0 || !holds(mesh.tiling.bounds, to)) return false;
  if (factors[home] === Infinity) return undefined;
  const { xs, ys, twins } = mesh;
  const { x, y } = from;
  const dx = to.x - x;
  const dy = to.y - y;
  const close = CLOSE * mesh.tolerance;
  // Cross products are distances times a length, for which the sum of its parts is a bound with no square root.
  const beside = close * (Math.abs(dx) + Math.abs(dy));
  // The line leaves a triangle by the half-edge that runs from its right to its left.
  let exit = -1;
  for (let edge = 4 * home; edge < 4 * home + 3; edge++) {
    const ax = xs[edge] - x;
    const ay = ys[edge] - y;
    const bx = xs[next(edge)] - x;
    const by = ys[next(edge)] - y;
    const side = ay * dx - ax * dy;
    const depth = ax * (by - ay) - ay * (bx - ax);
    if (Math.abs(side) <= beside || depth <= close * (Math.abs(bx - ax) + Math.abs(by - ay)))
      return undefined;
    if (side < 0 && by * dx - bx * dy > 0) exit = edge;
  }
  for (;;) {
    const ex = xs[next(exit)] - xs[exit];
    const ey = ys[next(exit)] - ys[exit];
    const shortfall = ex * (to.y - ys[exit]) - ey * (to.x - xs[exit]);
    if (Math.abs(shortfall) <= close * (Math.abs(ex) + Math.abs(ey))) return undefined;
    if (shortfall > 0) return true;
    const entry = twins[exit];
    if (factors[entry >> 2] === Infinity) return false;
    const apex = previous(entry);
    const side = (ys[apex] - y) * dx - (xs[apex] - x) * dy;
    if (Math.abs(side) <= beside) return undefined;
    exit = side > 0 ? next(entry) : apex;
  }
}
