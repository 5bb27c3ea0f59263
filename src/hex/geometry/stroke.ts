import { TOUCH } from '../../core/cells/units.js';
import type { Tiling } from './tiling.js';

/** Rows and columns stay within this, which is far off any map, so that they are small integers. */
const FURTHEST = 1e8;

/**
 * A segment thickened by a radius, and how it lies against the hexagons of a tiling. Its inputs and outputs are
 * fields because engines allocate a box for every fraction that crosses a call.
 */
export class Stroke {
  tiling!: Tiling;
  fromX = 0;
  fromY = 0;
  toX = 0;
  toY = 0;
  radius = 0;
  /** The results of `prepare`: the rows that it may touch. */
  firstRow = 0;
  lastRow = 0;
  /** The results of `cut`: the cells of a row that it may touch. */
  firstA = 0;
  lastA = 0;

  /** Call after setting the ends and the radius. */
  prepare(): void {
    const { tip, pitch } = this.tiling;
    const reach = this.radius + 2 * TOUCH;
    this.firstRow =
      Math.max(Math.ceil((Math.min(this.fromY, this.toY) - reach - 2 * tip) / pitch), -FURTHEST) | 0;
    this.lastRow = Math.min(Math.floor((Math.max(this.fromY, this.toY) + reach) / pitch), FURTHEST) | 0;
  }

  cut(b: number): void {
    const { fromX, fromY, toX, toY, tiling } = this;
    const reach = this.radius + 2 * TOUCH;
    const top = b * tiling.pitch - reach - fromY;
    const bottom = top + 2 * (tiling.tip + reach);
    const dy = toY - fromY;
    const oneX = dy ? fromX + (toX - fromX) * Math.min(Math.max(top / dy, 0), 1) : fromX;
    const otherX = dy ? fromX + (toX - fromX) * Math.min(Math.max(bottom / dy, 0), 1) : toX;
    const first = Math.max(Math.ceil((Math.min(oneX, otherX) - reach) / tiling.half - 1), -FURTHEST) | 0;
    const last = Math.min(Math.floor((Math.max(oneX, otherX) + reach) / tiling.half + 1), FURTHEST) | 0;
    this.firstA = first + ((first ^ tiling.firstIn(b)) & 1);
    this.lastA = last - ((last ^ tiling.firstIn(b)) & 1);
  }

  /**
   * As `cut`, but only the cells between two that it does overlap. It is convex, so they are side by side.
   * False if there are none.
   */
  narrow(b: number, firstA: number, lastA: number): boolean {
    this.cut(b);
    this.firstA = Math.max(this.firstA, firstA);
    this.lastA = Math.min(this.lastA, lastA);
    while (this.firstA <= this.lastA && !this.overlaps(this.firstA, b)) this.firstA += 2;
    while (this.firstA < this.lastA && !this.overlaps(this.lastA, b)) this.lastA -= 2;
    return this.firstA <= this.lastA;
  }

  /** Whether it overlaps a cell, and does not merely touch it. */
  overlaps(a: number, b: number): boolean {
    const { half, shoulder, tip, cornerX, cornerY } = this.tiling;
    if (this.crosses(a, b, false)) return true;
    const reach = this.radius - TOUCH;
    if (reach <= 0) return false;
    const x = this.fromX - this.tiling.centreX(a);
    const y = this.fromY - this.tiling.centreY(b);
    const dx = this.toX - this.fromX;
    const dy = this.toY - this.fromY;
    const squared = dx * dx + dy * dy;
    for (let corner = 0; corner < 6; corner++) {
      const ahead = (cornerX[corner] - x) * dx + (cornerY[corner] - y) * dy;
      const share = squared ? Math.min(Math.max(ahead / squared, 0), 1) : 0;
      const gapX = x + share * dx - cornerX[corner];
      const gapY = y + share * dy - cornerY[corner];
      if (gapX * gapX + gapY * gapY < reach * reach) return true;
    }
    // Otherwise only an end can come near, and to the middle of a side. By symmetry, two sides stand for all.
    for (let end = 0; end < 2; end++) {
      const across = Math.abs(x + end * dx);
      const down = Math.abs(y + end * dy);
      if (down <= shoulder && across - half < reach) return true;
      const along = across * half + (tip - down) * (tip - shoulder);
      const isBeside = along >= 0 && along <= half * half + (tip - shoulder) * (tip - shoulder);
      if (isBeside && across * this.tiling.normalX[1] + (down - tip) * this.tiling.normalY[1] < reach)
        return true;
    }
    return false;
  }

  /**
   * Whether the centre line enters a cell: no side of the hexagon separates them, and nor does the line itself.
   * If it `feels`, then to touch the cell is enough, anywhere but at an end.
   */
  crosses(a: number, b: number, feels: boolean): boolean {
    const { half, shoulder, tip, normalX, normalY, depths } = this.tiling;
    const x = this.fromX - this.tiling.centreX(a);
    const y = this.fromY - this.tiling.centreY(b);
    const dx = this.toX - this.fromX;
    const dy = this.toY - this.fromY;
    const breadth = Math.max(tip * Math.abs(dx), half * Math.abs(dy) + shoulder * Math.abs(dx));
    const slack = (feels ? TOUCH : -TOUCH) * Math.sqrt(dx * dx + dy * dy);
    if (Math.abs(x * dy - y * dx) > breadth + slack) return false;
    for (let side = 0; side < 6; side++) {
      const start = x * normalX[side] + y * normalY[side] - depths[side];
      const end = start + dx * normalX[side] + dy * normalY[side];
      if (Math.min(start, end) >= -TOUCH && (!feels || Math.max(start, end) > TOUCH)) return false;
    }
    return true;
  }
}
