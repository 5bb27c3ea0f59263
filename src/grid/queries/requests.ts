import {
  checkCellPathOptions,
  copyCellPathOptions,
  type CellPath,
  type CellPathOptions,
} from '../../core/cells/options.js';
import type { Point } from '../../core/point.js';
import { checkPathOptions, copyPathOptions, type Path, type PathOptions } from '../../core/space.js';
import type { SquareBoard } from '../board.js';
import { CellTraveller } from './cell-traveller.js';
import { PointTraveller } from './point-traveller.js';
import { Query } from './query.js';
import type { Outcome, Traveller } from './traveller.js';

/** A search that outlives its call works on a copy of the options, since the caller's objects may move on. */
export function pointTraveller(
  board: SquareBoard,
  options: PathOptions,
  outlivesCall = false,
): Traveller<Path> {
  checkPathOptions(options);
  return new PointTraveller(board, outlivesCall ? copyPathOptions(options) : options);
}

export function cellTraveller(
  board: SquareBoard,
  options: CellPathOptions,
  outlivesCall = false,
): Traveller<CellPath> {
  checkCellPathOptions(options);
  return new CellTraveller(board, outlivesCall ? copyCellPathOptions(options) : options);
}

export function query<Result extends Outcome>(
  traveller: Traveller<Result>,
  from: Point,
  to: Point,
): Query<Result> {
  return new Query(traveller, traveller.toPlace('from', from), [traveller.toPlace('to', to)]);
}
