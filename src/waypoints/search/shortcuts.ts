import type { Point } from '../../core/point.js';
import { rankLeaps, type Shortcut } from '../../search/shortcuts.js';
import type { Ground, Spot } from './ground.js';

/** The very cheap edges that can help on the way to some goals. `walkFrom` gives the bound with none. */
export function findShortcuts(
  ground: Ground,
  goals: readonly Spot[],
  walkFrom: (point: Point) => number,
): Shortcut[] {
  const { network, leastRate } = ground;
  const leaps = network.prices.shortcuts
    .flatMap((edge) => [2 * edge, 2 * edge + 1])
    .filter((arc) => ground.costOf(arc) < Infinity)
    .map((arc) => {
      const to = network.pointOf(network.heads[arc]);
      const cost = ground.costOf(arc);
      let bound = cost + walkFrom(to);
      for (const goal of goals) if (goal.arc === arc) bound = Math.min(bound, ground.costTo(goal));
      return { from: network.pointOf(network.tailOf(arc)), to, cost, bound };
    });
  return rankLeaps(leaps, leastRate, walkFrom, Infinity);
}
