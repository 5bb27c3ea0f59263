import type { Cells } from '../../core/cells/cells.js';
import type { CellPathOptions } from '../../core/cells/options.js';
import type { PathAlgorithm } from '../../core/space.js';
import {
  EXHAUSTED,
  NO_STEP,
  PAUSED,
  ROUNDING,
  TIE_BREAK,
  type CellFrontier,
} from '../../search/cells/contracts.js';
import { GOAL, LINKED } from '../../search/cells/flags.js';
import type { Traveller } from '../../search/cells/queries/traveller.js';
import type { Route } from '../../search/cells/route.js';
import { Tolls } from '../../search/cells/tolls.js';
import { CLOSED, SearchMemory } from '../../search/memory.js';
import type { Lattice } from '../lattice/lattice.js';
import { directionOf, NEVER, STEP_X, STEP_Y } from '../lattice/moves.js';
import { Estimate } from './estimate.js';
import { expandByJumps } from './jumps.js';
import { expandByLinks, expandBySteps, priceStep } from './steps.js';

/** Looks in on a search when it has expanded `reviewAt` nodes. It may change the estimate, so nodes can reopen. */
export interface Adviser {
  review(): void;
}

/** A best-first search over a lattice. The algorithms differ only in priorities and in how a node expands. */
export class Frontier implements CellFrontier {
  readonly memory = new SearchMemory();
  readonly estimate = new Estimate();
  readonly tolls: Tolls;
  lattice!: Lattice;
  /** The record being expanded. */
  current = 0;
  expanded = 0;
  costWeight = 1;
  estimateWeight = 1;
  limit = 0;
  wasCut = false;
  /** The cost for the next `offer`. Engines allocate a box for a fraction that is passed as an argument. */
  cost = 0;
  adviser: Adviser | undefined = undefined;
  reviewAt = -1;
  #isBreadthFirst = false;
  #jumps = false;

  constructor(cells: Cells) {
    this.tolls = new Tolls(cells);
  }

  start(lattice: Lattice, node: number, algorithm: PathAlgorithm, weight: number): void {
    const { lengths } = this.tolls;
    const prefersDiagonals = lengths[1] >= lengths[0] && lengths[1] <= 2 * lengths[0];
    this.lattice = lattice;
    this.memory.reset(lattice.flags.length);
    this.estimate.reset(lattice, this.tolls);
    this.#isBreadthFirst = algorithm === 'bfs';
    this.#jumps = algorithm === 'auto' && weight === 1 && (prefersDiagonals || lattice.rule === NEVER);
    this.costWeight = algorithm === 'greedy' ? 0 : 1;
    this.estimateWeight = algorithm === 'bfs' || algorithm === 'dijkstra' ? 0 : this.costWeight ? weight : 1;
    this.wasCut = false;
    this.adviser = undefined;
    this.current = this.reviewAt = -1;
    this.cost = this.expanded = 0;
    this.offer(lattice.xOf(node), lattice.yOf(node), NO_STEP);
  }

  advance(budget: number): number {
    const { memory, lattice } = this;
    const stopAt = this.expanded + budget;
    while (memory.open.size > 0) {
      if (this.expanded + 1 > stopAt) return PAUSED;
      if (this.expanded === this.reviewAt) this.adviser?.review();
      const record = memory.open.pop();
      const arrival = memory.arrivals[record];
      if (arrival & CLOSED) continue;
      memory.arrivals[record] |= CLOSED;
      this.current = record;
      this.expanded++;
      const node = memory.nodes[record];
      const flags = lattice.flags[node];
      if (flags & GOAL) return record;
      const y = lattice.yOf(node);
      const x = node - lattice.node(0, y);
      if (this.#jumps) expandByJumps(this, x, y, arrival);
      else expandBySteps(this, x, y, lattice.movesFrom(x, y));
      if (flags & LINKED) expandByLinks(this, node);
    }
    return EXHAUSTED;
  }

  /** Proposes a route to a node by way of the current one. */
  offer(x: number, y: number, arrival: number): void {
    const { memory, estimate, cost } = this;
    const node = this.lattice.node(x, y);
    let record = memory.recordOf(node);
    if (record >= 0) {
      if (cost * ROUNDING >= memory.costs[record]) return;
      if ((memory.arrivals[record] & CLOSED && !this.adviser) || this.#isBreadthFirst) return;
    }
    estimate.measure(x, y);
    if (cost + estimate.value > this.limit) {
      this.wasCut = true;
      return;
    }
    if (record < 0) record = memory.add(node);
    memory.costs[record] = cost;
    memory.parents[record] = this.current;
    memory.arrivals[record] = arrival;
    memory.open.priority = cost * this.costWeight + estimate.value * this.estimateWeight * TIE_BREAK;
    if (this.#isBreadthFirst) memory.open.priority = record;
    memory.open.push(record);
  }

  trace(route: Route, record: number): void {
    const { memory, lattice } = this;
    const { nodes, parents } = memory;
    route.cost = memory.costs[record];
    route.length = 0;
    for (; record >= 0; record = parents[record]) {
      const x = lattice.xOf(nodes[record]);
      const y = lattice.yOf(nodes[record]);
      const arrival = memory.arrivals[record] & ~CLOSED;
      route.add(x, y, arrival);
      if (arrival === NO_STEP || arrival % 2 === 1) continue;
      // Where a sweep led to a jump, the corner between them has no record.
      const dx = x - lattice.xOf(nodes[parents[record]]);
      const dy = y - lattice.yOf(nodes[parents[record]]);
      if (dx === 0 || dy === 0) continue;
      const isFourWay = lattice.rule === NEVER;
      const jump = isFourWay ? Math.abs(dx) : Math.abs(Math.abs(dx) - Math.abs(dy));
      const sweep = directionOf(isFourWay ? 0 : Math.sign(dx), Math.sign(dy));
      route.add(x - STEP_X[arrival] * jump, y - STEP_Y[arrival] * jump, sweep);
    }
  }

  reprice(route: Route): number {
    const { lattice, tolls } = this;
    const { xs, ys, arrivals } = route;
    route.cost = 0;
    for (let turn = route.length - 2; turn >= 0; turn--) {
      const arrival = arrivals[turn];
      if (arrival === NO_STEP) route.cost += route.hopTo(lattice, turn)?.cost ?? Infinity;
      for (let back = arrival === NO_STEP ? 0 : route.stepsTo(turn); back > 0; back--) {
        const x = xs[turn] - STEP_X[arrival] * back;
        const y = ys[turn] - STEP_Y[arrival] * back;
        priceStep(tolls, lattice, x, y, arrival);
        route.cost += lattice.movesFrom(x, y) & (1 << arrival) ? tolls.cost : Infinity;
      }
      if (route.cost === Infinity || !lattice.isFree(lattice.node(xs[turn], ys[turn]))) return turn;
    }
    return -1;
  }

  revisit({ board, options, radius }: Traveller, revision: number): void {
    const { lattice, memory } = this;
    const { shift, width, height } = lattice;
    const margin = Math.ceil(radius) + ((options as CellPathOptions).size ?? 1) + 1;
    const revisit = (node: number): void => {
      this.current = memory.recordOf(node);
      if (this.current < 0 || !(memory.arrivals[this.current] & CLOSED)) return;
      const x = lattice.xOf(node);
      const y = lattice.yOf(node);
      expandBySteps(this, x, y, lattice.movesFrom(x, y));
      expandByLinks(this, node);
    };
    const everywhere = { left: 0, top: 0, right: width, bottom: height };
    for (const { left, top, right, bottom } of board.changes.since(revision) ?? [everywhere]) {
      for (let y = Math.max(top - margin, 0) << shift; y < height && y >> shift <= bottom + margin; y++) {
        for (let x = Math.max(left - margin, 0) << shift; x < width && x >> shift <= right + margin; x++) {
          revisit(lattice.node(x, y));
        }
      }
    }
    // An edit at one end of a link opens a move from the other.
    for (const [hop] of board.cells.hopsByCell.values()) revisit(lattice.centreOf(hop.fromX, hop.fromY));
  }
}
