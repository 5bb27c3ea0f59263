import type { Point } from '../core/point.js';
import type { Path, PathOptions } from '../core/space.js';

/** A waypoint as it is now. It is a copy, and serves wherever a `Point` does. */
export interface Waypoint extends Point {
  /** Unique in its graph, and never empty. Edges and routes refer to it by this. */
  id: string;
  /** Names to look it up by. Change them with `setTags`, since this is a copy. */
  tags: string[];
}

/** The settings of a waypoint. */
export interface WaypointOptions {
  /** Names to look it up by, such as 'shop'. */
  tags?: readonly string[];
}

/** An edge as it is now. It is a copy. */
export interface WaypointEdge {
  /** The id of the waypoint at one end: its start, if it is one-way. */
  from: string;
  /** The id of the waypoint at the other end, to which a one-way edge leads. */
  to: string;
  /** Whether it can be travelled only from `from` to `to`. */
  oneWay: boolean;
  /** The cost that it was given, or else its length. */
  cost: number;
  /** A name that a query's `areaCosts` can price or forbid, if it was given one. */
  area: string | undefined;
  /** No route takes a closed edge. Change it with `setEdgeOpen`. */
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
