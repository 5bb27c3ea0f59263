import type { Hop } from '../../core/link.js';
import { between, copyPoint, distance, type Point } from '../../core/point.js';
import type { Path } from '../../core/space.js';
import type { Ruler } from '../map/ruler.js';

/** A point of a route. */
export interface Turn extends Point {
  /** The link that leads here from the point before. */
  readonly hop?: Hop;
  /** If it is on a border between costs: the heading of that. */
  readonly border?: Point;
}

export type Route = readonly Turn[];

/** A route and its cost, or the reason why there is none, or both if it stops short. */
export interface Answer {
  readonly route: Route;
  readonly cost: number;
  readonly reason?: Path['reason'];
}

export function failure(reason: Path['reason']): Answer {
  return { route: [], cost: Infinity, reason };
}

/** Whether a point of a route can still be come to from the one before. */
export function isLegOpen(ruler: Ruler, from: Turn, to: Turn): boolean {
  if (!to.hop) return ruler.canRun(from, to);
  return ruler.floor.mesh.hops.includes(to.hop) && !!ruler.standAt(from) && !!ruler.standAt(to);
}

/** The route must be open. */
export function costOf(ruler: Ruler, route: Route): number {
  const { isEven, least } = ruler.floor;
  let cost = 0;
  for (let at = 1; at < route.length; at++) {
    const [from, to] = [route[at - 1], route[at]];
    cost += to.hop?.cost ?? (isEven ? least * distance(from, to) : ruler.runCost(from, to));
  }
  return cost;
}

/** As much of a route as a cost pays for. */
export function cutShort(ruler: Ruler, route: Route, budget: number): Route {
  for (let at = 1; at < route.length; at++) {
    const [from, to] = [route[at - 1], route[at]];
    const cost = costOf(ruler, [from, to]);
    if (cost <= budget) {
      budget -= cost;
      continue;
    }
    let [low, high] = [0, to.hop ? 0 : 1];
    while ((high - low) * distance(from, to) > ruler.floor.mesh.tolerance) {
      const middle = (low + high) / 2;
      if (costOf(ruler, [from, between(from, to, middle)]) <= budget) low = middle;
      else high = middle;
    }
    return low > 0 ? [...route.slice(0, at), between(from, to, low)] : route.slice(0, at);
  }
  return route;
}

export function pathOf({ route, cost, reason }: Answer, expanded: number): Path {
  const points = route.map(copyPoint);
  const links: Path['links'] = [];
  route.forEach(({ hop }, at) => hop && links.push({ index: at - 1, id: hop.id }));
  if (!reason) return { status: 'found', points, links, cost, expanded };
  return { status: points.length > 0 ? 'partial' : 'unreachable', reason, points, links, cost, expanded };
}
