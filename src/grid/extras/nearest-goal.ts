import { checkCell, checkEach, checkPoint } from '../../core/checks.js';
import type { Cell, Point } from '../../core/point.js';
import { NO_OPTIONS, type Path, type PathOptions } from '../../core/space.js';
import type { Grid } from '../grid.js';
import type { CellPath, CellPathOptions } from '../queries/options.js';
import { Query } from '../queries/query.js';
import { cellTraveller, pointTraveller } from '../queries/requests.js';
import type { Outcome, Traveller } from '../queries/traveller.js';
import { boardOf } from './board-of.js';

/** A path to one of several goals. `goalIndex` says which, and is -1 if the status is 'unreachable'. */
export type PathToNearest<Result = Path> = Result & { goalIndex: number };

/** As `grid.findPath`, to whichever goal is cheapest to reach. It is one search, however many goals there are. */
export function findPathToNearest(
  grid: Grid,
  from: Point,
  goals: readonly Point[],
  options: PathOptions = NO_OPTIONS,
): PathToNearest {
  checkEach('goals', goals, checkPoint);
  return toNearest(pointTraveller(boardOf(grid), options), from, goals);
}

/** As `grid.findCellPath`, to whichever goal is cheapest to reach. */
export function findCellPathToNearest(
  grid: Grid,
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
