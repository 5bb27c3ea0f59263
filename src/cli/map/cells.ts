import { orient2d } from 'robust-predicates';
import { between, distance } from '../../core/point.js';
import { Extent } from '../../debug/bounds.js';
import { Grid, HexGrid, WaypointGraph, type Cell, type Point, type Surface } from '../../index.js';
import { cellAt, cellCentre, type Geometry } from '../../level/cells.js';
import { NavMesh } from '../../navmesh/index.js';
import type { OpenedMap, Space } from './open.js';

/** A space with no cells is given from this many to twice as many along its longer side. */
const LEAST_CELLS = 24;

/** The cells of a saved space. */
export function geometryOf(space: Space): Geometry {
  if (space instanceof Grid) return squares(space.width, space.height, space.cellSize, space.origin);
  if (space instanceof HexGrid) {
    const { width, height, origin, hexagon, orientation, stagger } = space;
    const axis = orientation === 'flat' ? 'x' : 'y';
    const layout = { kind: 'hexagonal', side: hexagon.side, axis, index: stagger } as const;
    return { width, height, origin, cellWidth: hexagon.width, cellHeight: hexagon.height, layout };
  }
  const extent = new Extent();
  extent.add(
    space instanceof WaypointGraph ? space.waypoints() : space.polygons().flatMap(({ points }) => points),
  );
  const { x, y, width, height } = extent.toBox();
  const size = 2 ** Math.floor(Math.log2(Math.max(width, height) / LEAST_CELLS));
  const [left, top] = [Math.floor(x / size) - 1, Math.floor(y / size) - 1];
  const [right, bottom] = [Math.ceil((x + width) / size) + 1, Math.ceil((y + height) / size) + 1];
  return squares(right - left, bottom - top, size, { x: left * size, y: top * size });
}

/** The length of a cell in world units: the shorter side of an oblong one. */
export function cellLength({ cellWidth, cellHeight }: Geometry): number {
  return Math.min(cellWidth, cellHeight);
}

/** Whether a space is a grid whose cells are the map's own. Staggered, oblong and subdivided cells are not. */
export function isCellForCell(space: Space, { width, height, layout }: Geometry): space is Grid | HexGrid {
  const isGrid = space instanceof Grid || space instanceof HexGrid;
  return isGrid && layout.kind !== 'staggered' && space.width === width && space.height === height;
}

/** Looks up the ground at the centre of each of the map's own cells. */
export function groundFinder(map: OpenedMap): (cell: Cell) => Surface {
  const walls = map.walls();
  const centreOf = ({ x, y }: Cell): Point => cellCentre(map.cells, x, y);
  if (walls instanceof NavMesh) {
    const floor = floorOf(walls, map.cells);
    return ({ x, y }) => ({ walkable: floor[y * map.cells.width + x] === 1 });
  }
  const isAlike: boolean = isCellForCell(walls, map.cells);
  return (cell) => walls.getCell(isAlike ? cell : walls.cellAt(centreOf(cell)));
}

/** 1 for each cell whose centre is on a mesh's floor. To ask the mesh about each cell takes many times as long. */
function floorOf(mesh: NavMesh, geometry: Geometry): Uint8Array {
  const { width, height } = geometry;
  const floor = new Uint8Array(width * height);
  for (const { points, surface } of mesh.polygons()) {
    if (!surface.walkable) continue;
    const extent = new Extent();
    extent.add(points.map((point) => cellAt(geometry, point)));
    // One more all round takes in a stagger.
    for (let y = Math.max(0, extent.top - 1); y <= Math.min(height - 1, extent.bottom + 1); y++) {
      for (let x = Math.max(0, extent.left - 1); x <= Math.min(width - 1, extent.right + 1); x++)
        if (isInTriangle(cellCentre(geometry, x, y), points)) floor[y * width + x] = 1;
    }
  }
  return floor;
}

/** Its sides count as inside. */
function isInTriangle({ x, y }: Point, [a, b, c]: readonly Point[]): boolean {
  const sideOf = (from: Point, to: Point): number => orient2d(from.x, from.y, to.x, to.y, x, y);
  const [first, second, third] = [sideOf(a, b), sideOf(b, c), sideOf(c, a)];
  return Math.min(first, second, third) >= 0 || Math.max(first, second, third) <= 0;
}

function squares(width: number, height: number, size: number, origin: Point): Geometry {
  return { width, height, origin, cellWidth: size, cellHeight: size, layout: { kind: 'orthogonal' } };
}

/** The map's own cells that a line passes through, in order. */
export function cellsAlong(points: readonly Point[], geometry: Geometry): Cell[] {
  const cells = points.slice(0, 1).map((point) => cellAt(geometry, point));
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1], points[index]];
    const count = Math.ceil(distance(from, to) / cellLength(geometry));
    for (let step = 1; step <= count; step++) cells.push(cellAt(geometry, between(from, to, step / count)));
  }
  return withoutRepeats(cells);
}

export function withoutRepeats(cells: readonly Cell[]): Cell[] {
  return cells.filter(
    ({ x, y }, index) => index === 0 || x !== cells[index - 1].x || y !== cells[index - 1].y,
  );
}
