import type { Cells } from '../../core/cells/cells.js';
import type { Algorithm } from '../../core/space.js';
import { CLOSED, SearchMemory } from '../../search/memory.js';
import { GOAL, LINKED } from '../lattice/flags.js';
import type { Lattice } from '../lattice/lattice.js';
import { NEVER, NO_STEP } from '../lattice/moves.js';
import { Estimate } from './estimate.js';
import { expandByJumps } from './jumps.js';
import { expandByLinks, expandBySteps, ROUNDING } from './steps.js';
import { Tolls } from './tolls.js';

export const PAUSED = -1;
export const EXHAUSTED = -2;

/** Of equally promising nodes, this favours the one nearest the goal. It is far too small to change a cost. */
const TIE_BREAK = 1 + 1e-11;

/** A best-first search over a lattice. The algorithms differ only in priorities and in how a node expands. */
export class Frontier {
  readonly memory = new SearchMemory();
  readonly estimate = new Estimate();
  readonly tolls: Tolls;
  lattice!: Lattice;
  /** The record being expanded. */
  current = 0;
  expanded = 0;
  costWeight = 1;
  estimateWeight = 1;
  /** Routes that must cost more than this are dropped, which `wasCut` then tells. */
  limit = 0;
  wasCut = false;
  /** The cost for the next `offer`. Engines allocate a box for a fraction that is passed as an argument. */
  cost = 0;
  #isBreadthFirst = false;
  #jumps = false;

  constructor(cells: Cells) {
    this.tolls = new Tolls(cells);
  }

  /** Starts afresh from a node. Set the tolls before this, and add the goals to the estimate after it. */
  start(lattice: Lattice, node: number, algorithm: Algorithm, weight: number): void {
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
    this.current = -1;
    this.cost = this.expanded = 0;
    this.offer(lattice.xOf(node), lattice.yOf(node), NO_STEP);
  }

  /** Expands nodes until one is a goal, and returns its record; or else PAUSED or EXHAUSTED. */
  advance(budget: number): number {
    const { memory, lattice } = this;
    const stopAt = this.expanded + budget;
    while (memory.open.size > 0) {
      if (this.expanded + 1 > stopAt) return PAUSED;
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
      if (memory.arrivals[record] & CLOSED || this.#isBreadthFirst) return;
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
}
