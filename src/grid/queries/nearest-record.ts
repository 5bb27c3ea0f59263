import type { Point } from '../../core/point.js';
import type { SearchMemory } from '../../search/memory.js';
import type { Traveller } from './traveller.js';

/** Of all the nodes that a flood reached, the nearest to any target; and of those, the cheapest. */
export function nearestRecord(traveller: Traveller, memory: SearchMemory, targets: readonly Point[]): number {
  const { nodes, costs, count } = memory;
  const { width } = traveller.lattice;
  let best = 0;
  let least = Infinity;
  for (const target of targets) {
    const targetX = traveller.nodeX(target);
    const targetY = traveller.nodeY(target);
    for (let record = 0; record < count; record++) {
      const dx = (nodes[record] % width) - targetX;
      const dy = ((nodes[record] / width) | 0) - targetY;
      const squared = dx * dx + dy * dy;
      if (squared > least || (squared === least && costs[record] >= costs[best])) continue;
      least = squared;
      best = record;
    }
  }
  return best;
}
