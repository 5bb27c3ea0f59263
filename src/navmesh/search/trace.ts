import type { TraceNode } from '../../core/trace.js';
import type { Frontier } from './frontier.js';
import { BEATEN, CLOSED } from './labels.js';

/** A label that was beaten before it was examined has no children, and is left out. */
export function traceOf({ labels, tree, tactics, roadmap }: Frontier): TraceNode[] {
  const { algorithm, heuristicWeight } = tactics;
  const isBlind = algorithm === 'bfs' || algorithm === 'dijkstra';
  const indexByLabel: number[] = [];
  const nodes: TraceNode[] = [];
  for (let label = 0; label < labels.count; label++) {
    if (labels.states[label] === BEATEN) continue;
    const { x, y } = tree.pivotOf(label).pointAt(labels.arrivals[label], roadmap.ruler.radius);
    const state = labels.states[label] === CLOSED ? 'closed' : 'open';
    const parent = label === 0 ? -1 : indexByLabel[labels.parents[label]];
    const g = labels.costs[label];
    const h = isBlind ? 0 : tree.estimate.at(x, y);
    indexByLabel[label] = nodes.length;
    nodes.push({ x, y, state, parent, g, h, f: algorithm === 'greedy' ? h : g + heuristicWeight * h });
  }
  return nodes;
}
