import { clamp } from '../../core/maths.js';
import { distance } from '../../core/point.js';
import { TOUCH } from '../geometry/capsule.js';
import { stepTowards } from '../geometry/standing.js';
import type { Lattice } from '../lattice/lattice.js';
import type { Place, Spot, Traveller } from './traveller.js';

export interface NodeSet {
  includes(node: number): boolean;
}

export const ANY_NODE: NodeSet = { includes: () => true };

/** In cells. */
interface Disc {
  readonly centre: Place;
  readonly reach: number;
}

/** Visits the nodes of a disc, which the visitor may shrink as it goes. */
export function visitDisc(
  lattice: Lattice,
  disc: Disc,
  visit: (x: number, y: number, lattice: Lattice) => void,
): void {
  const { centre } = disc;
  const perCell = 1 << lattice.shift;
  const centreX = centre.x * perCell - lattice.placeOf(0);
  const centreY = centre.y * perCell - lattice.placeOf(0);
  const top = Math.min(Math.max(centreY - disc.reach * perCell, 0), lattice.height) | 0;
  for (let y = top; y < lattice.height && y - 1 < centreY + disc.reach * perCell; y++) {
    const radius = disc.reach * perCell + TOUCH / 1000;
    // A row that misses the disc gives NaN, which ends its loop at once.
    const half = Math.sqrt(radius * radius - (y - centreY) * (y - centreY));
    const left = Math.min(Math.max(Math.ceil(centreX - half), 0), lattice.width) | 0;
    for (let x = left; x < lattice.width && x <= centreX + half; x++) visit(x, y, lattice);
  }
}

/** The spots that tie for nearest to a place, within a limit in cells, of those whose node is allowed. */
export function nearestSpots(traveller: Traveller, centre: Place, limit: number, allowed: NodeSet): Spot[] {
  const { lattice, stray } = traveller;
  const { width, height } = traveller.board.frame;
  const offMap = distance(centre, { x: clamp(centre.x, 0, width), y: clamp(centre.y, 0, height) });
  const disc = { centre, reach: 0, least: limit };
  let spots: Spot[] = [];
  const consider = (x: number, y: number): void => {
    const node = lattice.node(x, y);
    if (!lattice.isFree(node) || !allowed.includes(node)) return;
    const ruler = traveller.rulerTo(centre);
    stepTowards(ruler, x, y, stray > 0);
    const dx = ruler.toX - centre.x;
    const dy = ruler.toY - centre.y;
    const gap = Math.sqrt(dx * dx + dy * dy);
    if (gap > disc.least + TOUCH) return;
    const spot = { node, place: { x: ruler.toX, y: ruler.toY, given: undefined } };
    spots = gap < disc.least - TOUCH ? [spot] : spots.concat(spot);
    disc.least = Math.min(disc.least, gap);
    disc.reach = Math.min(disc.reach, gap + stray + TOUCH);
  };
  // The disc doubles until it holds the answer, so the work goes by the answer's distance.
  for (let depth = 1; ; depth *= 2) {
    disc.reach = Math.min(offMap + depth, disc.least) + stray + TOUCH;
    visitDisc(lattice, disc, consider);
    if (disc.least <= offMap + depth || depth > width + height) return spots;
    spots = [];
  }
}
