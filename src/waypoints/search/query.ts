import { checkLimit } from '../../core/checks.js';
import type { Path, Search } from '../../core/space.js';
import type { Atlas } from '../map/atlas.js';
import type { RouteOptions } from '../types.js';
import type { Ends } from './ends.js';
import { findFallback } from './fallback.js';
import type { Frontier } from './frontier.js';
import { Ground } from './ground.js';
import { nodesTo, noWalk, walkBy, type Walk } from './walk.js';

/** After this many fresh starts, a search carries on through edits and checks its route at the end. */
const MOST_RESTARTS = 2;

/** One request, from its ends to its answer, however the graph is edited between its steps. */
export class Query implements Search {
  expanded = 0;
  /** The nodes that the result passes. */
  nodes: readonly number[] = [];
  /** Whether `frontier` can still be read after the end. */
  keepsFrontier = false;
  /** The latest search. */
  frontier: Frontier | undefined;
  readonly #atlas: Atlas;
  readonly #findEnds: (ground: Ground) => Ends;
  #options: RouteOptions;
  #result: Path | undefined;
  #isOver = false;
  #revision = -1;
  #restarts = 0;
  /** Whether the graph has changed since the latest search began. */
  #isStale = false;
  /** The latest route to the goal that was shut by the time it was found. It may open again, as a door does. */
  #shutRoute: readonly number[] = [];
  /** The steps that have shut a route, as the heads for each tail. They are taken only if nothing else leads on. */
  #fickleSteps: Map<number, Set<number>> | undefined;

  constructor(atlas: Atlas, findEnds: (ground: Ground) => Ends, options: RouteOptions) {
    this.#atlas = atlas;
    this.#findEnds = findEnds;
    this.#options = options;
  }

  step(expansions: number): Path | undefined {
    checkLimit('expansions', expansions);
    if (this.#isOver) return this.#result;
    const stopAt = this.expanded + expansions;
    try {
      if (this.#revision !== this.#atlas.changes.revision) this.#catchUp();
      while (this.#advance(stopAt - this.expanded)) this.#conclude(this.frontier as Frontier);
    } catch (error) {
      // A user's heuristic has left a node half examined, so any further step starts afresh.
      this.frontier = undefined;
      this.#revision = -1;
      throw error;
    }
    return this.#result;
  }

  cancel(): void {
    this.#isOver = true;
    if (this.keepsFrontier) return;
    if (this.frontier) this.#atlas.frontiers.give(this.frontier);
    this.frontier = undefined;
  }

  run(): Path {
    return this.step(Infinity) as Path;
  }

  /** Tells whether a search has just ended. */
  #advance(budget: number): boolean {
    const { frontier } = this;
    if (this.#isOver || !frontier) return false;
    const before = frontier.expanded;
    const hasEnded = frontier.advance(budget);
    this.expanded += frontier.expanded - before;
    return hasEnded;
  }

  #catchUp(): void {
    const { frontier } = this;
    const lastSeen = this.#revision;
    this.#revision = this.#atlas.changes.revision;
    const ground = new Ground(this.#atlas, this.#options.areaCosts);
    const ends = this.#findEnds(ground);
    if (ends.starts.length === 0) {
      this.#answer(noWalk(), 'start-blocked');
    } else if (ends.obstacle && !this.#options.partial) {
      this.#answer(noWalk(), ends.obstacle);
    } else if (
      !frontier ||
      this.#restarts++ < MOST_RESTARTS ||
      frontier.labels.room !== ground.network.room
    ) {
      this.#begin(ground, ends);
    } else {
      this.#isStale = true;
      frontier.keepClosed();
      frontier.aim(ground, ends);
      this.#revisitEdits(frontier, lastSeen);
      this.#retryShutRoute(frontier);
    }
  }

  #begin(ground: Ground, ends: Ends): void {
    const { room } = ground.network;
    const fickleSteps = this.#fickleSteps;
    if (this.frontier?.labels.room !== room) this.frontier = this.#atlas.frontiers.take(room);
    this.#isStale = false;
    // A partial path is the cheapest of its kind, whatever the algorithm.
    this.frontier.start(ends.obstacle ? exactly(this.#options) : this.#options);
    if (fickleSteps) this.frontier.shuns = (tail, head) => fickleSteps.get(tail)?.has(head) === true;
    this.frontier.aim(ground, ends);
  }

  /** Takes in every edge that has opened behind the search, so that 'no-route' is always true. */
  #revisitEdits(frontier: Frontier, lastSeen: number): void {
    const { nodeById } = this.#atlas.network;
    const ids = this.#atlas
      .editsSince(lastSeen)
      ?.flatMap((edit) => ('from' in edit ? [edit.from, edit.to] : []));
    for (const id of ids ?? nodeById.keys()) {
      const node = nodeById.get(id);
      if (node !== undefined) frontier.revisit(node);
    }
  }

  #retryShutRoute({ ground, ends, limit }: Frontier): void {
    const route = this.#shutRoute;
    const goal = ends.goals.find(({ node }) => node === route.at(-1));
    const walk = goal && walkBy(ground, ends.starts, route, goal);
    if (walk && isWithin(walk, limit)) this.#answer(walk, ends.obstacle);
  }

  #conclude(frontier: Frontier): void {
    const { ground, ends, labels, limit } = frontier;
    const { partial, maxCost = Infinity } = this.#options;
    let { finish } = frontier;
    let reason: Path['reason'] = ends.obstacle;
    if (!finish) {
      if (this.#takeFickleSteps(frontier)) return;
      if (frontier.isRough && (frontier.wasCut || partial)) {
        // Only an exact search can tell what lies within the limit, or which fallback is cheapest.
        this.#options = exactly(this.#options);
        this.#begin(ground, ends);
        return;
      }
      reason ??= frontier.wasCut ? 'max-cost' : 'no-route';
      if (!partial) {
        this.#answer(noWalk(), reason);
        return;
      }
      finish = findFallback(frontier, maxCost);
    }
    const route = nodesTo(labels, finish.node);
    const walk = walkBy(ground, ends.starts, route, finish.spot);
    if (!this.#isStale || isWithin(walk, limit)) {
      this.#answer(walk, reason);
    } else {
      if (frontier.finish) this.#shutRoute = route;
      this.#noteFickleSteps(ground, route);
      this.#begin(ground, ends);
    }
  }

  #noteFickleSteps(ground: Ground, route: readonly number[]): void {
    const steps = (this.#fickleSteps ??= new Map<number, Set<number>>());
    for (let index = 1; index < route.length; index++) {
      const tail = route[index - 1];
      if (ground.costBetween(tail, route[index]) === Infinity)
        steps.set(tail, (steps.get(tail) ?? new Set<number>()).add(route[index]));
    }
  }

  /** Tells whether any of them is open now, and leads somewhere new. */
  #takeFickleSteps(frontier: Frontier): boolean {
    const { shuns } = frontier;
    frontier.shuns = undefined;
    for (const tail of this.#fickleSteps?.keys() ?? []) frontier.revisit(tail);
    frontier.shuns = shuns;
    return frontier.labels.open.size > 0;
  }

  #answer({ nodes, points, cost }: Walk, reason: Path['reason']): void {
    const status = !reason ? 'found' : points.length > 0 ? 'partial' : 'unreachable';
    this.nodes = nodes;
    this.#result = { status, points, links: [], cost, expanded: this.expanded };
    if (reason) this.#result.reason = reason;
    this.cancel();
  }
}

function exactly({ areaCosts, partial, maxCost }: RouteOptions): RouteOptions {
  return { areaCosts, partial, maxCost };
}

function isWithin({ cost }: Walk, limit: number): boolean {
  return cost < Infinity && cost <= limit;
}
