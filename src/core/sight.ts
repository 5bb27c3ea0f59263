import type { Point } from './point.js';

/** Where a ray first meets something opaque. */
export interface RayHit {
  point: Point;
  /** Of length 1, out of the face that was hit. For a ray that starts inside a wall, back along the ray. */
  normal: Point;
  /** From the start of the ray. */
  distance: number;
}

/** Whatever decides what can be seen: a `Grid`, a `NavMesh`, or a rule of your own. */
export interface Sight {
  hasLineOfSight(from: Point, to: Point): boolean;
}
