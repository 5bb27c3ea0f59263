import { copyPoint, type Point } from '../../core/point.js';
import type { Path } from '../../core/space.js';
import type { Board } from '../board.js';
import { TOUCH } from '../geometry/capsule.js';
import type { Polyline } from '../geometry/polyline.js';
import { cheapestHop, type Route } from '../search/route.js';
import type { Tolls } from '../search/tolls.js';
import type { Goal, Spot } from './traveller.js';

/** Turns a route over nodes into a path in the world. The board's ruler must be set up for the unit. */
export function drawPath(
  board: Board,
  route: Route,
  tolls: Tolls,
  start: Spot,
  goal: Goal,
  smooth: boolean,
): Path {
  const { frame, sketchpad } = board;
  const { ruler, stretch, path } = sketchpad;
  const { lattice } = ruler;
  const links: Path['links'] = [];
  let cost = 0;
  path.length = stretch.length = 0;
  stretch.add(frame.column(start.point), frame.row(start.point));

  // Each round draws the turns up to the next link, or the end.
  for (let turn = 0; ;) {
    turn = addNodes(board, route, turn);
    const isLast = turn === route.length;
    const endNode = route.y(turn - 1) * lattice.width + route.x(turn - 1);
    if (isLast) addGoal(board, tolls, goal, endNode === goal.node, smooth);
    // Between two points of one cell, a detour by its centre is no route that anyone wants.
    if (smooth || route.length === 1) sketchpad.smooth(tolls);
    const hasArrived = goal.reach > 0 && stopAtReach(board, goal);
    ruler.price(stretch, tolls);
    cost += stretch.costs[stretch.length - 1] * frame.cellSize;
    for (let index = 0; index < stretch.length; index++) path.add(stretch.xs[index], stretch.ys[index]);
    if (isLast || hasArrived) break;

    links.push({ index: path.length - 1, id: route.link(turn) });
    cost +=
      cheapestHop(lattice, route.x(turn - 1), route.y(turn - 1), route.x(turn), route.y(turn))?.cost ?? 0;
    stretch.length = 0;
  }
  return { status: 'found', points: toWorld(board, path, start.point, goal.point), links, cost, expanded: 0 };
}

/** Adds every node from one turn up to the next link, and returns the turn that the link leads to. */
function addNodes({ sketchpad }: Board, route: Route, turn: number): number {
  const { stretch } = sketchpad;
  const { lattice } = sketchpad.ruler;
  const pitch = lattice.shift ? 0.5 : 1;
  do {
    const steps = route.steps(turn);
    const dx = steps > 1 ? Math.sign(route.x(turn) - route.x(turn - 1)) * pitch : 0;
    const dy = steps > 1 ? Math.sign(route.y(turn) - route.y(turn - 1)) * pitch : 0;
    const x = lattice.placeOf(route.x(turn));
    const y = lattice.placeOf(route.y(turn));
    for (let back = steps - 1; back >= 0; back--) stretch.addUnlessRepeat(x - dx * back, y - dy * back);
  } while (++turn < route.length && route.link(turn) === 0);
  return turn;
}

/** A route that stopped near enough is still aimed at the goal itself, where that can only shorten it. */
function addGoal(
  { frame, sketchpad }: Board,
  tolls: Tolls,
  goal: Goal,
  isAtGoal: boolean,
  smooth: boolean,
): void {
  const { ruler, stretch } = sketchpad;
  const last = stretch.length - 1;
  stretch.addUnlessRepeat(frame.column(goal.point), frame.row(goal.point));
  if (isAtGoal) return;
  ruler.lay(stretch, last, stretch.length - 1);
  if (!(smooth && tolls.isUniform && goal.point === goal.centre && ruler.isOpen())) stretch.length = last + 1;
}

/** Ends the stretch where it first comes within the goal's reach, if it does. */
function stopAtReach({ frame, sketchpad }: Board, goal: Goal): boolean {
  const { stretch } = sketchpad;
  const { xs, ys } = stretch;
  const reach = goal.reach / frame.cellSize;
  for (let index = 0; index < stretch.length; index++) {
    const offsetX = xs[index] - frame.column(goal.centre);
    const offsetY = ys[index] - frame.row(goal.centre);
    const excess = offsetX * offsetX + offsetY * offsetY - reach * reach;
    if (excess <= 0) {
      stretch.length = index + 1;
      return true;
    }
    if (index + 1 === stretch.length) break;
    const dx = xs[index + 1] - xs[index];
    const dy = ys[index + 1] - ys[index];
    const lengthSquared = dx * dx + dy * dy;
    const towards = -(offsetX * dx + offsetY * dy);
    // Aiming a hair inside keeps the end within reach after rounding. A miss gives NaN, which fails the test.
    const share =
      (towards - Math.sqrt(towards * towards - lengthSquared * (excess + reach * TOUCH * 1e-3))) /
      lengthSquared;
    if (share > 0 && share < 1) {
      xs[index + 1] = xs[index] + dx * share;
      ys[index + 1] = ys[index] + dy * share;
      stretch.length = index + 2;
      return true;
    }
  }
  return false;
}

/** The ends are the caller's own numbers, which a round trip through cells might not give back. */
function toWorld({ frame }: Board, { xs, ys, length }: Polyline, from: Point, to: Point): Point[] {
  const points = new Array<Point>(length);
  const last = length - 1;
  const endsAtGoal = xs[last] === frame.column(to) && ys[last] === frame.row(to);
  points[0] = copyPoint(from);
  for (let index = 1; index <= last; index++) {
    points[index] = index === last && endsAtGoal ? copyPoint(to) : frame.toWorld(xs[index], ys[index]);
  }
  return points;
}
