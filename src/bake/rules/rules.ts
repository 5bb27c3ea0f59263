import type { Diagonals } from '../../grid/lattice/moves.js';

/** How to bake a level. It is plain data but for `onWarning`, and each baker takes what applies to it. */
export interface BakeRules {
  /** What makes walls, besides the conventions. */
  solid?: readonly Selector[];
  /** What makes no wall, whatever `solid` and the conventions say. It does not clear other things' walls. */
  open?: readonly Selector[];
  /** What blocks sight, besides walls. */
  opaque?: readonly Selector[];
  /** What blocks no sight, even if it is solid. */
  transparent?: readonly Selector[];
  /** A cost factor for each name, or a list of selectors with theirs. Where several overlap, the highest wins. */
  costs?: Readonly<Record<string, number>> | readonly CostRule[];
  /** What belongs to each named area. */
  areas?: Readonly<Record<string, readonly Selector[]>>;
  /** Whether the usual names, properties and collision shapes make walls too. Default true. */
  conventions?: boolean;
  /** For a grid. Default 'no-corner-cutting'. */
  diagonals?: Diagonals;
  /** For a grid: cuts each cell into this many along a side. Default 1. */
  subdivisions?: number;
  /** The objects that make a waypoint graph. Default: points, polylines and linked objects that are not solid. */
  waypoints?: readonly Selector[];
  /** The reference and point properties that make edges. Default: all. */
  links?: readonly string[];
  /** Vertices this near each other, in world units, become one waypoint. Default: a sixteenth of a cell. */
  joinWithin?: number;
  /** Told of what bakes, but is probably a mistake. */
  onWarning?: (message: string) => void;
}

/** Chooses tiles, values and objects. Text or a number is short for `{ name }`. */
export type Selector = string | number | Conditions;

/** All that are given must hold. Letter case never counts. */
export interface Conditions {
  /**
   * The name of a layer, group, value or object; or a class, a tag or a true property. A number is a value, or a
   * tile's id in a level that has no values.
   */
  name?: string | number;
  /** The name of its layer, or of a group that the layer is in. */
  layer?: string;
  /** Its own class or LDtk tag, or the class of its tile, tileset or layer. */
  class?: string;
  /** A property of its own, or of its tile, tileset or layer, that is not false, 0 or empty. */
  property?: string;
  /** The value that `property` must have instead. */
  equals?: string | number | boolean;
  /** The name of the tileset that its tile is from. `name` does not match that. */
  tileset?: string;
  /** Ids within a tileset, as the editor shows them. */
  tile?: number | readonly number[];
  /** IntGrid values by number, name or group. */
  value?: string | number | readonly (string | number)[];
  /** Chooses the cells of a layer that hold nothing. */
  empty?: boolean;
  /** Whether it may match nothing, as in rules that serve many levels. */
  optional?: boolean;
}

/** Gives a cost factor to whatever meets its conditions. */
export interface CostRule extends Conditions {
  /** Default: the number in `property`. */
  factor?: number;
}
