import { distance, type Point } from '../../core/point.js';
import type { PathOptions } from '../../core/space.js';
import type { Anchor } from '../map/anchor.js';
import { Ruler, workingRadius } from '../map/ruler.js';
import { spotsNear, spotsOnCircle, withinSight } from '../map/spots.js';
import type { Atlas, Terrain } from '../roadmap/atlas.js';
import { aimAt } from './aim.js';
import type { Effort, Work } from './effort.js';
import { ROUNDING } from './frontier.js';
import { costOf, cutShort, failure, type Answer } from './route.js';
import { Traveller, type Outfit } from './traveller.js';

/** Each start takes a search, and the centre of a round wall is equally near to all its sides. */
const MOST_STARTS = 4;

/** One request on a mesh that does not change while it runs. It chooses the ends, and settles for less if it may. */
export class Query implements Outfit {
  readonly atlas: Atlas;
  readonly terrain: Terrain;
  readonly ruler: Ruler;
  readonly options: PathOptions;
  readonly effort: Effort;

  constructor(atlas: Atlas, options: PathOptions, effort: Effort) {
    this.atlas = atlas;
    this.terrain = atlas.terrainFor(options);
    this.ruler = new Ruler(this.terrain.swath, workingRadius(options.radius ?? 0, atlas.mesh.tolerance));
    this.options = options;
    this.effort = effort;
  }

  nearest(point: Point): Point | undefined {
    const stances = this.ruler.stancesAt(point);
    if (stances.length === 1) return point;
    return stances.at(0) ?? this.#snapped(point, this.options.snap ?? Infinity).at(0);
  }

  /** Whether the regions alone show that there is a route. */
  isPlainlyJoined(from: Point, to: Point): boolean {
    const { maxCost = Infinity } = this.options;
    if (this.ruler.radius > 0 || maxCost < Infinity || this.atlas.mesh.hops.length > 0) return false;
    const [start, goal] = [this.ruler.standAt(from), this.ruler.standAt(to)];
    return !!start && !!goal && this.terrain.regions.areJoined(start.triangles, goal.triangles);
  }

  *answer(from: Point, to: Point): Work<Answer> {
    const goals = this.ruler.stancesAt(to);
    let best: Answer | undefined;
    for (const traveller of this.#travellersAt(from, to, goals)) {
      const answer =
        (yield* this.#reach(traveller, to, goals)) ?? (yield* this.#settle(traveller, to, goals));
      if (!best || isBetter(answer, best, to)) best = answer;
    }
    return best ? this.#withinBudget(best) : failure('start-blocked');
  }

  /** There is one for each side of a thin wall, or for each of the equally near places to snap to. */
  #travellersAt(from: Point, to: Point, goals: readonly Anchor[]): Traveller[] {
    const { snap = 0 } = this.options;
    const stances = this.ruler.stancesAt(from);
    if (stances.length > 0 || snap === 0)
      return stances.map((start) => new Traveller(this, start, stances.length === 1 ? from : start));
    const travellers = this.#snapped(from, snap)
      .sort((a, b) => distance(a, to) - distance(b, to))
      .map((start) => new Traveller(this, start, start));
    const joined = travellers.filter(({ leadsTo }) => goals.some(({ triangles }) => leadsTo(triangles)));
    return (joined.length > 0 ? joined : travellers).slice(0, MOST_STARTS);
  }

  /** The way to the goal as it was given, or into its reach. */
  *#reach(traveller: Traveller, to: Point, goals: readonly Anchor[]): Work<Answer | undefined> {
    const { stopWithin = 0, maxCost = Infinity, partial } = this.options;
    const { origin, leadsTo } = traveller;
    const budget = partial ? Infinity : maxCost;
    if (distance(origin, to) <= stopWithin) return { route: [origin], cost: 0 };
    const centre = withinSight(this.atlas.mesh, to);
    const reach = stopWithin - distance(centre, to);
    if (reach > 0) return yield* this.#enter(traveller, centre, reach, budget);
    const joined = goals.filter(({ triangles }) => leadsTo(triangles));
    const answer = joined.length > 0 ? yield* traveller.travel(aimAt(joined), budget) : undefined;
    // A path to a thin wall ends on its own side of it, so that the next one cannot start on the other.
    return answer && goals.length === 1 ? endedAt(to, answer) : answer;
  }

  *#enter(traveller: Traveller, centre: Point, radius: number, budget: number): Work<Answer | undefined> {
    const { ruler } = this;
    const { tolerance, hops } = this.atlas.mesh;
    // A little less, so that rounding cannot leave the end outside.
    const reach = Math.max(radius - tolerance, radius / 2);
    const spots = spotsOnCircle(ruler, centre, reach, traveller.leadsTo);
    if (spots.length === 0 && hops.length === 0) {
      // A rim that meets no wall is all on one piece of ground.
      const rim = ruler.standAt({ x: centre.x + reach, y: centre.y });
      if (!rim || !traveller.leadsTo(rim.triangles)) return undefined;
    }
    return yield* traveller.travel({ spots, centre, reach, isDisc: true }, budget);
  }

  /** The goal itself is out of reach. It may yet be snapped, or approached by a partial path. */
  *#settle(traveller: Traveller, to: Point, goals: readonly Anchor[]): Work<Answer> {
    if (traveller.wasTooDear && goals.length > 0) return failure('max-cost');
    const { snap = 0, stopWithin = 0, partial } = this.options;
    const { mesh } = this.atlas;
    const centre = withinSight(mesh, to);
    const enough = Math.max(snap, stopWithin) - distance(centre, to);
    const maySnap = goals.length === 0 && enough > 0 && this.#snapped(centre, enough).length > 0;
    const reason = goals.length > 0 || maySnap ? 'no-route' : 'goal-blocked';
    if (!partial && !maySnap) return failure(reason);
    const answer = yield* this.#approach(traveller, centre, partial ? Infinity : enough);
    if (!answer) return partial ? { route: [traveller.origin], cost: 0, reason } : failure(reason);
    const end = endOf(answer);
    const gap = distance(end, centre) - mesh.tolerance;
    if (!maySnap || gap > enough) return { ...answer, reason };
    // As on a grid, `stopWithin` counts from where the goal has been snapped to.
    if (stopWithin === 0 || gap <= stopWithin) return answer;
    return (yield* this.#reach(traveller, end, [])) ?? answer;
  }

  /** The way to the nearest place to a point that can be reached at any cost, if that is nearer than the start. */
  *#approach(traveller: Traveller, point: Point, limit: number): Work<Answer | undefined> {
    const reach = Math.min(limit, distance(traveller.start, point));
    for (const spots of spotsNear(this.ruler, point, reach, traveller.leadsTo)) {
      const answer = yield* traveller.travel(aimAt(spots), Infinity);
      if (answer) return answer;
    }
    return undefined;
  }

  /** The equally near places to stand, from the top and then from the left. */
  #snapped(point: Point, limit: number): Anchor[] {
    const near = withinSight(this.atlas.mesh, point);
    const reach = limit === Infinity ? limit : limit - distance(near, point);
    const spots = spotsNear(this.ruler, near, reach, () => true).next().value ?? [];
    return spots.sort((a, b) => a.y - b.y || a.x - b.x);
  }

  #withinBudget(answer: Answer): Answer {
    const { maxCost = Infinity, partial } = this.options;
    if (answer.route.length === 0 || answer.cost <= maxCost * ROUNDING) return answer;
    if (!partial) return failure('max-cost');
    const route = cutShort(this.ruler, answer.route, maxCost);
    return { route, cost: costOf(this.ruler, route), reason: answer.reason ?? 'max-cost' };
  }
}

function endOf({ route }: Answer): Point {
  return route[route.length - 1];
}

/** An arrival beats a partial path, and that beats none. Arrivals go by cost, and partial paths by their ends. */
function isBetter(answer: Answer, other: Answer, to: Point): boolean {
  const shortfallOf = (each: Answer): number =>
    !each.reason ? -1 : each.route.length > 0 ? distance(endOf(each), to) : Infinity;
  const [own, theirs] = [shortfallOf(answer), shortfallOf(other)];
  if (own === Infinity && theirs === Infinity) return answer.reason === 'max-cost';
  return own < theirs || (own === theirs && answer.cost < other.cost);
}

/** The answer with the caller's own goal, which its anchor may be a hair off. */
function endedAt({ x, y }: Point, answer: Answer): Answer {
  const { route } = answer;
  const last = endOf(answer);
  if (last.x === x && last.y === y) return answer;
  return { ...answer, route: [...route.slice(0, Math.max(route.length - 1, 1)), { ...last, x, y }] };
}
