import type { Point } from './point.js';

/** Where a ray first meets something opaque. */
export interface RayHit {
  /** In world units. For a ray that starts inside a wall, it is the start. */
  point: Point;
  /** Of length 1, out of the face that was hit. For a ray that starts inside a wall, back along the ray. */
  normal: Point;
  /** From the start of the ray, in world units. */
  distance: number;
}

/** Whatever decides what can be seen: a `Grid`, a `NavMesh`, or a rule of your own. */
export interface Sight {
  /** Whether nothing blocks the view between two points in world units. Range and facing play no part. */
  hasLineOfSight(from: Point, to: Point): boolean;
}
