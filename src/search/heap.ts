import { doubled } from '../core/arrays.js';

const BRANCHES = 4;

/** A min-heap of integers. To lower an item's priority, push it again and skip the later copy. */
export class Heap {
  size = 0;
  /** The priority for the next `push`. Engines allocate a box for a fraction that is passed as an argument. */
  priority = 0;
  items = new Int32Array(64);
  priorities = new Float64Array(64);

  push(item: number): void {
    if (this.size + BRANCHES === this.items.length) {
      this.items = doubled(this.items);
      this.priorities = doubled(this.priorities);
    }
    const { items, priorities, priority } = this;
    let hole = this.size++;
    while (hole > 0) {
      const parent = (hole - 1) >> 2;
      if (priorities[parent] <= priority) break;
      items[hole] = items[parent];
      priorities[hole] = priorities[parent];
      hole = parent;
    }
    items[hole] = item;
    priorities[hole] = priority;
  }

  pop(): number {
    const { items, priorities } = this;
    const top = items[0];
    const last = --this.size;
    const priority = priorities[last];
    // With the last family padded out, the least of four children takes no branch to find.
    priorities[last + 1] = priorities[last + 2] = Infinity;
    let hole = 0;
    for (let first = 1; first < last; first = hole * BRANCHES + 1) {
      const a = first + Number(priorities[first + 1] < priorities[first]);
      const b = first + 2 + Number(priorities[first + 3] < priorities[first + 2]);
      const child = a + (b - a) * Number(priorities[b] < priorities[a]);
      if (priorities[child] >= priority) break;
      items[hole] = items[child];
      priorities[hole] = priorities[child];
      hole = child;
    }
    items[hole] = items[last];
    priorities[hole] = priority;
    return top;
  }
}
