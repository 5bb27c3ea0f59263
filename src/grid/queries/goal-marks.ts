import { distance } from '../../core/point.js';
import { TOUCH } from '../geometry/capsule.js';
import type { BitLines } from '../lattice/bit-lines.js';
import type { Estimate } from '../search/estimate.js';
import type { Goal, Traveller } from './traveller.js';

/** Marks the goals in the lattice for one slice of search, or clears them. Jumps then stop at them for free. */
export function markGoals(traveller: Traveller, goals: readonly Goal[], isOn: boolean): void {
  const { rows, columns, width } = traveller.lattice;
  for (const goal of goals) {
    const x = goal.node % width;
    const y = (goal.node / width) | 0;
    rows.setGoals(y, x, x, isOn);
    columns.setGoals(x, y, y, isOn);
    if (goal.reach === 0) continue;
    markDisc(traveller, goal, rows, isOn);
    markDisc(traveller, goal, columns, isOn);
  }
}

function markDisc(traveller: Traveller, { centre, reach }: Goal, lines: BitLines, isOn: boolean): void {
  const { rows, width, height } = traveller.lattice;
  const isRows = lines === rows;
  const across = isRows ? traveller.nodeY(centre) : traveller.nodeX(centre);
  const along = isRows ? traveller.nodeX(centre) : traveller.nodeY(centre);
  // The rows decide what is a goal. Rounding must not leave one out of the columns.
  const radius = reach / traveller.pitch + (isRows ? TOUCH / 1000 : TOUCH);
  const lastLine = Math.min(across + radius, (isRows ? height : width) - 1);
  for (let line = Math.max(Math.ceil(across - radius), 0); line <= lastLine; line++) {
    const half = Math.sqrt(radius * radius - (line - across) * (line - across));
    const from = Math.max(Math.ceil(along - half), 0);
    const to = Math.min(Math.floor(along + half), (isRows ? width : height) - 1);
    if (from <= to) lines.setGoals(line | 0, from | 0, to | 0, isOn);
  }
}

export function aimAt(traveller: Traveller, goals: readonly Goal[], estimate: Estimate): void {
  const { lattice } = traveller;
  for (const { node, centre, reach } of goals) {
    const x = node % lattice.width;
    const y = (node / lattice.width) | 0;
    if (reach === 0) {
      estimate.addBox(x, y, x, y);
      continue;
    }
    const radius = reach / traveller.pitch + TOUCH;
    const centreX = traveller.nodeX(centre);
    const centreY = traveller.nodeY(centre);
    estimate.addBox(
      Math.min(Math.max(Math.ceil(centreX - radius), 0), x),
      Math.min(Math.max(Math.ceil(centreY - radius), 0), y),
      Math.max(Math.min(Math.floor(centreX + radius), lattice.width), x),
      Math.max(Math.min(Math.floor(centreY + radius), lattice.height), y),
    );
  }
  estimate.addShortcuts(lattice);
}

/** The goal that a marked node belongs to. */
export function goalAt(traveller: Traveller, goals: readonly Goal[], node: number): Goal {
  for (const goal of goals) if (goal.node === node) return goal;
  if (goals.length === 1) return goals[0];
  const point = traveller.pointOf(node);
  return goals.reduce((best, goal) =>
    distance(goal.centre, point) < distance(best.centre, point) ? goal : best,
  );
}
