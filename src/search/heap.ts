import { doubled } from '../core/arrays.js';

const ABSENT = -1;

/** A binary min-heap of items numbered 0, 1, 2… in the order they are added, whose priorities can be lowered. */
export class Heap {
  size = 0;
  #items = new Int32Array(64);
  #priorities = new Float64Array(64);
  #positionByItem = new Int32Array(64);
  /** Engines allocate a box for a fraction passed to a call that is not inlined; a field needs none. */
  #priority = 0;

  /** The item that `pop` would return. */
  get top(): number {
    return this.#items[0];
  }

  get lowestPriority(): number {
    return this.size > 0 ? this.#priorities[0] : Infinity;
  }

  /** Whether an item that was added is still waiting. */
  has(item: number): boolean {
    return this.#positionByItem[item] !== ABSENT;
  }

  add(item: number, priority: number): void {
    this.#priority = priority;
    this.#append(item);
  }

  lower(item: number, priority: number): void {
    this.#priority = priority;
    this.#lift(item, this.#positionByItem[item]);
  }

  pop(): number {
    const items = this.#items;
    const priorities = this.#priorities;
    const positionByItem = this.#positionByItem;
    const top = items[0];
    const size = --this.size;
    this.#priority = priorities[size];
    // The hole sinks to the bottom before the last item is lifted from there. That item nearly always
    // belongs low, and picking a child by arithmetic leaves the processor no branch to mispredict.
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      child += Number(priorities[child + 1] < priorities[child]) & Number(child + 1 < size);
      const item = items[child];
      items[hole] = item;
      priorities[hole] = priorities[child];
      positionByItem[item] = hole;
      hole = child;
    }
    this.#lift(items[size], hole);
    positionByItem[top] = ABSENT;
    return top;
  }

  #append(item: number): void {
    if (item === this.#positionByItem.length) this.#positionByItem = doubled(this.#positionByItem);
    if (this.size === this.#items.length) {
      this.#items = doubled(this.#items);
      this.#priorities = doubled(this.#priorities);
    }
    this.#lift(item, this.size++);
  }

  #lift(item: number, hole: number): void {
    const items = this.#items;
    const priorities = this.#priorities;
    const positionByItem = this.#positionByItem;
    const priority = this.#priority;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (priorities[parent] <= priority) break;
      const above = items[parent];
      items[hole] = above;
      priorities[hole] = priorities[parent];
      positionByItem[above] = hole;
      hole = parent;
    }
    items[hole] = item;
    priorities[hole] = priority;
    positionByItem[item] = hole;
  }
}
