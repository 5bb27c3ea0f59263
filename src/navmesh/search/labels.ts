import { doubled } from '../../core/arrays.js';
import { Heap } from '../../search/heap.js';
import type { Pivot } from '../roadmap/pivot.js';

export const NO_LABEL = -1;

export const OPEN = 0;
export const CLOSED = 1;
/** A better label came to its pivot while it was open. */
export const BEATEN = 2;

const MOST_SPARE = 4;

/**
 * The memory of one search. A label is one way of coming to a pivot. A disc can come to a corner at many angles,
 * of which the dearer may be further round, so a pivot keeps every label that no other beats.
 */
export class Labels {
  count = 0;
  readonly heap = new Heap();
  readonly pivots: Pivot[] = [];
  parents = new Int32Array(256);
  /** The next label at the same pivot. */
  siblings = new Int32Array(256);
  states = new Uint8Array(256);
  costs = new Float64Array(256);
  /** The angle at which it comes to its pivot, and that at which it left its parent's. */
  arrivals = new Float64Array(256);
  departures = new Float64Array(256);
  /** By pivot: one more than its first label, and than its first leg to a goal. */
  firsts = new Int32Array(256);
  finishes = new Int32Array(256);

  /** The caller fills in its numbers. */
  add(pivot: Pivot, parent: number): number {
    if (this.count === this.costs.length) {
      this.parents = doubled(this.parents);
      this.siblings = doubled(this.siblings);
      this.states = doubled(this.states);
      this.costs = doubled(this.costs);
      this.arrivals = doubled(this.arrivals);
      this.departures = doubled(this.departures);
    }
    const label = this.count++;
    this.pivots[label] = pivot;
    this.parents[label] = parent;
    this.siblings[label] = NO_LABEL;
    this.states[label] = OPEN;
    return label;
  }

  makeRoom(pivotCount: number): void {
    while (this.firsts.length < pivotCount) {
      this.firsts = doubled(this.firsts);
      this.finishes = doubled(this.finishes);
    }
  }

  /** Files a label under its pivot in place of those that it beats. Going round the pivot costs `rate` a radian. */
  file(label: number, rate: number): void {
    const { siblings, costs, arrivals, states } = this;
    const pivot = this.pivots[label];
    let last = label;
    for (let other = this.firsts[pivot.id] - 1; other !== NO_LABEL; other = siblings[other]) {
      const isBeaten =
        costs[label] + rate * Math.abs(arrivals[label] - arrivals[other]) <= costs[other] &&
        pivot.joins(arrivals[label], arrivals[other]);
      if (!isBeaten) last = siblings[last] = other;
      else if (states[other] === OPEN) states[other] = BEATEN;
    }
    siblings[last] = NO_LABEL;
    this.firsts[pivot.id] = label + 1;
  }

  clear(): void {
    for (let label = 0; label < this.count; label++) {
      const { id } = this.pivots[label];
      if (id >= 0) this.firsts[id] = 0;
    }
    this.count = this.heap.size = 0;
  }
}

/** Keeps the memory of finished searches for the next. */
export class LabelPool {
  readonly #spare: Labels[] = [];

  take(): Labels {
    return this.#spare.pop() ?? new Labels();
  }

  give(labels: Labels): void {
    labels.clear();
    if (this.#spare.length < MOST_SPARE) this.#spare.push(labels);
  }
}
