import {
  checkCellPathOptions,
  copyCellPathOptions,
  type CellPath,
  type CellPathOptions,
} from '../../../core/cells/options.js';
import type { Point } from '../../../core/point.js';
import { checkPathOptions, copyPathOptions, type PathOptions } from '../../../core/space.js';
import type { Board } from '../board.js';
import type { CellRuler } from '../contracts.js';
import { PointTraveller } from './point-traveller.js';
import { Query } from './query.js';
import type { Outcome, Traveller } from './traveller.js';

/** A search that outlives its call works on a copy of the options, since the caller's objects may move on. */
export function pointTraveller<Ruler extends CellRuler>(
  board: Board<Ruler>,
  options: PathOptions,
  outlivesCall = false,
): PointTraveller<Ruler> {
  checkPathOptions(options);
  return new PointTraveller(board, outlivesCall ? copyPathOptions(options) : options);
}

export function cellTraveller(
  board: Board,
  options: CellPathOptions,
  outlivesCall = false,
): Traveller<CellPath> {
  checkCellPathOptions(options);
  return board.travellerFor(outlivesCall ? copyCellPathOptions(options) : options);
}

export function query<Result extends Outcome>(
  traveller: Traveller<Result>,
  from: Point,
  to: Point,
): Query<Result> {
  return new Query(traveller, traveller.toPlace('from', from), [traveller.toPlace('to', to)]);
}
