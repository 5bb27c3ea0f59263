import { distance, type Point } from '../../core/point.js';
import type { PathOptions } from '../../core/space.js';
import type { Ground, Spot } from './ground.js';
import { joinAt, spotsInReach, toleranceAt } from './places.js';

/** Where a search begins and may end, on the graph as it is now. */
export interface Ends {
  /** All at one place. Empty if the start is blocked. */
  readonly starts: readonly Spot[];
  /** Empty if the goal is blocked. */
  readonly goals: readonly Spot[];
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
  return {
    starts: [ground.spotAt(from)],
    goals,
    centre: goal.point,
    reach,
    target: goal.point,
    isMidEdge: false,
  };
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
  return { starts, goals, centre, reach, target: to, isMidEdge: true };
}
