import { PolkuError } from '../../core/errors.js';
import { distance, type Point } from '../../core/point.js';
import { outlineOf, type Shape } from '../../core/shape.js';
import { headingOf, orient } from '../geometry/plane.js';
import type { Ring } from './patch.js';
import { stroke } from './stroke.js';

/** As a share of the map's size: the tolerance, and how far a large curve may stray from its true line. */
export const FINENESS = 1e-11;
const STRAY = 1e-4;
const FURTHEST = 1e12;
const MOST_CROSSINGS = 10_000;

/** In tolerances: half the thickness that a wall with none is given, so that it has two sides. */
export const THIN = 4;
/** The ends of a thin wall are pointed, so that a path turns round one vertex there. */
const TIP = 8 * THIN;
/** In tolerances: how far a disc may cut into a wall. So one fits a door of its own width between two thin walls. */
export const GIVE = 2.5 * TIP;

/** A floor's curves are drawn just inside their true line, and as finely as if it were the whole map. It has no rings if it has no area. */
export function ringsOfFloor(name: string, shape: Shape): Ring[] {
  const { points, filled, radius } = outlineOf(shape);
  checkReach(name, points, radius);
  if (filled) return isFlat(points, 0) ? [] : [ringThrough(name, points)];
  return radius > 0 ? [stroke(points, radius, false, STRAY * 2 * radius)] : [];
}

/** An obstacle's curves are drawn just outside their true line. One with no area is a thin wall. */
export function ringsOfObstacle(name: string, shape: Shape, tolerance: number): Ring[] {
  const { points, filled, radius } = outlineOf(shape);
  checkReach(name, points, radius);
  if (filled && !isFlat(points, THIN * tolerance)) return [ringThrough(name, points)];
  if (radius > THIN * tolerance) return [stroke(points, radius, true, (STRAY * tolerance) / FINENESS)];
  return points.slice(1).map((to, index) => thinWall(points[index], to, tolerance));
}

function checkReach(name: string, points: readonly Point[], radius: number): void {
  for (const { x, y } of points) {
    const reach = Math.max(Math.abs(x), Math.abs(y)) + radius;
    if (reach <= FURTHEST) continue;
    throw new PolkuError(
      'too-large',
      `${name} reaches ${reach} from the origin, but a navmesh ends at 1e12.`,
    );
  }
}

/** Each crossing becomes a vertex, and their number can grow as the square of the points'. */
function ringThrough(name: string, points: readonly Point[]): Ring {
  if (points.length * points.length > 2 * MOST_CROSSINGS && crossesTooOften(points)) {
    const fault = `crosses itself more than ${MOST_CROSSINGS} times`;
    throw new PolkuError('too-large', `${name} ${fault}. Are its points in order?`);
  }
  const ring = [];
  for (const { x, y } of points) ring.push(x, y);
  return ring;
}

function crossesTooOften(points: readonly Point[]): boolean {
  const sides = points
    .map((from, index) => [from, points[(index + 1) % points.length]].sort((a, b) => a.x - b.x))
    .sort(([a], [b]) => a.x - b.x);
  const parts = (a: Point, b: Point, c: Point, d: Point): boolean =>
    orient(a.x, a.y, b.x, b.y, c.x, c.y) * orient(a.x, a.y, b.x, b.y, d.x, d.y) < 0;
  let count = 0;
  for (let first = 0; first < sides.length && count <= MOST_CROSSINGS; first++) {
    const [a, b] = sides[first];
    for (let second = first + 1; second < sides.length && sides[second][0].x < b.x; second++) {
      const [c, d] = sides[second];
      if (parts(a, b, c, d) && parts(c, d, a, b)) count++;
    }
  }
  return count > MOST_CROSSINGS;
}

/** Whether the points all lie within a margin of one line. */
function isFlat(points: readonly Point[], margin: number): boolean {
  const [first] = points;
  const far = points.reduce((a, b) => (distance(first, b) > distance(first, a) ? b : a));
  const limit = margin * distance(first, far);
  return points.every(({ x, y }) => Math.abs(orient(first.x, first.y, far.x, far.y, x, y)) <= limit);
}

function thinWall(from: Point, to: Point, tolerance: number): Ring {
  const { x, y } = headingOf(from, to);
  const at = (end: Point, ahead: number, left: number): number[] => [
    end.x + tolerance * (ahead * x - left * y),
    end.y + tolerance * (ahead * y + left * x),
  ];
  return [at(to, 0, -THIN), at(to, TIP, 0), at(to, 0, THIN)]
    .concat([at(from, 0, THIN), at(from, -TIP, 0), at(from, 0, -THIN)])
    .flat();
}
