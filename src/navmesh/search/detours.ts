import { clamp } from '../../core/maths.js';
import { distance, type Point } from '../../core/point.js';
import { headingOf } from '../geometry/plane.js';
import { anchorAt } from '../map/anchor.js';
import type { Ruler } from '../map/ruler.js';
import { SET_BACK, spacingOf } from '../roadmap/posts.js';
import type { Route, Turn } from './route.js';

/** In spacings of posts. The posts themselves serve a longer leg well enough. */
const LONGEST = 8;
const MOST_TRIES = 3;
/** A detour must cost less than this share of its leg. */
const WORTHWHILE = 0.999;

/** Takes each short leg along cheaper ground beside it, where that pays. Posts may be too far apart to show it. */
export function withDetours(ruler: Ruler, route: Route): Route {
  return route.flatMap((turn, at) =>
    at === 0 || turn.hop ? turn : [...detourOf(ruler, route[at - 1], turn), turn],
  );
}

function detourOf(ruler: Ruler, from: Point, to: Point): Turn[] {
  const { floor, swath } = ruler;
  const length = distance(from, to);
  const start = length < LONGEST * spacingOf(floor.mesh) && anchorAt(floor, from);
  const cost = start ? ruler.runCost(from, to) : 0;
  if (!start || cost * WORTHWHILE <= floor.least * length) return [];
  swath.cover(start, to, length / 2, 0);
  const offers = [];
  for (const triangle of swath.triangles.slice(0, swath.triangleCount)) {
    const factor = floor.factors[triangle];
    for (let edge = 4 * triangle; edge < 4 * triangle + 3 && factor * length < cost * WORTHWHILE; edge++) {
      if (floor.beyond(edge) <= factor || floor.beyond(edge) === Infinity) continue;
      const [on, off] = rampsOf(ruler, edge, from, to, (factor * length) / cost);
      const guess = (cost / length) * (distance(from, on) + distance(off, to)) + factor * distance(on, off);
      if (guess < cost * WORTHWHILE) offers.push({ on, off, guess });
    }
  }
  const best = offers
    .sort((a, b) => a.guess - b.guess)
    .slice(0, MOST_TRIES)
    .find(
      ({ on, off }) =>
        ruler.runCost(from, on) + ruler.runCost(on, off) + ruler.runCost(off, to) < cost * WORTHWHILE,
    );
  return best ? [best.on, best.off] : [];
}

/** Where to join and leave a border, by Snell's law. `ratio` is its cost as a share of the ground's round it. */
function rampsOf({ floor: { mesh } }: Ruler, edge: number, from: Point, to: Point, ratio: number): Turn[] {
  const [start, end] = [mesh.startOf(edge), mesh.endOf(edge)];
  const border = headingOf(start, end);
  const { x, y } = border;
  const slant = (Math.sign((to.x - from.x) * x + (to.y - from.y) * y) * ratio) / Math.sqrt(1 - ratio * ratio);
  const inset = SET_BACK * mesh.tolerance;
  return [from, to].map((point, index) => {
    const along = (point.x - start.x) * x + (point.y - start.y) * y;
    const across = Math.abs((point.y - start.y) * x - (point.x - start.x) * y);
    const place = clamp(along + (index ? -slant : slant) * across, 0, distance(start, end));
    return { x: start.x + place * x - inset * y, y: start.y + place * y + inset * x, border };
  });
}
