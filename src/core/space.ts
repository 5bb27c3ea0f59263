import type { Bounds } from './change-log.js';
import { checkChoice, checkFlag, checkLimit, checkNonNegative, checkObject, checkPoint } from './checks.js';
import { invalidArgument } from './errors.js';
import type { Point } from './point.js';
import { checkFactor } from './surface.js';
import type { TracedSearch } from './trace.js';
import type { Walls } from './walls.js';

/** Anything that paths can be found through. Call it, but do not implement it: it may gain members. */
export interface NavSpace {
  /** Grows with every edit. */
  readonly revision: number;
  /** A path between two points in world units, found at once. Having no route is a `status`, not an error. */
  findPath(from: Point, to: Point, options?: PathOptions): Path;
  /** The same search as `findPath`, to be run a slice at a time. */
  startSearch(from: Point, to: Point, options?: PathOptions): Search;
  /** The closest point where the unit can stand, no further than `snap` if that is given. */
  nearest(point: Point, options?: PathOptions): Point | undefined;
  /** Whether `findPath` would give the status 'found'. */
  isReachable(from: Point, to: Point, options?: PathOptions): boolean;
  /**
   * Rectangles in world units that hold every edit after a revision, and both ends of every link added or
   * removed. Undefined if the space no longer remembers that far back.
   * @internal
   */
  changesSince(revision: number): Bounds[] | undefined;
  /**
   * The walls for a unit with this radius and these area costs. A space without any keeps units to its paths.
   * @internal
   */
  wallsFor(options: PathOptions): Walls | undefined;
  /**
   * Serves `traceSearch`. A grid has none, so that a game that does not trace does not ship the code.
   * @internal
   */
  startTracedSearch?(from: Point, to: Point, options: PathOptions): TracedSearch;
}

/** A search in progress. Call it, but do not implement it: it may gain members. */
export interface Search<Result = Path> {
  /** Examines up to this many more nodes. Returns the result once there is one, and on every later call. */
  step(expansions: number): Result | undefined;
  /**
   * How many nodes it has examined so far.
   * @internal
   */
  readonly expanded: number;
  /** Frees the search's memory. An unfinished search will never give a result. */
  cancel(): void;
}

/** `auto` is the fastest exact one. `bfs` takes the fewest steps and `greedy` heads for the goal; both ignore costs. */
export type PathAlgorithm = 'auto' | 'astar' | 'dijkstra' | 'bfs' | 'greedy';

export const ALGORITHMS: readonly PathAlgorithm[] = ['auto', 'astar', 'dijkstra', 'bfs', 'greedy'];

/** The settings of one query. They are plain data, so they can be sent to a worker. */
export interface PathOptions {
  /** A disc this big can travel the whole path, though it may touch walls. Default 0. */
  radius?: number;
  /** A cost factor for each named area. Infinity makes the area a wall. */
  areaCosts?: Record<string, number>;
  /** Moves a blocked start or goal at most this far to open ground. Default 0. */
  snap?: number;
  /** With no route to the goal, goes as near to it as possible. Default false. */
  partial?: boolean;
  /** Getting this near the goal, in a straight line, is enough. Default 0. */
  stopWithin?: number;
  /** Straightens the route into runs at any angle. Default true. */
  smooth?: boolean;
  /** Default 'auto'. */
  algorithm?: PathAlgorithm;
  /** For A*: 0 is Dijkstra, 1 (the default) is exact, and w above 1 costs at most w times the best. */
  heuristicWeight?: number;
  /** Gives up on routes that cost more than this. */
  maxCost?: number;
}

/** The answer to a query. It is plain data that the caller owns. */
export interface Path {
  /** A 'partial' path ends short of the goal, and an 'unreachable' one is empty. `reason` says why. */
  status: 'found' | 'partial' | 'unreachable';
  /** Why the goal was not reached. Absent when it was. */
  reason?: 'start-blocked' | 'goal-blocked' | 'no-route' | 'max-cost';
  /** Both ends included, after snapping. Empty if unreachable. */
  points: Point[];
  /** The move from entry `index` of the path to the next is the link `id`, not a walk. */
  links: { index: number; id: number }[];
  /** Infinity if unreachable. */
  cost: number;
  /** How many nodes the search examined. */
  expanded: number;
}

export function checkSpace(space: NavSpace): void {
  if (typeof (space as Partial<NavSpace> | null | undefined)?.changesSince !== 'function') {
    throw invalidArgument('space', space, 'a space, such as a Grid');
  }
}

export const NO_OPTIONS = {};

/** The settings alone, in objects that the caller cannot change later. */
export function copyPathOptions(options: PathOptions): PathOptions {
  const { radius, snap, partial, stopWithin, smooth, algorithm, heuristicWeight, maxCost } = options;
  const areaCosts = options.areaCosts && { ...options.areaCosts };
  return { radius, areaCosts, snap, partial, stopWithin, smooth, algorithm, heuristicWeight, maxCost };
}

export function checkPathOptions(options: PathOptions): void {
  if (options === NO_OPTIONS) return;
  checkObject('options', options);
  const { radius, areaCosts, snap, stopWithin, algorithm, heuristicWeight, maxCost } = options;
  if (radius !== undefined) checkNonNegative('radius', radius);
  if (snap !== undefined) checkLimit('snap', snap);
  if (stopWithin !== undefined) checkLimit('stopWithin', stopWithin);
  if (algorithm !== undefined) checkChoice('algorithm', algorithm, ALGORITHMS);
  if (heuristicWeight !== undefined) checkNonNegative('heuristicWeight', heuristicWeight);
  if (maxCost !== undefined) checkLimit('maxCost', maxCost);
  checkFlag('partial', options.partial);
  checkFlag('smooth', options.smooth);
  if (areaCosts === undefined) return;
  checkObject('areaCosts', areaCosts);
  if (Symbol.iterator in areaCosts)
    throw invalidArgument('areaCosts', areaCosts, 'a plain object, not a Map or a list');
  for (const area in areaCosts)
    if (areaCosts[area] !== Infinity) checkFactor(`areaCosts.${area}`, areaCosts[area]);
}

export function checkTrip(from: Point, to: Point, options: PathOptions): void {
  checkPathOptions(options);
  checkPoint('from', from);
  checkPoint('to', to);
}
