import { PLAIN, type Palette } from '../../bake/level/palette.js';
import { between, type Point } from '../../core/point.js';
import type { Surface } from '../../core/surface.js';
import type { CellGrid } from '../../search/cells/cell-grid.js';
import type { Lattice } from './lattice.js';
import type { Look } from './reader.js';
import type { Figure } from './shapes.js';
import type { Painter, Sheet } from './sheet.js';
import type { Survey } from './survey.js';

/** Gives each cell of a grid the blend of all the pieces of tiles that overlap it. */
export class CellPainter implements Painter {
  readonly #grid: CellGrid;
  readonly #palette: Palette;
  readonly #layerCount: number;
  /** For each cell, a coat for each piece on it: the surface times the count of layers, plus the layer. */
  readonly #coats: (number[] | undefined)[];
  /** Not numbers, since that of a blend may pass to another surface. */
  readonly #shown: Surface[];
  readonly #isFloor: Uint8Array;
  readonly #stale: number[] = [];

  constructor(grid: CellGrid, { sheets, palette }: Survey) {
    const count = grid.width * grid.height;
    this.#grid = grid;
    this.#palette = palette;
    this.#layerCount = sheets.length;
    this.#coats = new Array<undefined>(count).fill(undefined);
    this.#shown = new Array<Surface>(count).fill(palette.surfaces[PLAIN]);
    this.#isFloor = new Uint8Array(count);
    for (const { lattice } of sheets) {
      for (const points of lattice.floor())
        this.#forEachCell('polygon', lattice.toWorld(points), (cell) => (this.#isFloor[cell] = 1));
    }
    for (const outline of sheets.flatMap(({ lattice }) => this.#gapsRound(lattice)))
      this.#forEachCell('polygon', outline, (cell) => (this.#isFloor[cell] = 0));
    const wall = palette.numberOf({ walkable: false });
    for (let cell = 0; cell < count; cell++) if (!this.#isFloor[cell]) this.#show(cell, wall);
  }

  change(sheet: Sheet, x: number, y: number, before: Look, after: Look): void {
    const coats = this.#coats;
    this.#forEachCoat(sheet, x, y, before, (cell, coat) => coats[cell]?.splice(coats[cell].indexOf(coat), 1));
    this.#forEachCoat(
      sheet,
      x,
      y,
      after,
      (cell, coat) => (coats[cell] = coats[cell]?.concat(coat) ?? [coat]),
    );
  }

  flush(): void {
    const count = this.#layerCount;
    const byLayer = (a: number, b: number): number => (a % count) - (b % count) || a - b;
    for (const cell of this.#stale.splice(0)) {
      let surface = PLAIN;
      for (const coat of this.#coats[cell]?.sort(byLayer) ?? [])
        surface = this.#palette.blend(surface, Math.floor(coat / count));
      if (this.#palette.surfaces[surface] !== this.#shown[cell]) this.#show(cell, surface);
    }
  }

  /**
   * The places for diamonds just off a layer, where no other lies. A cell that is partly on one must be a wall, or
   * it would join two tiles that only touch at the edge of the map.
   */
  #gapsRound(lattice: Lattice): Point[][] {
    const { kind, width, height, outline } = lattice;
    const grid = this.#grid;
    const gaps: Point[][] = [];
    if (kind !== 'isometric' && kind !== 'staggered') return gaps;
    for (let y = -1; y <= height; y++) {
      for (let x = -1; x <= width; x += y < 0 || y === height ? 1 : width + 1) {
        const corners = lattice.toWorld(lattice.onTile(outline, x, y));
        const cell = grid.cellAt(between(corners[0], corners[2], 0.5));
        const isOnGrid = grid.board.cells.contains(cell.x, cell.y);
        if (!isOnGrid || !this.#isFloor[cell.y * grid.width + cell.x]) gaps.push(corners);
      }
    }
    return gaps;
  }

  #show(cell: number, surface: number): void {
    const { width } = this.#grid;
    this.#grid.setCell({ x: cell % width, y: Math.floor(cell / width) }, this.#palette.surfaces[surface]);
    this.#shown[cell] = this.#palette.surfaces[surface];
  }

  #forEachCoat(
    { lattice, order }: Sheet,
    x: number,
    y: number,
    look: Look,
    visit: (cell: number, coat: number) => void,
  ): void {
    for (const { kind, points, surface } of look) {
      this.#forEachCell(kind, lattice.toWorld(lattice.onTile(points, x, y)), (cell) => {
        if (!this.#isFloor[cell]) return;
        visit(cell, surface * this.#layerCount + order);
        this.#stale.push(cell);
      });
    }
  }

  /** It may come to a cell more than once. */
  #forEachCell(kind: Figure['kind'], points: Point[], visit: (cell: number) => void): void {
    const { board, width } = this.#grid;
    for (const { y, left, right } of board.rasterize({ kind, points }))
      for (let x = left; x <= right; x++) visit(y * width + x);
  }
}
