import type { Point } from '../core/point.js';
import type { Path, PathOptions } from '../core/space.js';

/** A waypoint as it is now. It is a copy, and serves wherever a `Point` does. */
export interface Waypoint extends Point {
  id: string;
  tags: string[];
}

/** The settings of a waypoint. */
export interface WaypointOptions {
  /** Names to look it up by, such as 'shop'. */
  tags?: readonly string[];
}

/** An edge as it is now. It is a copy. */
export interface WaypointEdge {
  from: string;
  to: string;
  oneWay: boolean;
  /** The cost that it was given, or else its length. */
  cost: number;
  area: string | undefined;
  isOpen: boolean;
}

/** The settings of an edge. */
export interface WaypointEdgeOptions {
  /** Default false. */
  oneWay?: boolean;
  /** What travelling the whole edge costs. Default: its length, which follows its ends when they move. */
  cost?: number;
  /** A name that a query's `areaCosts` can price or forbid. */
  area?: string;
  /** Default true. */
  isOpen?: boolean;
}

/** The settings of a query on a waypoint graph. */
export interface RouteOptions extends PathOptions {
  /**
   * Estimates the cost still to go from a waypoint, in place of the straight line. Routes stay exact if it never
   * overestimates.
   */
  heuristic?: (waypoint: Point & { id: string }, goal: Point) => number;
}

/** A path from waypoint to waypoint. */
export interface Route extends Path {
  /** The id of each of `points`. */
  waypoints: string[];
}
