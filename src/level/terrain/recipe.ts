import type { CatalogueEntry, Limits } from './catalogue.js';

export const RECIPE_VERSION = 1;
export const PRESET_NAMES = ['winter-lake', 'summer-archipelago', 'marsh'] as const;
export const SHAPES = ['lake', 'island', 'river', 'free'] as const;
export const SEASONS = ['winter', 'summer', 'autumn'] as const;

/** Every setting of a terrain, as plain data that JSON can hold. Lengths are in metres, and slopes in degrees. */
export interface TerrainRecipe {
  /** Of the recipe's format. A file with none is version 1. */
  version: typeof RECIPE_VERSION;
  /** The same seed and settings give the same terrain. A number and its text are the same seed. */
  seed: number | string;
  /** Where the defaults come from. Default 'winter-lake'. */
  preset: (typeof PRESET_NAMES)[number];
  /** False takes `surfaces`, `details`, `catalogue`, `densities` and `landmarks` whole. Default true. */
  merge: boolean;
  /** The side of the map, from 32 to 8192. Default 512. */
  size: number;
  /** Height samples along a side, from 17 to 4097. Default 513. The land keeps its shape, but objects may move. */
  resolution: number;
  /** Samples along a side of `splat` and `details`, from 17 to 4097. Default: `resolution`, up to 2049. */
  surfaceResolution: number;
  /** The share of the map that is water, from 0 to 1. */
  water: number;
  /** A lake in the middle, an island, a river across, or water wherever it falls. */
  shape: (typeof SHAPES)[number];
  /** Of the automaton, from 0 to 200. Few give a marsh, and many give broad shores. */
  generations: number;
  /** How far inland the shore goes on rising, from 1 to 500. */
  shoreBlur: number;
  /** The greatest height that land can have, from 0.1 to 2000. */
  relief: number;
  /** From one hilltop to the next, roughly, from 4 to 8192. */
  hillSize: number;
  /** Whether water is ice that can be walked on. */
  frozen: boolean;
  /** How the built-in models look. */
  season: (typeof SEASONS)[number];
  /** The flat area near the shore that holds the start and the camp. */
  start: StartArea;
  /** The angles, in degrees, past which ground costs more or cannot be walked on. */
  slopes: SlopeLimits;
  /** The width of a trodden path, from 0.2 to 20. */
  trailWidth: number;
  /**
   * By type: how many to scatter on a hectare of land, or of water for what stands in it. At most 10,000. For what
   * has a `shore.max`, only the strip within it counts.
   */
  densities: Record<string, number>;
  /** The share of trees that have needles rather than leaves, from 0 to 1. */
  spruce: number;
  /** By type: how many docks, shelters and other landmarks there are. At most 200 of each. */
  landmarks: Record<string, number>;
  /** At most 16. Each is laid over those before it, and the first lies everywhere. */
  surfaces: Record<string, SurfaceCover>;
  /** At most 16 things too small to be objects, such as grass. */
  details: Record<string, Cover>;
  /** Every kind of object that can stand on the terrain, by name. */
  catalogue: Record<string, CatalogueEntry>;
}

export interface StartArea {
  /** The least diameter that it may be given, from 4 to 1000. Default 10. */
  minSize: number;
  /** The greatest diameter that it may be given, from `minSize` to 1000. Default 40. */
  maxSize: number;
  /** In metres above the water, from 0.05 to 2000. */
  height: number;
}

/** Ground steeper than each of these costs 1.5 times as much, 3 times as much, or cannot be walked on. */
export interface SlopeLimits {
  /** Steeper ground costs 1.5 times as much. From 0 to `steep`; default 15. */
  slope: number;
  /** Steeper ground costs 3 times as much. From `slope` to `cliff`; default 28. */
  steep: number;
  /** Steeper ground cannot be walked on. From `steep` to 90; default 42. */
  cliff: number;
}

/** A surface or a detail: its colour, and where it lies. It changes only how the ground looks. */
export interface Cover {
  /** As `#rrggbb`. */
  color: string;
  /** It lies wherever any of these holds. Without any, it lies only where it is painted. */
  where?: CoverRule[];
}

/** A kind of ground, such as snow, which has a field of weights in the terrain's `splat`. */
export interface SurfaceCover extends Cover {
  /** The path of a PNG image, which exports pass on or embed. Without one, the colour is used. */
  texture?: string;
  /** The path of a PNG normal map with green up, which exports pass on or embed. */
  normalMap?: string;
  /** How much ground one copy of the texture covers. Default 4. */
  textureSize?: number;
}

/** Conditions that must all hold. Each fades out softly past its limits. */
export interface CoverRule {
  /** Default 'land'. */
  on?: 'land' | 'water' | 'both';
  /** The steepness of the ground, in degrees. */
  slope?: Limits;
  /** In metres above the water. */
  height?: Limits;
  /** The distance from the waterline. */
  shore?: Limits;
  /** From 0 in a clearing to 1 in a thicket. */
  forest?: Limits;
  /** Within a distance, of at most 50, of the footprint of an object of one of these types. */
  near?: { types: string[]; distance: number };
  /** True for on a trodden path, and false for off it. */
  trail?: boolean;
  /** In patches of about this size, which cover about this share. */
  patches?: { size: number; share: number };
  /** The most that it gives, from 0 to 1. Default 1. */
  strength?: number;
}

/** Changes to named entries: an object is merged into the entry or adds one, and null removes it. */
type Changes<Entry> = Record<string, Partial<Entry> | null>;

type Nested = 'start' | 'slopes' | 'surfaces' | 'details' | 'catalogue';

/** A seed, and whatever differs from the preset. Nested settings are merged into the preset's by name. */
export interface TerrainSettings extends Partial<Omit<TerrainRecipe, Nested>> {
  /** For an editor that checks JSON. It is ignored. */
  $schema?: string;
  /** The only setting that is needed. A number and its text are the same seed. */
  seed: number | string;
  /** The size and height of the flat start area. What is left out is the preset's. */
  start?: Partial<StartArea>;
  /** The angles, in degrees, past which ground costs more or cannot be walked on. Default 15, 28 and 42. */
  slopes?: Partial<SlopeLimits>;
  /** Kinds of ground by name, at most 16. Each is merged into the preset's or added, and null removes one. */
  surfaces?: Changes<SurfaceCover>;
  /** Things too small to be objects, at most 16. Each is merged into the preset's or added, and null removes one. */
  details?: Changes<Cover>;
  /** Kinds of object by name. Each is merged into the preset's or added, and null removes one. */
  catalogue?: Changes<CatalogueEntry>;
}
