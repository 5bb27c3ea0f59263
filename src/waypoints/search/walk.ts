import { copyPoint, distance, toleranceAt, type Point } from '../../core/point.js';
import { NONE } from '../map/network.js';
import type { Ground, Spot } from './ground.js';
import type { Labels } from './labels.js';

/** A route, priced on the graph as it is now. Its cost is Infinity if edits have shut it. */
export interface Walk {
  readonly nodes: readonly number[];
  readonly points: Point[];
  readonly cost: number;
}

export function noWalk(): Walk {
  return { nodes: [], points: [], cost: Infinity };
}

/** The nodes from the start to one that a search has seen. */
export function nodesTo({ parents }: Labels, last: number): number[] {
  const nodes: number[] = [];
  for (let node = last; node !== NONE; node = parents[node]) nodes.push(node);
  return nodes.reverse();
}

/** From the start, by way of some nodes, to a spot at or after the last of them. */
export function walkBy(ground: Ground, starts: readonly Spot[], route: readonly number[], end: Spot): Walk {
  if (route.length === 0) return walkAlong(ground, starts, end);
  // Edits may have moved the start, so that it now leads to a later node.
  const first = route.findIndex((node) => starts.some((start) => ground.nodeAfter(start) === node));
  if (first < 0) return noWalk();
  const nodes = route.slice(first);
  const start = starts
    .filter((spot) => ground.nodeAfter(spot) === nodes[0])
    .reduce((best, spot) => (ground.costAfter(spot) < ground.costAfter(best) ? spot : best));
  let cost = ground.costAfter(start);
  for (let index = 1; index < nodes.length; index++)
    cost += ground.costBetween(nodes[index - 1], nodes[index]);
  const points = nodes.map((node) => ground.network.pointOf(node));
  if (start.arc !== NONE) points.unshift(copyPoint(start.point));
  if (end.arc !== NONE) points.push(copyPoint(end.point));
  return { nodes, points, cost: cost + ground.costTo(end) };
}

/** A walk that passes no waypoint, or goes nowhere. */
function walkAlong(ground: Ground, starts: readonly Spot[], end: Spot): Walk {
  const { point } = starts[0];
  if (distance(point, end.point) <= toleranceAt(point))
    return { nodes: end.arc === NONE ? [end.node] : [], points: [copyPoint(point)], cost: 0 };
  const cost = starts.reduce((least, start) => Math.min(least, ground.costAlong(start, end)), Infinity);
  return { nodes: [], points: [copyPoint(point), copyPoint(end.point)], cost };
}
