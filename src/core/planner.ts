import type { Point } from './point.js';
import type { NavSpace, Path, PathOptions } from './space.js';

/** Finds paths for movers a little later: a `PathQueue` or a worker pool. Pass it on, but do not implement it. */
export interface Planner {
  /** The space that it searches. Only movers in this very space can use it. */
  readonly space: NavSpace;
  /**
   * Calls back once, and never before it has returned, unless cancelled first. The path was open at some
   * revision since the call. There is none if the planner has failed or closed.
   * @internal
   */
  plan(from: Point, to: Point, options: PathOptions, onPath: (path: Path | undefined) => void): Cancellable;
}

export interface Cancellable {
  cancel(): void;
}

/** Knows the way to its own goals from anywhere, as a flow field does. Pass it on, but do not implement it. */
export interface Guide {
  /** The space that it leads through. Only movers in this very space can follow it. */
  readonly space: NavSpace;
  /**
   * The radius and the area costs that it was made for.
   * @internal
   */
  readonly options: PathOptions;
  /** The way from a point to the nearest goal. */
  pathFrom(from: Point): Path;
}
