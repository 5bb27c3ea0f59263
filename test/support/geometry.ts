import type { Point } from 'polku';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function at(x: number, y: number): Point {
  return { x, y };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function along(a: Point, b: Point, share: number): Point {
  return at(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share);
}

/** Twice the signed area of a triangle: its sign tells which side of the line from a to b the point is on. */
export function side(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

export function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.slice(1).map((item, index) => [items[index], item]);
}

export function lengthOf(points: readonly Point[]): number {
  return pairsOf(points).reduce((sum, [a, b]) => sum + distance(a, b), 0);
}

export function cellBox({ x, y }: Point, inset = 0): Box {
  return { left: x + inset, top: y + inset, right: x + 1 - inset, bottom: y + 1 - inset };
}

export function cornersOf({ left, top, right, bottom }: Box): Point[] {
  return [at(left, top), at(right, top), at(right, bottom), at(left, bottom)];
}

export function pointToSegment(point: Point, a: Point, b: Point): number {
  const squared = (b.x - a.x) ** 2 + (b.y - a.y) ** 2;
  const share = squared && ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / squared;
  return distance(point, along(a, b, Math.min(Math.max(share, 0), 1)));
}

export function pointToBox({ x, y }: Point, { left, top, right, bottom }: Box): number {
  return Math.sqrt(Math.max(left - x, 0, x - right) ** 2 + Math.max(top - y, 0, y - bottom) ** 2);
}

/** They meet unless an axis or the segment's own line separates them. If apart, a vertex is nearest. */
export function segmentToBox(a: Point, b: Point, box: Box): number {
  const corners = cornersOf(box);
  const sides = corners.map((corner) => side(a, b, corner));
  const isApart =
    Math.max(a.x, b.x) < box.left ||
    Math.min(a.x, b.x) > box.right ||
    Math.max(a.y, b.y) < box.top ||
    Math.min(a.y, b.y) > box.bottom ||
    Math.min(...sides) > 0 ||
    Math.max(...sides) < 0;
  if (!isApart) return 0;
  const cornerGaps = corners.map((corner) => pointToSegment(corner, a, b));
  return Math.min(pointToBox(a, box), pointToBox(b, box), ...cornerGaps);
}

export function isInPolygon(point: Point, polygon: readonly Point[]): boolean {
  const crossings = pairsOf([...polygon, polygon[0]]).filter(
    ([a, b]) => a.y > point.y !== b.y > point.y && side(a, b, point) > 0 === b.y > a.y,
  );
  return crossings.length % 2 === 1;
}
