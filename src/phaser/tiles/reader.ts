import { Palette, PLAIN } from '../../bake/level/palette.js';
import { checkFactor, checkSurface, type Surface } from '../../core/surface.js';
import type { PhaserTile, PhaserTileset } from '../engine.js';
import { cornersOfBox, type Lattice } from './lattice.js';
import type { TilemapOptions } from './options.js';
import { figuresOf, type Figure } from './shapes.js';

/** Part of a tile, and the palette's number for its surface. */
export interface Piece extends Figure {
  readonly surface: number;
}

/** All that a tile does to the ground. Tiles that do the same share one. */
export type Look = readonly Piece[];

interface Named {
  nameOf(x: number, y: number): string;
}

export const NO_LOOK: Look = [];

/** Works out what the tiles of one layer do to the ground. */
export class TileReader<Tile extends PhaserTile> {
  readonly usesShapes: boolean;
  /** The properties in use that no tileset has, so that only the tiles themselves can tell. */
  readonly ownProperties: readonly string[];
  /** The palette's number for a plain wall. */
  readonly wall: number;
  readonly #options: TilemapOptions<Tile>;
  readonly #tilesets: readonly PhaserTileset[];
  readonly #lattice: Lattice;
  readonly #palette: Palette;
  readonly #wholeLooks: (Look | undefined)[] = [NO_LOOK];
  readonly #lookByKey = new Map<string, Look>();

  constructor(
    options: TilemapOptions<Tile>,
    tilesets: readonly PhaserTileset[],
    lattice: Lattice,
    palette: Palette,
  ) {
    this.#options = options;
    this.#tilesets = tilesets;
    this.#lattice = lattice;
    this.#palette = palette;
    this.wall = palette.numberOf({ walkable: false });
    const data = tilesets.flatMap(({ tileData }) => Object.values(tileData) as unknown[]);
    this.usesShapes = options.shapes === true && data.some((entry) => propertyOf(entry, 'objectgroup'));
    const known = tilesets.flatMap(({ tileProperties }) => Object.values(tileProperties) as unknown[]);
    this.ownProperties = [options.costProperty, options.areaProperty]
      .filter((name) => name !== undefined)
      .filter((name) => known.every((properties) => propertyOf(properties, name) === undefined));
  }

  /** `layer`, `x` and `y` say which tile it is, for an error. */
  lookOf(tile: Tile, layer: Named, x: number, y: number): Look {
    const surface = this.#surfaceOf(tile, layer, x, y);
    const { kind, tileWidth, tileHeight } = this.#lattice;
    const { walkable } = this.#palette.surfaces[surface];
    const tileset = this.usesShapes && !walkable ? this.#tilesetOf(tile) : undefined;
    if (tileset?.getTileCollisionGroup(tile.index)) return this.#shaped(tile, tileset, surface);
    // Phaser gives a tile the size of its tileset's pictures, and bodies bump into all of that.
    if (walkable || kind !== 'orthogonal' || (tile.width === tileWidth && tile.height === tileHeight))
      return this.#whole(surface);
    return this.#sized(tile, surface);
  }

  /** How many looks it remembers that are not just a surface of the palette. */
  get shapeCount(): number {
    return this.#lookByKey.size;
  }

  /** Forgets every other look. */
  keepOnly(looks: ReadonlySet<Look>): void {
    this.#wholeLooks.forEach((look, surface) => {
      if (look && surface !== PLAIN && !looks.has(look)) this.#wholeLooks[surface] = undefined;
    });
    for (const [key, look] of this.#lookByKey) if (!looks.has(look)) this.#lookByKey.delete(key);
  }

  #whole(surface: number): Look {
    return (this.#wholeLooks[surface] ??= [{ kind: 'polygon', points: this.#lattice.outline, surface }]);
  }

  /** Apart from `lookOf`, where what its closure holds would be allocated for every tile. So is `#sized`. */
  #shaped(tile: Tile, tileset: PhaserTileset, surface: number): Look {
    return this.#shared([surface, tile.index, tile.flipX, tile.flipY, tile.rotation], () => {
      const figures = figuresOf(tile, tileset);
      if (figures.length === 0) return this.#whole(surface);
      const { costFactor, area } = this.#palette.surfaces[surface];
      const around = this.#whole(this.#palette.numberOf({ costFactor, area }));
      return [...around, ...figures.map((figure) => ({ ...figure, surface }))];
    });
  }

  #sized({ width, height }: Tile, surface: number): Look {
    const { outline } = this.#lattice;
    return this.#shared([surface, width, height], () => [
      { kind: 'polygon', points: width > 0 && height > 0 ? cornersOfBox(width, height) : outline, surface },
    ]);
  }

  #shared(traits: readonly (number | boolean)[], make: () => Look): Look {
    const key = traits.join();
    const look = this.#lookByKey.get(key) ?? make();
    this.#lookByKey.set(key, look);
    return look;
  }

  #surfaceOf(tile: Tile, layer: Named, x: number, y: number): number {
    const { costProperty, areaProperty, surfaceOf } = this.#options;
    const isEmpty = tile.index < 0;
    const cost = isEmpty ? undefined : this.#property(tile, costProperty);
    const area = isEmpty ? undefined : this.#property(tile, areaProperty);
    const given = isEmpty ? undefined : surfaceOf?.(tile);
    if ((cost ?? area) === undefined && given === undefined) return tile.collides ? this.wall : PLAIN;
    // Tiled's properties are text unless their maker picks a type.
    const costFactor = (typeof cost === 'string' && Number(cost) > 0 ? Number(cost) : cost) as
      number | undefined;
    if (costFactor !== undefined)
      checkFactor(`The property "${costProperty ?? ''}" of ${layer.nameOf(x, y)}`, costFactor);
    if (given !== undefined) checkSurface(`surfaceOf(${layer.nameOf(x, y)})`, given);
    const surface: Surface = {
      ...given,
      walkable: given?.walkable ?? !tile.collides,
      costFactor: given?.costFactor ?? costFactor,
      area: given?.area ?? area?.toString(),
    };
    return this.#palette.numberOf(surface);
  }

  /** Most edits leave a tile with the `properties` of the one that it replaced, so the tileset is asked instead. */
  #property(tile: Tile, name: string | undefined): string | number | undefined {
    if (name === undefined) return undefined;
    const isOwn = this.ownProperties.includes(name);
    const value = propertyOf(
      isOwn ? tile.properties : this.#tilesetOf(tile)?.getTileProperties(tile.index),
      name,
    );
    return value === '' || value === null ? undefined : (value as string | number | undefined);
  }

  #tilesetOf({ index }: Tile): PhaserTileset | undefined {
    return this.#tilesets.find((tileset) => tileset.containsTileIndex(index));
  }
}

export function propertyOf(properties: unknown, name: string): unknown {
  return (properties as Record<string, unknown> | null | undefined)?.[name];
}
