import type { Box } from '../core/box.js';
import type { Point } from '../core/point.js';
import type { Level } from './level.js';
import type { LevelObject } from './objects.js';
import type { Described, Display } from './properties.js';

/** A sheet or a collection of pictures, and what they mean. Its measures are in the pixels of its art. */
export interface Tileset extends Described {
  /** The number that stands for its tile 0 in layers and objects: Tiled's `firstgid`. */
  firstId: number;
  /** Of one tile, in the pixels of the art. It need not be that of the level's cells. */
  tileWidth: number;
  /** Of one tile, in the pixels of the art. It need not be that of the level's cells. */
  tileHeight: number;
  /** Only the tiles that have something set. */
  tiles: Tile[];
  /** A collection has none: its tiles have their own. */
  sheet?: TileSheet;
  /** Moves every tile as it is drawn. */
  offset?: Point;
  /** The spot that tile objects are placed by. Default: the bottom left, or the bottom on isometric levels. */
  alignment?: Alignment;
  /** Whether tile layers scale its tiles to the size of a cell. */
  fitsCell?: boolean;
  /** Whether a scaled tile keeps its proportions, centred in its box. */
  keepsAspect?: boolean;
  /** If its collision shapes were drawn on an isometric grid, the size of a diamond of that grid. */
  isometricGrid?: { width: number; height: number };
}

/** What a tileset says of one of its tiles. A tile that has nothing set is not listed. */
export interface Tile extends Described {
  /** Within its tileset. */
  id: number;
  /** Its collision shapes, measured from its top left corner, or on the tileset's `isometricGrid`. */
  objects?: LevelObject[];
  /** Its LDtk enum tags. */
  tags?: string[];
  /** Its LDtk custom data. */
  data?: string;
  /** In a collection, its picture. */
  image?: LevelImage;
  /** The part of that picture which it shows, if not all. */
  crop?: Box;
  /** The ids of its frames, and their times in seconds. */
  animation?: { id: number; duration: number }[];
  /** What affects only drawing or editing, by its name in Tiled's JSON. */
  display?: Display;
}

/** A reference to art. Reading a level never opens it. */
export interface LevelImage {
  /** Relative to the folder of the level's file, with forward slashes. */
  path: string;
  /** In pixels, as the level's file gives it, if it does. */
  width?: number;
  /** In pixels, as the level's file gives it, if it does. */
  height?: number;
  /** The colour that stands for transparency, as `#rrggbb`. */
  transparentColor?: string;
}

export interface TileSheet extends LevelImage {
  /** Tiles in a row. Old files leave it out. */
  columns?: number;
  /** Tiles in the whole sheet. Old files leave it out. */
  tileCount?: number;
  /** Pixels round the sheet. */
  margin: number;
  /** Pixels between its tiles. */
  spacing: number;
}

/** Row by row, so that the index tells the spot. */
export const ALIGNMENTS = [
  ...['topleft', 'top', 'topright'],
  ...['left', 'center', 'right'],
  ...['bottomleft', 'bottom', 'bottomright'],
] as const;

export type Alignment = (typeof ALIGNMENTS)[number];

/** What a number in a tile layer or on a tile object stands for. */
export interface FoundTile {
  tileset: Tileset;
  /** Within the tileset. */
  id: number;
  /** Absent if the tile has nothing set. */
  tile?: Tile;
}

/** A level's references to art: its sheets, the pictures of single tiles, and its image layers. */
export function imagesOf(level: Level): LevelImage[] {
  const { tilesets, layers } = level;
  return [
    ...tilesets.flatMap(({ sheet, tiles }) => [sheet, ...tiles.map(({ image }) => image)]),
    ...layers.map((layer) => (layer.kind === 'image' ? layer.image : undefined)),
  ].filter((image): image is LevelImage => Boolean(image));
}

/** Looks tiles up by number. It finds nothing for 0, or for a number below the first tileset. */
export function tileFinder({ tilesets }: Pick<Level, 'tilesets'>): (number: number) => FoundTile | undefined {
  const tilesById = tilesets.map(({ tiles }) => new Map(tiles.map((tile) => [tile.id, tile])));
  return (number) => {
    let index = tilesets.length - 1;
    while (index >= 0 && tilesets[index].firstId > number) index--;
    if (index < 0) return undefined;
    const id = number - tilesets[index].firstId;
    return { tileset: tilesets[index], id, tile: tilesById[index].get(id) };
  };
}
