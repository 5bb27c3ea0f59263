import { distance } from '../../core/point.js';
import { NONE } from '../map/network.js';
import type { Finish, Frontier } from './frontier.js';
import type { Spot } from './ground.js';
import { toleranceAt } from './places.js';

/** Of all that an exhausted search can reach within a cost, the place nearest its target; of several, the cheapest. */
export function findFallback({ ground, memory, ends }: Frontier, maxCost: number): Finish {
  const { network } = ground;
  const { starts, target, isMidEdge } = ends;
  const tolerance = toleranceAt(target);
  let best: Finish = { record: NONE, spot: starts[0], cost: 0 };
  let leastGap = distance(starts[0].point, target);

  const consider = (record: number, spot: Spot, cost: number): void => {
    const gap = distance(spot.point, target);
    if (gap > leastGap + tolerance || (gap >= leastGap - tolerance && cost >= best.cost)) return;
    best = { record, spot, cost };
    leastGap = gap;
  };
  const considerArc = (record: number, arc: number, firstShare: number, costSoFar: number): void => {
    const arcCost = ground.costOf(arc);
    if (arcCost === Infinity) return;
    const lastShare = arcCost > 0 ? Math.min(firstShare + (maxCost - costSoFar) / arcCost, 1) : 1;
    const share = Math.min(ground.shareOf(arc, target), lastShare);
    if (share > firstShare)
      consider(record, ground.spotOn(arc, share), costSoFar + (share - firstShare) * arcCost);
  };

  for (const { arc, share } of starts) if (arc !== NONE) considerArc(NONE, arc, share, 0);
  for (let record = 0; record < memory.count; record++) {
    const node = memory.nodes[record];
    if (network.ids[node] === '') continue;
    consider(record, ground.spotAt(node), memory.costs[record]);
    if (!isMidEdge) continue;
    for (let arc = network.firstArcs[node]; arc !== NONE; arc = network.nextArcs[arc])
      considerArc(record, arc, 0, memory.costs[record]);
  }
  return best;
}
