import { clamp } from '../../core/maths.js';

/** In cells. Shapes that overlap by less than this merely touch, whatever rounding did to them. */
export const TOUCH = 1e-9;

/**
 * A segment thickened by a radius, cut into rows. Its inputs and outputs are fields because engines allocate
 * a box for every fraction that crosses a call, and smoothing makes thousands of these calls.
 */
export class Capsule {
  fromX = 0;
  fromY = 0;
  toX = 0;
  toY = 0;
  radius = 0;
  /** How much of each row's top and bottom to ignore. */
  inset = 0;
  /** The extent found by `cut`. */
  left = 0;
  right = 0;
  #slope = 0;
  /** How far past a row's edge the centre line is when the capsule's side crosses that edge. */
  #lead = 0;

  get firstRow(): number {
    return Math.floor(this.fromY - this.radius);
  }

  get lastRow(): number {
    return Math.floor(this.toY + this.radius);
  }

  /** Call after setting the ends, which this puts in order from top to bottom. */
  prepare(): void {
    const { fromX, fromY, toX, toY } = this;
    if (fromY > toY) {
      this.fromX = toX;
      this.fromY = toY;
      this.toX = fromX;
      this.toY = fromY;
    }
    const dx = this.toX - this.fromX;
    const dy = this.toY - this.fromY;
    this.#slope = dy > 0 ? dx / dy : 0;
    this.#lead = dy > 0 ? (this.radius * Math.abs(dx)) / Math.sqrt(dx * dx + dy * dy) : 0;
  }

  /** Sets `left` and `right` to the capsule's extent within a row. False if it misses the row. */
  cut(row: number): boolean {
    const { fromX, fromY, toX, toY, radius } = this;
    const top = row + this.inset;
    const bottom = row + 1 - this.inset;
    if (fromY - radius > bottom || toY + radius < top) return false;
    // The two discs along the segment that reach furthest each way within the row.
    const upperY = clamp(top - this.#lead, fromY, toY);
    const lowerY = clamp(bottom + this.#lead, fromY, toY);
    const upperX = fromX + (upperY - fromY) * this.#slope;
    const lowerX = toX + (lowerY - toY) * this.#slope;
    const upperGap = Math.max(top - upperY, upperY - bottom, 0);
    const lowerGap = Math.max(top - lowerY, lowerY - bottom, 0);
    const upperReach = Math.sqrt(Math.max(radius * radius - upperGap * upperGap, 0));
    const lowerReach = Math.sqrt(Math.max(radius * radius - lowerGap * lowerGap, 0));
    this.left = Math.min(upperX - upperReach, lowerX - lowerReach);
    this.right = Math.max(upperX + upperReach, lowerX + lowerReach);
    return true;
  }
}
