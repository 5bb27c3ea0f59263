import type { CatalogueEntry, Limits } from './catalogue.js';

export const RECIPE_VERSION = 1;
export const PRESET_NAMES = ['winter-lake', 'summer-archipelago', 'marsh'] as const;
export const SHAPES = ['lake', 'island', 'river', 'free'] as const;
export const SEASONS = ['winter', 'summer', 'autumn'] as const;

/** Every setting of a terrain, as plain data that JSON can hold. Lengths are in metres, and slopes in degrees. */
export interface TerrainRecipe {
  version: typeof RECIPE_VERSION;
  seed: number | string;
  /** Where the defaults come from. Default 'winter-lake'. */
  preset: (typeof PRESET_NAMES)[number];
  /** False takes `surfaces`, `details`, `catalogue`, `densities` and `landmarks` whole. Default true. */
  merge: boolean;
  /** The side of the map, from 32 to 8192. Default 512. */
  size: number;
  /** Height samples along a side, from 17 to 4097. Default 513. It does not change the landscape. */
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
  start: StartArea;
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
  catalogue: Record<string, CatalogueEntry>;
}

export interface StartArea {
  /** The limits within which its diameter is drawn, from 4 to 1000. Default 10 and 40. */
  minSize: number;
  maxSize: number;
  /** From 0.05 to 2000. */
  height: number;
}

/** Ground steeper than each of these costs 1.5 times as much, 3 times as much, or cannot be walked on. */
export interface SlopeLimits {
  slope: number;
  steep: number;
  cliff: number;
}

export interface Cover {
  /** As `#rrggbb`. */
  color: string;
  /** It lies wherever any of these holds. Without any, it lies only where it is painted. */
  where?: CoverRule[];
}

export interface SurfaceCover extends Cover {
  /** Paths of images, which exports pass on or embed. Without a texture, the colour is used. */
  texture?: string;
  normalMap?: string;
  /** How much ground one copy of the texture covers. Default 4. */
  textureSize?: number;
}

/** Conditions that must all hold. Each fades out softly past its limits. */
export interface CoverRule {
  /** Default 'land'. */
  on?: 'land' | 'water' | 'both';
  slope?: Limits;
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
  seed: number | string;
  start?: Partial<StartArea>;
  slopes?: Partial<SlopeLimits>;
  surfaces?: Changes<SurfaceCover>;
  details?: Changes<Cover>;
  catalogue?: Changes<CatalogueEntry>;
}
