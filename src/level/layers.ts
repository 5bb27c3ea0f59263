import type { Point } from '../core/point.js';
import type { Surface } from '../core/surface.js';
import type { Described, Display } from './properties.js';
import type { LevelImage } from './tiles.js';

/** Any layer of a level. Its `kind` tells which. */
export type LevelLayer = TileLayer | ValueLayer | ObjectLayer | ImageLayer;

export interface LayerBase extends Described {
  /** Unique in the level, which names need not be. */
  id: number;
  /** The groups that it is in, the outermost first. Their offsets, opacity and visibility are in its own. */
  groups: Described[];
  /** In world units. Cells and images are moved by it; the positions of objects include it already. */
  offset: Point;
  /** False if it or one of its groups is hidden. A hidden layer bakes like any other. */
  visible: boolean;
  /** From 0 to 1, with that of its groups multiplied in. */
  opacity: number;
  /** What affects only drawing or editing, by its name in Tiled's JSON, such as `tintcolor`. */
  display?: Display;
}

/** The cells of a layer, row by row. They are the level's own, except that each LDtk layer has its own size. */
export interface LayerCells {
  /** In cells: the one at (x, y) has the index `y * width + x`. */
  width: number;
  /** In the layer's own cells, which in LDtk need not be the level's. */
  height: number;
  /** In world units. It is the level's, except that each LDtk layer has its own. */
  cellWidth: number;
  /** In world units. It is the level's, except that each LDtk layer has its own. */
  cellHeight: number;
}

/**
 * Pictures from tilesets. Where LDtk stacks tiles in a cell, there are several layers of one name. The
 * auto-tiles of an IntGrid layer `Walls` are in `Walls (tiles)`, so that only its values answer to its name.
 */
export interface TileLayer extends LayerBase, LayerCells {
  /** Marks a layer that has `tiles`. */
  kind: 'tiles';
  /** 0 for an empty cell; otherwise a tileset's `firstId` plus the id of one of its tiles. */
  tiles: Uint32Array;
  /**
   * Absent if no tile is flipped. The sum of 8 for horizontal, 4 for vertical and 2 for diagonal, which comes
   * first. On hexagons 2 is a turn of 60° clockwise and 1 of 120°, which come last.
   */
  flips?: Uint8Array;
}

/** A number in each cell: an LDtk IntGrid, a mask, a CSV or text map, or a generator's ground. */
export interface ValueLayer extends LayerBase, LayerCells {
  /** Marks a layer that has `values` and a `legend`. */
  kind: 'values';
  /** One for each cell, row by row from the top. The `legend` says what they mean. */
  values: Uint8Array | Int32Array;
  /** What the numbers mean. 0 is an empty cell, unless it is listed. */
  legend: LevelValue[];
}

/** An entry of a legend: what one number in a layer of values means. */
export interface LevelValue {
  /** The whole number that its cells hold, which need not be its place in the legend. */
  value: number;
  /** '' if it has none. */
  name: string;
  /** What it bakes to where no rule says otherwise. Without one, its name or its layer's decides. */
  surface?: Surface;
  /** Whether it takes away what the tiles and values of lower layers make in its cells, as a bridge does. */
  clears?: boolean;
  /** As `#rrggbb`. */
  color?: string;
  /** The name of its group of values in LDtk. */
  group?: string;
}

/** Its objects are in the level's `objects`. */
export interface ObjectLayer extends LayerBase {
  /** Marks a layer that has no cells. Its objects name it as their `layer`. */
  kind: 'objects';
}

/** A picture whose top left corner is at the screen's (0, 0), moved by the layer's offset. */
export interface ImageLayer extends LayerBase {
  /** Marks a layer that is one picture. */
  kind: 'image';
  /** Absent if no picture has been chosen for the layer. */
  image?: LevelImage;
}

export const FLIP_HORIZONTAL = 8;
export const FLIP_VERTICAL = 4;
export const FLIP_DIAGONAL = 2;
export const TURN_120 = 1;

/** A layer that has nothing set but its id and name. */
export function plainLayer(id: number, name: string): LayerBase {
  return {
    id,
    name,
    type: '',
    properties: {},
    groups: [],
    offset: { x: 0, y: 0 },
    visible: true,
    opacity: 1,
  };
}
