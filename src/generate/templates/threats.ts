import type { Cell } from '../../core/point.js';
import { holds, roomAt, type Mark, type Plan } from '../plan/plan.js';

const THREATS = ['monster', 'trap'];
/** In cells along either axis. It reaches past the doorway of a small room. */
const SAFE_DISTANCE = 4;

/** The marks, less any monster or trap in the start's room or near the start. */
export function withoutThreats(marks: readonly Mark[], plan: Plan, start: Cell): Mark[] {
  const room = roomAt(plan, start);
  const isNear = (cell: Cell): boolean =>
    Math.max(Math.abs(cell.x - start.x), Math.abs(cell.y - start.y)) <= SAFE_DISTANCE ||
    (room !== undefined && holds(room, cell));
  return marks.filter((mark) => !(THREATS.includes(mark.type) && isNear(mark)));
}
