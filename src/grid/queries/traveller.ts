import type { Point } from '../../core/point.js';
import type { Path, PathOptions } from '../../core/space.js';
import type { Board } from '../board.js';
import type { Lattice } from '../lattice/lattice.js';
import type { Route } from '../search/route.js';
import type { Tolls } from '../search/tolls.js';

/** A place to stand, and the node from which it is a straight step away. */
export interface Spot {
  readonly node: number;
  readonly point: Point;
}

/** Reaching the spot, or any node within `reach` of the centre, ends a search. */
export interface Goal extends Spot {
  readonly centre: Point;
  readonly reach: number;
  /** Which of the query's targets this stands for. */
  readonly target: number;
}

export type Outcome = Omit<Path, 'points'>;

/**
 * The unit that a query is for. It is all that differs between cell and point queries: where the unit can
 * stand, what it pays, and the form of its answer. Its points are in the query's own units.
 */
export interface Traveller<Result extends Outcome = Outcome> {
  readonly board: Board;
  readonly options: PathOptions;
  readonly lattice: Lattice;
  /** The distance between neighbouring nodes. */
  readonly pitch: number;
  /** How far a spot can be from its node, in nodes. */
  readonly stray: number;

  /** Takes up the map's latest state. It may change the lattice, which ends any search on the old one. */
  refresh(): void;
  setTolls(tolls: Tolls): void;
  /** The `maxCost` for a route over nodes: generous when heading for a goal, strict when flooding. */
  costLimit(tolls: Tolls, start: Spot, isFlood: boolean): number;
  /** Turns the query's own walls on for a slice of search, and off again. */
  block(isOn: boolean): void;
  isBlocked(x: number, y: number): boolean;

  /** A point's place in the lattice, which need not be whole. */
  nodeX(point: Point): number;
  nodeY(point: Point): number;
  pointOf(node: number): Point;
  /** The node that serves a point, or -1 if the unit cannot stand there. */
  nodeAt(point: Point): number;
  /** Whether the step between a spot and its node is open. */
  canUse(spot: Spot): boolean;
  /** The nearest the unit gets to a point by a straight step from a node. */
  approach(node: number, point: Point): Point;

  /** A result with the status 'found'. */
  describe(route: Route, tolls: Tolls, start: Spot, goal: Goal): Result;
  fail(reason: Path['reason']): Result;
}
