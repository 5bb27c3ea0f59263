import { distance, toleranceAt, type Point } from '../../core/point.js';
import type { PathOptions } from '../../core/space.js';
import type { Ground, Spot } from './ground.js';
import { joinAt, nearestSpotsAmong, spotsInReach } from './places.js';

/** Where a search begins and may end, on the graph as it is now. */
export interface Ends {
  /** All at one place. Empty if the start is blocked. */
  readonly starts: readonly Spot[];
  /** With an `obstacle`, these are the places nearest to the target, or none if they are not known. */
  readonly goals: readonly Spot[];
  /** Why the goal cannot be reached, if that takes no search to tell. */
  readonly obstacle?: 'goal-blocked' | 'no-route';
  /** Every goal lies within `reach` of this. */
  readonly centre: Point;
  readonly reach: number;
  /** What a partial path gets as near to as it can. */
  readonly target: Point;
  /** Whether a path may end between waypoints. */
  readonly isMidEdge: boolean;
}

export function endsAtNodes(ground: Ground, from: number, to: number, options: PathOptions): Ends {
  const { stopWithin: reach = 0 } = options;
  const goal = ground.spotAt(to);
  const goals = reach > 0 ? spotsInReach(ground, goal.point, reach, false) : [goal];
  const ends = {
    starts: [ground.spotAt(from)],
    goals,
    centre: goal.point,
    reach,
    target: goal.point,
    isMidEdge: false,
  };
  return withinPieces(ground, ends, options);
}

export function endsAtPoints(ground: Ground, from: Point, to: Point, options: PathOptions): Ends {
  const { snap = Infinity, stopWithin: reach = 0 } = options;
  const starts = joinAt(ground, from, snap);
  let centre = to;
  let goals = reach > 0 ? spotsInReach(ground, to, reach, true) : [];
  if (goals.length === 0) {
    goals = joinAt(ground, to, snap);
    centre = goals.at(0)?.point ?? to;
    if (goals.length > 0 && reach > 0) goals = spotsInReach(ground, centre, reach, true);
  }
  const isThere = (start: Spot): boolean => distance(start.point, centre) <= reach + toleranceAt(centre);
  if (goals.length > 0 && starts.some(isThere)) {
    goals = starts;
    centre = starts[0].point;
  }
  return withinPieces(ground, { starts, goals, centre, reach, target: to, isMidEdge: true }, options);
}

/** If no goal is in the start's piece of the graph, a partial path heads for the nearest that the piece comes. */
function withinPieces(ground: Ground, ends: Ends, { partial }: PathOptions): Ends {
  const { starts, target } = ends;
  const { pieces } = ground.atlas;
  const homes = new Set(starts.map(({ node }) => pieces.of(node)));
  const isHome = (node: number): boolean => homes.has(pieces.of(node));
  if (ends.goals.some(({ node }) => isHome(node))) return ends;
  const obstacle = ends.goals.length === 0 ? 'goal-blocked' : 'no-route';
  // Searching all of a small piece is quicker than looking past the others for it, or than building the tree.
  const isLarge = [...homes].some(({ size }) => 2 * size > ground.network.nodeById.size);
  if (!partial || !isLarge || !ends.isMidEdge) return { ...ends, goals: [], obstacle };
  let goals: readonly Spot[] = nearestSpotsAmong(ground, target, isHome);
  const gapOf = ([{ point }]: readonly Spot[]): number => distance(point, target);
  if (goals.length > 0 && gapOf(starts) <= gapOf(goals) + toleranceAt(target)) goals = starts;
  const centre = goals.at(0)?.point ?? target;
  const reach = goals.reduce((most, { point }) => Math.max(most, distance(point, centre)), 0);
  return { ...ends, goals, centre, reach, obstacle };
}
