import type { Bounds } from './change-log.js';
import { clamp } from './maths.js';
import { between, type Point } from './point.js';

export function overlap(a: Bounds, b: Bounds): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export function gapToBounds({ left, top, right, bottom }: Bounds, x: number, y: number): number {
  const dx = Math.max(left - x, 0, x - right);
  const dy = Math.max(top - y, 0, y - bottom);
  return Math.sqrt(dx * dx + dy * dy);
}

/** The part of a segment that is in a rectangle, if any is. */
export function clipped(bounds: Bounds, a: Point, b: Point): [Point, Point] | undefined {
  const { left, top, right, bottom } = bounds;
  for (const [axis, low, high] of [
    ['x', left, right],
    ['y', top, bottom],
  ] as const) {
    if (Math.max(a[axis], b[axis]) < low || Math.min(a[axis], b[axis]) > high) return undefined;
    const cut = (end: Point, other: Point): Point => {
      const edge = clamp(end[axis], low, high);
      if (edge === end[axis]) return end;
      return { ...between(other, end, (edge - other[axis]) / (end[axis] - other[axis])), [axis]: edge };
    };
    [a, b] = [cut(a, b), cut(b, a)];
  }
  // Between two huge points, rounding may have lost the line altogether.
  const isNear = ({ x, y }: Point): boolean => gapToBounds(bounds, x, y) <= right - left;
  return isNear(a) && isNear(b) ? [a, b] : undefined;
}
