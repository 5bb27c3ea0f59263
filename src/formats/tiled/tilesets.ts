import { IDENTITY } from '../../level/affine.js';
import { gridProjection } from '../../level/placing.js';
import type { LevelImage, Tile, Tileset, TileSheet } from '../../level/tiles.js';
import { conform, defined, ifAny } from '../files/json.js';
import { errorAt } from '../files/problems.js';
import type { Source } from '../files/source.js';
import { DISPLAY, displayOf } from './display.js';
import { parseTiledFile } from './documents.js';
import type { Plane } from './figures.js';
import { noteOf, type Note } from './note.js';
import { placeObject, uniqueIds, type FullObject } from './objects.js';
import { describedBy, inheriting } from './properties.js';
import { TEMPLATE, TILESET, type RawImage, type RawObject, type RawTile, type RawTileset } from './schema.js';
import type { Raw } from './xml.js';

// Tilesets and templates are read together, because each can refer to the other.

/** A tileset before a map has numbered it. */
export interface TilesetFile {
  tileset: Omit<Tileset, 'firstId'>;
  /** From the level's folder. An embedded tileset has none. */
  path?: string;
  /** If it stands for the legend of a layer of values, its number and what each tile stands for. */
  legend?: { number: number; valueById: Map<number, Note['value']> };
}

const SHAPE_FIELDS = ['point', 'ellipse', 'capsule', 'polygon', 'polyline'] as const;

export async function loadTileset(entry: Raw, source: Source): Promise<TilesetFile> {
  if (typeof entry.source !== 'string') return readTileset(conform(TILESET, entry), source);
  const file = await source.open('tileset', entry.source, (bytes, inner) =>
    loadTileset(parseTiledFile(bytes, 'tileset'), inner),
  );
  return { path: source.pathOf(entry.source), ...file };
}

/** Applies its template, if it has one. An empty name or size does not override the template's. */
export async function loadObject(raw: RawObject, source: Source): Promise<FullObject> {
  const own = describedBy(raw, source, raw.type);
  if (!raw.template) return { raw, described: own };
  const base = await source.open('template', raw.template, loadTemplate);
  source.budget.addCopyOf([base.raw.polygon, base.raw.polyline, base.described]);
  const merged = { ...base.raw };
  if (SHAPE_FIELDS.some((field) => raw[field])) for (const field of SHAPE_FIELDS) merged[field] = undefined;
  return {
    raw: {
      ...merged,
      ...defined(raw),
      width: raw.width || merged.width,
      height: raw.height || merged.height,
      gid: raw.gid || merged.gid,
    },
    described: { ...inheriting(own, base.described), name: own.name || base.described.name },
    tileFrom: raw.gid ? undefined : base.tileFrom,
  };
}

async function loadTemplate(bytes: Uint8Array, source: Source): Promise<FullObject> {
  const { object, tileset } = conform(TEMPLATE, parseTiledFile(bytes, 'template'));
  const full = await loadObject(object, source);
  if (!tileset) return full;
  return { ...full, tileFrom: { file: await loadTileset(tileset, source), firstId: tileset.firstgid } };
}

async function readTileset(raw: RawTileset, source: Source): Promise<TilesetFile> {
  const { grid, tileoffset: offset, objectalignment: alignment } = raw;
  const note = noteOf(raw);
  const isIsometric = grid?.orientation === 'isometric' && grid.width > 0 && grid.height > 0;
  const plane = { projection: isIsometric ? gridProjection(grid) : IDENTITY, isOnScreen: false };
  const tiles: Tile[] = [];
  for (const rawTile of raw.tiles) {
    const tile = await readTile(rawTile, plane, source).catch((error: unknown) => {
      throw errorAt(`Tile ${rawTile.id}`, error);
    });
    if (tile.name || tile.type || ifAny(tile.properties) || Object.keys(tile).length > 4) tiles.push(tile);
  }
  const tileset = defined({
    ...describedBy(raw, source),
    // A collection with no tiles yet has no size.
    tileWidth: raw.tilewidth || 1,
    tileHeight: raw.tileheight || 1,
    tiles: tiles.sort((one, other) => one.id - other.id),
    sheet: note.artless ? undefined : sheetOf(raw, source),
    offset: offset?.x || offset?.y ? offset : undefined,
    alignment: alignment === 'unspecified' ? undefined : alignment,
    fitsCell: raw.tilerendersize === 'grid' || undefined,
    keepsAspect: raw.fillmode === 'preserve-aspect-fit' || undefined,
    isometricGrid: isIsometric ? { width: grid.width, height: grid.height } : undefined,
  });
  if (!note.legend) return { tileset };
  return {
    tileset,
    legend: {
      number: note.legend,
      valueById: new Map(raw.tiles.map((tile) => [tile.id, noteOf(tile).value])),
    },
  };
}

async function readTile(raw: RawTile, plane: Plane, source: Source): Promise<Tile> {
  const { id, x, y, width, height } = raw;
  const { tags, data } = noteOf(raw);
  const shapes: FullObject[] = [];
  for (const object of raw.objectgroup?.objects ?? []) shapes.push(await loadObject(object, source));
  const ids = uniqueIds(shapes.map((shape) => shape.raw.id));
  return defined({
    id,
    ...describedBy(raw, source, raw.type),
    objects: ifAny(shapes.map((shape, index) => placeObject(shape, ids[index], plane, { x: 0, y: 0 }))),
    tags,
    data,
    image: imageOf(raw, source),
    crop: width && height ? { x, y, width, height } : undefined,
    animation: ifAny(
      raw.animation.map(({ tileid, duration }) => ({ id: tileid, duration: duration / 1000 })),
    ),
    display: displayOf(raw, DISPLAY.tile),
  });
}

function sheetOf(raw: RawTileset, source: Source): TileSheet | undefined {
  const image = imageOf(raw, source);
  if (!image) return undefined;
  const { margin, spacing } = raw;
  const fitting = (room = 0, size: number): number =>
    Math.max(0, Math.floor((room - margin + spacing) / ((size || 1) + spacing)));
  const columns = raw.columns || fitting(image.width, raw.tilewidth) || undefined;
  const tileCount = raw.tilecount || (columns ?? 0) * fitting(image.height, raw.tileheight) || undefined;
  return defined({ ...image, columns, tileCount, margin, spacing });
}

export function imageOf(
  { image, imagewidth, imageheight, transparentcolor }: RawImage,
  source: Source,
): LevelImage | undefined {
  if (!image) return undefined;
  return defined({
    path: source.pathOf(image),
    width: imagewidth || undefined,
    height: imageheight || undefined,
    transparentColor: transparentcolor?.replace(/^#?/, '#'),
  });
}
