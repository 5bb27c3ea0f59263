import { doubled } from '../../core/arrays.js';
import type { Lattice } from '../lattice/lattice.js';
import { directionOf, STEP_X, STEP_Y } from '../lattice/moves.js';
import type { Hop } from '../map/links.js';
import type { Frontier } from './frontier.js';
import { BY_LINK } from './steps.js';

/** The ends and turns of a route through a lattice. Between two of them lies a straight run, or a link. */
export class Route {
  length = 0;
  cost = 0;
  /** The turns as x, y and the link that leads there (or 0), from the goal back to the start. */
  #turns = new Int32Array(96);
  #lastDirection = 0;

  x(turn: number): number {
    return this.#turns[3 * (this.length - 1 - turn)];
  }

  y(turn: number): number {
    return this.#turns[3 * (this.length - 1 - turn) + 1];
  }

  /** The id of the link that leads to a turn, or 0 if it is walked to. */
  link(turn: number): number {
    return this.#turns[3 * (this.length - 1 - turn) + 2];
  }

  /** How many steps lead to a turn. A link is one, and so is the start. */
  steps(turn: number): number {
    if (turn === 0 || this.link(turn) !== 0) return 1;
    return Math.max(Math.abs(this.x(turn) - this.x(turn - 1)), Math.abs(this.y(turn) - this.y(turn - 1)));
  }

  /** Follows the parents back from a record. */
  trace({ memory, lattice }: Frontier, record: number): void {
    const { nodes, parents, arrivals } = memory;
    const { width } = lattice;
    this.cost = memory.costs[record];
    this.length = 0;
    let y = (nodes[record] / width) | 0;
    let x = nodes[record] - y * width;
    this.#extend(x, y, BY_LINK);
    for (; parents[record] >= 0; record = parents[record]) {
      const parentY = (nodes[parents[record]] / width) | 0;
      const parentX = nodes[parents[record]] - parentY * width;
      let direction = arrivals[record];
      if (direction === BY_LINK) {
        this.#turns[3 * this.length - 1] = cheapestHop(lattice, parentX, parentY, x, y)?.id ?? -1;
      } else if (direction % 2 === 0 && x !== parentX && y !== parentY) {
        // A sweep and then a jump: the corner between them has no record.
        const across = Math.abs(x - parentX);
        const jump = lattice.rules.diagonals === 'never' ? across : Math.abs(across - Math.abs(y - parentY));
        x -= STEP_X[direction] * jump;
        y -= STEP_Y[direction] * jump;
        this.#extend(x, y, direction);
        direction = directionOf(Math.sign(x - parentX), Math.sign(y - parentY));
      }
      this.#extend((x = parentX), (y = parentY), direction);
    }
  }

  /** Walks the route again on a map that has since changed. If it is still open, `cost` is up to date. */
  isStillOpen({ lattice, tolls }: Frontier): boolean {
    let x = this.x(0);
    let y = this.y(0);
    this.cost = 0;
    for (let turn = 1; turn < this.length && lattice.isOpen(x, y); turn++) {
      if (this.link(turn) !== 0) {
        const hop = cheapestHop(lattice, x, y, (x = this.x(turn)), (y = this.y(turn)));
        if (!hop) return false;
        this.cost += hop.cost;
        continue;
      }
      const dx = Math.sign(this.x(turn) - x);
      const dy = Math.sign(this.y(turn) - y);
      for (let steps = this.steps(turn); steps > 0; steps--, x += dx, y += dy) {
        if (!(lattice.movesFrom(x, y) & (1 << directionOf(dx, dy)))) return false;
        const leaving = tolls.leaveShare * tolls.factorAt(lattice.cellOf(x, y));
        const entering = (1 - tolls.leaveShare) * tolls.factorAt(lattice.cellUnderStep(x, y, dx, dy));
        this.cost += (leaving + entering) * (dx && dy ? tolls.diagonal : tolls.straight);
      }
    }
    return lattice.isOpen(x, y);
  }

  /** Adds the node before the last one, or moves the last one back if the route runs straight through it. */
  #extend(x: number, y: number, direction: number): void {
    if (direction === BY_LINK || direction !== this.#lastDirection) this.length++;
    if (3 * this.length > this.#turns.length) this.#turns = doubled(this.#turns);
    const at = 3 * (this.length - 1);
    this.#turns[at] = x;
    this.#turns[at + 1] = y;
    this.#turns[at + 2] = 0;
    this.#lastDirection = direction;
  }
}

export function cheapestHop(
  lattice: Lattice,
  x: number,
  y: number,
  toX: number,
  toY: number,
): Hop | undefined {
  let best: Hop | undefined;
  for (const hop of lattice.links.from(lattice.cellOf(x, y))) {
    const leadsThere = hop.toX === toX >> lattice.shift && hop.toY === toY >> lattice.shift;
    if (leadsThere && hop.cost < (best?.cost ?? Infinity)) best = hop;
  }
  return best;
}
