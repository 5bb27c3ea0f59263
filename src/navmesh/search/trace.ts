import type { TraceChange, TraceNode } from '../../core/trace.js';
import { changeOf, watched, type TraceChanges } from '../../search/watched-heap.js';
import type { Frontier } from './frontier.js';
import { BEATEN, CLOSED, OPEN } from './labels.js';

/** A label that was beaten before it was examined has no children, and is left out. */
export function traceOf(frontier: Frontier): TraceNode[] {
  const { labels } = frontier;
  const indexByLabel: number[] = [];
  const nodes: TraceNode[] = [];
  for (let label = 0; label < labels.count; label++) {
    if (labels.states[label] === BEATEN) continue;
    const node = readLabel(frontier, label);
    if (label > 0) node.parent = indexByLabel[node.parent];
    indexByLabel[label] = nodes.length;
    nodes.push(node);
  }
  return nodes;
}

/** Follows the changes to a search. A label is beaten without leaving the heap, so its rivals must give it away. */
export class ChangeReader {
  readonly #openByPlace = new Map<number, number[]>();
  #frontier: Frontier | undefined;
  #labelsRead = 0;

  read(frontier: Frontier): TraceChanges {
    const { labels } = frontier;
    const heap = (labels.heap = watched(labels.heap, labels));
    if (frontier !== this.#frontier) {
      this.#frontier = frontier;
      this.#labelsRead = 0;
      this.#openByPlace.clear();
    }
    for (; this.#labelsRead < labels.count; this.#labelsRead++) {
      const place = labels.ids[this.#labelsRead] >> 1;
      const rivals = [...(this.#openByPlace.get(place) ?? []), this.#labelsRead];
      for (const rival of rivals) if (labels.states[rival] === BEATEN) heap.touch(rival);
      this.#openByPlace.set(
        place,
        rivals.filter((rival) => labels.states[rival] === OPEN),
      );
    }
    return heap.takeChanges((label): TraceChange => {
      const change = changeOf(label, readLabel(frontier, label));
      if (labels.states[label] === BEATEN) change.state = 'dropped';
      return change;
    });
  }
}

function readLabel({ labels, tree, tactics, roadmap }: Frontier, label: number): TraceNode {
  const { algorithm, heuristicWeight } = tactics;
  const { x, y } = tree.pivotOf(label).pointAt(labels.arrivals[label], roadmap.ruler.radius);
  const state = labels.states[label] === CLOSED ? 'closed' : 'open';
  const g = labels.costs[label];
  const h = algorithm === 'bfs' || algorithm === 'dijkstra' ? 0 : tree.estimate.at(x, y);
  const f = algorithm === 'greedy' ? h : g + heuristicWeight * h;
  return { x, y, state, parent: labels.parents[label], g, h, f };
}
