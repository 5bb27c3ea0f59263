import { distance, type Point } from '../../../core/point.js';
import type { Path, PathOptions } from '../../../core/space.js';
import type { Board } from '../board.js';
import type { CellRuler, Ring } from '../contracts.js';
import type { Tolls } from '../tolls.js';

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
export abstract class Traveller<
  Result extends Outcome = Outcome,
  Options extends PathOptions = PathOptions,
  Ruler extends CellRuler = CellRuler,
> {
  readonly board: Board<Ruler>;
  options: Options;
  lattice!: Ruler['lattice'];
  /** What `findStart` chose last. */
  startNode = -1;
  /** What `snap`, `stopWithin` and the like measure by. It is never less than the straight line. */
  readonly distance = distance;

  constructor(board: Board<Ruler>, options: Options) {
    this.board = board;
    this.options = options;
  }

  /** The side of a cell in the query's own units. */
  abstract readonly scale: number;
  /** In cells. */
  abstract readonly radius: number;
  /** How far, in cells, a spot can be from its node. */
  abstract readonly stray: number;

  /** The grid's ruler, set up for this unit and ending at a place. */
  rulerTo({ x, y }: Place): Ruler {
    const { ruler } = this.board.sketchpad;
    ruler.lattice = this.lattice;
    ruler.radius = this.radius;
    ruler.toX = x;
    ruler.toY = y;
    return ruler;
  }

  /** A ring as `distance` measures it. Nodes in its hole may be visited too. */
  visitRing(ring: Ring): void {
    this.lattice.visitRing(ring);
  }

  /** Turns the query's own walls on for a slice of search, and off again. */
  occupy?(isOn: boolean, from: Place, targets: readonly Place[]): void;
  /** Checks a point or cell from the caller. */
  abstract toPlace(name: string, point: Point): Place;
  /** The node that serves a place, or -1 if the unit cannot stand there. */
  abstract nodeAt(place: Place): number;
  /** Takes up the map's latest state. It may swap the lattice for another, whose nodes have the same numbers. */
  abstract refresh(): void;
  abstract setTolls(tolls: Tolls): void;
  /** The result for the board's route. A budget cuts it short where the cost would go over. */
  abstract describe(tolls: Tolls, start: Spot, goal: Goal, budget: number): Result;
  abstract fail(reason: Path['reason']): Result;
}
