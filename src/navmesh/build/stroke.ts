import { atan2, clamp, cos, sin } from '../../core/maths.js';
import { distance, type Point } from '../../core/point.js';
import { headingOf } from '../geometry/plane.js';
import type { Ring } from './patch.js';

/** For a whole circle. The fewest stray from it by under 0.5% of its radius. */
const FEWEST_SIDES = 32;
const MOST_SIDES = 256;

/**
 * The outline of all that is within a radius of a chain of points: out along one side and back along the other.
 * Its straight sides are exact. Its curves are drawn just outside their true line, or just inside.
 */
export function stroke(chain: readonly Point[], radius: number, isOutside: boolean, stray: number): Ring {
  const points = chain.filter((point, at) => at === 0 || distance(point, chain[at - 1]) > 0);
  const tour = [...points, ...points.slice(1, -1).reverse()];
  const wanted = Math.PI * Math.sqrt(radius / (2 * stray));
  const widest = Math.PI / 2 / Math.ceil(clamp(wanted, FEWEST_SIDES, MOST_SIDES) / 4);
  const ring: number[] = [];
  tour.forEach((centre, at) => {
    const before = headingOf(tour[(at || tour.length) - 1], centre);
    const after = headingOf(centre, tour[(at + 1) % tour.length]);
    const add = (angle: number, reach: number): void => {
      const [ahead, right] = [reach * sin(angle), reach * cos(angle)];
      ring.push(
        centre.x + ahead * before.x + right * before.y,
        centre.y + ahead * before.y - right * before.x,
      );
    };
    const isEnd = at === 0 || at === points.length - 1;
    const bend = atan2(before.x * after.y - before.y * after.x, before.x * after.x + before.y * after.y);
    const turn = tour.length === 1 ? 2 * Math.PI : isEnd ? Math.PI : bend;
    const count = Math.ceil(turn / widest - 1e-9);
    if (turn < 0) {
      // On the inside of a bend, going by the centre keeps every part winding the same way.
      add(0, radius);
      add(0, 0);
      add(turn, radius);
    } else if (isOutside) {
      for (let side = 0.5; side < count; side++) add((side * turn) / count, radius / cos(turn / count / 2));
    } else {
      for (let side = 0; side <= count; side++) add((side * turn) / (count || 1), radius);
    }
  });
  return ring;
}
