import { checkFlag, checkNonNegative, checkObject } from './checks.js';
import type { Point } from './point.js';

/** The settings of a link. */
export interface LinkOptions {
  /** What taking the link adds to a path, whatever its length and the ground at its ends. Default 0. */
  cost?: number;
  /** Default false. */
  oneWay?: boolean;
}

export function checkLinkOptions(options: LinkOptions): void {
  checkObject('options', options);
  if (options.cost !== undefined) checkNonNegative('cost', options.cost);
  checkFlag('oneWay', options.oneWay);
}

/** One direction of a link, in world units. */
export interface Hop {
  readonly id: number;
  readonly from: Point;
  readonly to: Point;
  readonly cost: number;
}
