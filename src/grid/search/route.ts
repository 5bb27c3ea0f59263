import { CLOSED } from '../../search/memory.js';
import type { Lattice } from '../lattice/lattice.js';
import { directionOf, NEVER, NO_STEP } from '../lattice/moves.js';
import type { Hop } from '../map/cells.js';
import type { Frontier } from './frontier.js';

/** Every node of a route through a lattice, from the goal back to the start. */
export class Route {
  length = 0;
  cost = 0;
  readonly xs: number[] = [];
  readonly ys: number[] = [];
  /** The direction of the step to each node, or NO_STEP for a link and for the start. */
  readonly arrivals: number[] = [];

  /** Follows the parents back from a record, filling in the nodes that were jumped over. */
  trace({ memory, lattice }: Frontier, record: number): void {
    const { nodes, parents } = memory;
    this.cost = memory.costs[record];
    this.length = 0;
    for (; record >= 0; record = parents[record]) {
      let x = lattice.xOf(nodes[record]);
      let y = lattice.yOf(nodes[record]);
      if ((memory.arrivals[record] & ~CLOSED) === NO_STEP) {
        this.#add(x, y, NO_STEP);
        continue;
      }
      const parentX = lattice.xOf(nodes[parents[record]]);
      const parentY = lattice.yOf(nodes[parents[record]]);
      // A sweep comes before its jump, so going back the jump is undone first.
      while (x !== parentX || y !== parentY) {
        const across = Math.abs(x - parentX);
        const excess = lattice.rule === NEVER ? across || -1 : across - Math.abs(y - parentY);
        const dx = excess < 0 ? 0 : x > parentX ? 1 : -1;
        const dy = excess > 0 ? 0 : y > parentY ? 1 : -1;
        const direction = directionOf(dx, dy);
        for (let steps = lattice.rule === NEVER ? 1 : Math.abs(excess) || across; steps > 0; steps--) {
          this.#add(x, y, direction);
          x -= dx;
          y -= dy;
        }
      }
    }
  }

  /** The ends count as turns, and so do both sides of a link. */
  isTurn(index: number): boolean {
    const { arrivals } = this;
    return index === 0 || arrivals[index] === NO_STEP || arrivals[index] !== arrivals[index - 1];
  }

  /** The cheapest link that leads to an entry from the one before it in the route. */
  hopTo(lattice: Lattice, index: number): Hop | undefined {
    const { xs, ys } = this;
    const end = lattice.node(xs[index], ys[index]);
    return lattice
      .hopsFrom(lattice.node(xs[index + 1], ys[index + 1]))
      .find((hop) => lattice.centreOf(hop.toX, hop.toY) === end);
  }

  /** Walks the route again on a map that has since changed. Its cost is then Infinity if it is shut. */
  reprice({ lattice, tolls }: Frontier): void {
    const { xs, ys, arrivals } = this;
    this.cost = 0;
    for (let index = 0; index < this.length; index++) {
      const x = xs[index + 1];
      const y = ys[index + 1];
      const arrival = arrivals[index];
      if (!lattice.isFree(lattice.node(xs[index], ys[index]))) this.cost = Infinity;
      else if (index + 1 === this.length) break;
      else if (arrival === NO_STEP) this.cost += this.hopTo(lattice, index)?.cost ?? Infinity;
      else
        this.cost +=
          lattice.movesFrom(x, y) & (1 << arrival) ? tolls.stepCost(lattice, x, y, arrival) : Infinity;
    }
  }

  #add(x: number, y: number, arrival: number): void {
    this.xs[this.length] = x;
    this.ys[this.length] = y;
    this.arrivals[this.length++] = arrival;
  }
}
