import { orient2d } from 'robust-predicates';
import type { Bounds } from '../../core/change-log.js';
import { between, type Point } from '../../core/point.js';

/** Rounding cannot change a determinant by more than this share of its terms. */
const ROUNDING = 4e-16;

/**
 * Positive if c is to the left of the line from a to b, and 0 only if it is exactly on it. Throughout the mesh,
 * left is the side that +y is on when looking along +x.
 */
export function orient(ax: number, ay: number, bx: number, by: number, cx: number, cy: number): number {
  const first = (bx - ax) * (cy - ay);
  const second = (by - ay) * (cx - ax);
  const area = first - second;
  return Math.abs(area) >= ROUNDING * Math.abs(first + second) ? area : -orient2d(ax, ay, bx, by, cx, cy);
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** How far along the segment from a to b its nearest point to p is, from 0 to 1. */
function shareAlong(ax: number, ay: number, bx: number, by: number, px: number, py: number): number {
  const dx = bx - ax;
  const dy = by - ay;
  const along = (px - ax) * dx + (py - ay) * dy;
  return along <= 0 ? 0 : Math.min(along / (dx * dx + dy * dy), 1);
}

/** The distance from p to the segment from a to b. */
export function gapTo(ax: number, ay: number, bx: number, by: number, px: number, py: number): number {
  const share = shareAlong(ax, ay, bx, by, px, py);
  return lengthOf(ax + share * (bx - ax) - px, ay + share * (by - ay) - py);
}

/** The nearest point of the segment from a to b. */
export function nearestOn(a: Point, b: Point, { x, y }: Point): Point {
  return between(a, b, shareAlong(a.x, a.y, b.x, b.y, x, y));
}

/** The direction from a to b, of length 1. It is +x if they are the same. */
export function headingOf(a: Point, b: Point): Point {
  const length = lengthOf(b.x - a.x, b.y - a.y);
  return length > 0 ? { x: (b.x - a.x) / length, y: (b.y - a.y) / length } : { x: 1, y: 0 };
}

export function boundsAround(a: Point, b: Point = a): Bounds {
  return {
    left: Math.min(a.x, b.x),
    top: Math.min(a.y, b.y),
    right: Math.max(a.x, b.x),
    bottom: Math.max(a.y, b.y),
  };
}

/** Of lists of x and y in turn. */
export function boundsOf(lists: readonly (readonly number[])[]): Bounds {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const list of lists) {
    for (let at = 0; at < list.length; at += 2) {
      bounds.left = Math.min(bounds.left, list[at]);
      bounds.right = Math.max(bounds.right, list[at]);
      bounds.top = Math.min(bounds.top, list[at + 1]);
      bounds.bottom = Math.max(bounds.bottom, list[at + 1]);
    }
  }
  return bounds;
}

export function grown({ left, top, right, bottom }: Bounds, margin: number): Bounds {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export function holds({ left, top, right, bottom }: Bounds, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** The longer side. */
export function extentOf({ left, top, right, bottom }: Bounds): number {
  return Math.max(right - left, bottom - top);
}
