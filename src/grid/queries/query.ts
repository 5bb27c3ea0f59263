import { checkLimit } from '../../core/checks.js';
import { distance, type Point } from '../../core/point.js';
import type { Path, Search } from '../../core/space.js';
import { costCeiling, EXHAUSTED, PAUSED, type Frontier } from '../search/frontier.js';
import type { FrontierSource } from '../search/pool.js';
import { exactly, findFallbacks, findGoals, findStart, hasOpenTarget } from './ends.js';
import { aimAt, goalAt, markGoals } from './goal-marks.js';
import { nearestRecord } from './nearest-record.js';
import type { Goal, Outcome, Spot, Traveller } from './traveller.js';

const NO_GOALS: readonly Goal[] = [];
/** After this many fresh starts, a search carries on through edits and checks its route at the end. */
const MOST_RESTARTS = 2;

/**
 * One request, from its ends to its answer. It searches for the goals that the regions allow. If that fails
 * and the caller would settle for less, it floods all that can be reached and takes the nearest.
 */
export class Query<Result extends Outcome> implements Search<Result> {
  /** Which target the result leads to, or -1. */
  target = -1;
  /** Where search memory comes from. A trace swaps in a source that keeps it. */
  frontiers: FrontierSource;
  readonly traveller: Traveller<Result>;
  readonly #from: Point;
  readonly #targets: readonly Point[];
  #frontier: Frontier | undefined;
  #result: Result | undefined;
  #isCancelled = false;
  #start!: Spot;
  /** Empty during a flood. */
  #goals = NO_GOALS;
  /** Why the targets themselves are out of reach, once that is known. */
  #reason: Path['reason'];
  #expanded = 0;
  #revision = -1;
  #restarts = 0;
  #isStale = false;
  /** Slices double each time edits spoil a finished route, so no stream of edits can keep a search going. */
  #haste = 1;

  constructor(traveller: Traveller<Result>, from: Point, targets: readonly Point[]) {
    this.traveller = traveller;
    this.#from = from;
    this.#targets = targets;
    this.frontiers = traveller.board.frontiers;
  }

  step(expansions: number): Result | undefined {
    checkLimit('expansions', expansions);
    if (this.#result || this.#isCancelled) return this.#result;
    if (this.#revision !== this.traveller.board.changes.revision) this.#catchUp();
    const stopAt = this.#expanded + expansions * this.#haste;
    while (this.#frontier) {
      const record = this.#advance(this.#frontier, stopAt - this.#expanded);
      if (record === PAUSED) break;
      this.#conclude(this.#frontier, record);
    }
    return this.#result;
  }

  cancel(): void {
    this.#isCancelled = true;
    this.#release();
  }

  run(): Result {
    return this.step(Infinity) as Result;
  }

  /** Whether the status would be 'found'. Unless some move is one-way, the regions alone can tell. */
  canArrive(): boolean {
    const traveller = this.traveller;
    const { cells, links } = traveller.board;
    if (cells.oneWayCount + links.oneWayCount > 0 || traveller.options.maxCost !== undefined) {
      return this.run().status === 'found';
    }
    traveller.refresh();
    const start = findStart(traveller, this.#from, this.#targets.at(0));
    return start !== undefined && findGoals(traveller, start, this.#targets).length > 0;
  }

  #catchUp(): void {
    const traveller = this.traveller;
    this.#revision = traveller.board.changes.revision;
    if (this.#frontier && this.#restarts++ >= MOST_RESTARTS) {
      traveller.lattice.sync();
      traveller.setTolls(this.#frontier.tolls);
      this.#isStale = true;
    } else {
      this.#begin();
    }
  }

  #begin(): void {
    const traveller = this.traveller;
    traveller.refresh();
    this.#isStale = false;
    this.#reason = undefined;
    const start = findStart(traveller, this.#from, this.#targets.at(0));
    if (!start) return this.#finish(traveller.fail('start-blocked'));

    this.#start = start;
    this.#goals = findGoals(traveller, start, this.#targets);
    if (this.#goals.length === 0) {
      this.#reason = hasOpenTarget(traveller, this.#targets) ? 'no-route' : 'goal-blocked';
      if (traveller.options.partial) this.#goals = findFallbacks(traveller, start, this.#targets);
      if (this.#goals.length === 0) return this.#finish(traveller.fail(this.#reason));
    }
    this.#search(false);
  }

  #search(mustBeExact: boolean): void {
    const traveller = this.traveller;
    const { algorithm = 'auto', heuristicWeight = 1 } = traveller.options;
    const isFlood = this.#goals.length === 0;
    const frontier = (this.#frontier ??= this.frontiers.take());
    traveller.setTolls(frontier.tolls);
    if (mustBeExact) frontier.reset(traveller.lattice, isFlood ? 'dijkstra' : 'auto', 1);
    else frontier.reset(traveller.lattice, algorithm, heuristicWeight);
    frontier.limit = costCeiling(traveller.costLimit(frontier.tolls, this.#start, isFlood));
    if (!isFlood) aimAt(traveller, this.#goals, frontier.estimate);
    frontier.start(this.#start.node);
  }

  #advance(frontier: Frontier, budget: number): number {
    const traveller = this.traveller;
    const before = frontier.expanded;
    traveller.block(true);
    markGoals(traveller, this.#goals, true);
    try {
      return frontier.advance(budget);
    } finally {
      // The lattice is shared, so the marks must go even if memory runs out.
      markGoals(traveller, this.#goals, false);
      traveller.block(false);
      this.#expanded += frontier.expanded - before;
    }
  }

  #conclude(frontier: Frontier, record: number): void {
    const traveller = this.traveller;
    const isFlood = this.#goals.length === 0;
    if (isFlood) record = nearestRecord(traveller, frontier.memory, this.#targets);
    if (record === EXHAUSTED)
      return this.#isStale ? this.#retry() : this.#fallBack(frontier, frontier.wasCut);

    const { route } = traveller.board;
    const node = frontier.memory.nodes[record];
    const goal = isFlood ? this.#settleAt(node) : goalAt(traveller, this.#goals, node);
    route.trace(frontier, record);
    if (
      this.#isStale &&
      !(route.isStillOpen(frontier) && traveller.canUse(this.#start) && traveller.canUse(goal))
    ) {
      return this.#retry();
    }
    let result = traveller.describe(route, frontier.tolls, this.#start, goal);
    if (result.cost > costCeiling(traveller.options.maxCost ?? Infinity)) {
      if (this.#isStale) return this.#retry();
      if (!isFlood) return this.#fallBack(frontier, true);
      // The budget covers the way to the node, but not the last step beyond it; or not even the first.
      const point = route.length === 1 ? this.#start.point : traveller.pointOf(node);
      result = traveller.describe(route, frontier.tolls, this.#start, exactly({ node, point }, goal.target));
    }
    if (this.#reason && !(isFlood && this.#isSnapOf(goal))) {
      if (!traveller.options.partial) return this.#finish(traveller.fail(this.#reason));
      result.status = 'partial';
      result.reason = this.#reason;
    }
    this.target = goal.target;
    this.#finish(result);
  }

  /** The regions allowed the goals, but one-way moves, blocked cells or `maxCost` did not. */
  #fallBack(frontier: Frontier, wasTooDear: boolean): void {
    const traveller = this.traveller;
    if (wasTooDear && !frontier.isExact) return this.#search(true);
    this.#reason ??= wasTooDear ? 'max-cost' : 'no-route';
    const { partial, snap } = traveller.options;
    const maySnapElsewhere =
      snap && !wasTooDear && this.#targets.some((target) => traveller.nodeAt(target) < 0);
    if (!partial && !maySnapElsewhere) return this.#finish(traveller.fail(this.#reason));
    this.#goals = NO_GOALS;
    this.#search(true);
  }

  /** The goal that a flood ends with: as near to a target as the unit gets from this node. */
  #settleAt(node: number): Goal {
    const traveller = this.traveller;
    const spots = this.#targets.map((target) => traveller.approach(node, target));
    const gaps = spots.map((spot, target) => distance(spot, this.#targets[target]));
    const target = gaps.indexOf(gaps.reduce((least, gap) => Math.min(least, gap)));
    return exactly({ node, point: spots[target] }, target);
  }

  #isSnapOf({ point, target }: Goal): boolean {
    const { snap = 0 } = this.traveller.options;
    const wanted = this.#targets[target];
    return (
      this.#reason === 'no-route' && distance(point, wanted) <= snap && this.traveller.nodeAt(wanted) < 0
    );
  }

  #retry(): void {
    this.#haste *= 2;
    this.#begin();
  }

  #finish(result: Result): void {
    result.expanded = this.#expanded;
    this.#result = result;
    this.#release();
  }

  #release(): void {
    if (this.#frontier) this.frontiers.give(this.#frontier);
    this.#frontier = undefined;
  }
}
