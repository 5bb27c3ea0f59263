import type { Point } from './point.js';

/** What one kind of unit meets as it moves through a space. It follows the space's edits. All in world units. */
export interface Walls {
  /** The disc that `runCost` tests. It starts as the unit's own, and may be set smaller. */
  radius: number;
  /** The size of the space's finest detail, such as a cell. */
  readonly grain: number;
  /** Whether all the ground costs the same, with no one-way ground and no links. */
  readonly isEven: boolean;
  /** What it costs to travel straight from one point to another, or Infinity if the disc cannot. */
  runCost(from: Point, to: Point): number;
  /**
   * Writes the x and y of both ends of each wall face within range of a point, and maybe of some beyond it.
   * Returns how many numbers that was.
   */
  gather(centre: Point, range: number, faces: number[]): number;
}
