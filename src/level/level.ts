import type { Point } from '../core/point.js';
import type { LevelLayer } from './layers.js';
import type { LevelObject } from './objects.js';
import type { Described, Display } from './properties.js';
import type { Tileset } from './tiles.js';

/**
 * A map as plain data: what every reader and generator returns, and what every baker and writer takes.
 * All positions and shapes in it are absolute and in world units, which its `LevelLayout` defines.
 */
export interface Level extends Described {
  /** In cells. Columns are numbered from 0, whatever the editor calls the first one. */
  width: number;
  /** In cells. Rows are numbered from 0, whatever the editor calls the first one. */
  height: number;
  /** In world units. For a hexagon, the width of the box round it. */
  cellWidth: number;
  /** In world units. For a hexagon, the height of the box round it. */
  cellHeight: number;
  /**
   * The top left corner of cell (0, 0). In a hexagonal level, the top left corner of the box round the whole
   * level. It is (0, 0) for every file but an infinite Tiled map.
   */
  origin: Point;
  /** How its cells lie in the world, and the world on the screen. Its `kind` is as Tiled's orientation. */
  layout: LevelLayout;
  /** The bottom one first. Groups are flattened: see each layer's `groups`. */
  layers: LevelLayer[];
  /** In rising order of `firstId`. */
  tilesets: Tileset[];
  /** The objects of all layers. */
  objects: LevelObject[];
  /** Whether it is an infinite Tiled map, cut to the box round its chunks. */
  infinite?: boolean;
  /** Where it lies in an LDtk project. */
  placement?: LevelPlacement;
  /** What affects only drawing or editing, by its name in Tiled's JSON, such as `backgroundcolor`. */
  display?: Display;
}

/**
 * How cells lie in the world, and the world on the screen. Screen positions are Tiled's pixels.
 *
 * - `orthogonal`: cells are rectangles, and the screen is the world.
 * - `oblique`: cells are rectangles. On screen each row is `skewX` further right than the one before, and each
 *   column `skewY` further down.
 * - `isometric`: cells are squares, drawn as diamonds. Read from Tiled, their side is the tile's height, so
 *   the world is in the coordinates that Tiled gives objects.
 * - `staggered`: the same squares and the same projection, but numbered in zigzag rows or columns. Diamonds that
 *   share a side on screen share one in the world. Every square is a whole number of cells from `origin`, on
 *   either side of it, and together they make a rectangle that stands on its corner.
 * - `hexagonal`: the screen is the world. On axis 'y' hexagons are pointy, `cellWidth` apart in a row, and rows
 *   are `(cellHeight + side) / 2` apart. On axis 'x' they are flat, and the same holds with the axes swapped.
 */
export type LevelLayout =
  | { kind: 'orthogonal' }
  | { kind: 'oblique'; skewX: number; skewY: number }
  | ({ kind: 'isometric' } & Diamonds)
  | ({ kind: 'staggered' } & Diamonds & Stagger)
  | ({
      kind: 'hexagonal';
      /** The length of the two sides that run along the axis. */ side: number;
    } & Stagger);

/** The world's x axis runs down to the right on screen, and its y axis down to the left. */
export interface Diamonds {
  /** The width of a cell's diamond on screen, in pixels. */
  tileWidth: number;
  /** The height of a cell's diamond on screen, in pixels. */
  tileHeight: number;
  /** Where the world's (0, 0) is on screen. */
  screenOrigin: Point;
}

export interface Stagger {
  /** 'y': every other row is half a cell further right. 'x': every other column is half a cell further down. */
  axis: 'x' | 'y';
  /** Which rows or columns those are. */
  index: 'odd' | 'even';
}

/** An LDtk level's place among the others. Its own contents are measured from its own top left corner. */
export interface LevelPlacement {
  /** Its `iid`; before LDtk 1.0, its `uid`. */
  id: string;
  /** The name of its world, or '' in a project of one world. */
  world: string;
  /** Its left edge in its world, in pixels. In a linear layout, levels lie side by side. */
  x: number;
  /** Its top edge in its world, in pixels. In a linear layout, levels lie side by side. */
  y: number;
  /** LDtk's `worldDepth`, which tells apart levels that lie over each other. It is 0 if the file has none. */
  depth: number;
  /** The `id` of each level that touches it, and LDtk's code for where: 'n', 'se', '<' and so on. */
  neighbors: { id: string; direction: string }[];
}
