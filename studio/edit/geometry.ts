import type { Point, Box } from 'polku';

export const plus = (one: Point, other: Point): Point => ({ x: one.x + other.x, y: one.y + other.y });
export const minus = (one: Point, other: Point): Point => ({ x: one.x - other.x, y: one.y - other.y });
export const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Clockwise about (0, 0), in radians. */
export function turned({ x, y }: Point, angle: number): Point {
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  return { x: x * cosine - y * sine, y: x * sine + y * cosine };
}

export function distanceToSegment(point: Point, from: Point, to: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const share = ((point.x - from.x) * across + (point.y - from.y) * down) / (across * across + down * down);
  return distance(point, between(from, to, Math.min(1, Math.max(0, share || 0))));
}

/** The item with the least gap, if that is within reach. */
export function nearest<Item>(
  items: Iterable<Item>,
  gapTo: (item: Item) => number,
  reach = Infinity,
): Item | undefined {
  let found: Item | undefined;
  for (const item of items) {
    const gap = gapTo(item);
    if (gap <= reach) [found, reach] = [item, gap];
  }
  return found;
}

export function contains({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.y >= y && point.x <= x + width && point.y <= y + height;
}

/** Drops the digits that only the size of a screen pixel put there. */
export function tidied({ x, y }: Point, cellSize: number): Point {
  const digits = Math.min(100, Math.max(0, 3 - Math.floor(Math.log10(cellSize))));
  return { x: Number(x.toFixed(digits)) + 0, y: Number(y.toFixed(digits)) + 0 };
}
