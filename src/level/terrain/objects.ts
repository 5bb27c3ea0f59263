import type { Point } from '../../core/point.js';
import type { Shape } from '../../core/shape.js';
import type { LevelObject } from '../objects.js';
import { typeOf, type CatalogueEntry } from './catalogue.js';
import type { Terrain } from './terrain.js';

export const OBJECT_LAYER = { id: 2, name: 'objects' } as const;

/** Where and how an object stands. Its position is the middle of its footprint. */
export interface Pose extends Point {
  /** Clockwise on the map, in radians. */
  rotation: number;
  scale: number;
}

/**
 * An object of a catalogue entry. Its properties are `entry`, `model`, `scale`, `solid` and perhaps `opaque`. It
 * may later gain `owner`, the id of the object whose companion it is, and `pinned`.
 */
export function objectOf(id: number, name: string, entry: CatalogueEntry, pose: Pose): LevelObject {
  const { x, y, rotation, scale } = pose;
  const solid = entry.place !== 'shore' && entry.place !== 'forest' && (entry.solid ?? true);
  // Left out where it follows from `solid`, so that a rule that opens the object lets sight through too.
  const sight = (entry.opaque ?? solid) === solid ? {} : { opaque: !solid };
  return {
    id,
    name: '',
    type: typeOf(name, entry),
    layer: OBJECT_LAYER.name,
    layerId: OBJECT_LAYER.id,
    x,
    y,
    rotation,
    shape: shapeOf(entry, pose),
    properties: { entry: name, model: entry.model ?? name, scale, solid, ...sight },
  };
}

export function shapeOf({ footprint }: CatalogueEntry, { x, y, rotation, scale }: Pose): Shape {
  if ('radius' in footprint) return { kind: 'circle', x, y, radius: footprint.radius * scale };
  const [width, height] = [footprint.length * scale, footprint.width * scale];
  return { kind: 'box', x: x - width / 2, y: y - height / 2, width, height, rotation };
}

/** The start has none, and nor has a pinned object whose entry has left the catalogue. */
export function entryOf({ recipe }: Terrain, { properties }: LevelObject): CatalogueEntry | undefined {
  const name = properties.entry;
  return typeof name === 'string' && Object.hasOwn(recipe.catalogue, name)
    ? recipe.catalogue[name]
    : undefined;
}

export function nextIdOf({ level }: Terrain): number {
  return level.objects.reduce((next, { id }) => (typeof id === 'number' ? Math.max(next, id + 1) : next), 1);
}
