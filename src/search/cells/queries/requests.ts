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
  const traveller = new PointTraveller(board, outlivesCall ? copyPathOptions(options) : options);
  return (board.keptAlive.pointTraveller = traveller);
}

export function cellTraveller(
  board: Board,
  options: CellPathOptions,
  outlivesCall = false,
): Traveller<CellPath> {
  checkCellPathOptions(options);
  const traveller = board.travellerFor(outlivesCall ? copyCellPathOptions(options) : options);
  return (board.keptAlive.cellTraveller = traveller);
}

export function query<Result extends Outcome>(
  traveller: Traveller<Result>,
  from: Point,
  to: Point,
): Query<Result> {
  const made = new Query(traveller, traveller.toPlace('from', from), [traveller.toPlace('to', to)]);
  return (traveller.board.keptAlive.query = made);
}
