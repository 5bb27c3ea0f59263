import { distance, type Point } from '../core/point.js';

/** A way that costs less than walking would, with a lower bound on any route to a goal that starts along it. */
export interface Leap {
  readonly from: Point;
  readonly to: Point;
  readonly cost: number;
  bound: number;
}

/** Where a useful leap begins, and its bound. */
export interface Shortcut extends Point {
  readonly bound: number;
}

/**
 * Dijkstra's search back from a goal, as if a straight road at the least rate joined every two places. `walkFrom`
 * gives the bound with no leap. It takes up to `most` leaps out of the list, lowest bound first.
 */
export function rankLeaps(
  leaps: Leap[],
  rate: number,
  walkFrom: (point: Point) => number,
  most: number,
): Shortcut[] {
  const shortcuts: Shortcut[] = [];
  for (let count = 0; count < most && leaps.length > 0; count++) {
    const best = leaps.reduce((found, { bound }, index) => (bound < leaps[found].bound ? index : found), 0);
    const [{ from, bound }] = leaps.splice(best, 1);
    if (bound >= boundBy(shortcuts, rate, from.x, from.y, walkFrom(from))) continue;
    shortcuts.push({ x: from.x, y: from.y, bound });
    for (const leap of leaps)
      leap.bound = Math.min(leap.bound, leap.cost + rate * distance(leap.to, from) + bound);
  }
  return shortcuts;
}

/** A lower bound from a place, by walking all the way or by walking to a shortcut. */
export function boundBy(
  shortcuts: readonly Shortcut[],
  rate: number,
  x: number,
  y: number,
  walk: number,
): number {
  let least = walk;
  for (const shortcut of shortcuts) {
    // They come in order of their bounds.
    if (shortcut.bound >= least) break;
    const dx = x - shortcut.x;
    const dy = y - shortcut.y;
    least = Math.min(least, rate * Math.sqrt(dx * dx + dy * dy) + shortcut.bound);
  }
  return least;
}
