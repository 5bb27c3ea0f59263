import type { Bounds } from '../change-log.js';
import type { Point } from '../point.js';
import { TOUCH } from './units.js';

const BAND_SHIFT = 4;

/** A run of cells in one row, both ends included. */
export interface Span {
  readonly y: number;
  readonly left: number;
  readonly right: number;
}

/** Rectangles that hold the spans, one to each band of rows, so that they hug a long slanted shape. */
export function bandsOf(spans: readonly Span[]): Bounds[] {
  const bands: Record<number, Record<keyof Bounds, number>> = {};
  for (const { y, left, right } of spans) {
    const band = (bands[y >> BAND_SHIFT] ??= { left, top: y, right, bottom: y });
    band.left = Math.min(band.left, left);
    band.top = Math.min(band.top, y);
    band.right = Math.max(band.right, right);
    band.bottom = Math.max(band.bottom, y);
  }
  return Object.values(bands);
}

/** Whether all the points lie on one straight line. */
export function isFlat(points: readonly Point[]): boolean {
  const [{ x, y }] = points;
  const spread = (point: Point): number => Math.abs(point.x - x) + Math.abs(point.y - y);
  const far = points.reduce((best, point) => (spread(point) > spread(best) ? point : best));
  return points.every(
    (point) => Math.abs((far.x - x) * (point.y - y) - (far.y - y) * (point.x - x)) <= 8 * TOUCH * spread(far),
  );
}

/** Where a closed chain crosses the middle of each row, in reading order. */
export function crossingsOf(
  points: readonly Point[],
  height: number,
): { x: number; y: number; turn: number }[] {
  const crossings = [];
  for (let index = 1; index < points.length; index++) {
    const from = points[index - 1];
    const to = points[index];
    const end = Math.min(Math.max(from.y, to.y), height);
    for (let y = Math.max(Math.ceil(Math.min(from.y, to.y) - 0.5), 0); y + 0.5 < end; y++) {
      const x = from.x + ((y + 0.5 - from.y) / (to.y - from.y)) * (to.x - from.x);
      crossings.push({ x, y, turn: Math.sign(to.y - from.y) });
    }
  }
  return crossings.sort((a, b) => a.y - b.y || a.x - b.x);
}
