import type { LevelObject, Point, Shape, Box } from 'polku';
import { grown, union } from '../../picture/boxes.js';
import { boxRound } from '../../viewport/projection.js';
import { distance, distanceToSegment, minus, plus, turned } from '../geometry.js';

type BoxShape = Extract<Shape, { kind: 'box' }>;

const CIRCLE_SIDES = 48;

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Clockwise from the top left. */
export function cornersOf(box: BoxShape): Point[] {
  const { x, y, width, height, rotation } = box;
  const corners = [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
  const centre = centreOf(box);
  return rotation ? corners.map((corner) => plus(centre, turned(minus(corner, centre), rotation))) : corners;
}

/** A line to draw. That of a closed shape ends where it begins. */
export function outlineOf(shape: Shape): Point[] {
  if (shape.kind === 'line') return shape.points;
  const points =
    shape.kind === 'circle'
      ? Array.from({ length: CIRCLE_SIDES }, (_, side) =>
          plus(shape, turned({ x: shape.radius, y: 0 }, (2 * Math.PI * side) / CIRCLE_SIDES)),
        )
      : shape.kind === 'box'
        ? cornersOf(shape)
        : shape.points;
  return [...points, points[0]];
}

function boxOfShape(shape: Shape): Box {
  if (shape.kind === 'circle') return grown(boxRound([shape]), shape.radius);
  return grown(boxRound(outlineOf(shape)), shape.kind === 'line' ? (shape.radius ?? 0) : 0);
}

export function boxOfObject(object: LevelObject): Box {
  const { shape, colliders = [] } = object;
  const shapes = [...(shape ? [shape] : []), ...colliders.map((collider) => collider.shape)];
  return shapes.map(boxOfShape).reduce(union, boxRound([object]));
}

/** 0 inside it. */
export function distanceToShape(shape: Shape, point: Point): number {
  if (shape.kind === 'circle') return Math.max(0, distance(shape, point) - shape.radius);
  const points = outlineOf(shape);
  let [least, isInside] = [Infinity, false];
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1], points[index]];
    least = Math.min(least, distanceToSegment(point, from, to));
    const crosses = from.y > point.y !== to.y > point.y;
    if (crosses && point.x < from.x + ((point.y - from.y) * (to.x - from.x)) / (to.y - from.y))
      isInside = !isInside;
  }
  if (shape.kind === 'line') return Math.max(0, least - (shape.radius ?? 0));
  return isInside ? 0 : least;
}

/** A copy at another place, with its shape and colliders. */
export function movedTo(object: LevelObject, { x, y }: Point): LevelObject {
  const by = minus({ x, y }, object);
  // What lies at the object's own position must stay exactly there.
  const move = (point: Point): Point =>
    point.x === object.x && point.y === object.y ? { x, y } : plus(point, by);
  const moved = (shape: Shape): Shape =>
    'points' in shape ? { ...shape, points: shape.points.map(move) } : { ...shape, ...move(shape) };
  const { shape, colliders } = object;
  return {
    ...object,
    x,
    y,
    ...(shape && { shape: moved(shape) }),
    ...(colliders && {
      colliders: colliders.map((collider) => ({ ...collider, shape: moved(collider.shape) })),
    }),
  };
}

/** Where a shape can be dragged by. Art, text and a terrain's models have their own sizes. */
export function handlesOf({ shape, tile, text }: LevelObject): Point[] {
  if (!shape || tile || text) return [];
  if (shape.kind === 'circle') return [{ x: shape.x + shape.radius, y: shape.y }];
  return shape.kind === 'box' ? cornersOf(shape) : shape.points;
}

/** The shape with one of its handles dragged to a point, or undefined if nothing would be left of it. */
export function withHandleAt(shape: Shape, handle: number, point: Point): Shape | undefined {
  if (shape.kind === 'circle') {
    const radius = distance(shape, point);
    return radius > 0 ? { ...shape, radius } : undefined;
  }
  if (shape.kind !== 'box') {
    const points = shape.points.with(handle, point);
    return points.some((other) => distance(other, point) > 0) ? { ...shape, points } : undefined;
  }
  const fixed = cornersOf(shape)[(handle + 2) % 4];
  const diagonal = turned(minus(point, fixed), -(shape.rotation ?? 0));
  const [width, height] = [Math.abs(diagonal.x), Math.abs(diagonal.y)];
  if (width === 0 || height === 0) return undefined;
  if (!shape.rotation) return { ...shape, ...boxRound([fixed, point]) };
  return { ...shape, x: (fixed.x + point.x - width) / 2, y: (fixed.y + point.y - height) / 2, width, height };
}

/** A copy with another shape of the same kind. Its position keeps its place in a box or circle. */
export function reshaped(object: LevelObject, shape: Shape): LevelObject {
  const before = object.shape as Shape;
  const next = { ...object, shape };
  if ('points' in shape || 'points' in before) {
    // It is no longer the ellipse or box that it may have been drawn as.
    delete next.width;
    delete next.height;
    delete next.figure;
    return next;
  }
  const [from, to] = [before, shape].map((each) => (each.kind === 'box' ? each : boxOfShape(each)));
  const angle = shape.kind === 'box' ? (shape.rotation ?? 0) : 0;
  const offset = turned(minus(object, centreOf(from)), -angle);
  const [across, down] = [to.width / from.width || 0, to.height / from.height || 0];
  const scaled = { x: from.width ? offset.x * across : 0, y: from.height ? offset.y * down : 0 };
  const isAtCorner = angle === 0 && object.x === from.x && object.y === from.y;
  const { x, y } = isAtCorner ? to : plus(centreOf(to), turned(scaled, angle));
  return { ...next, x, y, ...(object.width !== undefined && { width: to.width, height: to.height }) };
}
