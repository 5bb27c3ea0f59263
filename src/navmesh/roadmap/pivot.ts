import type { Hop } from '../../core/link.js';
import { cos, sin } from '../../core/maths.js';
import type { Point } from '../../core/point.js';

const NONE: readonly number[] = [];

/**
 * A place where a path may bend. A corner of a wall is two pivots, one for each way round it, and a disc passes it
 * on a circle. All others are plain points: the ends of paths and links, and posts on the borders between costs.
 *
 * A place on a circle is an angle from `outward`, which grows in the direction of travel.
 */
export class Pivot implements Point {
  /** Its place in the roadmap, or -1 for the end of a path. It is odd only for the right hand of a corner. */
  id = -1;
  readonly x: number;
  readonly y: number;
  /** The open triangles that it looks out from. */
  readonly triangles: readonly number[];
  /** 1 if paths turn left round it, -1 if right, and 0 if it is no corner. */
  hand = 0;
  /** The same corner, passed the other way. */
  mate: Pivot = this;
  /** The direction that halves the open side of a corner. */
  outwardX = 0;
  outwardY = 0;
  /** Angles run this far each way. */
  range = 0;
  /** A little under the cosine of that. */
  leastCosine = 0;
  /** The angles at which other walls leave no room to pass, once they have been looked for. */
  stops: readonly number[] | undefined = NONE;
  /** Whether no other wall is near a corner's circle. */
  isRoomy = true;
  /** The factor of the ground in the middle of its arc. */
  factor = 1;
  /** For a post: whether the disc can stand on it, once that is known. */
  fits: boolean | undefined = undefined;
  /** The link that starts here. It is the only way on. */
  hop: Hop | undefined = undefined;
  /** Whether a link ends here. That is the only way in. */
  isLanding = false;
  /** For a post: the heading of its border. */
  border: Point | undefined = undefined;

  constructor({ x, y }: Point, triangles: readonly number[]) {
    this.x = x;
    this.y = y;
    this.triangles = triangles;
  }

  pointAt(angle: number, radius: number): Point {
    const { x, y, hand, outwardX, outwardY } = this;
    if (hand === 0 || radius === 0) return { x, y };
    const out = radius * cos(angle);
    const left = radius * hand * sin(angle);
    return { x: x + out * outwardX - left * outwardY, y: y + out * outwardY + left * outwardX };
  }

  /** Whether a disc that is free at two angles can go round from one to the other. */
  joins(angle: number, other: number): boolean {
    const stops = this.stops ?? NONE;
    for (let at = 0; at < stops.length; at++) if (stops[at] < angle !== stops[at] < other) return false;
    return true;
  }
}
