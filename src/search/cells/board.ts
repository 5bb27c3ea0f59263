import { Cells, type Hop } from '../../core/cells/cells.js';
import { Obstacles } from '../../core/cells/obstacles.js';
import type { Span } from '../../core/cells/spans.js';
import { ChangeLog } from '../../core/change-log.js';
import type { Point } from '../../core/point.js';
import type { Shape } from '../../core/shape.js';

/** Where a grid lies in the world. Inside the grid, all geometry is in cells. */
export interface Frame {
  readonly cellSize: number;
  readonly origin: Readonly<Point>;
}

/** The inside of a grid: its map, what is derived from the map, and scratch space for queries. */
export abstract class Board {
  abstract readonly frame: Frame;
  readonly cells: Cells;
  readonly obstacles: Obstacles;
  readonly hopsByLink = new Map<number, readonly Hop[]>();
  /** Of the latest obstacle or link. */
  lastId = 0;
  readonly changes: ChangeLog;

  constructor(width: number, height: number) {
    this.cells = new Cells(width, height);
    this.obstacles = new Obstacles(this.cells);
    // A longer log for a larger map keeps the rebuild after an overflow cheap for each edit.
    this.changes = new ChangeLog(256 + ((width * height) >> 8));
  }

  /** The cells that a shape overlaps. */
  abstract rasterize(shape: Shape): Span[];
}
