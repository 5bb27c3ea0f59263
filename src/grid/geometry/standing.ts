import { cellOf, TOUCH } from '../../core/cells/units.js';
import { clamp } from '../../core/maths.js';
import type { Ruler } from './ruler.js';

/** In cells. Even a unit with no radius is put this far from a wall, so that its cell is never in doubt. */
const LEAST_CLEARANCE = 1e-6;
const MOST_PUSHES = 8;

/** The node that serves the ruler's end, or -1 if the unit cannot stand there. */
export function findAnchor(ruler: Ruler): number {
  const { lattice, toX, toY } = ruler;
  // A disc no wider than a cell can always step straight to the centre of the cell that it is in.
  const reach = 2 * lattice.shift;
  const nearX = cellOf(reach ? 2 * toX + 0.5 : toX);
  const nearY = cellOf(reach ? 2 * toY + 0.5 : toY);
  let anchor = -1;
  let least = Infinity;
  for (let y = nearY - reach; y <= nearY + reach; y++) {
    for (let x = nearX - reach; x <= nearX + reach; x++) {
      const dx = lattice.placeOf(x) - toX;
      const dy = lattice.placeOf(y) - toY;
      const isNearer = dx * dx + dy * dy < least && lattice.contains(x, y);
      if (!isNearer || !lattice.isFree(lattice.node(x, y)) || !isShortStep(ruler, x, y)) continue;
      anchor = lattice.node(x, y);
      least = dx * dx + dy * dy;
    }
  }
  return anchor;
}

/** Moves the ruler's end to a node; or, if the unit may stray, as near its old place as a step from there goes. */
export function stepTowards(ruler: Ruler, x: number, y: number, mayStray: boolean): void {
  const { lattice, toX, toY } = ruler;
  const homeX = lattice.placeOf(x);
  const homeY = lattice.placeOf(y);
  const leeway = mayStray ? 0.5 - LEAST_CLEARANCE : 0;
  ruler.toX = clamp(toX, homeX - leeway, homeX + leeway);
  ruler.toY = clamp(toY, homeY - leeway, homeY + leeway);
  if (ruler.radius === 0) return;

  for (let pushes = 0; pushes < MOST_PUSHES && pushOut(ruler); pushes++);
  const dx = ruler.toX - homeX;
  const dy = ruler.toY - homeY;
  const isNearer = 2 * (dx * (toX - homeX) + dy * (toY - homeY)) > dx * dx + dy * dy;
  if (!isNearer || Math.abs(dx) + Math.abs(dy) > 1 || !isShortStep(ruler, x, y)) {
    ruler.toX = homeX;
    ruler.toY = homeY;
  }
}

/** Whether the disc can go between the ruler's end and a node, in a step that sneaks into no one-way cell. */
export function isShortStep(ruler: Ruler, x: number, y: number): boolean {
  const { lattice, toX, toY } = ruler;
  ruler.toX = lattice.placeOf(x);
  ruler.toY = lattice.placeOf(y);
  ruler.fromX = toX;
  ruler.fromY = toY;
  const isOpenThere = lattice.walls.cells.oneWayCount === 0 || ruler.isOpen();
  ruler.fromX = ruler.toX;
  ruler.fromY = ruler.toY;
  ruler.toX = toX;
  ruler.toY = toY;
  return isOpenThere && ruler.isOpen();
}

/** Pushes the disc at the ruler's end out of the wall that it is deepest in. False if it is in none. */
function pushOut(ruler: Ruler): boolean {
  const { toX, toY, radius } = ruler;
  let least = radius - TOUCH / 2;
  let awayX = 0;
  let awayY = 0;
  for (let y = cellOf(toY - radius); y < toY + radius; y++) {
    for (let x = cellOf(toX - radius); x < toX + radius; x++) {
      const dx = toX - clamp(toX, x, x + 1);
      const dy = toY - clamp(toY, y, y + 1);
      const gap = Math.sqrt(dx * dx + dy * dy);
      if (gap >= least || gap === 0 || ruler.lattice.walls.isOpen(x, y)) continue;
      least = gap;
      awayX = dx / gap;
      awayY = dy / gap;
    }
  }
  ruler.toX += awayX * (radius - least);
  ruler.toY += awayY * (radius - least);
  return awayX !== 0 || awayY !== 0;
}
