import type { Algorithm } from '../../core/space.js';
import { SearchMemory } from '../../search/memory.js';
import { GOAL } from '../lattice/bit-lines.js';
import type { Lattice } from '../lattice/lattice.js';
import type { Cells } from '../map/cells.js';
import { Estimate } from './estimate.js';
import { expandByJumps, suitsJumps } from './jumps.js';
import { AT_START, expandByLinks, expandBySteps } from './steps.js';
import { Tolls } from './tolls.js';

export const PAUSED = -1;
export const EXHAUSTED = -2;

/** Of equally promising nodes, this favours the one nearest the goal. It is far too small to change a cost. */
const TIE_BREAK = 1 + 1e-11;

/** A route that costs `maxCost` but for rounding is within it. */
export function costCeiling(maxCost: number): number {
  return maxCost * (1 + 1e-12);
}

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
  #isBreadthFirst = false;
  #jumps = false;
  /** The argument of `offer`, kept here so that the engine need not box it. */
  #cost = 0;

  constructor(cells: Cells) {
    this.tolls = new Tolls(cells);
  }

  /** Whether the first route found to a goal is the cheapest. */
  get isExact(): boolean {
    return !this.#isBreadthFirst && this.costWeight === 1 && this.estimateWeight <= 1;
  }

  /** Empties the search. Set the tolls before this; add the goals to the estimate, and `start`, after it. */
  reset(lattice: Lattice, algorithm: Algorithm, weight: number): void {
    this.lattice = lattice;
    this.memory.reset(lattice.width * lattice.height);
    this.estimate.reset(lattice, this.tolls);
    this.#isBreadthFirst = algorithm === 'bfs';
    this.#jumps = algorithm === 'auto' && weight === 1 && suitsJumps(lattice, this.tolls);
    this.costWeight = algorithm === 'greedy' ? 0 : 1;
    this.estimateWeight = algorithm === 'bfs' || algorithm === 'dijkstra' ? 0 : this.costWeight ? weight : 1;
    this.wasCut = false;
    this.expanded = 0;
  }

  start(node: number): void {
    const { width } = this.lattice;
    this.current = -1;
    this.offer(node % width, (node / width) | 0, AT_START, 0);
  }

  /** Expands nodes until one is a goal, and returns its record; or else PAUSED or EXHAUSTED. */
  advance(budget: number): number {
    const { memory, lattice } = this;
    const { width, rows } = lattice;
    const hasLinks = lattice.links.hops.length > 0;
    for (let spent = 0; memory.open.size > 0; spent++) {
      if (spent + 1 > budget) return PAUSED;
      const record = (this.current = memory.open.pop());
      const node = memory.nodes[record];
      const y = (node / width) | 0;
      const x = node - y * width;
      this.expanded++;
      if (rows.bit(GOAL, rows.position(y, x)) === 1) return record;
      if (this.#jumps) expandByJumps(this, x, y);
      else expandBySteps(this, x, y, lattice.movesFrom(x, y));
      if (hasLinks && lattice.isLinked(x, y)) expandByLinks(this, x, y);
    }
    return EXHAUSTED;
  }

  /** Proposes a route to a node by way of the current one. */
  offer(x: number, y: number, arrival: number, cost: number): void {
    this.#cost = cost;
    this.#consider(x, y, arrival);
  }

  #consider(x: number, y: number, arrival: number): void {
    const { memory, estimate } = this;
    const cost = this.#cost;
    const node = y * this.lattice.width + x;
    let record = memory.recordOf(node);
    const isNew = record < 0;
    if (!isNew && (cost >= memory.costs[record] || !memory.open.has(record) || this.#isBreadthFirst)) return;

    estimate.measure(x, y);
    if (cost + estimate.value > this.limit) {
      this.wasCut = true;
      return;
    }
    if (isNew) record = memory.add(node);
    memory.costs[record] = cost;
    memory.parents[record] = this.current;
    memory.arrivals[record] = arrival;
    const priority = cost * this.costWeight + estimate.value * this.estimateWeight * TIE_BREAK;
    if (isNew) memory.open.add(record, this.#isBreadthFirst ? record : priority);
    else memory.open.lower(record, priority);
  }
}
