import { distance, type Point } from '../../core/point.js';
import type { PathOptions } from '../../core/space.js';
import type { Anchor } from '../map/anchor.js';
import { Ruler, workingRadius } from '../map/ruler.js';
import { spotsNear, spotsOnCircle, withinSight, type Sieve } from '../map/spots.js';
import type { Atlas, Terrain } from '../roadmap/atlas.js';
import type { Roadmap } from '../roadmap/roadmap.js';
import { aimAt, type Aim } from './aim.js';
import { drawRoute } from './draw.js';
import type { Effort, Work } from './effort.js';
import { EXHAUSTED, ROUNDING, type Frontier } from './frontier.js';
import { relax } from './relax.js';
import { costOf, cutShort, failure, type Answer, type Route } from './route.js';

/** A route over posts may cost this much more than it will once it is relaxed. */
const COARSENESS = 1.25;

const ANYWHERE: Sieve = () => true;

/** One request on a mesh that does not change while it runs: from choosing its ends to drawing its route. */
export class Query {
  readonly ruler: Ruler;
  readonly #atlas: Atlas;
  readonly #terrain: Terrain;
  readonly #options: PathOptions;
  readonly #effort: Effort;
  #start!: Anchor;
  /** The start as the path will show it. */
  #origin!: Point;
  /** A search that has seen all that the start can reach. */
  #exhausted: Frontier | undefined;
  #wasTooDear = false;

  constructor(atlas: Atlas, options: PathOptions, effort: Effort) {
    this.#atlas = atlas;
    this.#terrain = atlas.terrainFor(options);
    this.#options = options;
    this.#effort = effort;
    this.ruler = new Ruler(this.#terrain.swath, workingRadius(options.radius ?? 0, atlas.mesh.tolerance));
  }

  nearest(point: Point): Point | undefined {
    return this.ruler.standAt(point) ? point : this.#snapped(point, this.#options.snap ?? Infinity)?.[0];
  }

  /** Whether the regions alone show that there is a route. */
  isPlainlyJoined(from: Point, to: Point): boolean {
    const { maxCost = Infinity } = this.#options;
    if (this.ruler.radius > 0 || maxCost < Infinity || this.#atlas.mesh.hops.length > 0) return false;
    const [start, goal] = [this.ruler.standAt(from), this.ruler.standAt(to)];
    return !!start && !!goal && this.#terrain.regions.areJoined(start.triangles, goal.triangles);
  }

  *answer(from: Point, to: Point): Work<Answer> {
    const { stopWithin = 0 } = this.#options;
    const goal = this.ruler.standAt(to);
    if (!this.#setOut(from, goal)) return failure('start-blocked');
    if (distance(this.#origin, to) <= stopWithin) return { route: [this.#origin], cost: 0 };
    const centre = withinSight(this.#atlas.mesh, to);
    const reach = stopWithin - distance(centre, to);
    let answer: Answer | undefined;
    if (reach > 0) answer = yield* this.#travel(this.#discAt(centre, reach));
    else if (goal && this.#leadsTo(goal.triangles)) answer = endedAt(to, yield* this.#travel(aimAt([goal])));
    return answer ? this.#withinBudget(answer) : yield* this.#settleForLess(to, goal !== undefined);
  }

  /** The goal itself is out of reach. It may yet be snapped, or approached by a partial path. */
  *#settleForLess(to: Point, isOpen: boolean): Work<Answer> {
    const { snap = 0, stopWithin = 0, partial } = this.#options;
    const { mesh } = this.#atlas;
    const centre = withinSight(mesh, to);
    const enough = Math.max(isOpen ? 0 : snap, stopWithin) - distance(centre, to);
    const maySnap = !isOpen && enough > 0 && this.#snapped(centre, enough) !== undefined;
    const answer =
      partial || maySnap ? yield* this.#approach(centre, partial ? Infinity : enough) : undefined;
    const reason = !isOpen && !maySnap ? 'goal-blocked' : this.#wasTooDear ? 'max-cost' : 'no-route';
    if (!answer) return partial ? { route: [this.#origin], cost: 0, reason } : failure(reason);
    const end = answer.route[answer.route.length - 1];
    const gap = distance(end, centre) - mesh.tolerance;
    if (!maySnap || gap > enough) return { ...this.#withinBudget(answer), reason };
    // As on a grid, `stopWithin` counts from where the goal has been snapped to.
    return stopWithin > 0 && gap > stopWithin
      ? yield* this.answer(this.#origin, end)
      : this.#withinBudget(answer);
  }

  /** Of equally near places to snap a start to, it takes one that leads to the goal. */
  #setOut(from: Point, goal: Anchor | undefined): boolean {
    const { snap = 0 } = this.#options;
    const { regions } = this.#terrain;
    const own = this.ruler.standAt(from);
    const spots = own || snap === 0 ? undefined : this.#snapped(from, snap);
    const start =
      own ?? spots?.find((spot) => goal && regions.areJoined(spot.triangles, goal.triangles)) ?? spots?.[0];
    if (!start) return false;
    this.#start = start;
    this.#origin = own ? from : start;
    this.#exhausted = undefined;
    return true;
  }

  #snapped(point: Point, limit: number): Anchor[] | undefined {
    const near = withinSight(this.#atlas.mesh, point);
    const reach = limit === Infinity ? limit : limit - distance(near, point);
    return spotsNear(this.ruler, near, reach, ANYWHERE).next().value;
  }

  readonly #leadsTo: Sieve = (triangles) => this.#terrain.regions.areJoined(this.#start.triangles, triangles);

  #discAt(centre: Point, radius: number): Aim {
    // A little less, so that rounding cannot leave the end outside.
    const reach = Math.max(radius - this.#atlas.mesh.tolerance, radius / 2);
    return { spots: spotsOnCircle(this.ruler, centre, reach, this.#leadsTo), centre, reach, isDisc: true };
  }

  /** The way to the nearest place to a point that can be reached, if that is nearer than the start. */
  *#approach(point: Point, limit: number): Work<Answer | undefined> {
    const reach = Math.min(limit, distance(this.#start, point));
    for (const spots of spotsNear(this.ruler, point, reach, this.#leadsTo)) {
      const answer = yield* this.#travel(aimAt(spots));
      if (answer) return answer;
    }
    return undefined;
  }

  /** First the shortest route, which settles whether there is any. Then, on uneven ground, a cheaper one. */
  *#travel(aim: Aim): Work<Answer | undefined> {
    const { algorithm = 'auto', heuristicWeight = 1, maxCost = Infinity, partial } = this.#options;
    const { isEven, least, mesh } = this.ruler.floor;
    if (aim.isDisc && aim.spots.length === 0 && !this.#mayEnter(aim)) return undefined;
    const unit = isEven ? least : 1;
    const budget = partial ? Infinity : maxCost * ROUNDING;
    const limit = isEven ? budget : budget / Math.min(least, 1);
    const plain =
      this.#exhausted ??
      this.#effort.begin(this.#roadmap(false), this.#start, {
        algorithm,
        heuristicWeight,
        unit,
        rate: unit,
        limit,
      });
    const route = yield* this.#search(plain, aim);
    this.#exhausted = route ? undefined : plain;
    if (!route) return undefined;
    const shortest = { route, cost: costOf(this.ruler, route) };
    if (isEven || algorithm === 'bfs' || algorithm === 'greedy') return shortest;
    const length = route.reduce((sum, turn, at) => sum + distance(turn, route[Math.max(at - 1, 0)]), 0);
    if (mesh.hops.length === 0 && shortest.cost <= least * length * ROUNDING) return shortest;
    const tactics = {
      algorithm,
      heuristicWeight,
      unit: 1,
      rate: least,
      limit: COARSENESS * Math.min(shortest.cost, budget),
    };
    const rough = yield* this.#search(this.#effort.begin(this.#roadmap(true), this.#start, tactics), aim);
    const relaxed = rough && relax(this.ruler, rough);
    const cost = relaxed ? costOf(this.ruler, relaxed) : Infinity;
    return relaxed && cost < shortest.cost ? { route: relaxed, cost } : shortest;
  }

  /** A disc whose rim meets no wall is all on one piece of ground, but for what a link leads to. */
  #mayEnter({ centre, reach }: Aim): boolean {
    const rim = this.ruler.standAt({ x: centre.x + reach, y: centre.y });
    return (rim && this.#leadsTo(rim.triangles)) || this.#atlas.mesh.hops.length > 0;
  }

  #roadmap(isWeighted: boolean): Roadmap {
    return this.#atlas.roadmapFor(this.#terrain, this.ruler.radius, isWeighted);
  }

  *#search(frontier: Frontier, aim: Aim): Work<Route | undefined> {
    frontier.aimAt(aim);
    const label = yield* this.#effort.run(frontier);
    this.#wasTooDear ||= frontier.tree.wasCut && !frontier.roadmap.isWeighted;
    return label === EXHAUSTED ? undefined : drawRoute(this.ruler, frontier.tree, label, this.#origin);
  }

  #withinBudget(answer: Answer): Answer {
    const { maxCost = Infinity, partial } = this.#options;
    if (answer.cost <= maxCost * ROUNDING) return answer;
    if (!partial) return failure('max-cost');
    const route = cutShort(this.ruler, answer.route, maxCost);
    return { route, cost: costOf(this.ruler, route), reason: 'max-cost' };
  }
}

/** The answer with the caller's own goal, which its anchor may be a hair off. */
function endedAt({ x, y }: Point, answer: Answer | undefined): Answer | undefined {
  if (!answer) return undefined;
  const { route } = answer;
  const last = route[route.length - 1];
  return last.x === x && last.y === y
    ? answer
    : { ...answer, route: [...route.slice(0, Math.max(route.length - 1, 1)), { ...last, x, y }] };
}
