import type { Path, Search } from './space.js';

/** A node that a search has seen. Its place and costs are in the query's own units. */
export interface TraceNode {
  /** Grows to the right: in cells for `traceCellSearch`, and otherwise in world units. */
  x: number;
  /** Grows downwards: in cells for `traceCellSearch`, and otherwise in world units. */
  y: number;
  /** Open nodes are waiting to be examined. */
  state: 'open' | 'closed';
  /** The index of the node that this one was reached from, or -1 for the start. */
  parent: number;
  /** The cost from the start. */
  g: number;
  /** The estimate of the cost still to go, before any weight. It is 0 for a search that uses none. */
  h: number;
  /** g + weight × h, or h alone in a greedy search. */
  f: number;
}

/** A node as it now is. Its `parent` is an `id`, and not an index. */
export interface TraceChange extends Omit<TraceNode, 'state'> {
  /** A whole number, from 0, that stays the node's until the search starts afresh. */
  id: number;
  /** A navmesh drops an open node when it finds a better way to the same corner, which is another node. */
  state: TraceNode['state'] | 'dropped';
}

/** A search whose workings can be read between steps, and after the last. */
export interface TracedSearch<Result = Path> extends Search<Result> {
  /** The nodes seen so far, in the order seen. Jump point search sees only the nodes that it jumps to. */
  nodes(): TraceNode[];
  /**
   * The nodes that have been seen, improved, examined or dropped since the last call, in time proportional to their
   * number. With `isAfresh` they are all of them: this is the first call, or the query has begun another search.
   */
  changes(): { isAfresh: boolean; nodes: TraceChange[] };
}
