import type { Point } from '../../../core/point.js';
import { outlineOf } from '../../../core/shape.js';
import { inverse, linearPart, mapPoint, mapShape } from '../../../level/affine.js';
import type { LevelObject } from '../../../level/objects.js';
import type { Described } from '../../../level/properties.js';
import type { Tile } from '../../../level/tiles.js';
import { fromFigure, fromFile, radiansOf, shapeOfFigure, type Figure, type Plane } from '../figures.js';
import type { Note } from '../note.js';
import { FLIP_SHIFT } from '../tile-data.js';
import type { Raw } from '../xml.js';
import type { Scribe } from './properties.js';
import { isSame, tidiest, type Rounding } from './same.js';

/** Where objects are written: a layer, or the collision shapes of a tile. */
export interface Place {
  plane: Plane;
  offset: Point;
  scribe: Scribe;
}

/** An object as Tiled would have it drawn: a figure, turned about a corner in the world. */
interface Drawing {
  corner: Point;
  rotation: number;
  figure: Figure;
  note?: Note;
}

const CLOSE = 1e-9;

/** `tile` is the one that it inherits from, if any. */
export function writeObject(
  object: LevelObject,
  id: number,
  { plane, offset, scribe }: Place,
  tile?: Tile,
): Raw {
  const drawing = asSized(object, plane) ?? fromShape(object, plane);
  const { corner, rotation } = drawing;
  const position = mapPoint(inverse(fromFile(plane)), { x: corner.x - offset.x, y: corner.y - offset.y });
  const fields = tidiest(
    (round) => ({
      ...rounded(position, round),
      rotation: round((rotation / Math.PI) * 180),
      ...roundedFigure(drawing.figure, round),
    }),
    (raw) => {
      const unmoved = mapPoint(fromFile(plane), raw);
      const placed = { x: unmoved.x + offset.x, y: unmoved.y + offset.y, rotation: radiansOf(raw.rotation) };
      if (!isSame(placed, { x: corner.x, y: corner.y, rotation })) return false;
      return object.tile
        ? isSame([raw.width, raw.height], [object.width, object.height])
        : isSame(shapeOfFigure(raw, fromFigure(plane, corner, rotation)), object.shape);
    },
  );
  const note = {
    ...drawing.note,
    id: typeof object.id === 'string' ? object.id : undefined,
    tags: object.tags,
  };
  return {
    id,
    name: object.name,
    type: object.type === tile?.type ? '' : object.type,
    gid: object.tile && (object.tile | ((object.flips ?? 0) << FLIP_SHIFT)) >>> 0,
    ...fields,
    visible: true,
    ...object.display,
    text: object.text,
    properties: scribe.properties(ownProperties(object, tile), note),
  };
}

/** Numeric ids are kept, and the others follow them. */
export function numbersOf(objects: readonly LevelObject[]): Map<LevelObject, number> {
  let last = objects.reduce((most, { id }) => (typeof id === 'number' ? Math.max(most, id) : most), 0);
  return new Map(objects.map((object) => [object, typeof object.id === 'number' ? object.id : ++last]));
}

/** By its own position, size and figure, unless its shape has since been made something else. */
function asSized(object: LevelObject, plane: Plane): Drawing | undefined {
  const { width, height, rotation, shape } = object;
  const figure = {
    width,
    height,
    ellipse: object.figure === 'ellipse' || undefined,
    capsule: object.figure === 'capsule' || undefined,
  };
  if (!shape && !object.tile) return { corner: object, rotation, figure: object.text ? {} : { point: true } };
  const fits =
    object.tile || isSame(shapeOfFigure(figure, fromFigure(plane, object, rotation)), shape, CLOSE);
  return fits ? { corner: object, rotation, figure } : undefined;
}

function fromShape(object: LevelObject, plane: Plane): Drawing {
  const shape = object.shape as NonNullable<LevelObject['shape']>;
  const toFile = inverse(fromFile(plane));
  const inFile = mapShape(toFile, shape.kind === 'line' ? { kind: 'line', points: shape.points } : shape);
  const byCorner = (cornerInFile: Point, rotation: number, figure: Figure): Drawing => {
    const corner = mapPoint(fromFile(plane), cornerInFile);
    const anchor = mapPoint(linearPart(toFile), { x: object.x - corner.x, y: object.y - corner.y });
    const note = {
      anchor: anchor.x || anchor.y ? anchor : undefined,
      turn: object.rotation - rotation || undefined,
      sizeless: object.width === undefined || undefined,
    };
    return { corner, rotation, figure, note };
  };
  if (inFile.kind === 'circle') {
    const { x, y, radius } = inFile;
    return byCorner({ x: x - radius, y: y - radius }, 0, {
      width: 2 * radius,
      height: 2 * radius,
      ellipse: true,
    });
  }
  if (inFile.kind === 'box') {
    const { x, y, width, height, rotation = 0 } = inFile;
    const drawing = byCorner(rotation === 0 ? { x, y } : outlineOf(inFile).points[0], rotation, {
      width,
      height,
    });
    // Tiled turns a box on the screen, which is no turn in a slanted world.
    const drawn = shapeOfFigure(drawing.figure, fromFigure(plane, drawing.corner, rotation));
    if (rotation === 0 || drawn?.kind === shape.kind) return drawing;
  }
  const toFigure = inverse(fromFigure(plane, object, object.rotation));
  const inWorld =
    shape.kind === 'circle'
      ? outlineOf(inFile).points.map((point) => mapPoint(fromFile(plane), point))
      : outlineOf(shape).points;
  const points = inWorld.map((point) => mapPoint(toFigure, point));
  const figure = shape.kind === 'line' ? { polyline: points } : { polygon: points };
  return {
    corner: object,
    rotation: object.rotation,
    figure,
    note: { radius: (shape.kind === 'line' && shape.radius) || undefined },
  };
}

function rounded({ x, y }: Point, round: Rounding): Point {
  return { x: round(x), y: round(y) };
}

function roundedFigure(
  { width = 0, height = 0, polygon, polyline, ...rest }: Figure,
  round: Rounding,
): Figure {
  const roundAll = (points?: Point[]): Point[] | undefined => points?.map((point) => rounded(point, round));
  return {
    width: round(width),
    height: round(height),
    ...rest,
    polygon: roundAll(polygon),
    polyline: roundAll(polyline),
  };
}

/** What it has from its tile stays the tile's, so that editing the tile still changes it. */
function ownProperties(object: Described, tile?: Tile): Described {
  if (!tile) return object;
  const isInherited = (name: string): boolean =>
    isSame(
      [object.properties[name], object.propertyTypes?.[name]],
      [tile.properties[name], tile.propertyTypes?.[name]],
    );
  return {
    ...object,
    properties: Object.fromEntries(Object.entries(object.properties).filter(([name]) => !isInherited(name))),
  };
}
