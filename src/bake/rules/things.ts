import type { LevelLayer, LevelValue } from '../../level/layers.js';
import type { Level } from '../../level/level.js';
import { layerFinder, type LevelObject } from '../../level/objects.js';
import type { Described } from '../../level/properties.js';
import { tileFinder, type FoundTile, type Tileset } from '../../level/tiles.js';
import { fold } from '../../core/names.js';

/** What rules choose among: a tile or a value on a layer, an object, or a collision shape of a tile. */
export interface Thing {
  /** Itself and what it is part of, the nearest first. */
  readonly selves: readonly Described[];
  /** Its layer, and then the groups round that. */
  readonly layers: readonly Described[];
  readonly tags: readonly string[];
  readonly tileset?: Tileset;
  readonly tile?: FoundTile;
  readonly value?: LevelValue;
  /** What a bare number in a rule is compared with. */
  readonly number?: number;
  /** Whether it stands for the cells of its layer that hold nothing. */
  readonly isEmpty?: boolean;
  readonly isCollider?: boolean;
}

/** Describes the parts of one level. */
export class Things {
  readonly #level: Level;
  readonly #findTile: ReturnType<typeof tileFinder>;
  readonly #findLayer: ReturnType<typeof layerFinder>;
  readonly #hasValues: boolean;

  constructor(level: Level) {
    this.#level = level;
    this.#findTile = tileFinder(level);
    this.#findLayer = layerFinder(level);
    this.#hasValues = level.layers.some(({ kind }) => kind === 'values');
  }

  ofTile(layer: LevelLayer | undefined, number: number): Thing {
    if (number === 0) return { ...ofLayer(layer), isEmpty: true };
    const found = this.#findTile(number);
    return {
      ...ofLayer(layer),
      selves: found?.tile ? [found.tile] : [],
      tags: found?.tile?.tags ?? [],
      tileset: found?.tileset,
      tile: found,
      number: this.#hasValues ? undefined : found?.id,
    };
  }

  /** `entry` is the number's in the layer's legend. */
  ofValue(layer: LevelLayer, number: number, entry: LevelValue | undefined): Thing {
    const value = entry ?? { value: number, name: '' };
    return { ...ofLayer(layer), value, number, isEmpty: number === 0 && !entry };
  }

  ofObject(object: LevelObject): Thing {
    const layer = this.#findLayer(object);
    const asTile = object.tile ? this.ofTile(layer, object.tile) : ofLayer(layer);
    return {
      ...asTile,
      selves: [object],
      layers: layer ? asTile.layers : [{ name: object.layer, type: '', properties: {} }],
      tags: [...(object.tags ?? []), ...asTile.tags],
    };
  }

  /** The layers, values, tilesets and tiles that the level defines, whether or not it uses them. */
  declared(): Thing[] {
    const { layers, tilesets } = this.#level;
    const inLayers = layers.flatMap((layer): Thing[] => {
      if (layer.kind === 'image') return [];
      if (layer.kind === 'objects') return [ofLayer(layer)];
      const values = layer.kind === 'values' ? layer.legend : [];
      return [
        ofLayer(layer),
        this.ofTile(layer, 0),
        ...values.map((entry) => this.ofValue(layer, entry.value, entry)),
      ];
    });
    const wholeTilesets = tilesets.map((tileset) => ({ ...ofLayer(undefined), tileset }));
    const inTilesets = tilesets.flatMap(({ firstId, tiles }) =>
      tiles.flatMap(({ id, objects = [] }) => {
        const thing = this.ofTile(undefined, firstId + id);
        return [thing, ...objects.map((collider) => ofCollider(thing, collider))];
      }),
    );
    return [...inLayers, ...wholeTilesets, ...inTilesets];
  }
}

export function ofCollider(whole: Thing, collider: Described): Thing {
  return { ...whole, selves: [collider, ...whole.selves], isCollider: true };
}

function ofLayer(layer: LevelLayer | undefined): Thing {
  return { selves: [], layers: layer ? [layer, ...[...layer.groups].reverse()] : [], tags: [] };
}

/** All that gives it a class or properties, the nearest first. */
export function ownersOf({ selves, tileset, layers }: Thing): Described[] {
  return tileset ? [...selves, tileset, ...layers] : [...selves, ...layers];
}

/** From the nearest owner that has one of these names, which must be folded. LDtk's null stands for no value. */
export function propertyOf(thing: Thing, ...names: string[]): unknown {
  for (const { properties } of ownersOf(thing)) {
    for (const key in properties) {
      if (properties[key] !== null && names.includes(fold(key))) return properties[key];
    }
  }
  return undefined;
}

/** Old versions of Tiled keep every property as text, and people often write 1. */
export function isTrue(value: unknown): boolean {
  return value === true || value === 1 || (typeof value === 'string' && ['true', '1'].includes(fold(value)));
}

export function asNumber(value: unknown): unknown {
  return typeof value === 'string' && /\d/.test(value) && Number.isFinite(Number(value))
    ? Number(value)
    : value;
}

export function propertyNamesOf(thing: Thing): string[] {
  return ownersOf(thing).flatMap(({ properties }) => Object.keys(properties));
}

export function truePropertiesOf(thing: Thing): string[] {
  return propertyNamesOf(thing).filter((key) => isTrue(propertyOf(thing, fold(key))));
}
