import { fileUnder } from '../../core/arrays.js';
import { describe, invalidArgument, PolkuError } from '../../core/errors.js';
import { copyPoint, distance, toleranceAt, type Point } from '../../core/point.js';
import { boundBy, type Shortcut } from '../../search/shortcuts.js';
import { NONE } from '../map/network.js';
import type { RouteOptions } from '../types.js';
import type { Ends } from './ends.js';
import type { Ground, Spot } from './ground.js';
import { CLOSED, Labels, OPEN, UNSEEN } from './labels.js';
import { findShortcuts } from './shortcuts.js';

/** Summing the same costs in another order gives a total within this ratio. */
const ROUNDING = 1 + 1e-9;

/** The last leg of a route: from a node, or from the start if that is NONE, to a spot. */
export interface Finish {
  readonly node: number;
  readonly spot: Spot;
  readonly cost: number;
}

/** One best-first search over the nodes. */
export class Frontier {
  readonly labels: Labels;
  /** A route may cost this much. */
  limit = 0;
  /** Whether it may miss the cheapest route. */
  isRough = false;
  /** A node's priority is its cost and its estimate, each times its weight. */
  costWeight = 0;
  estimateWeight = 0;
  ground!: Ground;
  ends!: Ends;
  expanded = 0;
  /** The best way to a goal so far. */
  finish: Finish | undefined = undefined;
  /** Whether the limit has turned it back anywhere. */
  wasCut = false;
  /** Says which steps to leave out. */
  shuns: ((tail: number, head: number) => boolean) | undefined = undefined;
  /** What `measure` found, and what `offer` takes. Fractions in fields are not boxed, as arguments may be. */
  estimate = 0;
  private cost = 0;
  private rate = 0;
  private centreX = 0;
  private centreY = 0;
  private reach = 0;
  private shortcuts: readonly Shortcut[] = [];
  /** The search ends when no open node has a priority below this. */
  private bar = Infinity;
  private heuristic: RouteOptions['heuristic'] = undefined;
  /** 1 in a breadth-first search, whose priority is the order in which nodes were seen. */
  private orderWeight = 0;
  /** A node in a later state than this keeps its parent, even if a cheaper one turns up. */
  private lastRevisable = OPEN;
  /** 1 if nodes that cannot lead to the goal within the limit are left out. A partial path may need them. */
  private foresight = 0;
  private readonly goalsByNode = new Map<number, Spot[]>();
  /** Has the bit for the low five bits of each goal's node, which spares most nodes the look-up. */
  private goalBits = 0;

  constructor(room: number) {
    this.labels = new Labels(room);
  }

  /** Forgets the last search. `aim` must follow. */
  start(options: RouteOptions): void {
    const { algorithm = 'auto', heuristicWeight = 1, maxCost = Infinity, partial, heuristic } = options;
    const isAStar = algorithm === 'auto' || algorithm === 'astar';
    this.labels.clear();
    this.expanded = 0;
    this.wasCut = false;
    this.shuns = undefined;
    this.limit = maxCost * ROUNDING;
    this.orderWeight = Number(algorithm === 'bfs');
    this.costWeight = Number(isAStar || algorithm === 'dijkstra');
    this.estimateWeight = isAStar ? heuristicWeight : Number(algorithm === 'greedy');
    this.heuristic = this.estimateWeight > 0 ? heuristic : undefined;
    // Only a user's heuristic can make an exact search close a node before the cheapest way to it is known.
    this.lastRevisable = this.costWeight === 0 ? UNSEEN : this.heuristic ? CLOSED : OPEN;
    this.isRough = this.costWeight === 0 || this.estimateWeight > 1 || !!this.heuristic;
    this.foresight = Number(isAStar && !partial);
  }

  /** Lets go of the user's function, and so of all that it holds. */
  retire(): void {
    this.heuristic = undefined;
  }

  /** Call once edits have come, since they could otherwise keep reopening nodes for ever. */
  keepClosed(): void {
    this.lastRevisable = Math.min(this.lastRevisable, OPEN);
  }

  /** Sets the ends, at the start or after edits. What the search has seen stays. */
  aim(ground: Ground, ends: Ends): void {
    this.ground = ground;
    this.ends = ends;
    this.rate = this.estimateWeight === 0 ? 0 : this.costWeight === 0 ? 1 : ground.leastRate;
    this.centreX = ends.centre.x;
    this.centreY = ends.centre.y;
    const hasShortcuts =
      this.costWeight * this.rate > 0 && !this.heuristic && ground.network.prices.shortcuts.length > 0;
    // Beside a free edge the rate may be so high that a goal's rounding would count.
    this.reach = ends.reach > 0 || hasShortcuts ? ends.reach + toleranceAt(ends.centre) : 0;
    this.shortcuts = hasShortcuts ? findShortcuts(ground, ends.goals, (point) => this.walkFrom(point)) : [];
    this.finish = undefined;
    this.bar = Infinity;
    this.goalBits = 0;
    this.goalsByNode.clear();
    for (const goal of ends.goals) this.addGoal(goal);
    for (const start of ends.starts) {
      const node = ground.nodeAfter(start);
      this.cost = ground.costAfter(start);
      if (this.cost < this.labels.costs[node]) this.offer(node, NONE);
    }
  }

  /** Examines up to this many nodes, and tells whether the search has ended. */
  advance(budget: number): boolean {
    const { labels, centreX, centreY, reach } = this;
    const { open, states, costs } = labels;
    const { coordinates, fans } = this.ground.network;
    const { spans, heads, costs: steps } = fans;
    const rate = this.estimateWeight * this.rate;
    const isExact = !this.isRough && this.limit === Infinity;
    const isPlain = isExact && !this.ground.factors && !this.shuns && this.shortcuts.length === 0;
    while (open.size > 0 && open.priorities[0] < this.bar) {
      const node = open.items[0];
      const isNew = states[node] !== CLOSED;
      if (isNew && budget-- < 1) return false;
      open.pop();
      if (!isNew) continue;
      states[node] = CLOSED;
      this.expanded++;
      if (this.goalBits & (1 << node)) this.tryGoals(node);
      if (!isPlain) {
        this.relax(node);
        continue;
      }
      // `relax` and `offer` in one, for the usual query: exact, with no limit, area costs or shortcuts.
      const costHere = costs[node];
      for (let slot = spans[2 * node], end = spans[2 * node + 1]; slot < end; slot++) {
        const head = heads[slot];
        const cost = costHere + steps[slot];
        if (cost >= costs[head] || states[head] === CLOSED) continue;
        const dx = coordinates[2 * head] - centreX;
        const dy = coordinates[2 * head + 1] - centreY;
        const gap = Math.sqrt(dx * dx + dy * dy) - reach;
        costs[head] = cost;
        labels.enter(head, node);
        open.priority = gap > 0 ? cost + gap * rate : cost;
        open.push(head);
      }
    }
    return true;
  }

  /** Looks again at the arcs from a node, if it has been examined already. */
  revisit(node: number): void {
    if (this.labels.states[node] === CLOSED) this.relax(node);
  }

  /** Sets `estimate` for a node. */
  measure(node: number): void {
    if (this.heuristic !== undefined) {
      this.estimate = this.askUser(this.heuristic, node);
      return;
    }
    const { coordinates } = this.ground.network;
    const x = coordinates[2 * node];
    const y = coordinates[2 * node + 1];
    const dx = x - this.centreX;
    const dy = y - this.centreY;
    const gap = Math.sqrt(dx * dx + dy * dy) - this.reach;
    this.estimate = gap > 0 ? gap * this.rate : 0;
    if (this.shortcuts.length > 0) this.estimate = boundBy(this.shortcuts, this.rate, x, y, this.estimate);
  }

  /** For a place between waypoints, which a user's heuristic cannot be asked about. */
  estimateFrom(point: Point): number {
    return this.heuristic ? 0 : boundBy(this.shortcuts, this.rate, point.x, point.y, this.walkFrom(point));
  }

  private walkFrom(point: Point): number {
    return Math.max(distance(point, this.ends.centre) - this.reach, 0) * this.rate;
  }

  private relax(node: number): void {
    const { costs } = this.labels;
    const { factors, network } = this.ground;
    const { spans, arcs, heads, costs: steps } = network.fans;
    const costHere = costs[node];
    for (let slot = spans[2 * node], end = spans[2 * node + 1]; slot < end; slot++) {
      let step = steps[slot];
      if (factors !== undefined) step *= factors[network.areaByEdge[arcs[slot] >> 1]];
      const head = heads[slot];
      // A free edge in a forbidden area costs NaN, which fails this test as Infinity does.
      if (costHere + step < costs[head]) {
        this.cost = costHere + step;
        this.offer(head, node);
      }
    }
  }

  /** Takes a way to a node that is cheaper than any known. */
  private offer(node: number, parent: number): void {
    const { labels, cost } = this;
    const { states, open } = labels;
    if (states[node] > this.lastRevisable) return;
    if (this.shuns !== undefined && this.shuns(parent, node)) return;
    this.measure(node);
    if (cost + this.foresight * this.estimate > this.limit) {
      this.wasCut = true;
      return;
    }
    labels.costs[node] = cost;
    labels.enter(node, parent);
    const priority =
      this.costWeight * cost + this.estimateWeight * this.estimate + this.orderWeight * labels.count;
    open.priority = priority < Infinity ? priority : Number.MAX_VALUE;
    open.push(node);
  }

  private addGoal(goal: Spot): void {
    const { labels, ground, goalsByNode } = this;
    const { node } = goal;
    fileUnder(goalsByNode, node, goal);
    this.goalBits |= 1 << node;
    for (const start of this.ends.starts) this.tryFinish(NONE, goal, ground.costAlong(start, goal));
    if (labels.states[node] === CLOSED) this.tryFinish(node, goal, labels.costs[node] + ground.costTo(goal));
  }

  private tryGoals(node: number): void {
    const goals = this.goalsByNode.get(node);
    if (!goals) return;
    for (const goal of goals) this.tryFinish(node, goal, this.labels.costs[node] + this.ground.costTo(goal));
  }

  private tryFinish(node: number, spot: Spot, cost: number): void {
    if (cost >= (this.finish?.cost ?? Infinity)) return;
    if (cost > this.limit) {
      this.wasCut = true;
      return;
    }
    this.finish = { node, spot, cost };
    this.bar = this.costWeight > 0 ? cost : -Infinity;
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
