import { checkCell, checkLimit, checkPoint } from '../../core/checks.js';
import { distance, type Cell, type Point } from '../../core/point.js';
import { checkPathOptions, NO_OPTIONS, type Path, type PathOptions } from '../../core/space.js';
import { TOUCH } from '../geometry/capsule.js';
import type { Grid } from '../grid.js';
import { CellTraveller } from '../queries/cell-traveller.js';
import { exactly, findStart } from '../queries/ends.js';
import { nearestSpots } from '../queries/nearest.js';
import { checkCellPathOptions, type CellPath, type CellPathOptions } from '../queries/options.js';
import { PointTraveller } from '../queries/point-traveller.js';
import type { Outcome, Spot, Traveller } from '../queries/traveller.js';
import type { Frontier } from '../search/frontier.js';
import { startFlood, whileBlocked } from './flood.js';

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
  grid: Grid,
  from: Point,
  threat: Point,
  safeDistance: number,
  options: FleeOptions = NO_OPTIONS,
): Path {
  checkPoint('from', from);
  checkPoint('threat', threat);
  checkPathOptions(options);
  return flee(new PointTraveller(grid.board, options), from, threat, safeDistance);
}

/** As `findPathAway`, in cells. */
export function findCellPathAway(
  grid: Grid,
  from: Cell,
  threat: Cell,
  safeDistance: number,
  options: FleeOptions<CellPathOptions> = NO_OPTIONS,
): CellPath {
  checkCell('from', from);
  checkCell('threat', threat);
  checkCellPathOptions(options);
  return flee(new CellTraveller(grid.board, from, [threat], options), from, threat, safeDistance);
}

function flee<Result extends Outcome>(
  traveller: Traveller<Result>,
  from: Point,
  threat: Point,
  safeDistance: number,
): Result {
  checkLimit('safeDistance', safeDistance);
  traveller.refresh();
  const start = findStart(traveller, from, undefined);
  if (!start) return traveller.fail('start-blocked');

  // A threat that the unit's own body would not fit beside, or that flies, sets off from the nearest ground.
  const threatStart = nearestSpots(traveller, threat, Infinity).at(0) ?? start;
  const runner = startFlood(traveller, start);
  const chaser = startFlood(traveller, threatStart);
  chaser.limit = Infinity;
  const isSafe = (point: Point): boolean => distance(point, threat) >= safeDistance - TOUCH * traveller.pitch;
  const record = isSafe(start.point)
    ? 0
    : whileBlocked(traveller, () => race(traveller, runner, chaser, threat, safeDistance));

  const node = runner.memory.nodes[record];
  const staysPut = record === 0 && (isSafe(start.point) || !isSafe(traveller.pointOf(node)));
  const end: Spot = staysPut ? start : { node, point: traveller.pointOf(node) };
  const { route, frontiers } = traveller.board;
  route.trace(runner, record);
  const result = traveller.describe(route, runner.tolls, start, exactly(end, 0));
  result.expanded = runner.expanded + chaser.expanded;
  if (!isSafe(end.point)) {
    result.status = 'partial';
    result.reason = runner.wasCut ? 'max-cost' : 'no-route';
  }
  frontiers.give(chaser);
  frontiers.give(runner);
  return result;
}

/** Floods from both in step. Returns the runner's first safe record, or else its furthest from the threat. */
function race(
  traveller: Traveller,
  runner: Frontier,
  chaser: Frontier,
  threat: Point,
  safeDistance: number,
): number {
  const { memory } = runner;
  const { width } = traveller.lattice;
  const threatX = traveller.nodeX(threat);
  const threatY = traveller.nodeY(threat);
  const safeGap = safeDistance / traveller.pitch - TOUCH;
  let best = 0;
  let widest = -1;
  while (memory.open.size > 0 && widest < safeGap) {
    const record = memory.open.top;
    const node = memory.nodes[record];
    while (chaser.memory.open.lowestPriority < memory.costs[record] - TOUCH) chaser.advance(1);
    const chased = chaser.memory.recordOf(node);
    if (chased >= 0 && !chaser.memory.open.has(chased)) {
      memory.open.pop();
      continue;
    }
    runner.advance(1);
    const dx = (node % width) - threatX;
    const dy = Math.floor(node / width) - threatY;
    const gap = Math.sqrt(dx * dx + dy * dy);
    if (gap > widest) {
      widest = gap;
      best = record;
    }
  }
  return best;
}
