import type { TracedSearch, TraceNode } from '../../core/trace.js';
import { changeOf, watched, type TraceChanges } from '../../search/watched-heap.js';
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
    changes: () => (query.frontier ? readChanges(query.frontier) : { isAfresh: true, nodes: [] }),
  };
}

function readNodes(frontier: Frontier): TraceNode[] {
  const start = readStart(frontier);
  const offset = start.length;
  const seen = seenBy(frontier);
  const indexByNode = new Map(seen.map((node, index) => [node, index + offset]));
  const indexOf = (node: number): number => indexByNode.get(node) ?? offset - 1;
  return [...start, ...seen.map((node) => readNode(frontier, node, indexOf))];
}

/** The id 0 is kept for a start between waypoints. */
function readChanges(frontier: Frontier): TraceChanges {
  const { labels, ends } = frontier;
  const idOf = (node: number): number => (node === NONE && ends.starts[0].arc === NONE ? NONE : node + 1);
  const heap = (labels.open = watched(labels.open, labels));
  const changes = heap.takeChanges(
    (node) => changeOf(idOf(node), readNode(frontier, node, idOf)),
    () => seenBy(frontier),
  );
  if (changes.isAfresh) changes.nodes.unshift(...readStart(frontier).map((start) => changeOf(0, start)));
  return changes;
}

function seenBy({ labels }: Frontier): number[] {
  return Array.from(labels.seen.subarray(0, labels.count));
}

/** A start between waypoints is no node, so it is listed ahead of them. */
function readStart(frontier: Frontier): TraceNode[] {
  const [{ arc, point }] = frontier.ends.starts;
  if (arc === NONE) return [];
  const h = frontier.estimateFrom(point);
  return [{ ...point, state: 'closed', parent: NONE, g: 0, h, f: h * frontier.estimateWeight }];
}

function readNode(frontier: Frontier, node: number, nameOf: (parent: number) => number): TraceNode {
  const { labels, ground, costWeight, estimateWeight } = frontier;
  frontier.measure(node);
  const g = labels.costs[node];
  const h = frontier.estimate;
  return {
    ...ground.network.pointOf(node),
    state: labels.states[node] === CLOSED ? 'closed' : 'open',
    parent: nameOf(labels.parents[node]),
    g,
    h,
    f: g * costWeight + h * estimateWeight,
  };
}
