import type { Bounds } from '../../core/change-log.js';
import type { Point } from '../../core/point.js';
import { outlineOf, type Shape } from '../../core/shape.js';
import { Capsule, TOUCH } from './capsule.js';
import type { Frame } from './frame.js';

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
  const radius = (outline.radius + Math.max(margin, 0)) / frame.cellSize;
  const inset = Math.min(TOUCH + Math.max(-margin, 0) / frame.cellSize, 0.5);

  const raster = new Raster(frame);
  raster.stroke(points, radius, inset);
  if (outline.filled) raster.fill(points, inset);
  const isThin = outline.filled ? isFlat(points) : shape.kind === 'line' || outline.radius === 0;
  // With no inset, a line through a corner also takes a cell beside it, so not even a diagonal step leaks.
  if (isThin) raster.stroke(points, 0, 0);
  return raster.spans;
}

export function boundsOf(spans: readonly Span[]): Bounds {
  const bounds = { left: spans[0].left, top: spans[0].y, right: 0, bottom: 0 };
  for (const { y, left, right } of spans) {
    bounds.left = Math.min(bounds.left, left);
    bounds.top = Math.min(bounds.top, y);
    bounds.right = Math.max(bounds.right, right);
    bounds.bottom = Math.max(bounds.bottom, y);
  }
  return bounds;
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

class Raster {
  readonly spans: Span[] = [];
  readonly #frame: Frame;

  constructor(frame: Frame) {
    this.#frame = frame;
  }

  stroke(points: readonly Point[], radius: number, inset: number): void {
    const capsule = new Capsule();
    capsule.radius = radius;
    capsule.inset = inset;
    for (let index = 1; index < points.length; index++) {
      ({ x: capsule.fromX, y: capsule.fromY } = points[index - 1]);
      ({ x: capsule.toX, y: capsule.toY } = points[index]);
      capsule.prepare();
      const lastRow = Math.min(capsule.lastRow, this.#frame.height - 1);
      for (let y = Math.max(capsule.firstRow, 0); y <= lastRow; y++) {
        if (capsule.cut(y)) this.#add(y, capsule.left, capsule.right, inset);
      }
    }
  }

  /** Fills a closed chain along the middle of each row. Counting turns keeps a self-crossing one solid. */
  fill(points: readonly Point[], inset: number): void {
    const crossings: { x: number; y: number; turn: number }[] = [];
    for (let index = 1; index < points.length; index++) {
      const from = points[index - 1];
      const to = points[index];
      const end = Math.min(Math.max(from.y, to.y), this.#frame.height);
      for (let y = Math.max(Math.ceil(Math.min(from.y, to.y) - 0.5), 0); y + 0.5 < end; y++) {
        const x = from.x + ((y + 0.5 - from.y) / (to.y - from.y)) * (to.x - from.x);
        crossings.push({ x, y, turn: Math.sign(to.y - from.y) });
      }
    }
    crossings.sort((a, b) => a.y - b.y || a.x - b.x);
    let winding = 0;
    crossings.forEach(({ x, y, turn }, index) => {
      winding += turn;
      if (winding !== 0) this.#add(y, x, crossings[index + 1].x, inset);
    });
  }

  #add(y: number, fromX: number, toX: number, inset: number): void {
    const left = Math.max(Math.floor(fromX + inset), 0);
    const right = Math.min(Math.floor(toX - inset), this.#frame.width - 1);
    if (left <= right) this.spans.push({ y, left, right });
  }
}
