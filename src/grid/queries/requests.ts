import { checkCell, checkPoint } from '../../core/checks.js';
import { copyPoint, type Cell, type Point } from '../../core/point.js';
import { checkPathOptions, type Path, type PathOptions } from '../../core/space.js';
import type { Board } from '../board.js';
import { CellTraveller } from './cell-traveller.js';
import { checkCellPathOptions, copyOptions, type CellPath, type CellPathOptions } from './options.js';
import { PointTraveller } from './point-traveller.js';
import { Query } from './query.js';

/** Checks a point query. One that outlives the call works on copies, since the caller's objects may move on. */
export function pointQuery(
  board: Board,
  from: Point,
  to: Point,
  options: PathOptions,
  outlivesCall: boolean,
): Query<Path> {
  checkPoint('from', from);
  checkPoint('to', to);
  checkPathOptions(options);
  if (outlivesCall) return pointQuery(board, copyPoint(from), copyPoint(to), copyOptions(options), false);
  return new Query(new PointTraveller(board, options), from, [to]);
}

export function cellQuery(
  board: Board,
  from: Cell,
  to: Cell,
  options: CellPathOptions,
  outlivesCall: boolean,
): Query<CellPath> {
  checkCell('from', from);
  checkCell('to', to);
  checkCellPathOptions(options);
  if (outlivesCall) return cellQuery(board, copyPoint(from), copyPoint(to), copyOptions(options), false);
  const targets = [to];
  return new Query(new CellTraveller(board, from, targets, options), from, targets);
}
