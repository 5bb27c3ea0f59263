import { doubled } from '../core/arrays.js';
import { Heap } from './heap.js';

/** Tickets restart before they could leave the range that every engine holds as a small integer. */
const LAST_TICKET = 0x2000_0000;

/** Set in a record's arrival once its node has been expanded. */
export const CLOSED = 128;

/**
 * What one search knows: a record for each node that it has seen, in the order seen, and the open ones in a
 * heap. Only four bytes are held for every node of the space; the rest grows with the work done.
 */
export class SearchMemory {
  open = new Heap();
  count = 0;
  nodes = new Int32Array(64);
  costs = new Float64Array(64);
  parents = new Int32Array(64);
  /** How each node was reached from its parent, in the space's own terms. */
  arrivals = new Uint8Array(64);
  /** Tickets run on from one search to the next. Those below the first are stale, so a reset is O(1). */
  #ticketByNode = new Int32Array(0);
  #firstTicket = 1;

  reset(nodeCount: number): void {
    this.#firstTicket += this.count;
    if (nodeCount > this.#ticketByNode.length || this.#firstTicket > LAST_TICKET) {
      this.#ticketByNode = new Int32Array(nodeCount);
      this.#firstTicket = 1;
    }
    this.count = this.open.size = 0;
  }

  /** The node's record, or a negative number if it has not been seen. */
  recordOf(node: number): number {
    return this.#ticketByNode[node] - this.#firstTicket;
  }

  add(node: number): number {
    const record = this.count++;
    if (record === this.nodes.length) this.#grow();
    this.nodes[record] = node;
    this.#ticketByNode[node] = this.#firstTicket + record;
    return record;
  }

  #grow(): void {
    this.nodes = doubled(this.nodes);
    this.costs = doubled(this.costs);
    this.parents = doubled(this.parents);
    this.arrivals = doubled(this.arrivals);
  }
}
