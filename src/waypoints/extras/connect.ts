import { checkLimit } from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import { distance } from '../../core/point.js';
import {
  checkPathOptions,
  checkSpace,
  NO_OPTIONS,
  type NavSpace,
  type PathOptions,
} from '../../core/space.js';
import { LARGEST } from '../checks.js';
import type { WaypointGraph } from '../graph.js';
import type { Atlas } from '../map/atlas.js';
import { isNodeItem } from '../map/box-tree.js';
import { atlasOf } from './atlas-of.js';

/** Costs within this share of each other differ only by rounding. */
const ROUNDING = 1e-9;

/** The settings of `connectWaypoints`. `radius` and `areaCosts` describe the unit, as in a query. */
export interface ConnectWaypointsOptions extends Pick<PathOptions, 'radius' | 'areaCosts'> {
  /** Makes no edge longer than this. Without it, every pair of waypoints is tried. */
  maxDistance?: number;
}

/**
 * Joins the waypoints between which a unit can travel straight in another space, at what the trip costs there.
 * Pairs that have an edge already are left alone. Returns how many edges it added.
 */
export function connectWaypoints(
  graph: WaypointGraph,
  space: NavSpace,
  options: ConnectWaypointsOptions = NO_OPTIONS,
): number {
  const atlas = atlasOf('graph', graph);
  checkSpace(space);
  checkPathOptions(options);
  const { radius, areaCosts, maxDistance = Infinity } = options;
  checkLimit('maxDistance', maxDistance);
  const walls = space.wallsFor({ radius, areaCosts });
  if (!walls) throw invalidArgument('space', space, 'a space with walls, such as a Grid or a NavMesh');

  const { network } = atlas;
  const edgesBefore = network.edges.size;
  for (const [a, b] of unjoinedPairs(atlas, maxDistance)) {
    const [pointA, pointB] = [network.pointOf(a), network.pointOf(b)];
    const there = walls.runCost(pointA, pointB);
    const back = walls.runCost(pointB, pointA);
    const join = (from: number, to: number, cost: number, oneWay: boolean): void => {
      if (cost === Infinity) return;
      const given = areAlike(cost, distance(pointA, pointB)) ? undefined : Math.min(cost, LARGEST);
      graph.connect(network.ids[from], network.ids[to], { oneWay, cost: given });
    };
    const isTwoWay = areAlike(there, back);
    join(a, b, there, !isTwoWay);
    if (!isTwoWay) join(b, a, back, true);
  }
  return network.edges.size - edgesBefore;
}

/** Each pair once, the older waypoint first. */
function* unjoinedPairs({ network, births, tree }: Atlas, maxDistance: number): Generator<[number, number]> {
  for (const node of network.nodeById.values()) {
    const point = network.pointOf(node);
    const others: number[] = [];
    tree.search(point, maxDistance, (item) => {
      const other = item >> 1;
      const isYounger = isNodeItem(item) && births[other] > births[node];
      if (isYounger && distance(point, network.pointOf(other)) <= maxDistance) others.push(other);
      return maxDistance;
    });
    for (const other of others.sort((a, b) => births[a] - births[b])) {
      if (network.fans.arcsBetween(node, other).length === 0) yield [node, other];
    }
  }
}

function areAlike(a: number, b: number): boolean {
  return Math.abs(a - b) <= ROUNDING * Math.min(a, b);
}
