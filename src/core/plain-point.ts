import type { Point } from './point.js';

/**
 * As in point.ts, for the bare `{ x, y }` of movers and guards. The engine compiles a function for all the kinds
 * of object that it has met, and the other one also meets anchors, pivots and waypoints, which makes it box
 * every coordinate. That costs a step of many guards a tenth of its time.
 */
export function distance(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** Writes one point over another, many times faster than `Object.assign`. */
export function setPoint(point: Point, { x, y }: Point): void {
  point.x = x;
  point.y = y;
}
