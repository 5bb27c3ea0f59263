import { onEdge, TOUCH } from '../../../core/cells/units.js';
import { clamp } from '../../../core/maths.js';
import { distance } from '../../../core/point.js';
import type { Place, Spot, Traveller } from './traveller.js';

/** `ANY_NODE`, or else some of the nodes that are joined to the traveller's start. */
export interface NodeSet {
  includes(node: number): boolean;
}

export const ANY_NODE: NodeSet = { includes: () => true };

/** In cells. From further off the map than this, rounding would make unequal distances tie. */
const FURTHEST = 1e6;
/** In cells. Within this, testing nodes is cheaper than asking the regions about whole tiles. */
const CLOSE_BY = 4;

/** The spots that tie for nearest to a place, within a limit in cells, of those whose node is allowed. */
export function nearestSpots(traveller: Traveller, place: Place, limit: number, allowed: NodeSet): Spot[] {
  const { lattice, stray } = traveller;
  const { width, height } = lattice.extent;
  const edge = { x: clamp(place.x, 0, width), y: clamp(place.y, 0, height) };
  const centre = drawnIn(place, edge);
  const offMap = distance(centre, edge);
  // An edit between slices may have shut the start.
  const joinedTo = allowed !== ANY_NODE && lattice.isFree(traveller.startNode) ? traveller.startNode : -1;
  let least = limit < Infinity ? limit - distance(centre, place) : limit;
  let depth = 1;
  let spots: Spot[] = [];
  const disc = {
    centre,
    inner: 0,
    outer: 0,
    skipsTile: (x: number, y: number) => depth > CLOSE_BY && !lattice.regions.tileReaches(x, y, joinedTo),
    visit(x: number, y: number): void {
      const spot = spotTowards(traveller, centre, x, y, allowed);
      if (!spot) return;
      const gap = traveller.distance(spot.place, centre);
      if (gap < least - TOUCH) spots = [];
      if (gap <= least + TOUCH) spots.push(spot);
      least = Math.min(least, gap);
      disc.outer = Math.min(disc.outer, gap + stray + TOUCH);
    },
  };
  // The disc doubles until it holds the answer, so the work goes by the answer's distance.
  for (; ; depth *= 2) {
    disc.outer = Math.min(offMap + depth, least) + stray + TOUCH;
    lattice.visitRing(disc);
    if (least <= offMap + depth || depth > width + height) return spots;
    spots = [];
  }
}

/** The spot of a node that is nearest to a place, if the node is free and allowed. */
export function spotTowards(
  traveller: Traveller,
  place: Place,
  x: number,
  y: number,
  allowed: NodeSet,
): Spot | undefined {
  const node = traveller.lattice.node(x, y);
  if (!traveller.lattice.isFree(node) || !allowed.includes(node)) return undefined;
  const ruler = traveller.rulerTo(place);
  ruler.approach(x, y, traveller.stray > 0);
  return { node, place: { x: onEdge(ruler.toX), y: onEdge(ruler.toY), given: undefined } };
}

/** A place that is too far from the map's edge, moved straight towards it. */
function drawnIn(place: Place, edge: Place): Place {
  // A small enough cell size makes a finite point an infinite number of cells away.
  const dx = clamp(place.x - edge.x, -1e300, 1e300);
  const dy = clamp(place.y - edge.y, -1e300, 1e300);
  const share = FURTHEST / Math.max(Math.abs(dx), Math.abs(dy));
  return share < 1 ? { x: edge.x + dx * share, y: edge.y + dy * share } : place;
}
