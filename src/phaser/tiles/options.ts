import { checkCallback, checkFlag, checkLimit, checkText } from '../../core/checks.js';
import { checkKeys } from '../../core/settings.js';
import type { Surface } from '../../core/surface.js';
import type { PhaserLayer, PhaserTile, PhaserTilemap } from '../engine.js';

/** A tilemap, which stands for all its tile layers; one layer; or a list of layers from the bottom up. */
export type Tiles<Tile extends PhaserTile> =
  PhaserTilemap<Tile> | PhaserLayer<Tile> | readonly PhaserLayer<Tile>[];

/** How tiles become ground. A tile that `collides` is a wall. */
export interface TilemapOptions<Tile = PhaserTile> {
  /** The name of a tile property that holds a cost factor. */
  costProperty?: string;
  /** The name of a tile property that holds the name of an area. */
  areaProperty?: string;
  /** Gives fields to lay over a tile's surface. It is not called for empty tiles. */
  surfaceOf?: (tile: Tile) => Surface | undefined;
  /**
   * Whether a wall that has collision shapes blocks only those. Default true, but false in a scene with Arcade
   * physics, whose bodies bump into whole tiles.
   */
  shapes?: boolean;
  /** About how many tiles are checked for edits in each frame. With 0, call `syncTiles`. Default 10,000. */
  tilesPerFrame?: number;
}

const KEYS = ['costProperty', 'areaProperty', 'surfaceOf', 'shapes', 'tilesPerFrame'];

export function checkOptions<Tile>(options: TilemapOptions<Tile>, moreKeys: readonly string[] = []): void {
  checkKeys('options', options, [...KEYS, ...moreKeys]);
  const { costProperty, areaProperty, surfaceOf, shapes, tilesPerFrame } = options;
  if (costProperty !== undefined) checkText('costProperty', costProperty);
  if (areaProperty !== undefined) checkText('areaProperty', areaProperty);
  if (surfaceOf !== undefined) checkCallback('surfaceOf', surfaceOf);
  checkFlag('shapes', shapes);
  if (tilesPerFrame !== undefined) checkLimit('tilesPerFrame', tilesPerFrame);
}
