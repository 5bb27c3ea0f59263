import { clipped } from '../../core/bounds.js';
import { crossingsOf, isFlat, type Span } from '../../core/cells/spans.js';
import { TOUCH } from '../../core/cells/units.js';
import { clamp } from '../../core/maths.js';
import type { Point } from '../../core/point.js';
import { outlineOf, type Shape } from '../../core/shape.js';
import type { HexFrame } from './frame.js';
import type { Stroke } from './stroke.js';
import type { Tiling } from './tiling.js';
import { passagesOf, strokeBetween } from './walk.js';

/** In cells. A shape is cut to this size, which can be squared. */
const LARGEST = 1e100;

/** Takes the cells of row b whose centres lie between two values of a, which may be off the map or fractions. */
type Add = (b: number, firstA: number, lastA: number) => void;

/** The cells that a shape overlaps, as spans that may overlap each other. */
export function rasterize(shape: Shape, frame: HexFrame): Span[] {
  const { tiling } = frame;
  const outline = outlineOf(shape);
  const radius = Math.min(outline.radius / frame.cellSize, LARGEST);
  const points = outline.points.map((point) => ({
    x: clamp(frame.column(point), -LARGEST, LARGEST),
    y: clamp(frame.row(point), -LARGEST, LARGEST),
  }));
  if (outline.filled) points.push(points[0]);
  const spans: Span[] = [];
  const add: Add = (y, firstA, lastA) => {
    const left = Math.max(Math.ceil((firstA - tiling.firstIn(y)) / 2), 0);
    const right = Math.min(Math.floor((lastA - tiling.firstIn(y)) / 2), tiling.columns - 1);
    if (left <= right && y >= 0 && y < tiling.rows) spans.push({ y, left: left | 0, right: right | 0 });
  };

  const isThin = outline.filled ? isFlat(points) : radius < 2 * TOUCH;
  for (let index = 1; index < points.length; index++) {
    const ends = clipped(tiling.bounds(radius + 2), points[index - 1], points[index]);
    if (ends && isThin) addThinLine(strokeBetween(tiling, ...ends), add);
    else if (ends) addStroke(strokeBetween(tiling, ...ends, radius), add);
  }
  if (outline.filled) addInside(tiling, points, add);
  return tiling.isFlat ? transposed(spans) : spans;
}

/** Its cells form a chain of neighbours, which no step can cross. */
function addThinLine(stroke: Stroke, add: Add): void {
  const length = Math.abs(stroke.toX - stroke.fromX) + Math.abs(stroke.toY - stroke.fromY);
  const passages = passagesOf(stroke);
  const entered = passages.filter(({ start, end }) => (end - start) * length > TOUCH);
  for (const { a, b } of entered.length > 0 ? entered : [passages[0]]) add(b, a, a);
}

function addStroke(stroke: Stroke, add: Add): void {
  const { tiling } = stroke;
  stroke.prepare();
  for (let b = Math.max(stroke.firstRow, 0); b <= stroke.lastRow && b < tiling.rows; b++) {
    const first = tiling.firstIn(b);
    if (stroke.narrow(b, first, first + 2 * tiling.columns - 2)) add(b, stroke.firstA, stroke.lastA);
  }
}

/** Counting turns along the middle of each row keeps a self-crossing outline solid. */
function addInside({ half, tip, pitch, rows }: Tiling, points: readonly Point[], add: Add): void {
  const inRows = points.map(({ x, y }) => ({ x: x / half, y: (y - tip) / pitch + 0.5 }));
  let winding = 0;
  crossingsOf(inRows, rows).forEach(({ x, y, turn }, index, crossings) => {
    winding += turn;
    if (winding !== 0) add(y, x, crossings[index + 1].x);
  });
}

/** The rows of a tiling of flat hexagons are the columns of its map. */
function transposed(columns: Span[]): Span[] {
  const spans: Span[] = [];
  const latestByRow = new Map<number, { y: number; left: number; right: number }>();
  for (const { y: x, left: top, right: bottom } of columns.sort((a, b) => a.y - b.y)) {
    for (let y = top; y <= bottom; y++) {
      let span = latestByRow.get(y);
      if (!span || span.right < x - 1) {
        latestByRow.set(y, (span = { y, left: x, right: x }));
        spans.push(span);
      }
      span.right = x;
    }
  }
  return spans;
}
