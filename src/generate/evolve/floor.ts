import { BLOCKED } from '../../core/cells/cells.js';
import type { Grid } from '../../grid/grid.js';
import { FLOOR, solidPlan, type Plan } from '../plan/plan.js';

/** A grid's walkable cells, inside a border that is `margin` cells thick. With none, its outer cells become one. */
export function planOfGrid({ width, height, board }: Grid, margin: 0 | 1): Plan {
  const plan = solidPlan(width + 2 * margin, height + 2 * margin);
  const { traits } = board.cells;
  for (let y = 1; y < plan.height - 1; y++) {
    for (let x = 1; x < plan.width - 1; x++)
      if ((traits[(y - margin) * width + x - margin] & BLOCKED) === 0) plan.cells[y * plan.width + x] = FLOOR;
  }
  return plan;
}
