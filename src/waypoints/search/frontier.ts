import { describe, invalidArgument, PolkuError } from '../../core/errors.js';
import { copyPoint } from '../../core/point.js';
import { CLOSED, type SearchMemory } from '../../search/memory.js';
import { NONE } from '../map/network.js';
import type { RouteOptions } from '../types.js';
import type { Ends } from './ends.js';
import type { Ground, Spot } from './ground.js';
import { toleranceAt } from './places.js';

/** Summing the same costs in another order gives a total within this ratio. */
const ROUNDING = 1 + 1e-9;

/** The last leg of a route: from a record's node, or from the start if the record is NONE, to a spot. */
export interface Finish {
  readonly record: number;
  readonly spot: Spot;
  readonly cost: number;
}

/** One best-first search over the nodes. */
export class Frontier {
  readonly memory: SearchMemory;
  /** A route may cost this much. */
  readonly limit: number;
  /** Whether it may miss the cheapest route. */
  readonly isRough: boolean;
  /** A node's priority is its cost and its estimate, each times its weight. */
  readonly costWeight: number;
  readonly estimateWeight: number;
  ground!: Ground;
  ends!: Ends;
  expanded = 0;
  /** The best way to a goal so far. */
  finish: Finish | undefined;
  /** Whether the limit has turned it back anywhere. */
  wasCut = false;
  /** Says which steps to leave out. */
  shuns: ((tail: number, head: number) => boolean) | undefined;
  /** Only a user's heuristic can close a node before the cheapest way to it is known. */
  mayReopen: boolean;
  /** What `measure` found, and what `offer` takes. Fractions in fields are not boxed, as arguments may be. */
  estimate = 0;
  private cost = 0;
  private rate = 0;
  private centreX = 0;
  private centreY = 0;
  private reach = 0;
  /** The search ends when no open node has a priority below this. */
  private bar = Infinity;
  private readonly heuristic: RouteOptions['heuristic'];
  private readonly isBreadthFirst: boolean;
  /** 1 if nodes that cannot lead to the goal within the limit are left out. A partial path may need them. */
  private readonly foresight: number;
  private readonly goalsByNode = new Map<number, Spot[]>();
  /** Has the bit for the low five bits of each goal's node, which spares most nodes the look-up. */
  private goalBits = 0;

  constructor(memory: SearchMemory, options: RouteOptions) {
    const { algorithm = 'auto', heuristicWeight = 1, maxCost = Infinity, partial, heuristic } = options;
    const isAStar = algorithm === 'auto' || algorithm === 'astar';
    this.memory = memory;
    this.limit = maxCost * ROUNDING;
    this.isBreadthFirst = algorithm === 'bfs';
    this.costWeight = algorithm === 'greedy' ? 0 : 1;
    this.estimateWeight = isAStar ? heuristicWeight : Number(algorithm === 'greedy');
    this.heuristic = this.estimateWeight > 0 ? heuristic : undefined;
    this.mayReopen = isAStar && !!this.heuristic;
    this.isRough = !this.weighsCosts || this.estimateWeight > 1 || !!this.heuristic;
    this.foresight = Number(isAStar && !partial);
  }

  private get weighsCosts(): boolean {
    return this.costWeight > 0 && !this.isBreadthFirst;
  }

  /** Sets the ends, at the start or after edits. What the search has seen stays. */
  aim(ground: Ground, ends: Ends): void {
    this.ground = ground;
    this.ends = ends;
    this.rate = this.estimateWeight === 0 ? 0 : this.costWeight === 0 ? 1 : ground.leastRate;
    this.centreX = ends.centre.x;
    this.centreY = ends.centre.y;
    this.reach = ends.reach > 0 ? ends.reach + toleranceAt(ends.centre) : 0;
    this.finish = undefined;
    this.bar = Infinity;
    this.goalBits = 0;
    this.goalsByNode.clear();
    for (const goal of ends.goals) this.addGoal(goal);
    for (const start of ends.starts) {
      this.cost = ground.costAfter(start);
      this.offer(ground.nodeAfter(start), NONE);
    }
  }

  /** Examines up to this many nodes, and tells whether the search has ended. */
  advance(budget: number): boolean {
    const { memory } = this;
    const { open } = memory;
    while (open.size > 0 && open.priorities[0] < this.bar) {
      if (memory.arrivals[open.items[0]] === CLOSED) {
        open.pop();
        continue;
      }
      if (budget-- < 1) return false;
      const record = open.pop();
      memory.arrivals[record] = CLOSED;
      this.expanded++;
      if (this.goalBits & (1 << memory.nodes[record])) this.tryGoals(record);
      this.relax(record);
    }
    return true;
  }

  /** Looks again at the arcs from a node, if it has been examined already. */
  revisit(node: number): void {
    const record = this.memory.recordOf(node);
    if (record >= 0 && this.memory.arrivals[record] === CLOSED) this.relax(record);
  }

  /** Sets `estimate` for a node. */
  measure(node: number): void {
    if (this.heuristic) {
      this.estimate = this.askUser(this.heuristic, node);
      return;
    }
    const { coordinates } = this.ground.network;
    const dx = coordinates[2 * node] - this.centreX;
    const dy = coordinates[2 * node + 1] - this.centreY;
    const gap = Math.sqrt(dx * dx + dy * dy) - this.reach;
    this.estimate = gap > 0 ? gap * this.rate : 0;
  }

  private relax(record: number): void {
    const { memory } = this;
    const { factors, network } = this.ground;
    const { heads, nextArcs, arcCosts, areaByEdge } = network;
    const costHere = memory.costs[record];
    for (let arc = network.firstArcs[memory.nodes[record]]; arc !== NONE; arc = nextArcs[arc]) {
      const cost = costHere + (factors ? arcCosts[arc] * factors[areaByEdge[arc >> 1]] : arcCosts[arc]);
      const known = memory.recordOf(heads[arc]);
      // A free edge in a forbidden area costs NaN, which fails this test as Infinity does.
      if (!(cost < (known >= 0 ? memory.costs[known] : Infinity))) continue;
      this.cost = cost;
      this.offer(heads[arc], record);
    }
  }

  private offer(node: number, parent: number): void {
    const { memory, cost } = this;
    let record = memory.recordOf(node);
    if (record >= 0) {
      const isSettled = memory.arrivals[record] === CLOSED ? !this.mayReopen : !this.weighsCosts;
      if (isSettled || cost >= memory.costs[record]) return;
    }
    if (this.shuns && parent !== NONE && this.shuns(memory.nodes[parent], node)) return;
    this.measure(node);
    if (cost + this.foresight * this.estimate > this.limit) {
      this.wasCut = true;
      return;
    }
    if (record < 0) record = memory.add(node);
    memory.costs[record] = cost;
    memory.parents[record] = parent;
    memory.arrivals[record] = 0;
    const priority = this.costWeight * cost + this.estimateWeight * this.estimate;
    memory.open.priority = this.isBreadthFirst ? record : priority < Infinity ? priority : Number.MAX_VALUE;
    memory.open.push(record);
  }

  private addGoal(goal: Spot): void {
    const { memory, ground, goalsByNode } = this;
    const others = goalsByNode.get(goal.node);
    if (others) others.push(goal);
    else goalsByNode.set(goal.node, [goal]);
    this.goalBits |= 1 << goal.node;
    for (const start of this.ends.starts) this.tryFinish(NONE, goal, ground.costAlong(start, goal));
    const record = memory.recordOf(goal.node);
    if (record >= 0 && memory.arrivals[record] === CLOSED)
      this.tryFinish(record, goal, memory.costs[record] + ground.costTo(goal));
  }

  private tryGoals(record: number): void {
    const { memory, ground } = this;
    const goals = this.goalsByNode.get(memory.nodes[record]);
    if (!goals) return;
    for (const goal of goals) this.tryFinish(record, goal, memory.costs[record] + ground.costTo(goal));
  }

  private tryFinish(record: number, spot: Spot, cost: number): void {
    if (cost >= (this.finish?.cost ?? Infinity)) return;
    if (cost > this.limit) {
      this.wasCut = true;
      return;
    }
    this.finish = { record, spot, cost };
    this.bar = this.weighsCosts ? cost : -Infinity;
  }

  private askUser(heuristic: NonNullable<RouteOptions['heuristic']>, node: number): number {
    const { network, atlas } = this.ground;
    const { revision } = atlas.changes;
    const id = network.ids[node];
    // The trace of a search that ran through edits may hold waypoints that have gone.
    if (id === '') return 0;
    const estimate = heuristic({ id, ...network.pointOf(node) }, copyPoint(this.ends.centre));
    if (atlas.changes.revision !== revision)
      throw new PolkuError(
        'invalid-argument',
        'heuristic edited the graph. Edit it between queries instead.',
      );
    if (typeof estimate === 'number' && estimate >= 0) return estimate;
    throw invalidArgument(`What heuristic gives for ${describe(id)}`, estimate, 'a number, 0 or more');
  }
}
