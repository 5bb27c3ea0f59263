import type { Bounds } from '../../core/change-log.js';
import { describe } from '../../core/errors.js';
import type { PhaserLayer, PhaserLayerData, PhaserTile } from '../engine.js';
import type { Lattice } from './lattice.js';
import { NO_LOOK, propertyOf, type Look, type TileReader } from './reader.js';

/** Keeps a space in step with the looks of tiles. */
export interface Painter {
  /** Throws, having changed nothing, if the space cannot hold the new look. */
  change(sheet: Sheet, x: number, y: number, before: Look, after: Look): void;
  /** Ends a run of changes. */
  flush(): void;
}

const NO_TILE = -Infinity;

/** One layer, as it was when last checked. Phaser tells nobody of an edit, so only a comparison can find one. */
export class Sheet<Tile extends PhaserTile = PhaserTile> {
  /** Its place among the layers, from the bottom. */
  readonly order: number;
  readonly lattice: Lattice;
  readonly looks: Look[];
  readonly reader: TileReader<Tile>;
  readonly #layer: PhaserLayerData<Tile>;
  readonly #gameObject: PhaserLayer<Tile> | undefined;
  /** For each tile, one number for all that its look depends on, and the values of its own properties. */
  readonly #stamps: Float64Array;
  readonly #values: unknown[][];

  constructor(order: number, layer: PhaserLayerData<Tile>, lattice: Lattice, reader: TileReader<Tile>) {
    const count = lattice.width * lattice.height;
    this.order = order;
    this.lattice = lattice;
    this.looks = new Array<Look>(count).fill(NO_LOOK);
    this.#layer = layer;
    this.#gameObject = layer.tilemapLayer ?? undefined;
    this.reader = reader;
    this.#stamps = new Float64Array(count).fill(NO_TILE);
    this.#values = reader.ownProperties.map(() => new Array<unknown>(count).fill(undefined));
  }

  get isDestroyed(): boolean {
    return this.#gameObject !== undefined && !this.#gameObject.layer;
  }

  /** Paints the tiles that have changed. A thorough check also asks `surfaceOf` about those that have not. */
  check({ left, top, right, bottom }: Bounds, painter: Painter, isThorough: boolean): void {
    const { width, height } = this.lattice;
    const { usesShapes } = this.reader;
    const rows = this.isDestroyed ? [] : this.#layer.data;
    const stamps = this.#stamps;
    const hasValues = this.#values.length > 0;
    const last = Math.min(right, width - 1);
    for (let y = Math.max(top, 0); y <= bottom && y < height; y++) {
      const row = rows.at(y) ?? [];
      for (let x = Math.max(left, 0); x <= last; x++) {
        const tile = row[x];
        const at = y * width + x;
        const stamp = tile ? stampOf(tile, usesShapes) : NO_TILE;
        if (stamp !== stamps[at] || isThorough || (hasValues && tile && this.#hasNewValues(tile, at))) {
          this.#read(tile, x, y, painter);
          stamps[at] = stamp;
        }
      }
    }
  }

  nameOf(x: number, y: number): string {
    return `tile (${x}, ${y}) of layer ${describe(this.#layer.name)}`;
  }

  #hasNewValues({ properties }: Tile, at: number): boolean {
    const names = this.reader.ownProperties;
    for (let index = 0; index < names.length; index++)
      if (propertyOf(properties, names[index]) !== this.#values[index][at]) return true;
    return false;
  }

  #read(tile: Tile | null, x: number, y: number, painter: Painter): void {
    const at = y * this.lattice.width + x;
    const look = tile ? this.reader.lookOf(tile, this, x, y) : NO_LOOK;
    if (look !== this.looks[at]) painter.change(this as unknown as Sheet, x, y, this.looks[at], look);
    this.looks[at] = look;
    const names = this.reader.ownProperties;
    for (let index = 0; index < names.length; index++)
      this.#values[index][at] = propertyOf(tile?.properties, names[index]);
  }
}

/** The rotation is the fraction. */
function stampOf(tile: PhaserTile, usesShapes: boolean): number {
  const stamp = 8 * tile.index + (tile.collides ? 4 : 0);
  if (!usesShapes) return stamp;
  // The remainder of a fraction is slow, and few tiles are turned.
  const turn = tile.rotation === 0 ? 0 : tile.rotation % (2 * Math.PI);
  return stamp + (tile.flipX ? 2 : 0) + (tile.flipY ? 1 : 0) + turn / 16;
}
