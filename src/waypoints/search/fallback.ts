import { distance, toleranceAt } from '../../core/point.js';
import { NONE } from '../map/network.js';
import type { Finish, Frontier } from './frontier.js';
import type { Spot } from './ground.js';

/** Of all that an exhausted search can reach within a cost, the place nearest its target; of several, the cheapest. */
export function findFallback({ ground, labels, ends }: Frontier, maxCost: number): Finish {
  const { network } = ground;
  const { starts, target, isMidEdge } = ends;
  const tolerance = toleranceAt(target);
  let best: Finish = { node: NONE, spot: starts[0], cost: 0 };
  let leastGap = distance(starts[0].point, target);

  const consider = (node: number, spot: Spot, cost: number): void => {
    const gap = distance(spot.point, target);
    if (gap > leastGap + tolerance || (gap >= leastGap - tolerance && cost >= best.cost)) return;
    best = { node, spot, cost };
    leastGap = gap;
  };
  const considerArc = (node: number, arc: number, firstShare: number, costSoFar: number): void => {
    const arcCost = ground.costOf(arc);
    if (arcCost === Infinity) return;
    const lastShare = arcCost > 0 ? Math.min(firstShare + (maxCost - costSoFar) / arcCost, 1) : 1;
    const share = Math.min(ground.shareOf(arc, target), lastShare);
    if (share > firstShare)
      consider(node, ground.spotOn(arc, share), costSoFar + (share - firstShare) * arcCost);
  };

  for (const { arc, share } of starts) if (arc !== NONE) considerArc(NONE, arc, share, 0);
  for (let index = 0; index < labels.count; index++) {
    const node = labels.seen[index];
    if (network.ids[node] === '') continue;
    consider(node, ground.spotAt(node), labels.costs[node]);
    if (!isMidEdge) continue;
    for (const arc of network.fans.arcsFrom(node)) considerArc(node, arc, 0, labels.costs[node]);
  }
  return best;
}
