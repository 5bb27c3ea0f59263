import { cellOf, FLOOR, WALL, type Plan } from './plan.js';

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
  const closed = cells.slice();
  let count = 1;
  order[0] = start;
  closed[start] = WALL;
  // Every neighbour is written to the list, and kept only if it was open. With no branches it takes half the time.
  for (let head = 0, step = 0; head < count; step++) {
    for (const end = count; head < end; head++) {
      const from = order[head];
      steps[from] = step;
      order[count] = from + 1;
      count += Number(closed[from + 1] === FLOOR);
      order[count] = from + width;
      count += Number(closed[from + width] === FLOOR);
      order[count] = from - 1;
      count += Number(closed[from - 1] === FLOOR);
      order[count] = from - width;
      count += Number(closed[from - width] === FLOOR);
      closed[from + 1] = closed[from + width] = closed[from - 1] = closed[from - width] = WALL;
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

/** The last cell that `walkFrom` would reach, found in the same way but with no steps to keep. */
function farthestFrom({ width, cells }: Plan, start: number, queue: Int32Array): number {
  const closed = cells.slice();
  let count = 1;
  queue[0] = start;
  closed[start] = 1;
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
