import { TOUCH } from '../../../core/cells/units.js';
import type { Point } from '../../../core/point.js';
import type { Path } from '../../../core/space.js';
import type { Board } from '../board.js';
import { NO_STEP } from '../contracts.js';
import type { Polyline } from '../polyline.js';
import { lay, price } from '../ruling.js';
import type { Tolls } from '../tolls.js';
import type { Goal, Spot } from './traveller.js';

/** Turns the board's route into a path in the world. The board's ruler must be set up for the unit. */
export function drawPath(
  board: Board,
  tolls: Tolls,
  start: Spot,
  goal: Goal,
  smooth: boolean,
  budget: number,
): Path {
  const { frame, sketchpad, route } = board;
  const { ruler, stretch, path } = sketchpad;
  const { lattice } = ruler;
  const links: Path['links'] = [];
  let cost = 0;
  let isCut = false;
  path.length = stretch.length = 0;
  stretch.add(start.place.x, start.place.y);

  // Each round draws the nodes up to the next link, or the end.
  for (let turn = route.length - 1; ; stretch.length = 0) {
    do ruler.addRun(route, turn, stretch);
    while (--turn >= 0 && route.arrivals[turn] !== NO_STEP);
    const hop = turn >= 0 ? route.hopTo(lattice, turn) : undefined;
    if (!hop) addGoal(board, goal, smooth);
    // Between two points of one cell, a detour by its centre is no route that anyone wants.
    if (route.length === 1) sketchpad.smooth(tolls);
    if (budget < Infinity) {
      price(ruler, stretch, tolls);
      for (; cost + stretch.cost * frame.cellSize > budget; stretch.length--) isCut = true;
      isCut ||= cost + stretch.cost * frame.cellSize + (hop?.cost ?? 0) > budget;
    }
    if (smooth) sketchpad.smooth(tolls);
    const hasArrived = goal.reach > 0 && stopAtReach(stretch, goal);
    price(ruler, stretch, tolls);
    cost += stretch.cost * frame.cellSize;
    for (let index = 0; index < stretch.length; index++) {
      path.xs[path.length] = stretch.xs[index];
      path.ys[path.length++] = stretch.ys[index];
    }
    if (hasArrived) isCut = false;
    if (!hop || hasArrived || isCut) break;
    links.push({ index: path.length - 1, id: hop.id });
    cost += hop.cost;
  }

  const points = new Array<Point>(path.length);
  for (let index = 0; index < path.length; index++) {
    const end = index === 0 ? start.place : goal.place;
    const isEnd =
      index % (path.length - 1 || 1) === 0 && path.xs[index] === end.x && path.ys[index] === end.y;
    points[index] = (isEnd && end.given) || frame.pointOf(path, index);
  }
  const result: Path = { status: 'found', points, links, cost, expanded: 0 };
  if (isCut) result.reason = 'max-cost';
  return result;
}

/** A route that stopped near enough is still aimed at the goal itself, where that can only shorten it. */
function addGoal({ sketchpad, route }: Board, goal: Goal, smooth: boolean): void {
  const { ruler, stretch } = sketchpad;
  const { lattice } = ruler;
  const { length } = stretch;
  stretch.addIfNew(goal.place.x, goal.place.y);
  if (lattice.node(route.xs[0], route.ys[0]) === goal.node) return;
  lay(ruler, stretch, length - 1, stretch.length - 1);
  if (!(smooth && lattice.seamCount === 0 && goal.place === goal.centre && ruler.isOpen()))
    stretch.length = length;
}

/** Ends the stretch where it first comes within the goal's reach, if it does. */
function stopAtReach(stretch: Polyline, { centre, reach }: Goal): boolean {
  const { xs, ys } = stretch;
  for (let index = 0; index < stretch.length; index++) {
    const offsetX = xs[index] - centre.x;
    const offsetY = ys[index] - centre.y;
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
    const inside = Math.sqrt(towards * towards - lengthSquared * (excess + reach * TOUCH * 1e-3));
    const share = (towards - inside) / lengthSquared;
    if (share > 0 && share < 1) {
      stretch.length = index + 1;
      stretch.add(xs[index] + dx * share, ys[index] + dy * share);
      return true;
    }
  }
  return false;
}
