import { atan2, cos, sin } from '../core/maths.js';
import { distance, type Point } from '../core/point.js';
import { outlineOf, type Shape } from '../core/shape.js';

/** Takes (x, y) to (a·x + c·y + e, b·x + d·y + f), in the order of a canvas's `setTransform`. */
export type Affine = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Affine = [1, 0, 0, 1, 0, 0];

/** With this many sides, a polygon is within half a percent of the radius from its circle. */
const CIRCLE_SIDES = 32;
const ROUNDING = 1e-12;

export function shifting(x: number, y: number): Affine {
  return [1, 0, 0, 1, x, y];
}

export function scaling(x: number, y: number): Affine {
  return [x, 0, 0, y, 0, 0];
}

/** Clockwise, in radians. */
export function turning(angle: number): Affine {
  return [cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0];
}

/** One after another, the first first. */
export function chain(...steps: Affine[]): Affine {
  return steps.reduce(([a, b, c, d, e, f], [g, h, i, j, k, l]) => [
    g * a + i * b,
    h * a + j * b,
    g * c + i * d,
    h * c + j * d,
    g * e + i * f + k,
    h * e + j * f + l,
  ]);
}

export function inverse([a, b, c, d, e, f]: Affine): Affine {
  const area = a * d - b * c;
  return [d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area];
}

/** The same without its shift, for offsets. */
export function linearPart([a, b, c, d]: Affine): Affine {
  return [a, b, c, d, 0, 0];
}

/** Adding 0 turns -0 into 0, so that equal levels compare as equal. */
export function mapPoint([a, b, c, d, e, f]: Affine, { x, y }: Point): Point {
  return { x: a * x + c * y + e + 0, y: b * x + d * y + f + 0 };
}

/** A shape keeps its kind where it can, and otherwise becomes a polygon. A line with a radius must have two points. */
export function mapShape(affine: Affine, shape: Shape): Shape {
  const [a, b, c, d] = affine;
  const scaleX = Math.sqrt(a * a + b * b);
  const scaleY = Math.sqrt(c * c + d * d);
  const staysRound = isSquare(affine) && Math.abs(scaleX - scaleY) <= ROUNDING * scaleX;
  const mapAll = (points: readonly Point[]): Point[] => points.map((point) => mapPoint(affine, point));
  switch (shape.kind) {
    case 'box':
      // Going by the corners would round its size.
      if (b === 0 && c === 0 && a > 0 && d > 0 && (!shape.rotation || a === d)) {
        return { ...shape, ...mapPoint(affine, shape), width: shape.width * a, height: shape.height * d };
      }
      return boxOrPolygon(mapAll(outlineOf(shape).points));
    case 'polygon':
      return { kind: 'polygon', points: mapAll(shape.points) };
    case 'circle':
      return staysRound
        ? { kind: 'circle', ...mapPoint(affine, shape), radius: shape.radius * scaleX }
        : { kind: 'polygon', points: mapAll(arc(shape, shape.radius, 0, CIRCLE_SIDES)) };
    case 'line':
      if (!shape.radius) return { kind: 'line', points: mapAll(shape.points) };
      return staysRound
        ? { kind: 'line', points: mapAll(shape.points), radius: shape.radius * scaleX }
        : { kind: 'polygon', points: mapAll(capsuleOutline(shape.points, shape.radius)) };
  }
}

/** Whether it keeps right angles between the axes. */
function isSquare([a, b, c, d]: Affine): boolean {
  return Math.abs(a * c + b * d) <= ROUNDING * Math.abs(a * d - b * c);
}

/** From the corners of a parallelogram, in order. */
function boxOrPolygon(corners: Point[]): Shape {
  const [first, second, third, fourth] = corners;
  const across = { x: second.x - first.x, y: second.y - first.y };
  const down = { x: fourth.x - first.x, y: fourth.y - first.y };
  if ((across.y === 0 && down.x === 0) || (across.x === 0 && down.y === 0)) {
    const [width, height] = [Math.abs(third.x - first.x), Math.abs(third.y - first.y)];
    return { kind: 'box', x: Math.min(first.x, third.x), y: Math.min(first.y, third.y), width, height };
  }
  const [width, height] = [distance(first, second), distance(first, fourth)];
  const isSlanted = Math.abs(across.x * down.x + across.y * down.y) >= 1e-9 * width * height;
  if (isSlanted) return { kind: 'polygon', points: corners };
  const [x, y] = [(first.x + third.x - width) / 2, (first.y + third.y - height) / 2];
  return { kind: 'box', x, y, width, height, rotation: atan2(across.y, across.x) };
}

function capsuleOutline([from, to]: Point[], radius: number): Point[] {
  const side = atan2(to.y - from.y, to.x - from.x) + Math.PI / 2;
  const count = CIRCLE_SIDES / 2 + 1;
  return [...arc(from, radius, side, count), ...arc(to, radius, side + Math.PI, count)];
}

function arc(centre: Point, radius: number, start: number, count: number): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = start + (2 * Math.PI * index) / CIRCLE_SIDES;
    return { x: centre.x + radius * cos(angle), y: centre.y + radius * sin(angle) };
  });
}
