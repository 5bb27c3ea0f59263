import { lowestBit } from '../../core/maths.js';
import { STEP_X, STEP_Y } from '../lattice/moves.js';
import type { Frontier } from './frontier.js';

/** Arrivals other than the eight directions. */
export const AT_START = 8;
export const BY_LINK = 9;

/** Offers the neighbours of the current node that lie in a set of directions. */
export function expandBySteps(frontier: Frontier, x: number, y: number, directions: number): void {
  const { lattice, tolls, memory } = frontier;
  const costHere = memory.costs[frontier.current];
  const leaving = tolls.leaveShare * tolls.factorAt(lattice.cellOf(x, y));
  const enterShare = 1 - tolls.leaveShare;
  for (; directions !== 0; directions &= directions - 1) {
    const direction = lowestBit(directions);
    const dx = STEP_X[direction];
    const dy = STEP_Y[direction];
    const factor = leaving + enterShare * tolls.factorAt(lattice.cellUnderStep(x, y, dx, dy));
    const cost = costHere + factor * (direction & 1 ? tolls.diagonal : tolls.straight);
    // Most neighbours already have a route as good, and are turned away here without a call.
    const record = memory.recordOf((y + dy) * lattice.width + x + dx);
    if (record < 0 || cost < memory.costs[record]) frontier.offer(x + dx, y + dy, direction, cost);
  }
}

export function expandByLinks(frontier: Frontier, x: number, y: number): void {
  const { lattice } = frontier;
  const costHere = frontier.memory.costs[frontier.current];
  for (const hop of lattice.links.from(lattice.cellOf(x, y))) {
    const toX = lattice.centreOf(hop.toX);
    const toY = lattice.centreOf(hop.toY);
    if (hop.cost < Infinity && lattice.isOpen(toX, toY))
      frontier.offer(toX, toY, BY_LINK, costHere + hop.cost);
  }
}
