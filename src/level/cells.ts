import type { Bounds } from '../core/change-log.js';
import { checkCell, checkPoint } from '../core/checks.js';
import type { Cell, Point } from '../core/point.js';
import { checkGeometry } from './check.js';
import type { TileLayer, ValueLayer } from './layers.js';
import type { Level, Stagger } from './level.js';

/** All that decides where cells lie. A level is its own; `geometryOf` gives a layer's. */
export type Geometry = Pick<Level, 'width' | 'height' | 'cellWidth' | 'cellHeight' | 'origin' | 'layout'>;

/** The centre of one of a level's own cells, in world units. */
export function levelCellToWorld(level: Level, cell: Cell): Point {
  checkGeometry(level);
  checkCell('cell', cell);
  return cellCentre(level, cell.x, cell.y);
}

/** The level's own cell at a position in the world. It may be off the map. */
export function worldToLevelCell(level: Level, point: Point): Cell {
  checkGeometry(level);
  checkPoint('point', point);
  return cellAt(level, point);
}

export function geometryOf({ origin, layout }: Geometry, layer: TileLayer | ValueLayer): Geometry {
  const { width, height, cellWidth, cellHeight, offset } = layer;
  return {
    width,
    height,
    cellWidth,
    cellHeight,
    layout,
    origin: { x: origin.x + offset.x, y: origin.y + offset.y },
  };
}

export function cellCentre({ layout, origin, cellWidth, cellHeight }: Geometry, x: number, y: number): Point {
  let [across, down] = [x, y];
  if (layout.kind === 'hexagonal') {
    if (layout.axis === 'y') {
      across += shiftOf(layout, y) / 2;
      return {
        x: origin.x + (across + 0.5) * cellWidth,
        y: origin.y + (y * (cellHeight + layout.side) + cellHeight) / 2,
      };
    }
    down += shiftOf(layout, x) / 2;
    return {
      x: origin.x + (x * (cellWidth + layout.side) + cellWidth) / 2,
      y: origin.y + (down + 0.5) * cellHeight,
    };
  }
  if (layout.kind === 'staggered') {
    // How far the diamond is from the first one on screen, in half diamonds.
    const right = layout.axis === 'y' ? 2 * x + shiftOf(layout, y) - shiftOf(layout, 0) : x;
    const below = layout.axis === 'x' ? 2 * y + shiftOf(layout, x) - shiftOf(layout, 0) : y;
    across = (below + right) / 2;
    down = (below - right) / 2;
  }
  return { x: origin.x + (across + 0.5) * cellWidth, y: origin.y + (down + 0.5) * cellHeight };
}

export function cellAt(geometry: Geometry, point: Point): Cell {
  const { layout, origin, cellWidth, cellHeight } = geometry;
  const [x, y] = [point.x - origin.x, point.y - origin.y];
  if (layout.kind === 'hexagonal') {
    if (layout.axis === 'y') return pointyCellAt(layout, cellWidth, cellHeight, x, y);
    const swapped = pointyCellAt(layout, cellHeight, cellWidth, y, x);
    return { x: swapped.y, y: swapped.x };
  }
  const [across, down] = [Math.floor(x / cellWidth) + 0, Math.floor(y / cellHeight) + 0];
  if (layout.kind !== 'staggered') return { x: across, y: down };
  const [right, below] = [across - down, across + down];
  return layout.axis === 'y'
    ? { x: (right - shiftOf(layout, below) + shiftOf(layout, 0)) / 2, y: below }
    : { x: right, y: (below - shiftOf(layout, right) + shiftOf(layout, 0)) / 2 };
}

/** The corners of a cell in world units, clockwise: six for a hexagon, and otherwise four. */
export function cellOutline(geometry: Geometry, x: number, y: number): Point[] {
  const { layout } = geometry;
  const centre = cellCentre(geometry, x, y);
  const [across, down] = [geometry.cellWidth / 2, geometry.cellHeight / 2];
  const corner = (dx: number, dy: number): Point => ({ x: centre.x + dx, y: centre.y + dy });
  const mirrored = (...half: [number, number][]): Point[] => [
    ...half.map(([dx, dy]) => corner(dx, dy)),
    ...half.map(([dx, dy]) => corner(-dx, -dy)),
  ];
  if (layout.kind !== 'hexagonal') return mirrored([-across, -down], [across, -down]);
  const side = layout.side / 2;
  return layout.axis === 'y'
    ? mirrored([-across, -side], [0, -down], [across, -side])
    : mirrored([-across, 0], [-side, -down], [side, -down]);
}

/** The box round all cells, in world units. Objects and layers with offsets can reach past a level's. */
export function worldBounds(geometry: Geometry): Bounds {
  // A stagger repeats after two cells, so the extremes are within two of a corner.
  const ends = (count: number): number[] =>
    [0, 1, count - 2, count - 1].filter((at) => at >= 0 && at < count);
  const corners = ends(geometry.height).flatMap((y) =>
    ends(geometry.width).flatMap((x) => cellOutline(geometry, x, y)),
  );
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** 1 for a row or column that is shifted by half a cell, and otherwise 0. */
function shiftOf({ index }: Stagger, line: number): number {
  return (line & 1) ^ (index === 'even' ? 1 : 0);
}

function pointyCellAt(
  layout: Stagger & { side: number },
  width: number,
  height: number,
  x: number,
  y: number,
): Cell {
  const rowHeight = (height + layout.side) / 2;
  const columnIn = (row: number): number => x / width - shiftOf(layout, row) / 2;
  let row = Math.floor(y / rowHeight);
  // The corners beside a hexagon's tip belong to the row above.
  const fromTip = Math.abs(2 * (columnIn(row) - Math.floor(columnIn(row))) - 1);
  if (y - row * rowHeight < fromTip * (height - rowHeight)) row--;
  return { x: Math.floor(columnIn(row)) + 0, y: row + 0 };
}
