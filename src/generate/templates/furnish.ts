import type { Random } from '../../core/random.js';
import { cellOf, FLOOR, WALL, type Mark } from '../plan/plan.js';
import type { SlotContent } from './slots.js';
import { thresholdOf, wallsOf, type Pose, type Template } from './template.js';

/** Draws the contents of a room's slots. Cells and marks are in the pose's own coordinates. */
export function furnish(
  random: Random,
  template: Template,
  pose: Pose,
): { cells: Uint8Array; marks: Mark[] } {
  const drawn = new Map<string, SlotContent>();
  const marks: Mark[] = [];
  const wanted: number[] = [];
  pose.cells.forEach((symbol, index) => {
    const table = symbol !== '#' && symbol !== '.' && template.tables.get(symbol);
    if (!table) return;
    const content = drawn.get(symbol) ?? random.pickWeighted(table.contents, table.weights);
    if (template.linked.includes(symbol)) drawn.set(symbol, content);
    const { type, properties } = content;
    if (type === 'wall') wanted.push(index);
    else if (type !== 'floor') marks.push({ type, ...cellOf(pose, index), properties });
  });
  const cells = wallsOf(pose);
  if (wanted.length > 0) {
    const thresholds = new Set(pose.doors.map((door) => thresholdOf(pose, door)));
    raiseWalls(cells, pose.width, random.shuffle(wanted.filter((cell) => !thresholds.has(cell))));
  }
  return { cells, marks };
}

/**
 * Raises each wall that leaves the floor in one piece. A wall cuts the floor exactly when it closes a ring of
 * walls round some of it, so it is enough to know which walls touch, if only by a corner.
 */
function raiseWalls(cells: Uint8Array, width: number, wanted: readonly number[]): void {
  // Clockwise, with the four sides at the even places.
  const around = [1, width + 1, width, width - 1, -1, -width - 1, -width, -width + 1];
  const parents = new Int32Array(cells.length).map((_, cell) => cell);
  const rootOf = (cell: number): number => {
    for (; parents[cell] !== cell; cell = parents[cell]) parents[cell] = parents[parents[cell]];
    return cell;
  };
  const raise = (cell: number): void => {
    cells[cell] = WALL;
    // What wraps round the end of a row joins outer wall to outer wall, which is one piece anyway.
    for (const step of around) {
      const other = cell + step;
      if (other >= 0 && other < cells.length && cells[other] === WALL) parents[rootOf(other)] = rootOf(cell);
    }
  };
  const closesRing = (cell: number): boolean => {
    const roots: number[] = [];
    for (let side = 0; side < 8; side += 2) {
      if (cells[cell + around[side]] !== FLOOR) continue;
      const next = [side + 1, (side + 2) % 8].find((place) => cells[cell + around[place]] === WALL);
      if (next !== undefined) roots.push(rootOf(cell + around[next]));
    }
    return new Set(roots).size < roots.length;
  };
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === WALL) raise(cell);
  for (const cell of wanted) if (!closesRing(cell)) raise(cell);
}
