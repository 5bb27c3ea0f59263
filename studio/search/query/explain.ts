import { WaypointGraph, type NavSpace, type Path, type PathOptions, type Point, type Box } from 'polku';
import { amount } from './figures.js';
import type { EndName, Ends } from './options.js';
import { isWithin } from './survey.js';

interface Trip extends Ends {
  space: NavSpace;
  bounds: Box;
  options: PathOptions;
}

/** Why a path falls short of its goal, and what to try. It finds the cause by asking again without each option. */
export function explain(trip: Trip, { status, reason, points }: Path): string | undefined {
  if (!reason) return undefined;
  const cause =
    reason === 'start-blocked' || reason === 'goal-blocked'
      ? whyBlocked(trip, reason === 'start-blocked' ? 'start' : 'goal')
      : whyNoRoute(trip);
  if (status !== 'partial') return cause.join(' ');
  const last = points[points.length - 1];
  const shortfall = Math.hypot(last.x - trip.goal.x, last.y - trip.goal.y);
  return `${cause[0]} The path ends as near as it can, ${amount(shortfall)} away.`;
}

type Cause = [fact: string, remedy: string];

function whyBlocked({ space, bounds, options, ...ends }: Trip, name: EndName): Cause {
  const point: Point = ends[name];
  const { areaCosts, snap } = options;
  if (space instanceof WaypointGraph) {
    return [`The ${name} is too far from any open edge or waypoint.`, 'Move it, or raise Snap.'];
  }
  const canStand = (without: PathOptions): boolean => !!space.nearest(point, { ...without, snap: 0 });
  const remedy = snap ? 'Snap does not reach open ground from there.' : 'Move it, or raise Snap.';
  if (canStand({ areaCosts })) {
    return [
      `The ${name} is too near a wall for a radius of ${options.radius ?? 0}.`,
      'Move it, lower the radius or raise Snap.',
    ];
  }
  if (canStand({})) return [`The ${name} is in an area that you have forbidden.`, remedy];
  return [`The ${name} is ${isWithin(point, bounds) ? 'inside a wall' : 'off the map'}.`, remedy];
}

function whyNoRoute({ space, start, goal, options }: Trip): Cause {
  const { areaCosts, radius, snap } = options;
  const remedy = 'A partial path would go as near as it can.';
  if (radius && space.isReachable(start, goal, { areaCosts, snap })) {
    return [`Every way to the goal is too narrow for a radius of ${radius}.`, 'Lower the radius.'];
  }
  if (areaCosts && space.isReachable(start, goal, { snap })) {
    return ['Every way to the goal crosses an area that you have forbidden.', remedy];
  }
  if (space.isReachable(goal, start, options)) {
    return ['The only ways between the two run from the goal to the start.', 'Swap the ends.'];
  }
  const fact =
    space instanceof WaypointGraph
      ? 'No open edges lead from the start to the goal.'
      : 'Walls cut the goal off from the start.';
  return [fact, remedy];
}
