import { crossingsOf, isFlat, type Span } from '../../core/cells/spans.js';
import { cellOf, TOUCH } from '../../core/cells/units.js';
import { outlineOf, type Shape } from '../../core/shape.js';
import { Capsule } from './capsule.js';
import type { Frame } from './frame.js';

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
