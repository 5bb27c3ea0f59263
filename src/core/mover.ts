import type { Guide } from './planner.js';
import type { Point } from './point.js';
import type { Path, PathOptions } from './space.js';

/** `blocked` means that the unit has gone as near to its goal as it can. */
export type MoverStatus = 'idle' | 'planning' | 'moving' | 'arrived' | 'blocked';

/** A unit that walks to where it is told. Call it, but do not implement it: it may gain members. */
export interface Mover {
  /** A live view: copy it to keep it. */
  readonly position: Readonly<Point>;
  /** In units a second. A live view too. */
  readonly velocity: Readonly<Point>;
  /** The way it faces, in radians from -π to π, clockwise from east. */
  readonly heading: number;
  /** Its top speed, in units a second. */
  speed: number;
  /** In world units, and fixed when it is made. Its paths keep this far from walls. */
  readonly radius: number;
  /** How its last order is going. It is 'idle' before the first, and after `stop`. */
  readonly status: MoverStatus;
  /** The length of the walk that it has left. */
  readonly remainingDistance: number;
  /**
   * Whether it overlapped another unit of its crowd in the last step.
   * @internal
   */
  readonly isTangled?: boolean;
  /**
   * Whether others of its crowd have the same goal, and it is about as near to that as they can all get.
   * @internal
   */
  readonly isAmongFellows?: boolean;
  /**
   * Lets a unit of a crowd pass through the others for some seconds.
   * @internal
   */
  slipThrough?(seconds: number): void;
  /** Cheap to call every frame for a moving goal. A goal in a wall is snapped, and one out of reach approached. */
  moveTo(goal: Point, options?: PathOptions): void;
  /** Walks a path or a list of points, point by point, with a detour wherever the way to the next is shut. */
  follow(route: readonly Point[] | Path): void;
  /** Walks to the nearest goal of a flow field, which takes no search. */
  followField(field: Guide): void;
  /** Puts it somewhere else. It carries on to its goal from there. */
  setPosition(point: Point): void;
  /** Drops its order and halts at once, without braking. Its status becomes 'idle'. */
  stop(): void;
}
