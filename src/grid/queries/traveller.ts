import type { Point } from '../../core/point.js';
import type { Path, PathOptions } from '../../core/space.js';
import type { Board } from '../board.js';
import type { Ruler } from '../geometry/ruler.js';
import { findAnchor } from '../geometry/standing.js';
import type { Lattice } from '../lattice/lattice.js';
import type { Tolls } from '../search/tolls.js';

/** A position in cells from the grid's corner. */
export interface Place extends Point {
  /** The caller's own numbers for it, which a round trip through cells might not give back. */
  readonly given?: Point;
}

/** A place to stand, and the node from which it is a straight step away. */
export interface Spot {
  readonly node: number;
  readonly place: Place;
}

/** Reaching the spot, or any node within `reach` cells of the centre, ends a search. */
export interface Goal extends Spot {
  readonly centre: Place;
  readonly reach: number;
  /** Which of the query's targets this stands for. */
  readonly target: number;
}

export type Outcome = Omit<Path, 'points'>;

/**
 * The unit that a query is for. It is all that differs between cell and point queries: where the unit can
 * stand, what it pays, and the form of its answer.
 */
export abstract class Traveller<Result extends Outcome = Outcome, Options extends PathOptions = PathOptions> {
  readonly board: Board;
  readonly options: Options;
  lattice!: Lattice;
  /** The side of a cell in the query's own units. */
  scale = 1;
  /** In cells. */
  radius = 0;
  /** How far, in cells, a spot can be from its node. */
  stray = 0;

  constructor(board: Board, options: Options) {
    this.board = board;
    this.options = options;
  }

  /** The grid's ruler, set up for this unit and ending at a place. */
  rulerTo({ x, y }: Place): Ruler {
    const { ruler } = this.board.sketchpad;
    ruler.lattice = this.lattice;
    ruler.radius = this.radius;
    ruler.toX = x;
    ruler.toY = y;
    return ruler;
  }

  /** The node that serves a place, or -1 if the unit cannot stand there. */
  nodeAt(place: Place): number {
    return findAnchor(this.rulerTo(place));
  }

  /** Turns the query's own walls on for a slice of search, and off again. */
  occupy?(isOn: boolean, from: Place, targets: readonly Place[]): void;
  /** Checks a point or cell from the caller. */
  abstract toPlace(name: string, point: Point): Place;
  /** Takes up the map's latest state. It may change the lattice, which ends any search on the old one. */
  abstract refresh(): void;
  abstract setTolls(tolls: Tolls): void;
  /** The result for the board's route. A budget cuts it short where the cost would go over. */
  abstract describe(tolls: Tolls, start: Spot, goal: Goal, budget: number): Result;
  abstract fail(reason: Path['reason']): Result;
}
