import { clamp } from '../../core/maths.js';
import { TOUCH } from './capsule.js';
import type { Ruler } from './ruler.js';

/** In cells. Even a unit with no radius is put this far from a wall, so that its cell is never in doubt. */
const LEAST_CLEARANCE = 1e-6;
const MOST_PUSHES = 8;

/** The node that serves the ruler's end, or -1 if the unit cannot stand there. */
export function findAnchor(ruler: Ruler): number {
  const { lattice, toX, toY } = ruler;
  if (!lattice.walls.isOpen(Math.floor(toX), Math.floor(toY))) return -1;
  ruler.fromX = toX;
  ruler.fromY = toY;
  if (ruler.radius > TOUCH && !ruler.discFits()) return -1;
  // A disc no wider than a cell can always step straight to the centre of the cell that it is in.
  if (lattice.shift === 0) return (toY | 0) * lattice.width + (toX | 0);

  let anchor = -1;
  let least = Infinity;
  const nearX = Math.round(2 * toX) | 0;
  const nearY = Math.round(2 * toY) | 0;
  for (let reach = 0; reach <= 2 && anchor < 0; reach++) {
    for (let y = nearY - reach; y <= nearY + reach; y++) {
      for (let x = nearX - reach; x <= nearX + reach; x++) {
        const squared = (x / 2 - toX) * (x / 2 - toX) + (y / 2 - toY) * (y / 2 - toY);
        if (squared >= least || !lattice.isOpen(x, y) || !isShortStep(ruler, x, y)) continue;
        anchor = y * lattice.width + x;
        least = squared;
      }
    }
  }
  return anchor;
}

/** Moves the ruler's end to the nearest place to it that the unit can step to from a node. */
export function stepTowards(ruler: Ruler, node: number): void {
  const { lattice, toX, toY } = ruler;
  const x = node % lattice.width;
  const y = (node / lattice.width) | 0;
  const homeX = lattice.placeOf(x);
  const homeY = lattice.placeOf(y);
  const leeway = 0.5 - LEAST_CLEARANCE;
  ruler.toX = clamp(toX, homeX - leeway, homeX + leeway);
  ruler.toY = clamp(toY, homeY - leeway, homeY + leeway);
  if (ruler.radius <= TOUCH) return;

  for (let pushes = 0; pushes < MOST_PUSHES && pushOut(ruler); pushes++);
  const strayed = Math.abs(homeX - ruler.toX) + Math.abs(homeY - ruler.toY);
  if (strayed > 1 || !isShortStep(ruler, x, y)) {
    ruler.toX = homeX;
    ruler.toY = homeY;
  }
}

/** Whether the disc can go between the ruler's end and a node, in a step that sneaks into no one-way cell. */
export function isShortStep(ruler: Ruler, x: number, y: number): boolean {
  const { lattice, toX, toY } = ruler;
  ruler.fromX = lattice.placeOf(x);
  ruler.fromY = lattice.placeOf(y);
  if (!ruler.isOpen()) return false;
  if (lattice.walls.cells.oneWayCount === 0) return true;
  ruler.toX = ruler.fromX;
  ruler.toY = ruler.fromY;
  ruler.fromX = toX;
  ruler.fromY = toY;
  const isOpenBack = ruler.isOpen();
  ruler.toX = toX;
  ruler.toY = toY;
  return isOpenBack;
}

/** Pushes the disc at the ruler's end out of the wall that it is deepest in. False if it is in none. */
function pushOut(ruler: Ruler): boolean {
  const { toX, toY, radius } = ruler;
  let least = radius - TOUCH / 2;
  let awayX = 0;
  let awayY = 0;
  for (let y = Math.floor(toY - radius) | 0; y < toY + radius; y++) {
    for (let x = Math.floor(toX - radius) | 0; x < toX + radius; x++) {
      if (ruler.lattice.walls.isOpen(x, y)) continue;
      const dx = toX - clamp(toX, x, x + 1);
      const dy = toY - clamp(toY, y, y + 1);
      const gap = Math.sqrt(dx * dx + dy * dy);
      if (gap >= least || gap === 0) continue;
      least = gap;
      awayX = dx / gap;
      awayY = dy / gap;
    }
  }
  ruler.toX += awayX * (radius - least);
  ruler.toY += awayY * (radius - least);
  return awayX !== 0 || awayY !== 0;
}
