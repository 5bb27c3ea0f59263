import type { Bounds } from './change-log.js';

/** An upright rectangle, by its top left corner. */
export interface Box {
  /** Its left edge. */
  x: number;
  /** Its top edge. */
  y: number;
  /** How far it reaches to the right. */
  width: number;
  /** How far it reaches down. */
  height: number;
}

export function boxOf({ left, top, right, bottom }: Bounds): Box {
  return { x: left, y: top, width: right - left, height: bottom - top };
}
