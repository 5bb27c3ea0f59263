import type { Level, LevelObject, ObjectLayer, Point, Shape, Box } from 'polku';
import { boxRound, projectionOf, transformBox } from '../viewport/projection.js';
import { grown, overlaps } from './boxes.js';

const REGIONS = new Set(['room', 'district', 'block', 'building', 'region', 'zone', 'area']);

/** An object that is not hidden, with the box round it on the sheet. */
export interface Shown {
  object: LevelObject;
  /** A hand-made level need not list it. */
  layer?: ObjectLayer;
  box: Box;
}

/** Where some of a level's objects were when it was made. */
export class ObjectSurvey {
  readonly shown: Shown[] = [];
  readonly #level: Level;
  readonly #listed: readonly LevelObject[];
  readonly #boxOf: (object: LevelObject) => Box;

  constructor(level: Level, isWanted: (object: LevelObject) => boolean) {
    const layers = level.layers.filter((layer) => layer.kind === 'objects');
    const layerById = new Map<number | undefined, ObjectLayer>(layers.map((layer) => [layer.id, layer]));
    const { a, b, c, d, e, f, isIdentity } = projectionOf(level);
    // The members of a real matrix are slow to read.
    const matrix = { a, b, c, d, e, f } as DOMMatrixReadOnly;
    this.#level = level;
    this.#listed = [...level.objects];
    this.#boxOf = isIdentity ? boxOfObject : (object) => transformBox(matrix, boxOfObject(object));
    for (const object of level.objects) {
      if (!isWanted(object) || object.display?.visible === false) continue;
      const layer = layerById.get(object.layerId) ?? layers.find(({ name }) => name === object.layer);
      if (layer?.visible !== false) this.shown.push({ object, layer, box: this.#boxOf(object) });
    }
  }

  /** Whether the objects are where they were, after a change within an area of the sheet. It is far quicker than a survey. */
  holdsAfter(area: Box): boolean {
    const { objects } = this.#level;
    const isInPlace = ({ object, box }: Shown): boolean => {
      const now = this.#boxOf(object);
      return now.x === box.x && now.y === box.y && now.width === box.width && now.height === box.height;
    };
    return (
      objects.length === this.#listed.length &&
      objects.every((object, index) => object === this.#listed[index]) &&
      this.shown.every((shown) => !overlaps(shown.box, area) || isInPlace(shown))
    );
  }
}

/** In world units. */
function boxOfObject({ x, y, shape }: LevelObject): Box {
  if (!shape) return { x, y, width: 0, height: 0 };
  if (shape.kind === 'box' && !shape.rotation)
    return { x: shape.x, y: shape.y, width: shape.width, height: shape.height };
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

/** A room or the like, which only names a part of the level. */
export function isRegion({ shape, type }: LevelObject): boolean {
  return shape !== undefined && REGIONS.has(type.toLowerCase());
}

export function hasArt({ tile, text }: LevelObject): boolean {
  return tile !== undefined || text !== undefined;
}
