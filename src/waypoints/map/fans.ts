import { doubled } from '../../core/arrays.js';

const FIRST_ROOM = 16;
const FIRST_BLOCK = 4;

/**
 * The arcs that leave each node, oldest first, in slots side by side: a search reads those far sooner than it
 * follows a linked list. A fan that outgrows its block of slots moves to a new one of twice the size.
 */
export class Fans {
  /** For each node in turn, its first slot and the one after its last. */
  spans = new Int32Array(2 * FIRST_ROOM);
  /** By slot: the arc, the node that it leads to, and its cost. */
  arcs = new Int32Array(FIRST_ROOM);
  heads = new Int32Array(FIRST_ROOM);
  costs = new Float64Array(FIRST_ROOM);
  #blockSizes = new Int32Array(FIRST_ROOM);
  #slotByArc = new Int32Array(FIRST_ROOM);
  #slotsTaken = 0;

  /** Gives a new node its first block at once, so that nodes added together lie together. */
  prepare(node: number): void {
    if (node === this.#blockSizes.length) {
      this.spans = doubled(this.spans);
      this.#blockSizes = doubled(this.#blockSizes);
    }
    if (this.#blockSizes[node] === 0) this.#rehouse(node, FIRST_BLOCK);
  }

  sizeOf(node: number): number {
    return this.spans[2 * node + 1] - this.spans[2 * node];
  }

  /** Infinity on a closed edge, and against a one-way edge. */
  costOf(arc: number): number {
    return this.costs[this.#slotByArc[arc]];
  }

  setCost(arc: number, cost: number): void {
    this.costs[this.#slotByArc[arc]] = cost;
  }

  /** One arc for each edge at a node, whichever way the edge runs. */
  arcsFrom(node: number): number[] {
    const arcs: number[] = [];
    for (let slot = this.spans[2 * node]; slot < this.spans[2 * node + 1]; slot++) arcs.push(this.arcs[slot]);
    return arcs;
  }

  /** The arcs from one node to another. There are two if a one-way edge runs each way. */
  arcsBetween(tail: number, head: number): number[] {
    // Looking from the quieter end keeps a hub with thousands of edges cheap.
    const flip = Number(this.sizeOf(head) < this.sizeOf(tail));
    const near = flip ? head : tail;
    const far = flip ? tail : head;
    const arcs: number[] = [];
    for (let slot = this.spans[2 * near]; slot < this.spans[2 * near + 1]; slot++) {
      if (this.heads[slot] === far) arcs.push(this.arcs[slot] ^ flip);
    }
    return arcs;
  }

  add(arc: number, tail: number, head: number): void {
    if (this.sizeOf(tail) === this.#blockSizes[tail]) this.#rehouse(tail, 2 * this.#blockSizes[tail]);
    if (arc === this.#slotByArc.length) this.#slotByArc = doubled(this.#slotByArc);
    const slot = this.spans[2 * tail + 1]++;
    this.arcs[slot] = arc;
    this.heads[slot] = head;
    this.#slotByArc[arc] = slot;
  }

  remove(arc: number, tail: number): void {
    const last = --this.spans[2 * tail + 1];
    for (let slot = this.#slotByArc[arc]; slot < last; slot++) this.#shift(slot + 1, slot);
  }

  #rehouse(node: number, blockSize: number): void {
    const first = this.#slotsTaken;
    const size = this.sizeOf(node);
    this.#slotsTaken += blockSize;
    while (this.#slotsTaken > this.arcs.length) {
      this.arcs = doubled(this.arcs);
      this.heads = doubled(this.heads);
      this.costs = doubled(this.costs);
    }
    for (let index = 0; index < size; index++) this.#shift(this.spans[2 * node] + index, first + index);
    this.spans[2 * node] = first;
    this.spans[2 * node + 1] = first + size;
    this.#blockSizes[node] = blockSize;
  }

  #shift(from: number, to: number): void {
    this.arcs[to] = this.arcs[from];
    this.heads[to] = this.heads[from];
    this.costs[to] = this.costs[from];
    this.#slotByArc[this.arcs[to]] = to;
  }
}
