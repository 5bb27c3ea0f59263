import { doubled } from '../../core/arrays.js';
import { Heap } from '../../search/heap.js';

const BUCKET_COUNT = 256;

/**
 * The open nodes of a flood, sorted only into bands of cost. No step costs less than a band is wide, so the
 * order within one does not matter, and most nodes never meet a heap. The heap holds those past the last band.
 */
export class Buckets {
  /** The cost for the next `push`. Engines allocate a box for a fraction that is passed as an argument. */
  cost = 0;
  /** Every node that is cheaper than this has been popped. */
  floor = 0;
  private base = 0;
  private width = 1;
  #bucket = 0;
  #pending = 0;
  /** Each bucket is a linked list of entries, which are counted from 1. */
  readonly #latestEntries = new Int32Array(BUCKET_COUNT);
  #entryCount = 0;
  #nodes = new Int32Array(1024);
  #earlierEntries = new Int32Array(1024);
  readonly #later = new Heap();

  reset(width: number): void {
    this.width = width;
    this.base = this.floor = this.#bucket = this.#pending = this.#entryCount = this.#later.size = 0;
    this.#latestEntries.fill(0);
  }

  push(node: number): void {
    const band = (this.cost - this.base) / this.width;
    if (band >= BUCKET_COUNT) {
      this.#later.priority = this.cost;
      this.#later.push(node);
      return;
    }
    const bucket = Math.max(band | 0, this.#bucket);
    const entry = ++this.#entryCount;
    if (entry === this.#nodes.length) {
      this.#nodes = doubled(this.#nodes);
      this.#earlierEntries = doubled(this.#earlierEntries);
    }
    this.#nodes[entry] = node;
    this.#earlierEntries[entry] = this.#latestEntries[bucket];
    this.#latestEntries[bucket] = entry;
    this.#pending++;
  }

  /** A node of the current band, or -1 if it is empty. */
  pop(): number {
    const entry = this.#latestEntries[this.#bucket];
    if (entry === 0) return -1;
    this.#latestEntries[this.#bucket] = this.#earlierEntries[entry];
    this.#pending--;
    return this.#nodes[entry];
  }

  /** Moves on from an empty band. With no nodes left, the floor becomes Infinity. */
  nextBand(): void {
    if (this.#pending > 0) {
      this.floor = this.base + ++this.#bucket * this.width;
      return;
    }
    const later = this.#later;
    this.floor = this.base = later.size > 0 ? later.priorities[0] : Infinity;
    this.#bucket = this.#entryCount = 0;
    while (later.size > 0 && !((later.priorities[0] - this.base) / this.width >= BUCKET_COUNT)) {
      this.cost = later.priorities[0];
      this.push(later.pop());
    }
  }
}
