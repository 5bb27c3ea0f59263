import { checkPoint } from '../checks.js';
import { pulledIn, type Point } from '../point.js';

/** A ray is cut to this length, which can be squared. */
const LONGEST = 1e100;

/** Checks both ends of a ray, and gives the one to cast it to. */
export function endOfRay(from: Point, to: Point): Point {
  checkPoint('from', from);
  checkPoint('to', to);
  return pulledIn(to, from, LONGEST);
}
