import type { CellPath, CellPathOptions } from '../core/cells/options.js';
import { matrixTiles, paintTiles, textTiles, type Tiles } from '../core/cells/tiles.js';
import type { Bounds } from '../core/change-log.js';
import { checkCell, checkPoint } from '../core/checks.js';
import type { Cell, Point } from '../core/point.js';
import type { RayHit } from '../core/sight.js';
import { NO_OPTIONS, type NavSpace, type Path, type PathOptions, type Search } from '../core/space.js';
import type { Walls } from '../core/walls.js';
import { CellGrid } from '../search/cells/cell-grid.js';
import type { SquareBoard } from './board.js';
import { GridWalls } from './grid-walls.js';
import { DIAGONALS, type Diagonals } from './lattice/moves.js';
import { ANY_NODE, nearestSpots } from './queries/nearest.js';
import { cellTraveller, pointTraveller, query } from './queries/requests.js';
import { createBoard, type GridOptions, type TileOptions } from './settings.js';
import { castRay, endOfRay, meetsOpaque } from './sight/ray.js';

/**
 * A map of square cells that can be edited at any time. Methods with `Cell` in their name work in whole cells,
 * and all others in world units.
 */
export class Grid extends CellGrid implements NavSpace {
  readonly diagonals: Diagonals;
  /** @internal */
  readonly board: SquareBoard;

  /** A grid of plain floor. */
  constructor(options: GridOptions) {
    const board = createBoard(options);
    super(board);
    this.diagonals = DIAGONALS[board.rule];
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

  cellAt(point: Point): Cell {
    checkPoint('point', point);
    return { x: Math.floor(this.board.frame.column(point)), y: Math.floor(this.board.frame.row(point)) };
  }

  cellCenter(cell: Cell): Point {
    checkCell('cell', cell);
    return this.board.frame.toWorld(cell.x + 0.5, cell.y + 0.5);
  }

  /** The best route from cell to cell, pulled into straight runs at any angle. */
  findPath(from: Point, to: Point, options: PathOptions = NO_OPTIONS): Path {
    return query(pointTraveller(this.board, options), from, to).run();
  }

  /** The cheapest route from cell to cell. A step costs its length times the factors of the cell it enters. */
  findCellPath(from: Cell, to: Cell, options: CellPathOptions = NO_OPTIONS): CellPath {
    return query(cellTraveller(this.board, options), from, to).run();
  }

  startSearch(from: Point, to: Point, options: PathOptions = NO_OPTIONS): Search {
    return query(pointTraveller(this.board, options, true), from, to);
  }

  /** The same search as `findCellPath`, to be run a slice at a time. */
  startCellSearch(from: Cell, to: Cell, options: CellPathOptions = NO_OPTIONS): Search<CellPath> {
    return query(cellTraveller(this.board, options, true), from, to);
  }

  isReachable(from: Point, to: Point, options: PathOptions = NO_OPTIONS): boolean {
    return query(pointTraveller(this.board, options), from, to).canArrive();
  }

  nearest(point: Point, options: PathOptions = NO_OPTIONS): Point | undefined {
    const traveller = pointTraveller(this.board, options);
    const place = traveller.toPlace('point', point);
    traveller.refresh();
    if (traveller.nodeAt(place) >= 0) return place.given;
    const spot = nearestSpots(traveller, place, (options.snap ?? Infinity) / this.cellSize, ANY_NODE).at(0);
    return spot && this.board.frame.toWorld(spot.place.x, spot.place.y);
  }

  /** Whether nothing opaque lies between two points. To touch it on the way, even at a corner, blocks. */
  hasLineOfSight(from: Point, to: Point): boolean {
    return !meetsOpaque(this.board, from, endOfRay(from, to));
  }

  /** The first opaque thing on the way from one point to another, if there is any. */
  raycast(from: Point, to: Point): RayHit | undefined {
    return castRay(this.board, from, endOfRay(from, to));
  }

  /** @internal */
  changesSince(revision: number): Bounds[] | undefined {
    const { frame, changes } = this.board;
    return changes.since(revision)?.map((cells) => {
      const { x: left, y: top } = frame.toWorld(cells.left, cells.top);
      const { x: right, y: bottom } = frame.toWorld(cells.right + 1, cells.bottom + 1);
      return { left, top, right, bottom };
    });
  }

  /** @internal */
  wallsFor(options: PathOptions): Walls {
    return new GridWalls(pointTraveller(this.board, options, true));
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
