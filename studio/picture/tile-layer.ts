import type { Level, Point, TileLayer, Box } from 'polku';
import { scaleOf, transformBox } from '../viewport/projection.js';
import { grown, roundedOut } from './boxes.js';
import { fillCells, LEAST_RULED_CELL, pixelsOf, ruleCells, type Easel } from './cells.js';
import { channelsOf, pack, type Colour } from './colours.js';
import { latticeOfLayer, type CellRange, type Lattice } from './lattice.js';
import { Mosaic, Stamp } from './mosaic.js';
import { areaOf, blankContext, canvasOf, cover } from './patch.js';
import { placementOf, smoothFor, type Size, type Sprite, type Sprites } from './sprites.js';

/** In pixels. A smaller cell is drawn in the mean colour of its tile. */
const LEAST_PICTURED_CELL = 2;
const FLIP_KINDS = 16;

/** A sprite with one set of flips, as it lies in a cell. */
interface Pose {
  image: ImageBitmap;
  pixels: ImageData;
  /** From its pixels to the sheet, measured from the centre of the cell. */
  matrix: DOMMatrix;
  box: Box;
  /** With its corner from the centre of the cell, in pixels of art. */
  stamped?: { stamp: Stamp; corner: Point };
}

/** Draws the tiles of a layer as they are at the time. Its size and its tilesets must stay as they were. */
export class TileLayerPainter {
  readonly lattice: Lattice;
  /** How far from its cell a tile may be drawn. */
  readonly overhang: number;
  readonly #level: Level;
  readonly #layer: TileLayer;
  readonly #spriteOf: (number: number) => Sprite;
  /** The size of a cell on the sheet, as Tiled has it. */
  readonly #cell: Size;
  /** The pixels of art in a unit of the sheet, raised to a power of two. */
  readonly #detail: number;
  readonly #poses = new Map<number, Pose | null>();
  readonly #meanColours: (Colour | undefined)[] = [0];
  #firstTile?: number;

  constructor(level: Level, layer: TileLayer, sprites: Sprites) {
    const { layout, tilesets } = level;
    this.#level = level;
    this.#layer = layer;
    this.lattice = latticeOfLayer(level, layer);
    this.#spriteOf = sprites.finder(layer.display?.tintcolor as string | undefined);
    const cell = (this.#cell =
      'tileWidth' in layout
        ? { width: layout.tileWidth, height: layout.tileHeight }
        : { width: layer.cellWidth, height: layer.cellHeight });
    const details = tilesets.map(({ fitsCell, tileWidth }) => (fitsCell ? tileWidth / cell.width : 1));
    this.#detail = 2 ** Math.ceil(Math.log2(Math.max(1, ...details)));
    this.overhang = overhangOf(level, cell, sprites);
  }

  /** Goes by its first tile, which is enough for LDtk's layers of one tileset. */
  get hasArt(): boolean {
    const first = (this.#firstTile ??= this.#layer.tiles.find((number) => number !== 0) ?? 0);
    return this.#spriteOf(first).image !== undefined;
  }

  draw(easel: Easel): void {
    const { lattice } = this;
    const { tiles } = this.#layer;
    if (pixelsOf(easel, lattice) < LEAST_PICTURED_CELL) {
      const colours = this.#meanColours;
      fillCells(easel, lattice, (cell) => (colours[tiles[cell]] ??= this.#meanColourOf(tiles[cell])));
      return;
    }
    const isBare = (cell: number): boolean => tiles[cell] !== 0 && !this.#spriteOf(tiles[cell]).image;
    if (this.#hasAny(areaOf(easel.patch), isBare)) {
      fillCells(easel, lattice, (cell) => (isBare(cell) ? this.#spriteOf(tiles[cell]).colour : 0));
      if (pixelsOf(easel, lattice) >= LEAST_RULED_CELL) ruleCells(easel, lattice, '#10141c24', isBare);
    }
    if (easel.patch.scale < this.#detail) this.#drawShrunk(easel);
    else this.#drawEnlarged(easel);
  }

  #hasAny(area: Box, test: (cell: number) => boolean): boolean {
    const { left, top, right, bottom } = this.lattice.cellsIn(area);
    for (let row = top; row < bottom; row++)
      for (let column = left; column < right; column++)
        if (test(row * this.lattice.width + column)) return true;
    return false;
  }

  #drawEnlarged({ context, patch }: Easel): void {
    const { scale } = patch;
    context.save();
    this.#forEachTile(areaOf(patch), ({ image, matrix }, { x, y }) => {
      const { a, b, c, d, e, f } = matrix;
      const [left, top] = [(x + e) * scale - patch.x, (y + f) * scale - patch.y];
      // Upright tiles meet on whole pixels, which leaves no seams.
      const place = a * b === 0 ? [Math.round(left), Math.round(top)] : [left, top];
      context.setTransform(a * scale, b * scale, c * scale, d * scale, place[0], place[1]);
      smoothFor(context, scaleOf(matrix) * scale);
      context.drawImage(image, 0, 0);
    });
    context.restore();
  }

  #drawShrunk({ context, patch }: Easel): void {
    const detail = this.#detail;
    let mosaic: Mosaic | undefined;
    this.#forEachTile(areaOf(patch), (pose, { x, y }) => {
      const { stamp, corner } = (pose.stamped ??= stampOf(pose, detail));
      mosaic ??= new Mosaic(patch, detail / patch.scale);
      mosaic.lay(stamp, Math.round(x * detail + corner.x), Math.round(y * detail + corner.y));
    });
    if (mosaic) cover(context, patch, canvasOf(mosaic.toPixels(), patch.width));
  }

  /** Visits the tiles that have art and touch an area, from the bottom one up. */
  #forEachTile(area: Box, visit: (pose: Pose, centre: Point) => void): void {
    const { lattice } = this;
    const { tiles, flips } = this.#layer;
    inRenderOrder(this.#level, lattice.cellsIn(grown(area, this.overhang)), (column, row) => {
      const cell = row * lattice.width + column;
      const pose = tiles[cell] === 0 ? null : this.#poseOf(tiles[cell], flips ? flips[cell] : 0);
      if (!pose) return;
      const centre = lattice.centreOf(column, row);
      const left = centre.x + pose.box.x - area.x;
      const top = centre.y + pose.box.y - area.y;
      if (left < area.width && top < area.height && left > -pose.box.width && top > -pose.box.height)
        visit(pose, centre);
    });
  }

  #poseOf(number: number, flips: number): Pose | null {
    let pose = this.#poses.get(number * FLIP_KINDS + flips);
    if (pose === undefined)
      this.#poses.set(number * FLIP_KINDS + flips, (pose = this.#makePose(number, flips)));
    return pose;
  }

  #makePose(number: number, flips: number): Pose | null {
    const sprite = this.#spriteOf(number);
    if (!sprite.image || !sprite.pixels) return null;
    const { layout } = this.#level;
    const cell = this.#cell;
    const size = sprite.tileset?.fitsCell ? cell : sprite;
    const { skewX, skewY } = layout.kind === 'oblique' ? layout : { skewX: 0, skewY: 0 };
    // Tiles are drawn upright, from the bottom left corner of the cell.
    const matrix = new DOMMatrix()
      .translateSelf((skewX - cell.width) / 2, (cell.height - skewY) / 2 - size.height)
      .multiplySelf(placementOf(sprite, size, flips, layout.kind === 'hexagonal'));
    const box = transformBox(matrix, { x: 0, y: 0, width: sprite.width, height: sprite.height });
    return { image: sprite.image, pixels: sprite.pixels, matrix, box };
  }

  #meanColourOf(number: number): Colour {
    const { colour } = this.#spriteOf(number);
    const pose = this.#poseOf(number, 0);
    if (!pose) return colour;
    const [red, green, blue, alpha] = channelsOf(colour);
    const cells = (pose.box.width * pose.box.height) / this.lattice.cellSize ** 2;
    return pack([red, green, blue, Math.min(255, alpha * cells)]);
  }
}

/** Visits cells in the order in which Tiled draws them. */
export function inRenderOrder(
  { layout, display }: Pick<Level, 'layout' | 'display'>,
  { left, top, right, bottom }: CellRange,
  visit: (column: number, row: number) => void,
): void {
  if (layout.kind === 'isometric') {
    for (let sum = left + top; sum < right + bottom - 1; sum++)
      for (let x = Math.max(left, sum - bottom + 1); x < right && x <= sum - top; x++) visit(x, sum - x);
  } else if ('axis' in layout && layout.axis === 'x') {
    const higher = layout.index === 'odd' ? 0 : 1;
    for (let y = top; y < bottom; y++) {
      for (const parity of [higher, 1 - higher])
        for (let x = left + ((left ^ parity) & 1); x < right; x += 2) visit(x, y);
    }
  } else {
    const order = 'axis' in layout ? '' : String(display?.renderorder);
    const [isLeftwards, isUpwards] = [order.startsWith('left'), order.endsWith('up')];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++)
        visit(isLeftwards ? left + right - 1 - x : x, isUpwards ? top + bottom - 1 - y : y);
    }
  }
}

function stampOf({ image, pixels, matrix, box }: Pose, detail: number): NonNullable<Pose['stamped']> {
  const corner = { x: box.x * detail, y: box.y * detail };
  if (matrix.a * detail === 1 && matrix.d * detail === 1) return { stamp: new Stamp(pixels), corner };
  const size = roundedOut({
    x: 0,
    y: 0,
    width: box.width * detail - 1e-6,
    height: box.height * detail - 1e-6,
  });
  const context = blankContext(size);
  context.setTransform(new DOMMatrix([detail, 0, 0, detail, -corner.x, -corner.y]).multiply(matrix));
  smoothFor(context, scaleOf(matrix) * detail);
  context.drawImage(image, 0, 0);
  return { stamp: new Stamp(context.getImageData(0, 0, size.width, size.height)), corner };
}

function overhangOf({ tilesets, layout }: Level, cell: Size, { pictures }: Sprites): number {
  const least = Math.min(cell.width, cell.height);
  const skew = layout.kind === 'oblique' ? Math.abs(layout.skewX) + Math.abs(layout.skewY) : 0;
  // A turned hexagon reaches out with its corners, and a diamond's picture has corners too.
  const slack = layout.kind === 'orthogonal' ? 0 : 0.5;
  return tilesets.reduce((most, { tileWidth, tileHeight, tiles, fitsCell, offset = { x: 0, y: 0 } }) => {
    const own = tiles.reduce(
      (longest, { image, crop }) => {
        const { width = 0, height = 0 } = crop ?? (image && pictures.get(image.path)) ?? {};
        return Math.max(longest, width, height);
      },
      Math.max(tileWidth, tileHeight),
    );
    const longest = fitsCell ? Math.max(cell.width, cell.height) : own;
    const shift = Math.max(Math.abs(offset.x), Math.abs(offset.y)) * Math.max(1, longest / own);
    return Math.max(most, longest * (1 + slack) - least + shift + skew);
  }, 0);
}
