import type { Point, Shape, Box } from 'polku';

const CIRCLE_SIDES = 16;

export function distance(one: Point, other: Point): number {
  return Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function ahead({ x, y }: Point, heading: number, length: number): Point {
  return { x: x + Math.cos(heading) * length, y: y + Math.sin(heading) * length };
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function middleOf(points: readonly Point[]): Point {
  const mean = (axis: 'x' | 'y'): number => points.reduce((sum, at) => sum + at[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

export function nearestOnSegment(point: Point, from: Point, to: Point): Point {
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  return between(from, to, Math.min(1, Math.max(0, along / distance(from, to) ** 2 || 0)));
}

export function distanceToEdge(point: Point, outline: readonly Point[]): number {
  return outline.reduce((least, corner, index) => {
    const nearest = nearestOnSegment(point, corner, outline[(index + 1) % outline.length]);
    return Math.min(least, distance(point, nearest));
  }, Infinity);
}

export function isWithin({ x, y }: Point, box: Box, margin: number): boolean {
  const [across, down] = [x - box.x, y - box.y];
  return across > -margin && down > -margin && across < box.width + margin && down < box.height + margin;
}

/** The item with the lowest score, unless all score Infinity. */
export function leastBy<Item>(items: Iterable<Item>, scoreOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let least = Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (score < least) [best, least] = [item, score];
  }
  return best;
}

export function rectangle(centre: Point, width: number, height: number, rotation = 0): Point[] {
  const [sine, cosine] = [Math.sin(rotation), Math.cos(rotation)];
  const corner = (across: number, down: number): Point => ({
    x: centre.x + (across * cosine - down * sine) / 2,
    y: centre.y + (across * sine + down * cosine) / 2,
  });
  return [corner(-width, -height), corner(width, -height), corner(width, height), corner(-width, height)];
}

/** A shape as polygons. Lines and boxes are made at least this thick. */
export function outlinesOf(shape: Shape, thickness: number): Point[][] {
  switch (shape.kind) {
    case 'box': {
      const { x, y, width, height, rotation } = shape;
      const centre = { x: x + width / 2, y: y + height / 2 };
      return [rectangle(centre, Math.max(width, thickness), Math.max(height, thickness), rotation)];
    }
    case 'circle': {
      const corner = (index: number): Point =>
        ahead(shape, (2 * Math.PI * index) / CIRCLE_SIDES, Math.max(shape.radius, thickness));
      return [Array.from({ length: CIRCLE_SIDES }, (_, index) => corner(index))];
    }
    case 'polygon':
      return [shape.points];
    case 'line':
      return shape.points.slice(1).map((to, index) => {
        const from = shape.points[index];
        const width = Math.max(2 * (shape.radius ?? 0), thickness);
        return rectangle(between(from, to, 0.5), distance(from, to), width, bearing(from, to));
      });
  }
}
