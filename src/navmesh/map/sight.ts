import { pulledIn, type Point } from '../../core/point.js';
import type { RayHit } from '../../core/sight.js';
import { next } from '../geometry/half-edges.js';
import { extentOf, headingOf } from '../geometry/plane.js';
import { anchorsAt, SKIN, type Anchor } from './anchor.js';
import { glance } from './glance.js';
import type { Swath } from './swath.js';

/** The first place where a ray touches a wall of the swath's floor. A touch at either end alone does not count. */
export function castRay(swath: Swath, from: Point, target: Point): RayHit | undefined {
  const { floor } = swath;
  const to = pulledIn(target, from, 2 * extentOf(floor.mesh.tiling.bounds));
  const [starts, ends] = [from, to].map((point) => {
    const anchors = anchorsAt(floor, point);
    return anchors.length > 0 ? anchors : [undefined];
  });
  // An end on a thin wall is on whichever side lets the ray go furthest.
  const hits = starts.flatMap((start) => ends.map((end) => hitOf(swath, from, to, start, end)));
  return hits.reduce((a, b) => (a && b ? (b.distance > a.distance ? b : a) : undefined));
}

/** Whether `castRay` would hit nothing. Guards ask this often, so it makes no hits. */
export function isInSight(swath: Swath, from: Point, to: Point): boolean {
  const { floor } = swath;
  const verdict = glance(floor, from, to);
  if (verdict !== undefined) return verdict;
  const ends = anchorsAt(floor, to);
  for (const start of anchorsAt(floor, from))
    for (const end of ends) if (isClear(swath, start, end)) return true;
  return false;
}

function isClear(swath: Swath, start: Anchor, end: Anchor): boolean {
  swath.cover(start, end, swath.floor.mesh.tolerance, 0);
  if (!swath.reaches(end)) return false;
  for (let at = 0; at < swath.wallCount; at++)
    if (touchOf(swath, swath.walls[at], start, end) < Infinity) return false;
  return true;
}

function hitOf(swath: Swath, from: Point, to: Point, start?: Anchor, end?: Anchor): RayHit | undefined {
  const { mesh } = swath.floor;
  const heading = headingOf(from, to);
  const hitAt = (distance: number, normal: Point): RayHit => ({
    point: { x: from.x + distance * heading.x, y: from.y + distance * heading.y },
    normal,
    distance,
  });
  const backwards = { x: 0 - heading.x, y: 0 - heading.y };
  if (!start) return hitAt(0, backwards);
  swath.cover(start, end ?? to, mesh.tolerance, 0);
  const walls = swath.walls.slice(0, swath.wallCount).map((edge) => {
    const { x, y } = headingOf(mesh.startOf(edge), mesh.endOf(edge));
    return { distance: touchOf(swath, edge, start, end), normal: { x: 0 - y, y: x } };
  });
  // Of two faces that meet where the ray does, it strikes the one that faces it more squarely.
  const slant = ({ x, y }: Point): number => x * heading.x + y * heading.y;
  const least = walls.reduce((nearest, { distance }) => Math.min(nearest, distance), Infinity);
  if (least === Infinity && end && swath.reaches(end)) return undefined;
  const struck = walls.filter(({ distance }) => distance <= least + mesh.tolerance);
  const normal = struck.sort((a, b) => slant(a.normal) - slant(b.normal)).at(0)?.normal ?? backwards;
  // With no touch on the way, the ray went straight into the wall that it started on.
  return hitAt(least < Infinity ? least : 0, normal);
}

/** How far along the run it first touches a wall, or Infinity. */
function touchOf(swath: Swath, edge: number, start: Point, end: Point | undefined): number {
  const { mesh } = swath.floor;
  const skin = SKIN * mesh.tolerance;
  const [side, endSide] = [swath.sideOf(edge), swath.sideOf(next(edge))];
  const [along, endAlong] = [swath.along(edge), swath.along(next(edge))];
  if (side === 0 && endSide === 0) {
    const first = Math.max(Math.min(along, endAlong), 0);
    return Math.min(Math.max(along, endAlong), swath.length) - first > skin ? first : Infinity;
  }
  const isAtEnd =
    mesh.gapTo(edge, start) <= mesh.tolerance || (end && mesh.gapTo(edge, end) <= mesh.tolerance);
  if (side === endSide || isAtEnd) return Infinity;
  return side === 0 ? along : endSide === 0 ? endAlong : swath.crossingOf(edge);
}
