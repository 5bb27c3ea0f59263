import type { Bounds } from '../../core/change-log.js';
import type { Point } from '../../core/point.js';
import { outlineOf, type Shape } from '../../core/shape.js';
import { Capsule, cellOf, TOUCH } from './capsule.js';
import type { Frame } from './frame.js';

const BAND_SHIFT = 4;

/** A run of cells in one row, both ends included. */
export interface Span {
  readonly y: number;
  readonly left: number;
  readonly right: number;
}

/**
 * The cells that a shape overlaps, as spans that may overlap each other. A margin above 0 grows the shape.
 * One below 0 shrinks each cell instead, at most to its centre, so that no seam opens between two shapes.
 */
export function rasterize(shape: Shape, frame: Frame, margin = 0): Span[] {
  const outline = outlineOf(shape);
  const points = outline.points.map((point) => ({ x: frame.column(point), y: frame.row(point) }));
  if (outline.filled) points.push(points[0]);
  const inset = Math.min(TOUCH + Math.max(-margin, 0) / frame.cellSize, 0.5);
  const spans: Span[] = [];
  const add = (y: number, fromX: number, toX: number): void => {
    const left = cellOf(Math.max(fromX, 0));
    const right = cellOf(Math.min(toX, frame.width - 1));
    if (left <= right) spans.push({ y, left, right });
  };
  const stroke = (radius: number, inset: number): void => {
    const capsule = new Capsule();
    capsule.radius = radius;
    capsule.inset = inset;
    for (let index = 1; index < points.length; index++) {
      ({ x: capsule.fromX, y: capsule.fromY } = points[index - 1]);
      ({ x: capsule.toX, y: capsule.toY } = points[index]);
      capsule.prepare();
      for (let y = cellOf(Math.max(capsule.firstRow, 0)); y <= capsule.lastRow && y < frame.height; y++) {
        if (capsule.cut(y)) add(y, capsule.firstColumn, capsule.lastColumn);
      }
    }
  };

  stroke((outline.radius + Math.max(margin, 0)) / frame.cellSize, inset);
  const isDot = outline.radius < 2 * TOUCH * frame.cellSize;
  // With no inset, a line through a corner also takes a cell beside it, so not even a diagonal step leaks.
  if (outline.filled ? isFlat(points) : shape.kind === 'line' || isDot) stroke(0, 0);
  // Counting turns along the middle of each row keeps a self-crossing outline solid.
  let winding = 0;
  (outline.filled ? crossingsOf(points, frame.height) : []).forEach(({ x, y, turn }, index, crossings) => {
    winding += turn;
    if (winding !== 0) add(y, x + inset, crossings[index + 1].x - inset);
  });
  return spans;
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
function isFlat(points: readonly Point[]): boolean {
  const [{ x, y }] = points;
  const spread = (point: Point): number => Math.abs(point.x - x) + Math.abs(point.y - y);
  const far = points.reduce((best, point) => (spread(point) > spread(best) ? point : best));
  return points.every(
    (point) => Math.abs((far.x - x) * (point.y - y) - (far.y - y) * (point.x - x)) <= 8 * TOUCH * spread(far),
  );
}

/** Where a closed chain crosses the middle of each row, in reading order. */
function crossingsOf(points: readonly Point[], height: number): { x: number; y: number; turn: number }[] {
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
