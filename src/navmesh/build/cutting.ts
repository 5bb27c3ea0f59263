import { overlap } from '../../core/bounds.js';
import type { Bounds } from '../../core/change-log.js';
import { boundsOf, holds } from '../geometry/plane.js';
import { stripAt, type Cuts, type Tiling } from '../geometry/tiling.js';
import type { Ring } from './patch.js';

/** Far from every simple fraction, so that nobody's shape is likely to end on a cut. */
const GOLDEN = 0.381966011250105;
/** In tolerances: the narrowest gap between two vertices that a cut may run through. */
const ROOM = 1e4;

/** Small tiles make edits cheap, and large ones add fewer vertices. */
export function tilesFor(vertexCount: number): number {
  return Math.max(vertexCount / 64, Math.min(vertexCount / 8, 64), 1);
}

/** Cuts that are closer together where the vertices are. */
export function chooseCuts(bounds: Bounds, rings: readonly Ring[], tolerance: number): Cuts {
  const { left, top, right, bottom } = bounds;
  const xs = [];
  const ys = [];
  let total = 0;
  for (const ring of rings) {
    total += ring.length / 2;
    for (let at = 0; at < ring.length; at += 2) {
      if (!holds(bounds, { x: ring[at], y: ring[at + 1] })) continue;
      xs.push(ring[at]);
      ys.push(ring[at + 1]);
    }
  }
  const count = tilesFor(total);
  const columns = Math.max(
    Math.round(Math.min(Math.sqrt((count * (right - left)) / (bottom - top)), count)),
    1,
  );
  return {
    xs: cutsThrough(xs, left, right, columns, tolerance),
    ys: cutsThrough(ys, top, bottom, Math.round(count / columns), tolerance),
  };
}

function cutsThrough(
  values: number[],
  low: number,
  high: number,
  strips: number,
  tolerance: number,
): number[] {
  // Empty ground gets a share of the cuts too, since obstacles may come there.
  const spare = (values.length >> 1) + strips;
  for (let step = 0; step <= spare; step++) values.push(low + ((high - low) * step) / spare);
  const sorted = Float64Array.from(values).sort();
  const cuts = [low];
  for (let at = 0; at + 1 < sorted.length && cuts.length < strips; at++) {
    const gap = sorted[at + 1] - sorted[at];
    if (at + 1 >= (sorted.length * cuts.length) / strips && gap > ROOM * tolerance)
      cuts.push(sorted[at] + GOLDEN * gap);
  }
  return [...cuts, high];
}

/** Gives the part of a ring that lies in each tile. Two tiles get exactly the same points on the cut between them. */
export function cutRing(tiling: Tiling, ring: Ring, take: (tile: number, piece: Ring) => void): void {
  const bounds = boundsOf([ring]);
  if (!overlap(bounds, tiling.bounds)) return;
  const { xs, ys } = tiling.cuts;
  cutAlong(ring, 0, xs, bounds.left, bounds.right, (column, strip) => {
    const { top, bottom } = boundsOf([strip]);
    cutAlong(strip, 1, ys, top, bottom, (row, piece) => take(row * tiling.columns + column, piece));
  });
}

function cutAlong(
  ring: Ring,
  axis: number,
  cuts: readonly number[],
  least: number,
  most: number,
  take: (strip: number, piece: Ring) => void,
): void {
  const halve = (piece: Ring, first: number, last: number): void => {
    if (piece.length < 6) return;
    if (first === last) {
      take(first, piece);
      return;
    }
    const middle = (first + last + 1) >> 1;
    const [low, high] = split(piece, axis, cuts[middle]);
    halve(low, first, middle - 1);
    halve(high, middle, last);
  };
  const end = cuts[cuts.length - 1];
  if (least < cuts[0]) ring = split(ring, axis, cuts[0])[1];
  if (most > end) ring = split(ring, axis, end)[0];
  halve(ring, stripAt(cuts, least), stripAt(cuts, most));
}

/** Sutherland and Hodgman's clipping, to both sides at once. */
function split(ring: Ring, axis: number, cut: number): [Ring, Ring] {
  const low: number[] = [];
  const high: number[] = [];
  for (let at = 0, before = ring.length - 2; at < ring.length; before = at, at += 2) {
    const value = ring[at + axis];
    const last = ring[before + axis];
    if ((last < cut && value > cut) || (last > cut && value < cut)) {
      // Working from the nearer end loses least, and gives the same point whichever way the side runs.
      const isNearer =
        Math.abs(value - cut) < Math.abs(last - cut) || (cut - value === last - cut && value < cut);
      const [near, far] = isNearer ? [at, before] : [before, at];
      const share = (cut - ring[near + axis]) / (ring[far + axis] - ring[near + axis]);
      const across = ring[near + 1 - axis] + share * (ring[far + 1 - axis] - ring[near + 1 - axis]);
      for (const half of [low, high]) half.push(axis ? across : cut, axis ? cut : across);
    }
    if (value <= cut) low.push(ring[at], ring[at + 1]);
    if (value >= cut) high.push(ring[at], ring[at + 1]);
  }
  return [low, high];
}
