import { onEdge } from '../../core/cells/units.js';
import type { Point } from '../../core/point.js';
import type { Polyline } from '../../search/cells/polyline.js';

/** Where a grid lies in the world. Inside the grid, all geometry is in cells from its top left corner. */
export class Frame {
  readonly width: number;
  readonly height: number;
  readonly cellSize: number;
  readonly origin: Readonly<Point>;

  constructor(width: number, height: number, cellSize: number, { x, y }: Point) {
    this.width = width;
    this.height = height;
    this.cellSize = cellSize;
    this.origin = Object.freeze({ x, y });
  }

  /** How many cells across a point is, with the fraction. */
  column({ x }: Point): number {
    return onEdge((x - this.origin.x) / this.cellSize);
  }

  row({ y }: Point): number {
    return onEdge((y - this.origin.y) / this.cellSize);
  }

  toWorld(x: number, y: number): Point {
    return { x: this.origin.x + x * this.cellSize, y: this.origin.y + y * this.cellSize };
  }

  pointOf({ xs, ys }: Polyline, index: number): Point {
    return { x: this.origin.x + xs[index] * this.cellSize, y: this.origin.y + ys[index] * this.cellSize };
  }
}
