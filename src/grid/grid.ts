import { checkCell, checkFlag, checkNonNegative, checkObject, checkPoint } from '../core/checks.js';
import { describe, PolkuError } from '../core/errors.js';
import { copyPoint, type Cell, type Point } from '../core/point.js';
import { checkShape, type Shape } from '../core/shape.js';
import {
  checkPathOptions,
  NO_OPTIONS,
  type NavSpace,
  type Path,
  type PathOptions,
  type Search,
} from '../core/space.js';
import { checkSurface, type Surface } from '../core/surface.js';
import type { Board } from './board.js';
import { boundsOf, rasterize, type Span } from './geometry/raster.js';
import type { Diagonals } from './lattice/moves.js';
import type { Hop } from './map/links.js';
import type { Obstacle } from './map/obstacles.js';
import { nearestSpots } from './queries/nearest.js';
import type { CellPath, CellPathOptions } from './queries/options.js';
import { PointTraveller } from './queries/point-traveller.js';
import { cellQuery, pointQuery } from './queries/requests.js';
import { createBoard, type GridOptions } from './settings.js';
import { matrixTiles, paintTiles, textTiles, type TileOptions, type Tiles } from './tiles.js';

/** The settings of a link. */
export interface LinkOptions {
  /** What taking the link adds to a path, whatever its length and the ground at its ends. Default 0. */
  cost?: number;
  /** Default false. */
  oneWay?: boolean;
}

/**
 * A map of square cells that can be edited at any time. Methods with `Cell` in their name work in whole cells,
 * and all others in world units.
 */
export class Grid implements NavSpace {
  readonly width: number;
  readonly height: number;
  readonly cellSize: number;
  readonly origin: Readonly<Point>;
  readonly diagonals: Diagonals;
  /** @internal */
  readonly board: Board;

  /** A grid of plain floor. */
  constructor(options: GridOptions) {
    const board = createBoard(options);
    this.width = board.frame.width;
    this.height = board.frame.height;
    this.cellSize = board.frame.cellSize;
    this.origin = board.frame.origin;
    this.diagonals = board.diagonals;
    this.board = board;
  }

  /** One line a row. `#` is a wall; `.`, `S` and `G` are floor; `>`, `v`, `<` and `^` are one-way cells. */
  static fromText(text: string, options: TileOptions = NO_OPTIONS): Grid {
    return fromTiles(textTiles(text, options), options);
  }

  /** From `rows[y][x]`, where 0 is floor and any other number is a wall. */
  static fromMatrix(rows: readonly ArrayLike<number>[], options: TileOptions = NO_OPTIONS): Grid {
    return fromTiles(matrixTiles(rows, options), options);
  }

  get revision(): number {
    return this.board.changes.revision;
  }

  /** The cell that holds a point. It may be off the map. */
  cellAt(point: Point): Cell {
    checkPoint('point', point);
    return { x: Math.floor(this.board.frame.column(point)), y: Math.floor(this.board.frame.row(point)) };
  }

  /** The middle of a cell, in world units. */
  cellCenter(cell: Cell): Point {
    checkCell('cell', cell);
    return this.board.frame.toWorld(cell.x + 0.5, cell.y + 0.5);
  }

  /** The surface that searches see, obstacles included. All that is off the map is wall. */
  getCell(cell: Cell): Surface {
    checkCell('cell', cell);
    const { cells } = this.board;
    const isInside = cells.contains(cell.x, cell.y);
    return cells.decode(
      isInside ? cells.read(cell.y * this.width + cell.x) : cells.encode({ walkable: false }),
    );
  }

  /** Replaces the ground itself, under any obstacles. Whatever the surface leaves out takes its default. */
  setCell(cell: Cell, surface: Surface): void {
    checkInside(this, 'cell', cell);
    checkSurface('surface', surface);
    const { cells, obstacles, changes } = this.board;
    obstacles.setGround(cell.x | 0, cell.y | 0, cells.encode(surface));
    changes.beginEdit();
    touchCell(this.board, cell.x, cell.y);
  }

  /**
   * Lays a surface over every cell that a shape overlaps, and returns the obstacle's id. It is a wall unless
   * the surface says `walkable` or gives it something else to do, such as a cost. It never opens a wall.
   */
  addObstacle(shape: Shape, surface: Surface = NO_OPTIONS): number {
    checkShape('shape', shape);
    checkSurface('surface', surface);
    const { cells, obstacles, frame } = this.board;
    const { costFactor, area, oneWay, opaque } = surface;
    const walkable = surface.walkable ?? ((costFactor ?? area ?? oneWay) !== undefined || opaque === true);
    const obstacle = obstacles.create(cells.encode({ walkable, opaque, costFactor, area, oneWay }));
    place(this.board, obstacle, rasterize(shape, frame));
    return obstacle.id;
  }

  /** Gives an obstacle a new shape or place. */
  moveObstacle(id: number, shape: Shape): void {
    checkShape('shape', shape);
    place(this.board, obstacleOf(this.board, id), rasterize(shape, this.board.frame));
  }

  /** Takes an obstacle away, which restores what was under it. */
  removeObstacle(id: number): void {
    place(this.board, obstacleOf(this.board, id), []);
    this.board.obstacles.byId.delete(id);
  }

  /** Joins any two cells, as a teleporter or stairs would, and returns the link's id. */
  addCellLink(from: Cell, to: Cell, options: LinkOptions = NO_OPTIONS): number {
    checkInside(this, 'from', from);
    checkInside(this, 'to', to);
    checkObject('options', options);
    const { cost = 0, oneWay = false } = options;
    checkNonNegative('cost', cost);
    checkFlag('oneWay', oneWay);
    const hop = this.board.links.add(from.x | 0, from.y | 0, to.x | 0, to.y | 0, cost, oneWay);
    touchLink(this.board, hop);
    return hop.id;
  }

  removeLink(id: number): void {
    const hop = this.board.links.remove(id);
    if (!hop) throw unknownId('link', id);
    touchLink(this.board, hop);
  }

  /** The best route from cell to cell, pulled into straight runs at any angle. */
  findPath(from: Point, to: Point, options: PathOptions = NO_OPTIONS): Path {
    return pointQuery(this.board, from, to, options, false).run();
  }

  /** The cheapest route from cell to cell. A step costs its length times the factors of the cell it enters. */
  findCellPath(from: Cell, to: Cell, options: CellPathOptions = NO_OPTIONS): CellPath {
    return cellQuery(this.board, from, to, options, false).run();
  }

  startSearch(from: Point, to: Point, options: PathOptions = NO_OPTIONS): Search {
    return pointQuery(this.board, from, to, options, true);
  }

  /** The same search as `findCellPath`, to be run a slice at a time. */
  startCellSearch(from: Cell, to: Cell, options: CellPathOptions = NO_OPTIONS): Search<CellPath> {
    return cellQuery(this.board, from, to, options, true);
  }

  isReachable(from: Point, to: Point, options: PathOptions = NO_OPTIONS): boolean {
    return pointQuery(this.board, from, to, options, false).canArrive();
  }

  nearest(point: Point, options: PathOptions = NO_OPTIONS): Point | undefined {
    checkPoint('point', point);
    checkPathOptions(options);
    const traveller = new PointTraveller(this.board, options);
    traveller.refresh();
    if (traveller.nodeAt(point) >= 0) return copyPoint(point);
    return nearestSpots(traveller, point, options.snap ?? Infinity).at(0)?.point;
  }
}

function fromTiles<Tile>(tiles: Tiles<Tile>, { cellSize, origin, diagonals }: TileOptions): Grid {
  const grid = new Grid({
    width: tiles.rows[0].length,
    height: tiles.rows.length,
    cellSize,
    origin,
    diagonals,
  });
  paintTiles(grid.board.cells, tiles);
  return grid;
}

function checkInside({ width, height, board }: Grid, name: string, cell: Cell): void {
  checkCell(name, cell);
  if (board.cells.contains(cell.x, cell.y)) return;
  const range = `x must be 0 to ${width - 1}, and y 0 to ${height - 1}`;
  throw new PolkuError('out-of-bounds', `${name} (${cell.x}, ${cell.y}) is off the grid: ${range}.`);
}

function obstacleOf({ obstacles }: Board, id: number): Obstacle {
  const obstacle = obstacles.byId.get(id);
  if (!obstacle) throw unknownId('obstacle', id);
  return obstacle;
}

function unknownId(kind: string, id: number): PolkuError {
  return new PolkuError(
    'unknown-id',
    `This grid has no ${kind} with id ${describe(id)}. Was it removed already?`,
  );
}

function place({ obstacles, changes }: Board, obstacle: Obstacle, spans: readonly Span[]): void {
  changes.beginEdit();
  for (const touched of [obstacle.spans, spans]) if (touched.length > 0) changes.touch(boundsOf(touched));
  obstacles.place(obstacle, spans);
}

function touchLink(board: Board, hop: Hop): void {
  board.changes.beginEdit();
  touchCell(board, hop.fromX, hop.fromY);
  touchCell(board, hop.toX, hop.toY);
}

function touchCell({ changes }: Board, x: number, y: number): void {
  changes.touch({ left: x | 0, top: y | 0, right: x | 0, bottom: y | 0 });
}
