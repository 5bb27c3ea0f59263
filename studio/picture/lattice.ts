import { levelCellToWorld, worldToScreen, type Box } from 'polku';
import type { Cell, Level, Point, TileLayer, ValueLayer } from 'polku';
import { boxRound, sheetOf } from '../viewport/projection.js';

/** Columns and rows, with `right` and `bottom` one past the last. */
export interface CellRange {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Where the cells of a layer or a grid lie on the sheet, whatever their layout. */
export class Lattice {
  readonly width: number;
  readonly height: number;
  /** The corners of a cell, from its centre. */
  readonly outline: readonly Point[];
  /** The centre of cell (0, 0), and the mean steps to the next column and the next row. */
  readonly first: Point;
  readonly across: Point;
  readonly down: Point;
  /** How far odd columns and odd rows are out of line. */
  readonly columnShift: Point;
  readonly rowShift: Point;
  /** The side of a square that is as large as a cell. */
  readonly cellSize: number;

  /** `centreOf` must answer for cells past the edge too. */
  constructor(size: { width: number; height: number }, centreOf: (cell: Cell) => Point, outline: Point[]) {
    this.width = size.width;
    this.height = size.height;
    this.outline = outline;
    const first = (this.first = centreOf({ x: 0, y: 0 }));
    const stepsAlong = (x: number, y: number): [Point, Point] => {
      const [next, second] = [centreOf({ x, y }), centreOf({ x: 2 * x, y: 2 * y })];
      const step = { x: (second.x - first.x) / 2, y: (second.y - first.y) / 2 };
      return [step, { x: next.x - first.x - step.x, y: next.y - first.y - step.y }];
    };
    [this.across, this.columnShift] = stepsAlong(1, 0);
    [this.down, this.rowShift] = stepsAlong(0, 1);
    this.cellSize = Math.sqrt(Math.abs(this.across.x * this.down.y - this.across.y * this.down.x));
  }

  /** Whether its cells are upright rectangles. */
  get isUpright(): boolean {
    return (
      this.outline.length === 4 &&
      this.across.y === 0 &&
      this.down.x === 0 &&
      this.outline[0].y === this.outline[1].y
    );
  }

  /** Round all of its cells. */
  get bounds(): Box {
    const ends = (count: number): number[] =>
      [0, 1, count - 2, count - 1].filter((at) => at >= 0 && at < count);
    const centres = ends(this.width).flatMap((x) => ends(this.height).map((y) => this.centreOf(x, y)));
    return boxRound(centres.flatMap(({ x, y }) => this.outline.map((to) => ({ x: x + to.x, y: y + to.y }))));
  }

  centreOf(x: number, y: number): Point {
    const { first, across, down, columnShift, rowShift } = this;
    return {
      x: first.x + x * across.x + y * down.x + (x & 1) * columnShift.x + (y & 1) * rowShift.x,
      y: first.y + x * across.y + y * down.y + (x & 1) * columnShift.y + (y & 1) * rowShift.y,
    };
  }

  /** Holds every cell that touches a box, and a few more. */
  cellsIn({ x, y, width, height }: Box): CellRange {
    const corners = [x, x + width].flatMap((atX) => [y, y + height].map((atY) => this.#placeOf(atX, atY)));
    const box = boxRound(corners);
    return {
      left: Math.max(0, Math.floor(box.x) - 1),
      top: Math.max(0, Math.floor(box.y) - 1),
      right: Math.min(this.width, Math.ceil(box.x + box.width) + 2),
      bottom: Math.min(this.height, Math.ceil(box.y + box.height) + 2),
    };
  }

  /** The step from a cell to the one beyond each side of its outline. It depends only on whether x and y are odd. */
  neighbourSteps(x: number, y: number): Cell[] {
    const own = this.centreOf(x, y);
    const steps = [-1, 0, 1].flatMap((stepX) => [-1, 0, 1].map((stepY) => ({ x: stepX, y: stepY })));
    return this.outline.map((from, side) => {
      const to = this.outline[(side + 1) % this.outline.length];
      const missOf = (step: Cell): number => {
        const centre = this.centreOf(x + step.x, y + step.y);
        return Math.hypot(centre.x - own.x - from.x - to.x, centre.y - own.y - from.y - to.y);
      };
      return steps.reduce((best, step) => (missOf(step) < missOf(best) ? step : best));
    });
  }

  /** In columns and rows, as if none were out of line. */
  #placeOf(x: number, y: number): Point {
    const { first, across, down } = this;
    const area = across.x * down.y - across.y * down.x;
    const [right, below] = [x - first.x, y - first.y];
    return { x: (right * down.y - below * down.x) / area, y: (below * across.x - right * across.y) / area };
  }
}

export function latticeOfLayer(level: Level, layer: TileLayer | ValueLayer): Lattice {
  const { cellWidth, cellHeight, offset } = layer;
  const { origin, layout } = level;
  const own = { ...level, cellWidth, cellHeight, origin: { x: origin.x + offset.x, y: origin.y + offset.y } };
  const corners =
    layout.kind === 'hexagonal'
      ? hexagonOutline(cellWidth, cellHeight, layout.side, layout.axis === 'y')
      : rectangleOutline(cellWidth, cellHeight);
  const outline = corners.map((corner) => stepOnSheet(level, corner));
  return new Lattice(layer, (cell) => worldToScreen(level, levelCellToWorld(own, cell)), outline);
}

/** What a step in the world comes to on the sheet. */
export function stepOnSheet(level: Level, step: Point): Point {
  const [from, to] = [worldToScreen(level, { x: 0, y: 0 }), worldToScreen(level, step)];
  return { x: to.x - from.x, y: to.y - from.y };
}

export function rectangleOutline(width: number, height: number): Point[] {
  return mirrored([-width, -height], [width, -height]);
}

export function hexagonOutline(width: number, height: number, side: number, isPointy: boolean): Point[] {
  return isPointy
    ? mirrored([-width, -side], [0, -height], [width, -side])
    : mirrored([-width, 0], [-side, -height], [side, -height]);
}

/** From half of the corners, at twice their distance. */
function mirrored(...corners: [number, number][]): Point[] {
  return [0.5, -0.5].flatMap((factor) => corners.map(([x, y]) => ({ x: x * factor, y: y * factor })));
}

/** The corners of a level on the sheet. Where its rows or columns jut out, it is the box round them. */
export function outlineOf(level: Level): Point[] {
  const { origin, width, height, cellWidth, cellHeight, layout } = level;
  if ('axis' in layout) return cornersOf(sheetOf(level));
  const world = { ...origin, width: width * cellWidth, height: height * cellHeight };
  return cornersOf(world).map((corner) => worldToScreen(level, corner));
}

function cornersOf({ x, y, width, height }: Box): Point[] {
  return rectangleOutline(width, height).map((step) => ({
    x: x + width / 2 + step.x,
    y: y + height / 2 + step.y,
  }));
}
