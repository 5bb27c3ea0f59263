import { PolkuError } from '../../core/errors.js';
import { cos, sin } from '../../core/maths.js';
import { distance, type Point } from '../../core/point.js';
import { outlineOf, type Shape } from '../../core/shape.js';
import { headingOf, orient } from '../geometry/plane.js';
import type { Ring } from './patch.js';

/** Such a polygon strays from its circle by under 0.5% of the radius. */
const CIRCLE_SIDES = 32;
const FURTHEST = 1e12;
const MOST_CROSSINGS = 10_000;

/** In tolerances: half the thickness that a wall with none is given, so that it has two sides. */
export const THIN = 4;
/** The ends of a thin wall are pointed, so that a path turns round one vertex there. */
const TIP = 8 * THIN;

/** A floor's curves are drawn just inside their true line. It has no rings if it has no area. */
export function ringsOfFloor(name: string, shape: Shape): Ring[] {
  const { points, filled, radius } = outlineOf(shape);
  checkReach(name, points, radius);
  if (filled) return isFlat(points, 0) ? [] : [ringThrough(name, points)];
  return radius > 0 ? alongEach(points, (from, to) => capsule(from, to, radius)) : [];
}

/** An obstacle's curves are drawn just outside their true line. One with no area is a thin wall. */
export function ringsOfObstacle(name: string, shape: Shape, tolerance: number): Ring[] {
  const { points, filled, radius } = outlineOf(shape);
  checkReach(name, points, radius);
  if (filled && !isFlat(points, THIN * tolerance)) return [ringThrough(name, points)];
  const outer = radius / cos(Math.PI / CIRCLE_SIDES);
  return alongEach(points, (from, to) =>
    radius > THIN * tolerance ? capsule(from, to, outer) : thinWall(from, to, tolerance),
  );
}

export function checkReach(name: string, points: readonly Point[], radius = 0): void {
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

function alongEach(points: readonly Point[], draw: (from: Point, to: Point) => Ring): Ring[] {
  return points.slice(1).map((to, index) => draw(points[index], to));
}

/** Its vertices are half a side off the axes, so that an obstacle's straight sides lie on their true line. */
function capsule(from: Point, to: Point, radius: number): Ring {
  const { x, y } = headingOf(from, to);
  const ring = [];
  for (let side = 0; side < CIRCLE_SIDES; side++) {
    const angle = (Math.PI * (2 * side + 1)) / CIRCLE_SIDES;
    const ahead = radius * sin(angle);
    const left = -radius * cos(angle);
    const centre = ahead > 0 ? to : from;
    ring.push(centre.x + ahead * x - left * y, centre.y + ahead * y + left * x);
  }
  return ring;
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
