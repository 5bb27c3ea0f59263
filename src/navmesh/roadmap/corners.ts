import { atan2, cos } from '../../core/maths.js';
import { GIVE } from '../build/rings.js';
import { lengthOf, nearestOn } from '../geometry/plane.js';
import { anchorAt } from '../map/anchor.js';
import type { Floor } from '../map/floor.js';
import type { Ruler } from '../map/ruler.js';
import { Pivot } from './pivot.js';

/** In radians: how far rounding may turn a leg. Paths that are slack by more have a measurably shorter rival. */
export const WOBBLE = 1e-7;
/** In radii: how far from its corner a disc reaches on an arc that is drawn in straight pieces. */
export const SWING = 2.03;

/** The left-hand pivot of the corner at the start of a wall, if the walls jut out there. */
export function cornerAt(floor: Floor, wall: number, radius: number): Pivot | undefined {
  const { mesh } = floor;
  const jut = floor.jutAt(wall);
  if (!jut) return undefined;
  const [a, b] = jut.headings;
  const tip = mesh.startOf(wall);
  // The sum of the normals fails at a spike, and the difference of the headings at a flat corner. Both point out.
  const x = a.x - b.x - a.y - b.y;
  const y = a.y - b.y + a.x + b.x;
  // A disc may cut into a wall a little, and so go further round.
  const slack = WOBBLE + (radius > 0 ? 2 * Math.sqrt((2 * GIVE * mesh.tolerance) / radius) : 0);
  const range = atan2(Math.abs(a.x * b.y - a.y * b.x), a.x * b.x + a.y * b.y) / 2 + slack;
  const triangles = jut.sector.map((edge) => edge >> 2);
  const [left, right] = [1, -1].map((hand) => {
    const pivot = new Pivot(tip, triangles);
    pivot.hand = hand;
    pivot.outwardX = x / lengthOf(x, y);
    pivot.outwardY = y / lengthOf(x, y);
    pivot.range = range;
    pivot.leastCosine = cos(range) - WOBBLE;
    if (radius > 0) pivot.stops = undefined;
    return pivot;
  });
  left.mate = right;
  right.mate = left;
  return left;
}

/**
 * Finds what hems in a corner's circle. A wall shuts one stretch of it, which holds the direction of the wall's
 * nearest point, so that one angle is enough to part the free angles on either side.
 */
export function survey({ swath, floor, radius }: Ruler, corner: Pivot): void {
  const { mesh, factors } = floor;
  const middle = anchorAt(floor, corner.pointAt(0, radius));
  corner.factor = corner.mate.factor = factors[(middle ?? corner).triangles[0]];
  swath.cover(corner, corner, SWING * radius, 0);
  const stops = [];
  let isRoomy = true;
  for (let at = 0; at < swath.wallCount; at++) {
    const nearest = nearestOn(mesh.startOf(swath.walls[at]), mesh.endOf(swath.walls[at]), corner);
    const [x, y] = [nearest.x - corner.x, nearest.y - corner.y];
    const gap = lengthOf(x, y);
    if (gap === 0 || gap > SWING * radius) continue;
    isRoomy = false;
    const angle = angleOf(corner, x, y);
    if (gap < 2 * radius - GIVE * mesh.tolerance && Math.abs(angle) < corner.range) stops.push(angle);
  }
  corner.stops = stops;
  corner.mate.stops = stops.map((angle) => -angle);
  corner.isRoomy = corner.mate.isRoomy = isRoomy;
}

/** The angle of a direction from a corner. */
export function angleOf({ hand, outwardX, outwardY }: Pivot, x: number, y: number): number {
  return hand * atan2(outwardX * y - outwardY * x, outwardX * x + outwardY * y);
}
