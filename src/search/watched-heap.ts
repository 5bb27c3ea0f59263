import type { TraceChange, TracedSearch, TraceNode } from '../core/trace.js';
import { Heap } from './heap.js';

export type TraceChanges = ReturnType<TracedSearch['changes']>;

/** What a search has seen, of which only the number matters here. */
interface Seen {
  readonly count: number;
}

/**
 * An open list that notes what passes through it. A node changes only as it enters or leaves that list, so a trace
 * learns of every change with no hook in the searches' own loops.
 */
export class WatchedHeap extends Heap {
  readonly #seen: Seen;
  #touched = new Set<number>();
  /** Whether each item was last reported as closed or dropped. Its later copies then leave the heap unremarked. */
  #isSettled: boolean[] = [];
  #isAfresh = true;

  constructor(seen: Seen) {
    super();
    this.#seen = seen;
  }

  override push(item: number): void {
    this.#isAfresh ||= this.#seen.count === 1;
    this.#isSettled[item] = false;
    this.touch(item);
    super.push(item);
  }

  override pop(): number {
    const item = super.pop();
    this.touch(item);
    return item;
  }

  touch(item: number): void {
    if (!this.#isSettled[item]) this.#touched.add(item);
  }

  /** `listSeen` is needed unless the items count up from 0. */
  takeChanges(read: (item: number) => TraceChange, listSeen?: () => number[]): TraceChanges {
    const isAfresh = this.#isAfresh;
    const items = isAfresh ? (listSeen?.() ?? Array(this.#seen.count).keys()) : this.#touched;
    const nodes: TraceChange[] = [];
    if (isAfresh) this.#isSettled = [];
    for (const item of items) {
      const node = read(item);
      this.#isSettled[item] = node.state !== 'open';
      nodes.push(node);
    }
    this.#touched = new Set();
    this.#isAfresh = false;
    return { isAfresh, nodes };
  }
}

/** The heap itself if it is watched already, or else one to put in its place. */
export function watched(heap: Heap, seen: Seen): WatchedHeap {
  return heap instanceof WatchedHeap ? heap : Object.assign(new WatchedHeap(seen), heap);
}

export function changeOf(id: number, { x, y, state, parent, g, h, f }: TraceNode): TraceChange {
  return { id, x, y, state, parent, g, h, f };
}
