import type { TracedSearch, TraceNode } from '../../core/trace.js';
import { CLOSED } from '../../search/memory.js';
import { NONE } from '../map/network.js';
import type { Frontier } from './frontier.js';
import type { Query } from './query.js';

/** The query must have memory of its own. */
export function traced(query: Query): TracedSearch {
  return {
    step: (expansions) => query.step(expansions),
    get expanded() {
      return query.expanded;
    },
    cancel: () => query.cancel(),
    nodes: () => (query.frontier ? readNodes(query.frontier) : []),
  };
}

/** A start between waypoints has no record, so it is listed ahead of them. */
function readNodes(frontier: Frontier): TraceNode[] {
  const { memory, ground, ends, costWeight, estimateWeight } = frontier;
  const [{ arc, point }] = ends.starts;
  const nodes: TraceNode[] =
    arc === NONE ? [] : [{ ...point, state: 'closed', parent: NONE, g: 0, h: 0, f: 0 }];
  const offset = nodes.length;
  for (let record = 0; record < memory.count; record++) {
    frontier.measure(memory.nodes[record]);
    const g = memory.costs[record];
    const h = frontier.estimate;
    nodes.push({
      ...ground.network.pointOf(memory.nodes[record]),
      state: memory.arrivals[record] === CLOSED ? 'closed' : 'open',
      parent: memory.parents[record] + offset,
      g,
      h,
      f: g * costWeight + h * estimateWeight,
    });
  }
  return nodes;
}
