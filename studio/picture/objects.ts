import type { Level, LevelObject, ObjectLayer, Point, Shape } from 'polku';
import type { Box } from 'polku/debug';
import { boxRound, transformBox } from '../viewport/projection.js';
import { grown } from './boxes.js';

/** An object that is not hidden, with the box round it on the sheet. */
export interface Shown {
  object: LevelObject;
  /** A hand-made level need not list it. */
  layer?: ObjectLayer;
  box: Box;
}

export function shownObjects(
  level: Level,
  projection: DOMMatrixReadOnly,
  isWanted: (object: LevelObject) => boolean,
): Shown[] {
  const layers = level.layers.filter((layer) => layer.kind === 'objects');
  const layerById = new Map<number | undefined, ObjectLayer>(layers.map((layer) => [layer.id, layer]));
  const { a, b, c, d, e, f, isIdentity } = projection;
  // The members of a real matrix are slow to read.
  const matrix = { a, b, c, d, e, f } as DOMMatrixReadOnly;
  const shown: Shown[] = [];
  for (const object of level.objects) {
    if (!isWanted(object) || object.display?.visible === false) continue;
    const layer = layerById.get(object.layerId) ?? layers.find(({ name }) => name === object.layer);
    if (layer?.visible === false) continue;
    const box = boxOfObject(object);
    shown.push({ object, layer, box: isIdentity ? box : transformBox(matrix, box) });
  }
  return shown;
}

/** In world units. */
export function boxOfObject({ x, y, shape }: LevelObject): Box {
  if (!shape) return { x, y, width: 0, height: 0 };
  const radius = 'radius' in shape ? (shape.radius ?? 0) : 0;
  return grown(boxRound(pointsOf(shape)), radius);
}

/** Its corners, or for a circle its centre. */
export function pointsOf(shape: Shape): Point[] {
  if (shape.kind === 'circle') return [{ x: shape.x, y: shape.y }];
  if (shape.kind !== 'box') return shape.points;
  const { x, y, width, height, rotation = 0 } = shape;
  const [cosine, sine] = [Math.cos(rotation), Math.sin(rotation)];
  const corner = (across: number, down: number): Point => ({
    x: x + (width + across * cosine - down * sine) / 2,
    y: y + (height + across * sine + down * cosine) / 2,
  });
  return [corner(-width, -height), corner(width, -height), corner(width, height), corner(-width, height)];
}

/** Whether a terrain's picture shows it. Others, such as the start and drawn colliders, get markers. */
export function isModel({ shape, properties }: LevelObject): boolean {
  return typeof properties.model === 'string' && (shape?.kind === 'box' || shape?.kind === 'circle');
}

export function hasArt({ tile, text }: LevelObject): boolean {
  return tile !== undefined || text !== undefined;
}
