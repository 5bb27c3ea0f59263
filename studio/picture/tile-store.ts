import type { Box } from 'polku';
import { grown, intersection, roundedOut, scaled, union } from './boxes.js';
import { blankContext, type Patch } from './patch.js';

export const TILE_PIXELS = 256;
/** Of all pictures together: 128 MiB. */
const MOST_TILES = 512;
/** What was taken this few calls ago is kept past the limit, or a huge canvas would never be finished. */
const IN_USE_CALLS = 32;

export interface Tile extends Patch {
  image?: ImageBitmap;
  /** The pixels that must be drawn, or drawn again. */
  stale?: Box;
  isAwaited?: boolean;
  usedAt: number;
}

/** How to forget each tile, with the one that was wanted longest ago first. */
const removers = new Map<Tile, () => void>();
let calls = 0;

/** The tiles of one picture, at any scales. */
export class TileStore {
  readonly #tilesByScale = new Map<number, Map<string, Tile>>();

  get scales(): number[] {
    return [...this.#tilesByScale.keys()];
  }

  /** The tiles over a part of the sheet. Those that are new have no image, and are stale. */
  take(area: Box, scale: number): Tile[] {
    const tiles = this.#tilesByScale.get(scale) ?? new Map<string, Tile>();
    const usedAt = ++calls;
    const taken = placesOver(area, scale).map((place) => {
      const key = keyOf(place);
      const tile = tiles.get(key) ?? { ...place, scale, stale: place, usedAt };
      tile.usedAt = usedAt;
      this.#tilesByScale.set(scale, tiles.set(key, tile));
      removers.delete(tile);
      removers.set(tile, () => tiles.delete(key) && tiles.size === 0 && this.#tilesByScale.delete(scale));
      return tile;
    });
    evict();
    return taken;
  }

  /** Likewise, but only if all of them have images. */
  drawn(area: Box, scale: number): Tile[] | undefined {
    const tiles = placesOver(area, scale).map((place) => this.#tilesByScale.get(scale)?.get(keyOf(place)));
    return tiles.every((tile) => tile?.image) ? (tiles as Tile[]) : undefined;
  }

  /** Images stay, to be shown until they have been drawn again. */
  invalidate(area: Box | undefined, marginPixels: number): void {
    for (const [scale, tiles] of this.#tilesByScale) {
      const changed = area && roundedOut(grown(scaled(area, scale), marginPixels));
      for (const tile of tiles.values()) {
        const stale = intersection(tile, changed ?? tile);
        if (stale) tile.stale = union(stale, tile.stale);
      }
    }
  }
}

/** Puts an image, which it takes over, in place of a part of a tile's. */
export function mend(tile: Tile, part: Box, image: ImageBitmap): void {
  const old = tile.image;
  if (!removers.has(tile)) {
    image.close();
  } else if (old && (part.width < tile.width || part.height < tile.height)) {
    const context = blankContext(tile);
    context.drawImage(old, 0, 0);
    context.clearRect(part.x - tile.x, part.y - tile.y, part.width, part.height);
    context.drawImage(image, part.x - tile.x, part.y - tile.y);
    tile.image = context.canvas.transferToImageBitmap();
    image.close();
  } else {
    tile.image = image;
  }
  old?.close();
}

function evict(): void {
  for (const [tile, remove] of removers) {
    if (removers.size <= MOST_TILES || calls - tile.usedAt < IN_USE_CALLS) return;
    removers.delete(tile);
    remove();
    tile.image?.close();
    tile.image = tile.stale = undefined;
  }
}

function placesOver(area: Box, scale: number): Box[] {
  // Rounding must not make a tile's own area reach into its neighbours.
  const inTiles = scaled(area, scale / TILE_PIXELS);
  const [left, top] = [Math.floor(inTiles.x + 1e-6), Math.floor(inTiles.y + 1e-6)];
  const places: Box[] = [];
  for (let row = top; row < inTiles.y + inTiles.height - 1e-6; row++) {
    for (let column = left; column < inTiles.x + inTiles.width - 1e-6; column++)
      places.push({ x: column * TILE_PIXELS, y: row * TILE_PIXELS, width: TILE_PIXELS, height: TILE_PIXELS });
  }
  return places;
}

function keyOf({ x, y }: Box): string {
  return `${x} ${y}`;
}
