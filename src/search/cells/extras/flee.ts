import type { CellPath, CellPathOptions } from '../../../core/cells/options.js';
import { TOUCH } from '../../../core/cells/units.js';
import { checkLimit } from '../../../core/checks.js';
import { distance, type Cell, type Point } from '../../../core/point.js';
import { NO_OPTIONS, type Path, type PathOptions } from '../../../core/space.js';
import { CLOSED } from '../../memory.js';
import type { CellGrid } from '../cell-grid.js';
import { NO_STEP, type CellFrontier } from '../contracts.js';
import { findStart, goalAt } from '../queries/ends.js';
import { ANY_NODE, nearestSpots } from '../queries/nearest.js';
import { cellTraveller, pointTraveller } from '../queries/requests.js';
import type { Outcome, Place, Spot, Traveller } from '../queries/traveller.js';
import { boardOf } from './board-of.js';
import { startFlood, whileOccupied } from './flood.js';

/** The settings of a path that mean something when there is no goal. */
export type FleeOptions<Options = PathOptions> = Omit<
  Options,
  'partial' | 'stopWithin' | 'algorithm' | 'heuristicWeight'
>;

/**
 * The cheapest way to get `safeDistance` from a threat, in a straight line, over ground that the threat could
 * not reach first at the same speed. A cornered unit gets a partial path to the furthest such ground.
 */
export function findPathAway(
  grid: CellGrid,
  from: Point,
  threat: Point,
  safeDistance: number,
  options: FleeOptions = NO_OPTIONS,
): Path {
  return flee(pointTraveller(boardOf(grid), options), from, threat, safeDistance);
}

/** As `findPathAway`, in cells. */
export function findCellPathAway(
  grid: CellGrid,
  from: Cell,
  threat: Cell,
  safeDistance: number,
  options: FleeOptions<CellPathOptions> = NO_OPTIONS,
): CellPath {
  return flee(cellTraveller(boardOf(grid), options), from, threat, safeDistance);
}

function flee<Result extends Outcome>(
  traveller: Traveller<Result>,
  from: Point,
  threat: Point,
  safeDistance: number,
): Result {
  const place = traveller.toPlace('from', from);
  const danger = traveller.toPlace('threat', threat);
  checkLimit('safeDistance', safeDistance);
  return whileOccupied(traveller, place, [danger], () => {
    const start = findStart(traveller, place);
    return start
      ? runFrom(traveller, start, danger, safeDistance / traveller.scale - TOUCH)
      : traveller.fail('start-blocked');
  });
}

function runFrom<Result extends Outcome>(
  traveller: Traveller<Result>,
  start: Spot,
  danger: Place,
  safeGap: number,
): Result {
  const { route, frontiers } = traveller.board;
  // A threat that the unit's own body would not fit beside, or that flies, sets off from the nearest ground.
  const threatNode = traveller.nodeAt(danger);
  const threatStart =
    threatNode >= 0
      ? { node: threatNode, place: danger }
      : (nearestSpots(traveller, danger, Infinity, ANY_NODE).at(0) ?? start);
  const runner = startFlood(traveller, start, traveller.options.maxCost ?? Infinity);
  const chaser = startFlood(traveller, threatStart, Infinity);
  const gapAt = (place: Place): number => traveller.distance(place, danger);
  const startGap = gapAt(start.place);
  const isAtCloseQuarters = threatStart.node === start.node && distance(start.place, threatStart.place) > 0;
  if (isAtCloseQuarters) stepAway(runner, start.place, threatStart.place);
  const record = startGap >= safeGap ? 0 : race(runner, chaser, gapAt, safeGap);
  const node = runner.memory.nodes[record];
  const place = runner.lattice.placeAt(node);
  const staysPut = record === 0 && (startGap >= safeGap || isAtCloseQuarters || gapAt(place) < safeGap);
  const end = staysPut ? start : { node, place };

  runner.trace(route, record);
  if (isAtCloseQuarters) skipFirstNode(traveller, start.place);
  const result = traveller.describe(runner.tolls, start, goalAt(end, 0), runner.limit);
  result.expanded = runner.expanded + chaser.expanded;
  if (gapAt(end.place) < safeGap) result.reason ??= runner.wasCut ? 'max-cost' : 'no-route';
  if (result.reason) result.status = 'partial';
  frontiers.give(runner);
  frontiers.give(chaser);
  return result;
}

/**
 * Floods from one node tie everywhere, so where the two share a node, their exact places settle who gets to
 * each neighbour first. A unit that would lose them all may still take the steps that do not head at the threat.
 */
function stepAway(runner: CellFrontier, from: Place, threat: Place): void {
  const { memory, lattice } = runner;
  runner.advance(1);
  const steps = [...memory.nodes.subarray(0, memory.count).keys()].filter(
    (record) => (memory.arrivals[record] & ~CLOSED) !== NO_STEP,
  );
  const lost = steps.filter((record) => {
    const place = lattice.placeAt(memory.nodes[record]);
    return distance(place, threat) < distance(place, from);
  });
  const home = lattice.placeAt(memory.nodes[0]);
  for (const record of lost) {
    const { x, y } = lattice.placeAt(memory.nodes[record]);
    const headsAtThreat = (x - home.x) * (threat.x - from.x) + (y - home.y) * (threat.y - from.y) > 0;
    if (headsAtThreat || lost.length < steps.length) memory.arrivals[record] |= CLOSED;
  }
}

/** The shared node may lie beyond the threat, so the board's route starts a step later if the unit can go there. */
function skipFirstNode(traveller: Traveller, from: Place): void {
  const { lattice, board } = traveller;
  const { xs, ys, arrivals, length } = board.route;
  if (length < 2 || arrivals[length - 2] === NO_STEP) return;
  const steps = board.route.stepsTo(length - 2);
  const x = xs[length - 1] + (xs[length - 2] - xs[length - 1]) / steps;
  const y = ys[length - 1] + (ys[length - 2] - ys[length - 1]) / steps;
  const ruler = traveller.rulerTo(lattice.placeAt(lattice.node(x, y)));
  ruler.fromX = from.x;
  ruler.fromY = from.y;
  if (!ruler.isOpen()) return;
  if (steps === 1) board.route.length--;
  const first = board.route.length - 1;
  xs[first] = x;
  ys[first] = y;
  arrivals[first] = NO_STEP;
}

/** Floods from both in step. Returns the runner's first safe record, or else its furthest from the threat. */
function race(
  runner: CellFrontier,
  chaser: CellFrontier,
  gapAt: (place: Place) => number,
  safeGap: number,
): number {
  const { memory, lattice } = runner;
  let best = 0;
  let widest = -1;
  while (widest < safeGap && nextCost(runner) < Infinity) {
    const record = memory.open.items[0];
    const node = memory.nodes[record];
    while (nextCost(chaser) < memory.costs[record] - TOUCH) chaser.advance(1);
    const chased = chaser.memory.recordOf(node);
    if (chased >= 0 && chaser.memory.arrivals[chased] & CLOSED) {
      memory.arrivals[record] |= CLOSED;
      continue;
    }
    runner.advance(1);
    const gap = gapAt(lattice.placeAt(node));
    if (gap > widest) {
      widest = gap;
      best = record;
    }
  }
  return best;
}

/** Brings the next open record of a flood to the top of its heap, and gives its cost. */
function nextCost({ memory }: CellFrontier): number {
  const { open } = memory;
  while (open.size > 0 && memory.arrivals[open.items[0]] & CLOSED) open.pop();
  return open.size > 0 ? open.priorities[0] : Infinity;
}
