import type { Point } from './point.js';

/**
 * How sound moves through a space as it is now, in world units. Only ground that is both unwalkable and opaque is
 * a wall to it, so it crosses water and smoke. It takes no links, and ignores costs.
 */
export interface Acoustics {
  /** For each listener, the length of the shortest way round the walls, or Infinity if that is over the limit. */
  distancesFrom(source: Point, listeners: readonly Point[], limit: number): number[];
  /** How many separate walls, thick or thin, the straight line between two points passes through. */
  wallsBetween(from: Point, to: Point): number;
}
