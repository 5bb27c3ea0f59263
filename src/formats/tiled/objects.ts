import type { Point } from '../../core/point.js';
import { linearPart, mapPoint } from '../../level/affine.js';
import type { LevelObject } from '../../level/objects.js';
import type { Described } from '../../level/properties.js';
import { defined } from '../files/json.js';
import { DISPLAY, displayOf } from './display.js';
import { fromFigure, fromFile, radiansOf, shapeOfFigure, type Plane } from './figures.js';
import { noteOf } from './note.js';
import type { RawObject } from './schema.js';
import type { TilesetFile } from './tilesets.js';

/** An object with its template applied. */
export interface FullObject {
  raw: RawObject;
  described: Described;
  /** If its `gid` is its template's, the tileset that the template numbers it in. */
  tileFrom?: { file: TilesetFile; firstId: number };
}

/** An object in the world, with the shape of its own figure. `offset` is its layer's, in world units. */
export function placeObject(
  { raw, described }: FullObject,
  id: number,
  plane: Plane,
  offset: Point,
): LevelObject {
  const note = noteOf(raw);
  const unmoved = mapPoint(fromFile(plane), raw);
  const corner = { x: unmoved.x + offset.x, y: unmoved.y + offset.y };
  const rotation = radiansOf(raw.rotation ?? 0);
  const shape = shapeOfFigure(raw, fromFigure(plane, corner, rotation));
  if (shape?.kind === 'line' && note.radius) shape.radius = note.radius;
  const anchor = mapPoint(linearPart(fromFile(plane)), note.anchor ?? { x: 0, y: 0 });
  const isSized = shape && !raw.polygon && !raw.polyline && !note.sizeless;
  return defined({
    id: note.id ?? id,
    ...described,
    layer: '',
    x: corner.x + anchor.x,
    y: corner.y + anchor.y,
    rotation: rotation + (note.turn ?? 0),
    shape,
    width: isSized ? (raw.width ?? 0) : undefined,
    height: isSized ? (raw.height ?? 0) : undefined,
    figure: isSized && raw.ellipse ? 'ellipse' : isSized && raw.capsule ? 'capsule' : undefined,
    text: raw.text && { text: '', ...displayOf(raw.text, DISPLAY.text) },
    tags: note.tags,
    display: displayOf(raw, DISPLAY.object),
  });
}

/** The same ids, with a new one in place of each that is 0, as in old files, or used already. */
export function uniqueIds(ids: readonly number[]): number[] {
  let last = ids.reduce((largest, id) => Math.max(largest, id), 0);
  const seen = new Set([0]);
  return ids.map((id) => {
    if (seen.has(id)) return ++last;
    seen.add(id);
    return id;
  });
}
