import { distance, type Point } from '../../core/point.js';
import { headingOf } from '../geometry/plane.js';
import type { Ruler } from '../map/ruler.js';
import { spacingOf } from '../roadmap/posts.js';
import { ROUNDING } from './frontier.js';
import type { Route, Turn } from './route.js';

const ROUNDS = 5;
const MOST_SLIDES = 4;

/** Makes a route over posts cheaper, by sliding its points along their borders in ever finer steps. */
export function relax(ruler: Ruler, route: Route): Route {
  const turns = route.slice();
  const posts = new Set(route);
  const spacing = spacingOf(ruler.floor.mesh);
  for (let round = 0, share = 0.5; round < ROUNDS; round++, share /= 2.5) {
    for (let at = 1; at + 1 < turns.length; at++) {
      const [before, turn, after] = [turns[at - 1], turns[at], turns[at + 1]];
      const { border } = turn;
      if (turn.hop ?? after.hop) continue;
      // The search has already made the best of three points that are where it left them.
      if (!border && posts.has(before) && posts.has(after) && round > 0) continue;
      const costVia = (point: Point): number => ruler.runCost(before, point) + ruler.runCost(point, after);
      const cost = costVia(turn);
      if (ruler.runCost(before, after) <= cost * ROUNDING) {
        turns.splice(at--, 1);
      } else if (border) {
        const ways = [border, { x: -border.x, y: -border.y }];
        // One that has slid past the end of its border can come back by cutting its corner.
        if (!posts.has(turn)) ways.push(headingOf(turn, before), headingOf(turn, after));
        const step = share * Math.min(spacing, Math.max(distance(before, turn), distance(turn, after)) / 2);
        turns[at] = slide(turn, ways, step, cost, costVia);
      }
    }
  }
  return turns;
}

function slide(
  turn: Turn,
  ways: readonly Point[],
  step: number,
  cost: number,
  costVia: (point: Point) => number,
): Turn {
  let best = turn;
  for (const { x, y } of ways) {
    for (let count = 0; count < MOST_SLIDES; count++) {
      const moved = { x: best.x + step * x, y: best.y + step * y, border: turn.border };
      const movedCost = costVia(moved);
      if (movedCost * ROUNDING >= cost) break;
      [best, cost] = [moved, movedCost];
    }
    if (best !== turn) break;
  }
  return best;
}
