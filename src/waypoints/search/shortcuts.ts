import { distance, type Point } from '../../core/point.js';
import type { Ground, Spot } from './ground.js';

/** Where a very cheap arc begins, and a lower bound on the cost of any route to a goal that starts along it. */
export interface Shortcut extends Point {
  readonly bound: number;
}

/**
 * The shortcuts that can help on the way to some goals. It is Dijkstra's search back from them, as if a straight
 * road at the least rate joined every two places. `walkFrom` gives the bound with no shortcut.
 */
export function findShortcuts(
  ground: Ground,
  goals: readonly Spot[],
  walkFrom: (point: Point) => number,
): Shortcut[] {
  const { network, leastRate } = ground;
  const hops = network.prices.shortcuts
    .flatMap((edge) => [2 * edge, 2 * edge + 1])
    .filter((arc) => ground.costOf(arc) < Infinity)
    .map((arc) => {
      const to = network.pointOf(network.heads[arc]);
      const cost = ground.costOf(arc);
      let bound = cost + walkFrom(to);
      for (const goal of goals) if (goal.arc === arc) bound = Math.min(bound, ground.costTo(goal));
      return { from: network.pointOf(network.tailOf(arc)), to, cost, bound };
    });
  const shortcuts: Shortcut[] = [];
  while (hops.length > 0) {
    const best = hops.reduce((found, { bound }, index) => (bound < hops[found].bound ? index : found), 0);
    const [{ from, bound }] = hops.splice(best, 1);
    if (bound >= boundBy(shortcuts, leastRate, from.x, from.y, walkFrom(from))) continue;
    shortcuts.push({ x: from.x, y: from.y, bound });
    for (const hop of hops)
      hop.bound = Math.min(hop.bound, hop.cost + leastRate * distance(hop.to, from) + bound);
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
