import type { Bounds } from '../../core/change-log.js';
import type { Point } from '../../core/point.js';
import { placed } from '../draw/marks.js';
import type { DrawingLayer, LayerOf } from '../drawing.js';

/** Collects outlines in world units, to be filled or stroked together. */
export interface Pen {
  box(x: number, y: number, width: number, height: number): void;
  line(points: readonly Point[], isClosed: boolean): void;
  circle(x: number, y: number, radius: number): void;
}

/** The part of the world that is in the picture, and the world size of the pixels that layers measure in. */
export interface Viewport extends Bounds {
  readonly pixel: number;
}

export type ShapeLayer = Exclude<DrawingLayer, LayerOf<'labels'>>;

/** In sizes from the middle of an arrowhead that points east. */
const ARROWHEAD = [
  { x: 1, y: 0 },
  { x: -0.7, y: 0.7 },
  { x: -0.3, y: 0 },
  { x: -0.7, y: -0.7 },
];

/** A dash and a gap, in pixels. */
export function dashesOf({ width }: LayerOf<'lines'>): number[] {
  return [2 + width, 2 + 2 * width];
}

export function isShown({ minScale = 0 }: DrawingLayer, { pixel }: Viewport): boolean {
  return minScale * pixel <= 1 + 1e-9;
}

/** Gives the pen each shape of a layer that may be in the picture. */
export function traceShapes(layer: ShapeLayer, view: Viewport, pen: Pen): void {
  const { pixel } = view;
  switch (layer.kind) {
    case 'boxes':
      for (const { x, y, width, height } of layer.items) {
        const isAside = x > view.right || x + width < view.left;
        if (!isAside && y <= view.bottom && y + height >= view.top) pen.box(x, y, width, height);
      }
      return;
    case 'polygons':
      for (const points of layer.items) if (mayShow(points, 0, view)) pen.line(clockwise(points), true);
      return;
    case 'lines':
      for (const points of layer.items)
        if (mayShow(points, layer.width * pixel, view)) pen.line(points, false);
      return;
    case 'circles':
      for (const circle of layer.items) {
        const radius = Math.max(circle.radius ?? 0, layer.size * pixel);
        if (mayShow([circle], radius, view)) pen.circle(circle.x, circle.y, radius);
      }
      return;
    case 'arrows':
      for (const arrow of layer.items) {
        if (mayShow([arrow], layer.size * pixel, view))
          pen.line(placed(ARROWHEAD, arrow, arrow.heading, layer.size * pixel), true);
      }
  }
}

/** False if all the points are beyond one side of the picture. */
function mayShow(points: readonly Point[], margin: number, { left, top, right, bottom }: Viewport): boolean {
  let sides = 0b1111;
  for (const { x, y } of points) {
    sides &=
      Number(x < left - margin) |
      (Number(x > right + margin) << 1) |
      (Number(y < top - margin) << 2) |
      (Number(y > bottom + margin) << 3);
  }
  return sides === 0;
}

/** A layer is filled in one go, so that no seams show. Opposite windings would then cancel where they overlap. */
function clockwise(points: readonly Point[]): readonly Point[] {
  const [{ x, y }] = points;
  let area = 0;
  for (let index = 2; index < points.length; index++) {
    const from = points[index - 1];
    area += (from.x - x) * (points[index].y - y) - (from.y - y) * (points[index].x - x);
  }
  return area < 0 ? [...points].reverse() : points;
}
