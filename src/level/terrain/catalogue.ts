/** Both ends are allowed, and either may be left out. */
export interface Limits {
  /** The least that is allowed, itself included. */
  min?: number;
  /** The most that is allowed, itself included. */
  max?: number;
}

export const PLACES = ['scatter', 'start', 'camp', 'shore', 'forest', 'companion'] as const;
/** The places whose objects each of these settings counts. */
export const PLACES_BY_AMOUNT = { densities: ['scatter'], landmarks: ['shore', 'forest'] } as const;
export const HABITATS = ['any', 'thickets', 'edges', 'clearings', 'clusters'] as const;

/** One kind of thing that can stand on a terrain. At rotation 0 it faces along x. */
export interface CatalogueEntry {
  /** The `type` of its objects, which several entries may share. Default: the entry's name. */
  type?: string;
  /** A built-in model, or any name that your engine knows. Default: the entry's name. */
  model?: string;
  /** The ground that it takes, at scale 1. A length runs the way that it faces. Each is from 0.01 to 200. */
  footprint: { radius: number } | { length: number; width: number };
  /**
   * - 'scatter' (the default): all over the map, by the `densities` of its type.
   * - 'start': one beside the start.
   * - 'camp': as many as fit in the start area.
   * - 'shore', 'forest': by the `landmarks` of its type, with a trail to each. One on the shore runs out over the
   *   water, and can be walked on. Neither is ever solid.
   * - 'companion': only beside another, or by hand.
   */
  place?: (typeof PLACES)[number];
  /** Default 'land'. */
  on?: 'land' | 'water';
  /** Where it is scattered. Default 'any'. */
  habitat?: (typeof HABITATS)[number];
  /** How often it is chosen, against the others of its type or in the camp. Default 1. */
  weight?: number;
  /** Lets the recipe's `spruce` share out its type. */
  foliage?: 'needles' | 'leaves';
  /** Room kept free round its footprint, from 0 to 50. Between two objects, the larger counts. Default 0. */
  clearance?: number;
  /** Each object's is drawn from this, within 0.05 to 20. Default 1. */
  scale?: Limits;
  /** How steep the ground that it is generated on may be, in degrees. Default: any. */
  slope?: Limits;
  /** How high the ground that it is generated on may be, in metres above the water. Default: any. */
  height?: Limits;
  /** How far from the waterline it is generated, in metres. Default: any distance. */
  shore?: Limits;
  /** Whether it blocks the way. Default true. */
  solid?: boolean;
  /** Whether it blocks sight. Default: the same as `solid`. */
  opaque?: boolean;
  /** What is generated with each of its objects, as boats are with a dock. `addTerrainObject` adds none. */
  companions?: Companion[];
}

/** Objects that come with another. They bring no companions of their own. */
export interface Companion {
  /** Its name in the catalogue. */
  entry: string;
  /** Whole numbers up to 20. Where the least cannot be placed, neither is their owner. Default 1. */
  count?: Limits;
  /** 'front' and 'around' face their owner, and 'beside' faces the same way as it. Default 'around'. */
  position?: 'around' | 'front' | 'beside';
  /** Between the two footprints, from 0 to 50. Default 0.5. */
  gap?: number;
}

/** An entry of the catalogue, with its name. */
export interface Kind {
  name: string;
  type: string;
  entry: CatalogueEntry;
}

/** The entries that are chosen for one of these places. */
export function kindsFor(
  { catalogue }: { catalogue: Record<string, CatalogueEntry> },
  ...places: CatalogueEntry['place'][]
): Kind[] {
  return Object.entries(catalogue)
    .filter(([, { place = 'scatter', weight }]) => places.includes(place) && weight !== 0)
    .map(([name, entry]) => ({ name, type: typeOf(name, entry), entry }));
}

/** The types that a setting can ask for. */
export function typesCountedBy(
  recipe: { catalogue: Record<string, CatalogueEntry> },
  group: keyof typeof PLACES_BY_AMOUNT,
): string[] {
  return kindsFor(recipe, ...PLACES_BY_AMOUNT[group]).map(({ type }) => type);
}

export function typeOf(name: string, entry: CatalogueEntry): string {
  return entry.type ?? name;
}

export function isWithin({ min = -Infinity, max = Infinity }: Limits = {}, value: number): boolean {
  return value >= min && value <= max;
}
