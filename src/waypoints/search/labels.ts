import { Heap } from '../../search/heap.js';

export const UNSEEN = 0;
export const OPEN = 1;
export const CLOSED = 2;

/**
 * What one search knows about each node. Unlike `SearchMemory` it is indexed by node, which takes four times the
 * room, but lets one comparison of costs dismiss most arcs.
 */
export class Labels {
  open = new Heap();
  /** Infinity for a node that has not been seen. */
  readonly costs: Float64Array;
  readonly parents: Int32Array;
  readonly states: Uint8Array;
  /** The first `count` are the nodes seen, in the order seen. One more entry is there to write on. */
  readonly seen: Int32Array;
  count = 0;

  constructor(room: number) {
    this.costs = new Float64Array(room).fill(Infinity);
    this.parents = new Int32Array(room);
    this.states = new Uint8Array(room);
    this.seen = new Int32Array(room + 1);
  }

  get room(): number {
    return this.states.length;
  }

  /** Marks a node as open. The caller sets its cost and puts it in the heap. */
  enter(node: number, parent: number): void {
    // The write is harmless for a node seen before, and saves a branch that cannot be predicted.
    this.seen[this.count] = node;
    this.count += Number(this.states[node] === UNSEEN);
    this.states[node] = OPEN;
    this.parents[node] = parent;
  }

  clear(): void {
    const { costs, states, seen, count } = this;
    if (8 * count > this.room) {
      // One sweep is quicker than this many scattered writes.
      costs.fill(Infinity);
      states.fill(UNSEEN);
    } else {
      for (let index = 0; index < count; index++) {
        costs[seen[index]] = Infinity;
        states[seen[index]] = UNSEEN;
      }
    }
    this.count = this.open.size = 0;
  }
}
