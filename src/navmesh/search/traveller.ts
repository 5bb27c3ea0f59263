import { distance, type Point } from '../../core/point.js';
import type { PathOptions } from '../../core/space.js';
import { extentOf } from '../geometry/plane.js';
import type { Anchor } from '../map/anchor.js';
import type { Ruler } from '../map/ruler.js';
import type { Atlas, Terrain } from '../roadmap/atlas.js';
import { Estimate, type Aim } from './aim.js';
import { withDetours } from './detours.js';
import { drawRoute } from './draw.js';
import type { Effort, Work } from './effort.js';
import { EXHAUSTED, ROUNDING, type Frontier } from './frontier.js';
import { relax } from './relax.js';
import { costOf, type Answer, type Route } from './route.js';

/** A route over posts may cost this much more than it will once it is relaxed. */
const COARSENESS = 1.25;
/** A trip is short up to this share of the map's side. It is first tried within this many times its straight line. */
const SHORT = 1 / 8;
const NEARBY = 1.5;
/** Most short trips are within this many times their straight line, plus a radius. */
const SNUG = 1.03;

/** What all the searches of one query share. */
export interface Outfit {
  readonly atlas: Atlas;
  readonly terrain: Terrain;
  readonly ruler: Ruler;
  readonly options: PathOptions;
  readonly effort: Effort;
}

/** Finds routes from one start. */
export class Traveller {
  readonly start: Anchor;
  /** The start as a path will show it, which its anchor may be a hair off. */
  readonly origin: Point;
  /** Whether a search has failed that a larger budget might have saved. */
  wasTooDear = false;
  readonly #outfit: Outfit;
  /** A search that has seen all that the start can reach. */
  #exhausted: Frontier | undefined;

  constructor(outfit: Outfit, start: Anchor, origin: Point) {
    this.#outfit = outfit;
    this.start = start;
    this.origin = origin;
  }

  /** Whether the regions allow a route to any of some triangles. */
  readonly leadsTo = (triangles: readonly number[]): boolean =>
    this.#outfit.terrain.regions.areJoined(this.start.triangles, triangles);

  /** First the shortest route, which settles whether there is any. Then, on uneven ground, a cheaper one. */
  *travel(aim: Aim, budget: number): Work<Answer | undefined> {
    const { ruler, options } = this.#outfit;
    const { isEven, least } = ruler.floor;
    const unit = isEven ? least : 1;
    const limit = (ROUNDING * budget) / (isEven ? 1 : Math.min(least, 1));
    this.wasTooDear = false;
    const route = (yield* this.#nearby(aim, unit, limit)) ?? (yield* this.#anywhere(aim, unit, limit));
    if (!route) return undefined;
    const shortest = { route, cost: costOf(ruler, route) };
    const ignoresCosts = options.algorithm === 'bfs' || options.algorithm === 'greedy';
    return isEven || ignoresCosts ? shortest : yield* this.#economise(aim, shortest, budget);
  }

  /** In the open an end can see most of the map, and that would be nearly all the work of a short trip. */
  *#nearby(aim: Aim, unit: number, limit: number): Work<Route | undefined> {
    const { ruler, options } = this.#outfit;
    const { mesh } = ruler.floor;
    const straight = distance(this.start, aim.centre);
    const isPlain = (options.algorithm ?? 'auto') === 'auto' && !aim.isDisc && mesh.hops.length === 0;
    if (!isPlain || this.#exhausted || straight > SHORT * extentOf(mesh.tiling.bounds)) return undefined;
    const near = Math.min(limit, unit * (NEARBY * straight + 2 * Math.PI * ruler.radius));
    const snug = this.#attempt(aim, unit, Math.min(near, unit * (SNUG * straight + ruler.radius)));
    return snug ?? (yield* this.#search(this.#begin(false, unit, unit, near, true), aim));
  }

  #attempt(aim: Aim, unit: number, limit: number): Route | undefined {
    const { ruler, options, effort } = this.#outfit;
    // Only plain A* is sure to leave alone all that the limit drops.
    if (effort.isTraced || (options.heuristicWeight ?? 1) !== 1) return undefined;
    const frontier = this.#begin(false, unit, unit, limit, true);
    frontier.aimAt(aim);
    const label = effort.attempt(frontier);
    return label === EXHAUSTED ? undefined : drawRoute(ruler, frontier.tree, label, this.origin);
  }

  *#anywhere(aim: Aim, unit: number, limit: number): Work<Route | undefined> {
    const frontier = this.#exhausted ?? this.#begin(false, unit, unit, limit);
    const route = yield* this.#search(frontier, aim);
    this.wasTooDear = !route && frontier.tree.wasCut;
    this.#exhausted = route || this.wasTooDear ? undefined : frontier;
    return route;
  }

  *#economise(aim: Aim, shortest: Answer, budget: number): Work<Answer> {
    const { ruler } = this.#outfit;
    const { floor } = ruler;
    const { route } = shortest;
    const length = route.reduce((sum, turn, at) => sum + distance(turn, route[Math.max(at - 1, 0)]), 0);
    if (floor.mesh.hops.length === 0) {
      const least = new Estimate(aim, floor.least, floor).walk(this.start.x, this.start.y, length);
      if (shortest.cost <= least * ROUNDING) return shortest;
    }
    const limit = COARSENESS * Math.min(shortest.cost, budget);
    const overPosts = yield* this.#search(this.#begin(true, 1, floor.least, limit), aim);
    let best = shortest;
    const offer = (rough: Route): void => {
      const relaxed = relax(ruler, rough);
      const cost = costOf(ruler, relaxed);
      if (cost < best.cost) best = { route: relaxed, cost };
    };
    if (overPosts) offer(overPosts);
    for (const plain of new Set([route, best.route])) {
      const detoured = withDetours(ruler, plain);
      if (detoured.length > plain.length) offer(detoured);
    }
    return best;
  }

  #begin(isWeighted: boolean, unit: number, rate: number, limit: number, isLocal = false): Frontier {
    const { atlas, terrain, ruler, options, effort } = this.#outfit;
    const { algorithm = 'auto', heuristicWeight = 1 } = options;
    const roadmap = atlas.roadmapFor(terrain, ruler.radius, isWeighted);
    return effort.begin(roadmap, this.start, { algorithm, heuristicWeight, unit, rate, limit, isLocal });
  }

  *#search(frontier: Frontier, aim: Aim): Work<Route | undefined> {
    const { ruler, effort } = this.#outfit;
    frontier.aimAt(aim);
    const label = yield* effort.run(frontier);
    return label === EXHAUSTED ? undefined : drawRoute(ruler, frontier.tree, label, this.origin);
  }
}
