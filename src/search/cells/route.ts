import type { Hop } from '../../core/cells/cells.js';
import { NO_STEP, type CellLattice } from './contracts.js';

/** The ends and turns of a route through a lattice, from the goal back to the start. */
export class Route {
  length = 0;
  cost = 0;
  readonly xs: number[] = [];
  readonly ys: number[] = [];
  /** The direction of the straight run to each turn, or ONE_STEP, or NO_STEP for a link and for the start. */
  readonly arrivals: number[] = [];

  /** How many steps lead to a turn. A link is one, and so is the start. */
  stepsTo(turn: number): number {
    const { xs, ys } = this;
    if (this.arrivals[turn] >= NO_STEP) return 1;
    return Math.max(Math.abs(xs[turn] - xs[turn + 1]), Math.abs(ys[turn] - ys[turn + 1]));
  }

  /** The cheapest link that leads to a turn from the one before it. */
  hopTo(lattice: CellLattice, turn: number): Hop | undefined {
    const { xs, ys } = this;
    const end = lattice.node(xs[turn], ys[turn]);
    return lattice
      .hopsFrom(lattice.node(xs[turn + 1], ys[turn + 1]))
      .find((hop) => lattice.centreOf(hop.toX, hop.toY) === end);
  }

  /** Adds a node, unless the route runs straight through it. */
  add(x: number, y: number, arrival: number): void {
    if (arrival < NO_STEP && this.length > 0 && arrival === this.arrivals[this.length - 1]) return;
    this.xs[this.length] = x;
    this.ys[this.length] = y;
    this.arrivals[this.length++] = arrival;
  }
}
