import { endOfRay } from '../core/cells/ray.js';
import { matrixTiles, paintTiles, textTiles, type Tiles } from '../core/cells/tiles.js';
import type { Bounds } from '../core/change-log.js';
import { checkCell, checkPoint } from '../core/checks.js';
import type { Cell, Point } from '../core/point.js';
import type { RayHit } from '../core/sight.js';
import { NO_OPTIONS } from '../core/space.js';
import { CellGrid } from '../search/cells/cell-grid.js';
import type { SquareBoard } from './board.js';
import { DIAGONALS, type Diagonals } from './lattice/moves.js';
import { createBoard, type GridOptions, type GridLegendOptions } from './settings.js';
import { castRay, meetsOpaque } from './sight/ray.js';

/**
 * A map of square cells that can be edited at any time. Methods with `Cell` in their name work in whole cells,
 * and all others in world units.
 */
export class Grid extends CellGrid {
  /** When a unit may step diagonally. It is fixed when the grid is made. */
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
  static fromText(text: string, options: GridLegendOptions = NO_OPTIONS): Grid {
    return fromTiles(textTiles(text, options), options);
  }

  /** From `rows[y][x]`, where 0 is floor and any other number is a wall. */
  static fromMatrix(rows: readonly ArrayLike<number>[], options: GridLegendOptions = NO_OPTIONS): Grid {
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

  hasLineOfSight(from: Point, to: Point): boolean {
    return !meetsOpaque(this.board, from, endOfRay(from, to));
  }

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
}

function fromTiles<Tile>(tiles: Tiles<Tile>, { cellSize, origin, diagonals }: GridLegendOptions): Grid {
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
