import { cos } from '../../core/maths.js';
import type { Point } from '../../core/point.js';
import { gapTo } from '../geometry/plane.js';
import type { Ruler } from '../map/ruler.js';
import type { Pivot } from '../roadmap/pivot.js';
import { NO_LABEL } from './labels.js';
import type { Route, Turn } from './route.js';
import type { Tree } from './tree.js';

/** Straight pieces that turn by this much are 1.3% longer than their arc, and stand 2% of the radius off it. */
const WIDEST_TURN = Math.PI / 8;
/** A piece that turns by less stands off its arc by no more than rounding. */
const FINEST_TURN = 1e-7;

/** The route that ends with a label. It begins with the caller's own point, which its anchor may be a hair off. */
export function drawRoute(ruler: Ruler, tree: Tree, last: number, start: Point): Route {
  const { labels } = tree;
  const chain = [];
  for (let label = last; label !== NO_LABEL; label = labels.parents[label]) chain.push(label);
  const turns: Turn[] = [start];
  for (let at = chain.length - 2; at >= 0; at--) {
    const pivot = tree.pivotOf(chain[at]);
    const { hop } = tree.pivotOf(chain[at + 1]);
    if (hop) turns.push({ x: hop.to.x, y: hop.to.y, hop });
    else if (pivot.hop) turns.push(pivot.hop.from);
    else if (pivot.hand === 0 || ruler.radius === 0)
      turns.push({ x: pivot.x, y: pivot.y, border: pivot.border });
    else drawArc(ruler, pivot, labels.arrivals[chain[at]], labels.departures[chain[at - 1]], turns);
  }
  return straightened(turns, ruler.floor.mesh.tolerance / 4);
}

/** Drops the points where a route goes straight on, as it does where tiles meet. */
function straightened(turns: Route, margin: number): Route {
  const kept = [turns[0]];
  for (let at = 1; at < turns.length; at++) {
    const { x, y, hop } = turns[at];
    const before = kept[kept.length - 1];
    const after = at + 1 < turns.length && !turns[at + 1].hop ? turns[at + 1] : before;
    if (hop || gapTo(before.x, before.y, after.x, after.y, x, y) > (after === before ? 0 : margin))
      kept.push(turns[at]);
  }
  return kept;
}

/** The pieces touch the arc from outside, so they keep clear of its corner. Near other walls they are finer. */
function drawArc(ruler: Ruler, corner: Pivot, first: number, last: number, turns: Turn[]): void {
  const { radius } = ruler;
  const draw = (from: number, to: number): void => {
    const middle = (from + to) / 2;
    const tip = corner.pointAt(middle, radius / cos(middle - from));
    const fits =
      corner.isRoomy ||
      to - from < FINEST_TURN ||
      (ruler.canRun(corner.pointAt(from, radius), tip) && ruler.canRun(corner.pointAt(to, radius), tip));
    if (fits) {
      turns.push(tip);
    } else {
      draw(from, middle);
      draw(middle, to);
    }
  };
  const count = Math.max(Math.ceil((last - first) / WIDEST_TURN - 1e-6), 1);
  const step = (last - first) / count;
  for (let piece = 0; piece < count; piece++) draw(first + piece * step, first + (piece + 1) * step);
}
