import { checkFinite, checkLimit, checkObject, checkPoint } from '../core/checks.js';
import { invalidArgument } from '../core/errors.js';
import { atan2, withinHalfTurn } from '../core/maths.js';
import { distance } from '../core/plain-point.js';
import type { Point } from '../core/point.js';
import { NO_OPTIONS } from '../core/space.js';
import type { Sight } from '../core/sight.js';

/** Someone who looks, such as a `Mover` or a `Guard`. */
export interface Viewer {
  /** Where it looks from, in world units. */
  readonly position: Readonly<Point>;
  /** In radians, clockwise from east. */
  readonly heading: number;
}

/** How well someone sees. */
export interface Vision {
  /** How far it sees, from centre to centre. Default: 10 × `scale` for a guard, and no limit for `canSee`. */
  sightRange: number;
  /** The whole width of the view cone, in radians. By default it sees all round. */
  viewAngle: number;
  /** Within this distance it sees all round, whatever its cone. Default 0. */
  nearRange: number;
}

/** Whether a point is in range, in the view cone and in plain sight. By default there is no range and no cone. */
export function canSee(
  sight: Sight,
  viewer: Viewer,
  point: Point,
  vision: Partial<Vision> = NO_OPTIONS,
): boolean {
  checkSight('sight', sight);
  checkObject('viewer', viewer);
  checkPoint('viewer.position', viewer.position);
  checkFinite('viewer.heading', viewer.heading);
  checkPoint('point', point);
  checkObject('vision', vision);
  const { sightRange = Infinity, viewAngle = Infinity, nearRange = 0 } = vision;
  checkLimit('sightRange', sightRange);
  checkLimit('viewAngle', viewAngle);
  checkLimit('nearRange', nearRange);
  return isSeen(sight, viewer, point, { sightRange, viewAngle, nearRange });
}

/** `canSee` without its checks. The cheap tests come first. */
export function isSeen(sight: Sight, viewer: Viewer, point: Point, vision: Vision): boolean {
  const { position } = viewer;
  const gap = distance(position, point);
  if (gap > vision.sightRange) return false;
  if (gap > vision.nearRange && vision.viewAngle < 2 * Math.PI) {
    const aside = withinHalfTurn(bearing(position, point) - viewer.heading);
    if (2 * Math.abs(aside) > vision.viewAngle) return false;
  }
  return sight.hasLineOfSight(position, point);
}

/** The heading from one point to another. */
export function bearing(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

export function checkSight(name: string, sight: unknown): asserts sight is Sight {
  if (typeof (sight as Partial<Sight> | null | undefined)?.hasLineOfSight === 'function') return;
  throw invalidArgument(name, sight, 'a grid or a navmesh to see by, since a waypoint graph has no walls');
}
