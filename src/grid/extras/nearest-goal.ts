import { checkCell, checkEach, checkPoint } from '../../core/checks.js';
import type { Cell, Point } from '../../core/point.js';
import { checkPathOptions, NO_OPTIONS, type Path, type PathOptions } from '../../core/space.js';
import type { Grid } from '../grid.js';
import { CellTraveller } from '../queries/cell-traveller.js';
import { checkCellPathOptions, type CellPath, type CellPathOptions } from '../queries/options.js';
import { PointTraveller } from '../queries/point-traveller.js';
import { Query } from '../queries/query.js';
import type { Outcome } from '../queries/traveller.js';

/** A path to one of several goals. `goalIndex` says which, and is -1 if the status is 'unreachable'. */
export type PathToNearest<Result = Path> = Result & { goalIndex: number };

/** As `grid.findPath`, to whichever goal is cheapest to reach. It is one search, however many goals there are. */
export function findPathToNearest(
  grid: Grid,
  from: Point,
  goals: readonly Point[],
  options: PathOptions = NO_OPTIONS,
): PathToNearest {
  checkPoint('from', from);
  checkEach('goals', goals, checkPoint);
  checkPathOptions(options);
  return withGoalIndex(new Query(new PointTraveller(grid.board, options), from, goals));
}

/** As `grid.findCellPath`, to whichever goal is cheapest to reach. */
export function findCellPathToNearest(
  grid: Grid,
  from: Cell,
  goals: readonly Cell[],
  options: CellPathOptions = NO_OPTIONS,
): PathToNearest<CellPath> {
  checkCell('from', from);
  checkEach('goals', goals, checkCell);
  checkCellPathOptions(options);
  return withGoalIndex(new Query(new CellTraveller(grid.board, from, goals, options), from, goals));
}

function withGoalIndex<Result extends Outcome>(query: Query<Result>): PathToNearest<Result> {
  return Object.assign(query.run(), { goalIndex: query.target });
}
