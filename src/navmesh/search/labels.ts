import { doubled } from '../../core/arrays.js';
import { Heap } from '../../search/heap.js';

export const NO_LABEL = -1;

export const OPEN = 0;
export const CLOSED = 1;
/** A better label came to its pivot while it was open. */
export const BEATEN = 2;

const MOST_SPARE = 4;

/**
 * The memory of one search. A label is one way of coming to a pivot. A disc can come to a corner at many angles,
 * of which the dearer may be further round, so a corner keeps every label that no other beats.
 */
export class Labels {
  count = 0;
  heap = new Heap();
  /** The id of each one's pivot, or below 0 for the ends of the path. */
  ids = new Int32Array(256);
  parents = new Int32Array(256);
  /** The next label at the same place. */
  siblings = new Int32Array(256);
  states = new Uint8Array(256);
  costs = new Float64Array(256);
  /** The angle at which it comes to its pivot, and that at which it left its parent's. */
  arrivals = new Float64Array(256);
  departures = new Float64Array(256);
  /** By `id >> 1`, so that both hands of a corner share it: one more than the first label there. */
  firsts = new Int32Array(128);
  /** By id: one more than the first leg from there to an end. */
  finishes = new Int32Array(256);

  /** The caller fills in its numbers. */
  add(id: number, parent: number): number {
    if (this.count === this.costs.length) this.#grow();
    const label = this.count++;
    this.ids[label] = id;
    this.parents[label] = parent;
    this.siblings[label] = NO_LABEL;
    this.states[label] = OPEN;
    return label;
  }

  makeRoom(pivotCount: number): void {
    while (this.finishes.length < pivotCount) {
      this.firsts = doubled(this.firsts);
      this.finishes = doubled(this.finishes);
    }
  }

  /** Where a label is on its corner's circle, as the pivot with this id measures it. */
  angleOf(label: number, id: number): number {
    return this.ids[label] === id ? this.arrivals[label] : -this.arrivals[label];
  }

  clear(): void {
    const { ids, firsts } = this;
    for (let label = 0; label < this.count; label++) if (ids[label] >= 0) firsts[ids[label] >> 1] = 0;
    this.count = this.heap.size = 0;
  }

  #grow(): void {
    this.ids = doubled(this.ids);
    this.parents = doubled(this.parents);
    this.siblings = doubled(this.siblings);
    this.states = doubled(this.states);
    this.costs = doubled(this.costs);
    this.arrivals = doubled(this.arrivals);
    this.departures = doubled(this.departures);
  }
}

/** Keeps the memory of finished searches for the next. */
export class LabelPool {
  /** V8 throws away the code that it has compiled for a class whenever no object of that class survives. */
  keepsake: object | undefined;
  readonly #spare: Labels[] = [];

  take(): Labels {
    return this.#spare.pop() ?? new Labels();
  }

  give(labels: Labels): void {
    labels.clear();
    if (this.#spare.length < MOST_SPARE) this.#spare.push(labels);
  }
}
