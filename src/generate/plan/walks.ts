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
  const farthestFrom = (cell: number): number => {
    const { order } = walkFrom(plan, cell);
    return order[order.length - 1];
  };
  const start = farthestFrom(plan.cells.indexOf(FLOOR));
  plan.marks.push(
    { type: 'start', ...cellOf(plan, start) },
    { type: 'exit', ...cellOf(plan, farthestFrom(start)) },
  );
}
