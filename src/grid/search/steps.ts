import { lowestBit } from '../../core/maths.js';
import { NO_STEP } from '../../search/cells/contracts.js';
import type { Tolls } from '../../search/cells/tolls.js';
import type { Lattice } from '../lattice/lattice.js';
import { STEP_X, STEP_Y } from '../lattice/moves.js';
import type { Frontier } from './frontier.js';

/** Offers the neighbours of the current node that lie in a set of directions. */
export function expandBySteps(frontier: Frontier, x: number, y: number, directions: number): void {
  const { lattice, tolls, memory } = frontier;
  const costHere = memory.costs[frontier.current];
  for (; directions !== 0; directions &= directions - 1) {
    const direction = lowestBit(directions);
    const toX = x + STEP_X[direction];
    const toY = y + STEP_Y[direction];
    // Most neighbours already have a route as good, and are turned away here before the step is priced.
    const record = memory.recordOf(lattice.node(toX, toY));
    if (record >= 0 && memory.costs[record] <= costHere) continue;
    priceStep(tolls, lattice, x, y, direction);
    frontier.cost = costHere + tolls.cost;
    frontier.offer(toX, toY, direction);
  }
}

export function expandByLinks(frontier: Frontier, node: number): void {
  const { lattice } = frontier;
  for (const hop of lattice.hopsFrom(node)) {
    const end = lattice.centreOf(hop.toX, hop.toY);
    frontier.cost = frontier.memory.costs[frontier.current] + hop.cost;
    if (hop.cost < Infinity && lattice.isFree(end))
      frontier.offer(lattice.xOf(end), lattice.yOf(end), NO_STEP);
  }
}

/** Sets the tolls' `cost` to that of a step from a node. */
export function priceStep(tolls: Tolls, lattice: Lattice, x: number, y: number, direction: number): void {
  tolls.read(lattice.under(x, STEP_X[direction]), lattice.under(y, STEP_Y[direction]));
  const entered = tolls.factor;
  if (tolls.sharesSteps) tolls.read(x, y);
  tolls.cost = ((entered + tolls.factor) / 2) * tolls.lengths[direction & 1];
}
