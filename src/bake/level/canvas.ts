import type { Span } from '../../core/cells/spans.js';
import type { Board } from '../../search/cells/board.js';
import { PLAIN, type Palette } from './palette.js';
import type { Piece } from './sheets.js';

/** The number of the surface in each cell of a grid of squares or hexagons, as coats are laid on. */
export class Canvas {
  readonly #surfaces: Uint32Array;
  readonly #board: Board;
  readonly #palette: Palette;

  constructor(board: Board, palette: Palette) {
    this.#surfaces = new Uint32Array(board.cells.width * board.cells.height);
    this.#board = board;
    this.#palette = palette;
  }

  paint({ shape, surface }: Piece): void {
    this.stamp(this.#board.rasterize(shape), 0, 0, surface);
  }

  /** Lays a surface on spans that are measured from cell (x, y). */
  stamp(spans: readonly Span[], x: number, y: number, surface: number): void {
    for (const span of spans) this.fill(y + span.y, x + span.left, x + span.right, surface);
  }

  /** Both ends are included. What is off the grid is left out. */
  fill(y: number, left: number, right: number, surface: number): void {
    const surfaces = this.#surfaces;
    const { width, height } = this.#board.cells;
    if (y < 0 || y >= height) return;
    const last = y * width + Math.min(right, width - 1);
    for (let cell = y * width + Math.max(left, 0); cell <= last; cell++)
      surfaces[cell] = this.#palette.blend(surfaces[cell], surface);
  }

  /** Makes what was painted the ground of the grid, which must be new. */
  finish(): void {
    const surfaces = this.#surfaces;
    const { cells } = this.#board;
    const grounds = this.#palette.surfaces.map((surface) => cells.encode(surface));
    for (let cell = 0; cell < surfaces.length; cell++) {
      if (surfaces[cell] !== PLAIN) cells.write(cell, grounds[surfaces[cell]]);
    }
  }
}
