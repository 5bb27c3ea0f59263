/**
 * A segment thickened by a radius, cut into rows of cells. Its inputs and outputs are fields because engines
 * allocate a box for every fraction that crosses a call, and smoothing makes thousands of these calls.
 */
export class Capsule {
  fromX = 0;
  fromY = 0;
  toX = 0;
  toY = 0;
  radius = 0;
  /** How much of each side of a cell to ignore. */
  inset = 0;
  /** The results of `prepare`. */
  firstRow = 0;
  lastRow = 0;
  /** The results of `cut`. */
  firstColumn = 0;
  lastColumn = 0;
  /** How far past a row's edge the centre line is when the capsule's side crosses that edge. */
  private lead = 0;
  private slope = 0;

  /** Call after setting the ends and the radius. */
  prepare(): void {
    const { fromX, fromY, toX, toY, radius } = this;
    const dx = toX - fromX;
    const dy = toY - fromY;
    this.firstRow = Math.floor(Math.min(fromY, toY) - radius);
    this.lastRow = Math.floor(Math.max(fromY, toY) + radius);
    this.slope = dy ? dx / dy : 0;
    this.lead = dy ? (radius * Math.abs(dx)) / Math.sqrt(dx * dx + dy * dy) : 0;
  }

  /** Finds the capsule's columns within a row. False if it misses the row. */
  cut(row: number): boolean {
    const { fromX, fromY, toX, toY, radius, inset } = this;
    const top = row + inset;
    const bottom = row + 1 - inset;
    const highest = Math.min(fromY, toY);
    const lowest = Math.max(fromY, toY);
    if (highest - radius > bottom || lowest + radius < top) return false;
    // The two discs along the segment that reach furthest each way within the row.
    const upperY = Math.min(Math.max(top - this.lead, highest), lowest);
    const lowerY = Math.min(Math.max(bottom + this.lead, highest), lowest);
    const upperX = (fromY > toY ? toX : fromX) + (upperY - highest) * this.slope;
    const lowerX = (fromY > toY ? fromX : toX) + (lowerY - lowest) * this.slope;
    const upperGap = Math.max(top - upperY, upperY - bottom, 0);
    const lowerGap = Math.max(top - lowerY, lowerY - bottom, 0);
    const upperReach = Math.sqrt(Math.max(radius * radius - upperGap * upperGap, 0));
    const lowerReach = Math.sqrt(Math.max(radius * radius - lowerGap * lowerGap, 0));
    this.firstColumn = Math.floor(Math.min(upperX - upperReach, lowerX - lowerReach) + inset);
    this.lastColumn = Math.floor(Math.max(upperX + upperReach, lowerX + lowerReach) - inset);
    return true;
  }
}
