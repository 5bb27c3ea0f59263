import type { Bounds } from '../../core/change-log.js';
import { between, distance, type Point } from '../../core/point.js';
import { boundsAround, grown, headingOf, nearestOn, orient } from '../geometry/plane.js';
import type { Floor } from './floor.js';

/** Rounding may put a crossing this far past the end of a fence, as a share of its length or a cosine. */
const OVERSHOOT = 1e-9;

/** A line that the middle of a disc cannot cross: one radius off a wall, or round a corner. */
export type Fence = Straight | Round;

interface Straight {
  readonly bounds: Bounds;
  readonly triangle: number;
  readonly from: Point;
  readonly to: Point;
}

/** The part of a circle that is past the end of one wall and before the start of the next. */
export interface Circle {
  readonly centre: Point;
  readonly radius: number;
  /** The headings of those walls. Without them it is the whole circle. */
  readonly headings?: readonly [Point, Point];
}

interface Round extends Circle {
  readonly bounds: Bounds;
  readonly triangle: number;
  readonly headings: readonly [Point, Point];
}

/** The fences of a wall, and of the corner at its start if that juts out. */
export function fencesOf(floor: Floor, wall: number, radius: number): Fence[] {
  const { mesh } = floor;
  const triangle = wall >> 2;
  const centre = mesh.startOf(wall);
  const end = mesh.endOf(wall);
  const { x, y } = headingOf(centre, end);
  const from = { x: centre.x - radius * y, y: centre.y + radius * x };
  const to = { x: end.x - radius * y, y: end.y + radius * x };
  const straight = { bounds: boundsAround(from, to), triangle, from, to };
  const headings = radius > 0 && floor.jutAt(wall)?.headings;
  if (!headings) return [straight];
  return [straight, { bounds: grown(boundsAround(centre), radius), triangle, centre, radius, headings }];
}

/** The nearest point of a fence's line. For a corner it may be off the fence, and so in the way of a wall. */
export function footOn(fence: Fence, point: Point): Point {
  if ('from' in fence) return nearestOn(fence.from, fence.to, point);
  const { centre, radius } = fence;
  const { x, y } = headingOf(centre, point);
  return { x: centre.x + radius * x, y: centre.y + radius * y };
}

/** The corners of a few convex shapes that together hold a fence. */
export function hullsOf(fence: Fence): Point[][] {
  if ('from' in fence) return [[fence.from, fence.to]];
  const { centre, radius, headings } = fence;
  const [before, after] = headings;
  const out = ({ x, y }: Point): Point => ({ x: centre.x + radius * x, y: centre.y + radius * y });
  const middle = headingOf(
    { x: after.x + after.y, y: after.y - after.x },
    { x: before.x - before.y, y: before.y + before.x },
  );
  return headings.map((heading) => {
    const end = { x: -heading.y, y: heading.x };
    // This is where the tangents at the end and the middle meet.
    const scale = 1 / (1 + end.x * middle.x + end.y * middle.y);
    return [end, middle, { x: scale * (end.x + middle.x), y: scale * (end.y + middle.y) }].map(out);
  });
}

export function crossings(a: Fence | Circle, b: Fence | Circle): Point[] {
  if ('from' in a) return 'from' in b ? crossStraights(a, b) : crossCircle(a, b);
  return 'from' in b ? crossCircle(b, a) : crossCircles(a, b);
}

function crossStraights(a: Straight, b: Straight): Point[] {
  const shareOf = ({ from, to }: Straight, other: Straight): number => {
    const [first, last] = [from, to].map(({ x, y }) =>
      orient(other.from.x, other.from.y, other.to.x, other.to.y, x, y),
    );
    return first / (first - last);
  };
  const share = shareOf(a, b);
  return isShare(share) && isShare(shareOf(b, a)) ? [between(a.from, a.to, share)] : [];
}

function crossCircle({ from, to }: Straight, circle: Circle): Point[] {
  const { centre, radius } = circle;
  const length = distance(from, to);
  const { x, y } = headingOf(from, to);
  const along = (centre.x - from.x) * x + (centre.y - from.y) * y;
  const across = (centre.y - from.y) * x - (centre.x - from.x) * y;
  const half = Math.sqrt((radius - across) * (radius + across));
  return [(along - half) / length, (along + half) / length]
    .filter(isShare)
    .map((share) => between(from, to, share))
    .filter((point) => isOn(circle, point));
}

function crossCircles(a: Circle, b: Circle): Point[] {
  // Working from the smaller circle loses least.
  if (a.radius > b.radius) return crossCircles(b, a);
  const apart = distance(a.centre, b.centre);
  const along = ((apart - b.radius) * (apart + b.radius) + a.radius * a.radius) / (2 * apart);
  const half = Math.sqrt((a.radius - along) * (a.radius + along));
  if (!(half >= 0)) return [];
  const { x, y } = headingOf(a.centre, b.centre);
  return [half, -half]
    .map((across) => ({ x: a.centre.x + along * x - across * y, y: a.centre.y + along * y + across * x }))
    .filter((point) => isOn(a, point) && isOn(b, point));
}

function isShare(share: number): boolean {
  return share >= -OVERSHOOT && share <= 1 + OVERSHOOT;
}

function isOn({ centre, headings }: Circle, point: Point): boolean {
  if (!headings) return true;
  const { x, y } = headingOf(centre, point);
  const [before, after] = headings;
  return x * before.x + y * before.y >= -OVERSHOOT && x * after.x + y * after.y <= OVERSHOOT;
}
