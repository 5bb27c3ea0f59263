import { TOUCH } from '../../core/cells/units.js';
import { highestBit } from '../../core/maths.js';
import type { Point } from '../../core/point.js';
import type { Lattice } from './lattice.js';
import { TILE } from './regions.js';

/** The nodes that lie between two distances from a centre, in cells, and what to do at each. */
export interface Ring {
  readonly centre: Point;
  readonly inner: number;
  /** A visit may shrink this. */
  readonly outer: number;
  visit(x: number, y: number): void;
  /** Whether the regions' tile at this node can be left out. */
  skipsTile?(x: number, y: number): boolean;
}

/** Quarters the lattice again and again, the nearest quarter first, and drops the squares that miss the ring. */
export function visitRing(
  lattice: Lattice,
  ring: Ring,
  left = 0,
  top = 0,
  size = 2 << highestBit(lattice.width | lattice.height),
): void {
  const pitch = 1 / (1 + lattice.shift);
  const span = (size - 1) * pitch;
  const x = ring.centre.x - lattice.placeOf(0) - left * pitch;
  const y = ring.centre.y - lattice.placeOf(0) - top * pitch;
  const dx = Math.max(-x, x - span, 0);
  const dy = Math.max(-y, y - span, 0);
  const gap = Math.sqrt(dx * dx + dy * dy);
  const isMissed = gap > ring.outer + TOUCH / 1000 || gap + span * Math.SQRT2 < ring.inner;
  if (isMissed || !lattice.contains(left, top) || (size === TILE && ring.skipsTile?.(left, top))) return;
  if (size === 1) ring.visit(left, top);
  const half = size >> 1;
  const nearest = Number(2 * x > span) + 2 * Number(2 * y > span);
  for (let turn = 0; turn < 4 && half > 0; turn++) {
    const quarter = turn ^ nearest;
    visitRing(lattice, ring, left + (quarter & 1) * half, top + (quarter >> 1) * half, half);
  }
}
