import type { Hop } from '../../core/cells/cells.js';
import { lowestBit } from '../../core/maths.js';
import { NO_STEP, ROUNDING } from '../../search/cells/contracts.js';
import { LINKED, RING, SEAM } from '../../search/cells/flags.js';
import type { Spot } from '../../search/cells/queries/traveller.js';
import type { Tolls } from '../../search/cells/tolls.js';
import type { Lattice } from '../lattice/lattice.js';
import { STEP_X, STEP_Y } from '../lattice/moves.js';
import { priceStep } from '../search/steps.js';
import { Buckets } from './buckets.js';

/** The way on from a node is a direction to step in, or one of these. */
export const BY_LINK = NO_STEP;
export const AT_GOAL = 9;
export const NO_WAY = 10;
/** Set beside the way once the node has offered its present cost to its neighbours. */
const SPREAD = 16;

/**
 * The cost from each node to the cheapest goal, and the way there: Dijkstra's search, run backwards from the
 * goals. It spreads only as far as it has been asked about.
 */
export class CostMap {
  readonly tolls: Tolls;
  lattice!: Lattice;
  /** Final for a node once `wayFrom` has been asked about it. */
  costs = new Float64Array(0);
  readonly goalByNode = new Map<number, Spot>();
  readonly hopByNode = new Map<number, Hop>();
  /** What a step in each direction adds to a node's number. */
  readonly offsets = new Int32Array(8);
  #ways = new Uint8Array(0);
  readonly #open = new Buckets();

  constructor(tolls: Tolls) {
    this.tolls = tolls;
  }

  /** Forgets everything. Set the tolls before this, and add the goals after it. */
  reset(lattice: Lattice): void {
    const { length } = lattice.flags;
    if (this.costs.length !== length) {
      this.costs = new Float64Array(length);
      this.#ways = new Uint8Array(length);
    }
    this.lattice = lattice;
    this.costs.fill(Infinity);
    this.#ways.fill(NO_WAY);
    this.goalByNode.clear();
    this.hopByNode.clear();
    this.#open.reset(this.tolls.lowest * this.tolls.lengths[0]);
    for (let way = 0; way < 8; way++) this.offsets[way] = STEP_Y[way] * lattice.stride + STEP_X[way];
  }

  /** The cost is that of the last run, from the goal's node to its place. */
  addGoal(goal: Spot, cost: number): void {
    this.#open.cost = cost;
    if (this.#offer(goal.node, AT_GOAL)) this.goalByNode.set(goal.node, goal);
  }

  wayFrom(node: number): number {
    const open = this.#open;
    while (this.costs[node] >= open.floor && open.floor < Infinity) this.#spreadBand();
    return this.#ways[node] & ~SPREAD;
  }

  #spreadBand(): void {
    const { flags } = this.lattice;
    const open = this.#open;
    const ways = this.#ways;
    for (let node = open.pop(); node >= 0; node = open.pop()) {
      if (ways[node] & SPREAD) continue;
      ways[node] |= SPREAD;
      if (flags[node] & SEAM) this.#spreadFromSeam(node);
      else this.#spreadEvenly(node);
      if (flags[node] & LINKED) this.#spreadByLinks(node);
    }
    open.nextBand();
  }

  /** Away from seams, each step that leads here is as legal as the step back, and has this node's factor. */
  #spreadEvenly(node: number): void {
    const { lattice, tolls, costs, offsets } = this;
    const { flags, onward, shift } = lattice;
    const { factorMask, areaMask } = lattice.walls.cells;
    const open = this.#open;
    if (factorMask | areaMask) tolls.read(lattice.xOf(node) >> shift, lattice.yOf(node) >> shift);
    else tolls.factor = 1;
    const straight = costs[node] + tolls.factor * tolls.lengths[0];
    const diagonal = costs[node] + tolls.factor * tolls.lengths[1];
    for (let rest = onward[NO_STEP * 256 + (flags[node] & RING)]; rest !== 0; rest &= rest - 1) {
      const back = lowestBit(rest);
      const source = node + offsets[back];
      const cost = back & 1 ? diagonal : straight;
      if (cost * ROUNDING >= costs[source]) continue;
      open.cost = cost;
      this.#offer(source, back ^ 4);
    }
  }

  #spreadFromSeam(node: number): void {
    const { lattice, tolls, costs, offsets } = this;
    const hasOneWay = lattice.walls.cells.oneWayCount > 0;
    const x = lattice.xOf(node);
    const y = lattice.yOf(node);
    for (
      let rest = lattice.onward[NO_STEP * 256 + (lattice.flags[node] & RING)];
      rest !== 0;
      rest &= rest - 1
    ) {
      const back = lowestBit(rest);
      const source = node + offsets[back];
      if (costs[source] <= costs[node]) continue;
      const way = back ^ 4;
      if (hasOneWay && !(lattice.movesFrom(x + STEP_X[back], y + STEP_Y[back]) & (1 << way))) continue;
      priceStep(tolls, lattice, x + STEP_X[back], y + STEP_Y[back], way);
      this.#open.cost = costs[node] + tolls.cost;
      this.#offer(source, way);
    }
  }

  /** Even a one-way link is filed at both ends, so the hops from a node name every node with a hop to it. */
  #spreadByLinks(node: number): void {
    const { lattice } = this;
    for (const back of lattice.hopsFrom(node)) {
      const source = lattice.centreOf(back.toX, back.toY);
      const hop = lattice.hopsFrom(source).find(({ toX, toY }) => lattice.centreOf(toX, toY) === node);
      if (!hop || !lattice.isFree(source)) continue;
      this.#open.cost = this.costs[node] + hop.cost;
      if (this.#offer(source, BY_LINK)) this.hopByNode.set(source, hop);
    }
  }

  /** A link may cost less than a band is wide, so a node that has spread can still improve, and spread again. */
  #offer(node: number, way: number): boolean {
    const open = this.#open;
    if (open.cost * ROUNDING >= this.costs[node]) return false;
    this.costs[node] = open.cost;
    this.#ways[node] = way;
    open.push(node);
    return true;
  }
}
