import type { Acoustics } from '../core/acoustics.js';
import { endOfRay } from '../core/cells/ray.js';
import { matrixTiles, paintTiles, textTiles, type Tiles } from '../core/cells/tiles.js';
import type { Bounds } from '../core/change-log.js';
import { checkCell, checkObject, checkPoint, checkText } from '../core/checks.js';
import type { Cell, Point } from '../core/point.js';
import type { RayHit } from '../core/sight.js';
import { NO_OPTIONS } from '../core/space.js';
import { CellGrid } from '../search/cells/cell-grid.js';
import { HexBoard } from './board.js';
import { STEP_A, STEP_B, stepsOver } from './geometry/tiling.js';
import { settingsOf, type Hexagon, type HexGridOptions, type HexGridLegendOptions } from './settings.js';
import { Rays } from './sight/ray.js';
import { HexAcoustics } from './sound/acoustics.js';

/**
 * A map of hexagons that can be edited at any time, with cells numbered as Tiled numbers them. Methods with `Cell`
 * in their name work in whole cells, and all others in world units.
 */
export class HexGrid extends CellGrid {
  /** Pointy hexagons lie in rows, and flat ones in columns. */
  readonly orientation: 'pointy' | 'flat';
  /** Which rows are half a cell further right, or which columns half a cell further down. */
  readonly stagger: 'odd' | 'even';
  /** The size of one cell in world units, also when the grid was made with a `cellSize`. */
  readonly hexagon: Readonly<Hexagon>;
  /** @internal */
  readonly board: HexBoard;
  #acoustics: Acoustics | undefined;
  readonly #rays: Rays;

  /** A grid of plain floor. */
  constructor(options: HexGridOptions) {
    const settings = settingsOf(options);
    const board = new HexBoard(settings);
    super(board);
    this.orientation = settings.orientation;
    this.stagger = settings.stagger;
    this.hexagon = settings.hexagon;
    this.board = board;
    this.#rays = new Rays(board);
  }

  /** One line a row, as for a `Grid`. Spaces may set the cells apart, so that the rows look staggered. */
  static fromText(text: string, options: HexGridLegendOptions = NO_OPTIONS): HexGrid {
    checkText('text', text);
    checkObject('options', options);
    return fromTiles(textTiles(options.legend?.[' '] ? text : text.replaceAll(' ', ''), options), options);
  }

  /** From `rows[y][x]`, where 0 is floor and any other number is a wall. */
  static fromMatrix(rows: readonly ArrayLike<number>[], options: HexGridLegendOptions = NO_OPTIONS): HexGrid {
    return fromTiles(matrixTiles(rows, options), options);
  }

  cellAt(point: Point): Cell {
    checkPoint('point', point);
    const { frame } = this.board;
    const { tiling } = frame;
    tiling.locate(frame.column(point), frame.row(point));
    return tiling.cellOf(tiling.a, tiling.b);
  }

  cellCenter(cell: Cell): Point {
    return this.board.frame.centreOf(...this.#doubled('cell', cell));
  }

  /** The six corners of a cell in world units, clockwise. */
  cellCorners(cell: Cell): Point[] {
    const [a, b] = this.#doubled('cell', cell);
    const corners = STEP_A.map((_, corner) => this.board.frame.cornerOf(a, b, corner));
    return this.orientation === 'flat' ? corners.reverse() : corners;
  }

  /** The cells of the map that share a side with one, walls included. They go clockwise from the right. */
  cellNeighbors(cell: Cell): Cell[] {
    const [a, b] = this.#doubled('cell', cell);
    const { frame, cells } = this.board;
    return STEP_A.map((_, turn) => {
      const step = frame.tiling.isFlat ? (7 - turn) % 6 : turn;
      return frame.tiling.cellOf(a + STEP_A[step], b + STEP_B[step]);
    }).filter(({ x, y }) => cells.contains(x, y));
  }

  /** How many steps apart two cells are, if nothing is in the way. */
  cellDistance(from: Cell, to: Cell): number {
    const [fromA, fromB] = this.#doubled('from', from);
    const [toA, toB] = this.#doubled('to', to);
    return stepsOver(toA - fromA, toB - fromB);
  }

  /**
   * The straightest chain of neighbours between two cells, both included, whatever is in the way. Swapping the
   * ends only reverses it.
   */
  cellLine(from: Cell, to: Cell): Cell[] {
    checkCell('from', from);
    checkCell('to', to);
    return this.board.cellLine(from, to);
  }

  hasLineOfSight(from: Point, to: Point): boolean {
    return this.#rays.isClear(from, endOfRay(from, to));
  }

  raycast(from: Point, to: Point): RayHit | undefined {
    return this.#rays.cast(from, endOfRay(from, to));
  }

  /** @internal */
  get acoustics(): Acoustics {
    return (this.#acoustics ??= new HexAcoustics(this.board));
  }

  /** @internal */
  changesSince(revision: number): Bounds[] | undefined {
    const { width, height } = this.hexagon;
    // Half a cell more takes in the staggered rows or columns.
    const [across, down] = this.orientation === 'flat' ? [width / 2, height] : [width, height / 2];
    return this.board.changes.since(revision)?.map((cells) => {
      const first = this.cellCenter({ x: cells.left, y: cells.top });
      const last = this.cellCenter({ x: cells.right, y: cells.bottom });
      return { left: first.x - across, top: first.y - down, right: last.x + across, bottom: last.y + down };
    });
  }

  #doubled(name: string, cell: Cell): [a: number, b: number] {
    checkCell(name, cell);
    const { tiling } = this.board.frame;
    return [tiling.aOf(cell.x, cell.y), tiling.bOf(cell.x, cell.y)];
  }
}

function fromTiles<Tile>(tiles: Tiles<Tile>, options: HexGridLegendOptions): HexGrid {
  const grid = new HexGrid({ ...options, width: tiles.rows[0].length, height: tiles.rows.length });
  paintTiles(grid.board.cells, tiles);
  return grid;
}
