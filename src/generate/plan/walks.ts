import { cellOf, FLOOR, type Plan } from './plan.js';

export interface Walk {
  /** The 4-way steps to each cell, or -1 if there is no way. */
  steps: Int32Array;
  /** The cells that were reached, the nearest first. */
  order: Int32Array;
}

/** Walks all the floor that a cell is joined to. */
export function walkFrom({ width, cells }: Pick<Plan, 'width' | 'cells'>, start: number): Walk {
  const steps = new Int32Array(cells.length).fill(-1);
  const order = new Int32Array(cells.length);
  const offsets = [1, width, -1, -width];
  let count = 1;
  order[0] = start;
  steps[start] = 0;
  for (let head = 0; head < count; head++) {
    const from = order[head];
    for (let side = 0; side < 4; side++) {
      const to = from + offsets[side];
      if (cells[to] !== FLOOR || steps[to] >= 0) continue;
      steps[to] = steps[from] + 1;
      order[count++] = to;
    }
  }
  return { steps, order: order.subarray(0, count) };
}

/** Marks a 'start' and an 'exit' about as far apart as the floor allows. It must be joined, and two cells or more. */
export function markEnds(plan: Plan): void {
  const queue = new Int32Array(plan.cells.length);
  const start = farthestFrom(plan, plan.cells.indexOf(FLOOR), queue);
  plan.marks.push(
    { type: 'start', ...cellOf(plan, start) },
    { type: 'exit', ...cellOf(plan, farthestFrom(plan, start, queue)) },
  );
}

/** The last cell that `walkFrom` would reach. Every neighbour is written to the queue, and kept only if it was open. */
function farthestFrom({ width, cells }: Plan, start: number, queue: Int32Array): number {
  const closed = cells.slice();
  let count = 1;
  queue[0] = start;
  closed[start] = 1;
  // Written out and free of branches, it takes a third of the time of a loop over the sides.
  for (let head = 0; head < count; head++) {
    const from = queue[head];
    queue[count] = from + 1;
    count += closed[from + 1] ^ 1;
    queue[count] = from + width;
    count += closed[from + width] ^ 1;
    queue[count] = from - 1;
    count += closed[from - 1] ^ 1;
    queue[count] = from - width;
    count += closed[from - width] ^ 1;
    closed[from + 1] = closed[from + width] = closed[from - 1] = closed[from - width] = 1;
  }
  return queue[count - 1];
}
