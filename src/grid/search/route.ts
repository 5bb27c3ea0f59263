import type { Hop } from '../../core/cells/cells.js';
import { CLOSED } from '../../search/memory.js';
import type { Lattice } from '../lattice/lattice.js';
import { directionOf, NEVER, NO_STEP, STEP_X, STEP_Y } from '../lattice/moves.js';
import type { Frontier } from './frontier.js';

/** The ends and turns of a route through a lattice, from the goal back to the start. */
export class Route {
  length = 0;
  cost = 0;
  readonly xs: number[] = [];
  readonly ys: number[] = [];
  /** The direction of the straight run to each turn, or NO_STEP for a link and for the start. */
  readonly arrivals: number[] = [];

  /** Follows the parents back from a record. */
  trace({ memory, lattice }: Frontier, record: number): void {
    const { nodes, parents } = memory;
    this.cost = memory.costs[record];
    this.length = 0;
    for (; record >= 0; record = parents[record]) {
      const x = lattice.xOf(nodes[record]);
      const y = lattice.yOf(nodes[record]);
      const arrival = memory.arrivals[record] & ~CLOSED;
      this.#add(x, y, arrival);
      if (arrival === NO_STEP || arrival % 2 === 1) continue;
      // Where a sweep led to a jump, the corner between them has no record.
      const dx = x - lattice.xOf(nodes[parents[record]]);
      const dy = y - lattice.yOf(nodes[parents[record]]);
      if (dx === 0 || dy === 0) continue;
      const isFourWay = lattice.rule === NEVER;
      const jump = isFourWay ? Math.abs(dx) : Math.abs(Math.abs(dx) - Math.abs(dy));
      const sweep = directionOf(isFourWay ? 0 : Math.sign(dx), Math.sign(dy));
      this.#add(x - STEP_X[arrival] * jump, y - STEP_Y[arrival] * jump, sweep);
    }
  }

  /** How many steps lead to a turn. A link is one, and so is the start. */
  stepsTo(turn: number): number {
    const { xs, ys } = this;
    if (this.arrivals[turn] === NO_STEP) return 1;
    return Math.max(Math.abs(xs[turn] - xs[turn + 1]), Math.abs(ys[turn] - ys[turn + 1]));
  }

  /** The cheapest link that leads to a turn from the one before it. */
  hopTo(lattice: Lattice, turn: number): Hop | undefined {
    const { xs, ys } = this;
    const end = lattice.node(xs[turn], ys[turn]);
    return lattice
      .hopsFrom(lattice.node(xs[turn + 1], ys[turn + 1]))
      .find((hop) => lattice.centreOf(hop.toX, hop.toY) === end);
  }

  /** Walks the route again on a map that has since changed. Returns the first turn that is cut off, or -1. */
  reprice({ lattice, tolls }: Frontier): number {
    const { xs, ys, arrivals } = this;
    this.cost = 0;
    for (let turn = this.length - 2; turn >= 0; turn--) {
      const arrival = arrivals[turn];
      if (arrival === NO_STEP) this.cost += this.hopTo(lattice, turn)?.cost ?? Infinity;
      for (let back = arrival === NO_STEP ? 0 : this.stepsTo(turn); back > 0; back--) {
        const x = xs[turn] - STEP_X[arrival] * back;
        const y = ys[turn] - STEP_Y[arrival] * back;
        tolls.priceStep(lattice, x, y, arrival);
        this.cost += lattice.movesFrom(x, y) & (1 << arrival) ? tolls.cost : Infinity;
      }
      if (this.cost === Infinity || !lattice.isFree(lattice.node(xs[turn], ys[turn]))) return turn;
    }
    return -1;
  }

  /** Adds a node, unless the route runs straight through it. */
  #add(x: number, y: number, arrival: number): void {
    if (arrival !== NO_STEP && this.length > 0 && arrival === this.arrivals[this.length - 1]) return;
    this.xs[this.length] = x;
    this.ys[this.length] = y;
    this.arrivals[this.length++] = arrival;
  }
}
