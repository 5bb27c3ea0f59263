import type { Shape } from '../core/shape.js';
import type { ObjectLayer } from './layers.js';
import type { Level } from './level.js';
import type { Described, Display } from './properties.js';

/** A Tiled object, an LDtk entity, or something that a generator placed. */
export interface LevelObject extends Described {
  /** Unique in the level, and what references to it hold. An LDtk entity's is its `iid`. */
  id: number | string;
  /** The name of its layer. */
  layer: string;
  /** The `id` of its layer, which tells layers of one name apart. */
  layerId?: number;
  /** In world units, of the point that the editor places it by: a corner in Tiled, the pivot in LDtk. */
  x: number;
  /** In world units, of the point that the editor places it by: a corner in Tiled, the pivot in LDtk. */
  y: number;
  /** Clockwise on screen, in radians, about (x, y). `shape` is turned already. */
  rotation: number;
  /**
   * Absolute, in unprojected world units. A point has none. A polyline is a line, a capsule a line with a
   * radius, and an ellipse a circle or a polygon. For a tile object or a text, it is the box that is drawn.
   */
  shape?: Shape;
  /** As in the editor, before it is turned or projected. */
  width?: number;
  /** As in the editor, before it is turned or projected. */
  height?: number;
  /** What was drawn in that size, if not a rectangle. */
  figure?: 'ellipse' | 'capsule';
  /** A tile object's tile, numbered as in a tile layer. The object has inherited its class and properties. */
  tile?: number;
  /** As in a tile layer. */
  flips?: number;
  /** The collision shapes of its tile, where the object puts them. */
  colliders?: TileCollider[];
  /** What a text object says, as `text`, and its style. */
  text?: Display;
  /** The tags of an LDtk entity. */
  tags?: string[];
  /** What affects only drawing or editing, by its name in Tiled's JSON. */
  display?: Display;
}

/** A collision shape of a tile that has been placed, in world units. */
export interface TileCollider extends Described {
  /** Absolute, with the object's place, size, flips and rotation applied. */
  shape: Shape;
}

/** Looks up the layer of an object. A hand-made level need not list it. */
export function layerFinder({ layers }: Level): (object: LevelObject) => ObjectLayer | undefined {
  const layerByKey = new Map<number | string | undefined, ObjectLayer>();
  for (const layer of layers) {
    if (layer.kind !== 'objects') continue;
    layerByKey.set(layer.id, layer);
    if (!layerByKey.has(layer.name)) layerByKey.set(layer.name, layer);
  }
  return ({ layer, layerId }) => {
    const found = layerByKey.get(layerId);
    return found?.name === layer ? found : (layerByKey.get(layer) ?? found);
  };
}
