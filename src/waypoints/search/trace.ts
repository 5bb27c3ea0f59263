import type { TracedSearch, TraceNode } from '../../core/trace.js';
import { NONE } from '../map/network.js';
import type { Frontier } from './frontier.js';
import { CLOSED } from './labels.js';
import type { Query } from './query.js';

/** Every search makes these labels anyway. A traced one only keeps them from being reused. */
export function traced(query: Query): TracedSearch {
  query.keepsFrontier = true;
  return {
    step: (expansions) => query.step(expansions),
    get expanded() {
      return query.expanded;
    },
    cancel: () => query.cancel(),
    nodes: () => (query.frontier ? readNodes(query.frontier) : []),
  };
}

/** A start between waypoints is no node, so it is listed ahead of them. */
function readNodes(frontier: Frontier): TraceNode[] {
  const { labels, ground, ends, costWeight, estimateWeight } = frontier;
  const [{ arc, point }] = ends.starts;
  const nodes: TraceNode[] = [];
  if (arc !== NONE) {
    const h = frontier.estimateFrom(point);
    nodes.push({ ...point, state: 'closed', parent: NONE, g: 0, h, f: h * estimateWeight });
  }
  const seen = labels.seen.subarray(0, labels.count);
  const offset = nodes.length;
  const indexByNode = new Map(Array.from(seen, (node, index) => [node, index + offset]));
  for (const node of seen) {
    frontier.measure(node);
    const g = labels.costs[node];
    const h = frontier.estimate;
    nodes.push({
      ...ground.network.pointOf(node),
      state: labels.states[node] === CLOSED ? 'closed' : 'open',
      parent: indexByNode.get(labels.parents[node]) ?? offset - 1,
      g,
      h,
      f: g * costWeight + h * estimateWeight,
    });
  }
  return nodes;
}
