import type { CellPath, CellPathOptions } from '../../../core/cells/options.js';
import { checkCell, checkEach, checkPoint } from '../../../core/checks.js';
import { distance, type Cell, type Point } from '../../../core/point.js';
import { copyPathOptions, NO_OPTIONS, type Path, type PathOptions } from '../../../core/space.js';
import type { CellGrid } from '../cell-grid.js';
import { ROUNDING } from '../contracts.js';
import { Query } from '../queries/query.js';
import { cellTraveller, pointTraveller } from '../queries/requests.js';
import type { Outcome, Traveller } from '../queries/traveller.js';
import { Tolls } from '../tolls.js';
import { boardOf } from './board-of.js';

/** How many goals may get a search of their own, after the one for them all. */
const MOST_TRIALS = 8;

/** A path to one of several goals. `goalIndex` says which, and is -1 if the status is 'unreachable'. */
export type PathToNearest<Result = Path> = Result & { goalIndex: number };

/** As `grid.findPath`, to whichever goal is cheapest to reach. It takes a few searches, however many goals there are. */
export function findPathToNearest(
  grid: CellGrid,
  from: Point,
  goals: readonly Point[],
  options: PathOptions = NO_OPTIONS,
): PathToNearest {
  checkEach('goals', goals, checkPoint);
  const traveller = pointTraveller(boardOf(grid), options);
  const path = toNearest(traveller, from, goals);
  const mayImprove = goals.length > 1 && (path.status === 'found' || path.reason === 'max-cost');
  return mayImprove ? tryRivals(traveller, from, goals, path) : path;
}

/** As `grid.findCellPath`, to whichever goal is cheapest to reach, in one search. */
export function findCellPathToNearest(
  grid: CellGrid,
  from: Cell,
  goals: readonly Cell[],
  options: CellPathOptions = NO_OPTIONS,
): PathToNearest<CellPath> {
  checkEach('goals', goals, checkCell);
  return toNearest(cellTraveller(boardOf(grid), options), from, goals);
}

function toNearest<Result extends Outcome>(
  traveller: Traveller<Result>,
  from: Point,
  goals: readonly Point[],
): PathToNearest<Result> {
  const targets = goals.map((goal) => traveller.toPlace('goals', goal));
  const query = new Query(traveller, traveller.toPlace('from', from), targets);
  return Object.assign(query.run(), { goalIndex: query.target });
}

/**
 * A search ranks goals by their routes over nodes, and smoothing can change that order. So this tries goals
 * that might still be cheaper, taking in turn the closest, which suits open ground, and the next by route.
 */
function tryRivals(
  traveller: Traveller<Path>,
  from: Point,
  goals: readonly Point[],
  best: PathToNearest,
): PathToNearest {
  const { board, options } = traveller;
  const leastCostTo = costFloor(traveller, from);
  let { expanded } = best;
  let bar = best.status === 'found' ? best.cost / ROUNDING : (options.maxCost ?? Infinity);
  const search = (indices: readonly number[], maxCost: number | undefined): PathToNearest => {
    const trial = pointTraveller(board, { ...copyPathOptions(options), partial: false, maxCost });
    const path = toNearest(
      trial,
      from,
      indices.map((index) => goals[index]),
    );
    expanded += path.expanded;
    return { ...path, goalIndex: indices[Math.max(path.goalIndex, 0)] };
  };

  let rivals = [...goals.keys()].filter((index) => leastCostTo(goals[index]) <= bar);
  rivals.sort((a, b) => distance(from, goals[a]) - distance(from, goals[b]));
  for (let trials = 0; trials < MOST_TRIALS; trials++) {
    rivals = rivals.filter((index) => leastCostTo(goals[index]) <= bar);
    if (rivals.every((index) => index === best.goalIndex && best.status === 'found')) break;
    const isByRoute = trials % 2 === 1 && rivals.length > MOST_TRIALS - trials;
    const rival = isByRoute ? search(rivals, undefined).goalIndex : rivals[0];
    // A lower limit saves work, but would change where a goal snaps to.
    const path = search([rival], options.snap ? options.maxCost : bar);
    if (path.status === 'found' && (best.status !== 'found' || path.cost < bar)) {
      best = path;
      bar = path.cost / ROUNDING;
    }
    rivals = rivals.filter((index) => index !== rival);
  }
  return { ...best, expanded };
}

/** No path is cheaper than a straight walk over the cheapest ground, to its goal or else to the closest link. */
function costFloor(traveller: Traveller, from: Point): (goal: Point) => number {
  const { cells, frame } = traveller.board;
  const { snap = 0, stopWithin = 0 } = traveller.options;
  const tolls = new Tolls(cells);
  traveller.setTolls(tolls);
  let toLink = Infinity;
  for (const [{ fromX, fromY }] of cells.hopsByCell.values()) {
    const { x, y } = traveller.lattice.placeAt(traveller.lattice.centreOf(fromX, fromY));
    toLink = Math.min(toLink, distance(from, frame.toWorld(x, y)));
  }
  return (goal) => tolls.lowest * Math.max(Math.min(distance(from, goal), toLink) - 2 * snap - stopWithin, 0);
}
