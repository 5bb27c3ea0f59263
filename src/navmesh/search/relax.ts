import type { Ruler } from '../map/ruler.js';
import { spacingOf } from '../roadmap/posts.js';
import { ROUNDING } from './frontier.js';
import type { Route, Turn } from './route.js';

const ROUNDS = 10;
const MOST_SLIDES = 4;

/** Makes a route over posts cheaper, by sliding its points along their borders in ever finer steps. */
export function relax(ruler: Ruler, route: Route): Route {
  const turns = route.slice();
  for (let round = 0, step = spacingOf(ruler.floor.mesh) / 2; round < ROUNDS; round++, step *= 0.6) {
    for (let at = 1; at + 1 < turns.length; at++) {
      const [before, turn, after] = [turns[at - 1], turns[at], turns[at + 1]];
      if (turn.hop ?? after.hop) continue;
      const costVia = (point: Turn): number => ruler.runCost(before, point) + ruler.runCost(point, after);
      const cost = costVia(turn);
      if (ruler.runCost(before, after) <= cost * ROUNDING) turns.splice(at--, 1);
      else turns[at] = slide(turn, step, cost, costVia);
    }
  }
  return turns;
}

function slide(turn: Turn, step: number, cost: number, costVia: (point: Turn) => number): Turn {
  const { border } = turn;
  if (!border) return turn;
  for (const way of [step, -step]) {
    let best = turn;
    for (let count = 0; count < MOST_SLIDES; count++) {
      const moved = { x: best.x + way * border.x, y: best.y + way * border.y, border };
      const movedCost = costVia(moved);
      if (movedCost >= cost) break;
      [best, cost] = [moved, movedCost];
    }
    if (best !== turn) return best;
  }
  return turn;
}
