import { clamp } from '../../core/maths.js';
import { distance, toleranceAt, type Point } from '../../core/point.js';
import { LARGEST } from '../checks.js';
import { isNodeItem, itemOfNode } from '../map/box-tree.js';
import { NONE } from '../map/network.js';
import type { Ground, Spot } from './ground.js';

/** A copy that is near enough for its distances to be squared. */
export function withinWorld({ x, y }: Point): Point {
  return { x: clamp(x, -LARGEST, LARGEST), y: clamp(y, -LARGEST, LARGEST) };
}

/** A waypoint or an edge, and its nearest point to some other. */
interface Hit {
  readonly item: number;
  readonly point: Point;
  readonly gap: number;
}

/**
 * Where a point joins the graph: the spots at the nearest place, or none if that is further than `snap`. There
 * are several for a two-way edge, and where edges or waypoints lie on top of each other.
 */
export function joinAt(ground: Ground, point: Point, snap: number): Spot[] {
  const tolerance = toleranceAt(point);
  let hit = nearestHit(ground, point, snap + tolerance, (item) => isUsable(ground, item));
  if (hit && hit.gap > tolerance) hit = wayOffShutEdge(ground, point) ?? hit;
  if (!hit || hit.gap > snap + tolerance) return [];
  const place = hit.gap <= tolerance ? point : hit.point;
  const items = new Set([hit.item]);
  for (const { item } of hitsWithin(ground, place, toleranceAt(place)))
    if (isUsable(ground, item)) items.add(item);
  // An edge that only passes over a waypoint does not join it.
  const nodes = [...items].filter(isNodeItem);
  if (nodes.length > 0)
    return inOrder(
      ground,
      nodes.map((item) => ground.spotAt(item >> 1)),
    );
  const arcs = [...items].flatMap((item) => openArcsOf(ground, item));
  return inOrder(
    ground,
    arcs.map((arc) => ground.spotOn(arc, clamp(ground.shareOf(arc, place), 0, 1), place)),
  );
}

/** The waypoints in a disc and, if wanted, the spots where arcs enter it. */
export function spotsInReach(ground: Ground, centre: Point, reach: number, isMidEdge: boolean): Spot[] {
  const { network } = ground;
  const range = reach + toleranceAt(centre);
  const spots: Spot[] = [];
  for (const { item } of hitsWithin(ground, centre, range)) {
    if (isNodeItem(item)) spots.push(ground.spotAt(item >> 1));
    if (isNodeItem(item) || !isMidEdge) continue;
    for (const arc of openArcsOf(ground, item)) {
      if (distance(network.pointOf(network.tailOf(arc)), centre) <= range) continue;
      const level = ground.shareOf(arc, centre);
      const aside = distance(ground.pointOn(arc, level), centre);
      const halfChord = Math.sqrt(Math.max(reach * reach - aside * aside, 0));
      spots.push(ground.spotOn(arc, clamp(level - halfChord / network.lengthOf(arc >> 1), 0, 1)));
    }
  }
  return inOrder(ground, spots);
}

/** The spots nearest to a point, of those on the waypoints and open edges of some nodes. There must be one. */
export function nearestSpotsAmong(ground: Ground, point: Point, isAmong: (node: number) => boolean): Spot[] {
  const allows = (item: number): boolean =>
    isAmong(isNodeItem(item) ? item >> 1 : ground.network.heads[item]) && isUsable(ground, item);
  const { gap } = nearestHit(ground, point, Infinity, allows) as Hit;
  const spots = hitsWithin(ground, point, gap + toleranceAt(point)).flatMap(({ item }) => {
    if (!allows(item)) return [];
    if (isNodeItem(item)) return [ground.spotAt(item >> 1)];
    const arcs = openArcsOf(ground, item).map((arc) => ground.spotOn(arc, ground.shareOf(arc, point)));
    return arcs.filter(({ share }) => share > 0 && share < 1);
  });
  return inOrder(ground, spots);
}

/** The waypoints and edges within range of a point, usable or not. */
function hitsWithin(ground: Ground, centre: Point, range: number): Hit[] {
  const hits: Hit[] = [];
  ground.atlas.tree.search(centre, range, (item) => {
    const hit = hitOn(ground, item, centre);
    if (hit.gap <= range) hits.push(hit);
    return range;
  });
  return hits;
}

function nearestHit(
  ground: Ground,
  centre: Point,
  range: number,
  allows: (item: number) => boolean,
): Hit | undefined {
  let best: Hit | undefined;
  // The margin keeps rounding from hiding a tie in one shape of tree and not in another.
  const margin = toleranceAt(centre);
  ground.atlas.tree.search(centre, range + margin, (item) => {
    const hit = allows(item) ? hitOn(ground, item, centre) : undefined;
    if (hit && hit.gap <= range && (!best || compareHits(ground, hit, best) < 0)) best = hit;
    return (best?.gap ?? range) * (1 + 1e-13) + margin;
  });
  return best;
}

/** A unit on an edge that has shut walks to its nearer end, and not across country to some other edge. */
function wayOffShutEdge(ground: Ground, point: Point): Hit | undefined {
  const { heads } = ground.network;
  return hitsWithin(ground, point, toleranceAt(point))
    .flatMap(({ item }) => (isNodeItem(item) ? [] : [heads[item], heads[item + 1]]))
    .map((node) => hitOn(ground, itemOfNode(node), point))
    .sort((a, b) => compareHits(ground, a, b))
    .at(0);
}

function hitOn(ground: Ground, item: number, centre: Point): Hit {
  const { network } = ground;
  const share = isNodeItem(item) ? 0 : ground.shareOf(item, centre);
  if (share > 0 && share < 1) {
    const point = ground.pointOn(item, share);
    return { item, point, gap: distance(point, centre) };
  }
  const point = network.pointOf(isNodeItem(item) ? item >> 1 : network.heads[share > 0 ? item : item + 1]);
  return { item, point, gap: distance(point, centre) };
}

/** The nearer first. Ties are settled by what the user can see, never by the order of the tree. */
function compareHits(ground: Ground, a: Hit, b: Hit): number {
  const spotOf = ({ item }: Hit): Spot =>
    isNodeItem(item) ? ground.spotAt(item >> 1) : ground.spotOn(item, 0);
  return (
    a.gap - b.gap ||
    a.point.x - b.point.x ||
    a.point.y - b.point.y ||
    compareSpots(ground, spotOf(a), spotOf(b))
  );
}

/** Waypoints before arcs, and then by age. */
function compareSpots(ground: Ground, a: Spot, b: Spot): number {
  const { births } = ground.atlas;
  return (
    Number(a.arc !== NONE) - Number(b.arc !== NONE) ||
    births[a.node] - births[b.node] ||
    births[ground.nodeAfter(a)] - births[ground.nodeAfter(b)]
  );
}

function inOrder(ground: Ground, spots: Spot[]): Spot[] {
  return spots.sort((a, b) => compareSpots(ground, a, b));
}

function isUsable(ground: Ground, item: number): boolean {
  return isNodeItem(item) || ground.costOf(item) < Infinity;
}

function openArcsOf(ground: Ground, item: number): number[] {
  return [item, item + 1].filter((arc) => ground.costOf(arc) < Infinity);
}
