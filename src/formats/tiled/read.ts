import { copyData } from '../../core/data.js';
import type { Point } from '../../core/point.js';
import { checkGridSize } from '../../core/cells/size.js';
import { inverse, linearPart, mapPoint } from '../../level/affine.js';
import type { Geometry } from '../../level/cells.js';
import { checkGeometry } from '../../level/check.js';
import type { LayerBase, LevelLayer, TileLayer } from '../../level/layers.js';
import type { Level, LevelLayout } from '../../level/level.js';
import type { LevelObject } from '../../level/objects.js';
import { sizeOfTile, tileObjectShapes } from '../../level/placing.js';
import { projectionOf } from '../../level/screen.js';
import { tileFinder, type FoundTile, type Tileset } from '../../level/tiles.js';
import { conform, defined, ifAny } from '../files/json.js';
import { badFile, errorAt, within } from '../files/problems.js';
import type { Source } from '../files/source.js';
import { DISPLAY, displayOf } from './display.js';
import { mapTexts, unescapeText } from './escapes.js';
import { betweenUnits, geometryOfMap, type Extent } from './geometry.js';
import { extentOf, flattenLayers, layerLabel, readTiles, type FlatLayer } from './layers.js';
import { noteOf, type Note } from './note.js';
import { Numbering } from './numbering.js';
import { placeObject, uniqueIds, type FullObject } from './objects.js';
import { describedBy, inheriting } from './properties.js';
import { objectInUnits, spannedCells, spannedLayer, valueLayerOf } from './restore.js';
import { MAP, type RawMap } from './schema.js';
import { FLIP_SHIFT, TILE_MASK } from './tile-data.js';
import { imageOf, loadObject, loadTileset } from './tilesets.js';
import type { Raw } from './xml.js';

/** What the layers and objects of one map are read against. */
interface Setting {
  map: RawMap;
  extent: Extent;
  /** In Tiled's own units. */
  geometry: Geometry;
  source: Source;
}

export async function readTiledMap(document: Raw, source: Source): Promise<Level> {
  let map = conform(MAP, document);
  if (noteOf(map).escaped) map = conform(MAP, mapTexts(document, unescapeText));
  const flatLayers = flattenLayers(map.layers, source);
  const extent = extentOf(map, flatLayers);
  checkGridSize(extent.width, extent.height);
  for (const { raw } of flatLayers)
    if (raw.type === 'tilelayer') source.budget.addLayer(extent.width, extent.height);
  const geometry = geometryOfMap(map, extent);
  checkGeometry(geometry);
  const setting = { map, extent, geometry, source };

  const entries: Numbering['entries'] = [];
  for (const entry of map.tilesets)
    entries.push({ firstId: entry.firstgid, file: await loadTileset(entry, source) });
  const numbering = new Numbering(entries);
  const ids = uniqueIds(flatLayers.map(({ raw }) => raw.id));
  const layers = flatLayers.map((flat, index) =>
    within(layerLabel(flat.raw.name), () => readLayer(flat, ids[index], setting)),
  );
  const objects = await readObjects(flatLayers, layers, numbering, setting);

  const note = noteOf(map);
  const restored = layers.map((layer, index) =>
    layer.kind === 'tiles' ? restoreLayer(layer, noteOf(flatLayers[index].raw), numbering) : layer,
  );
  const level = defined({
    ...describedBy(map, source),
    ...geometry,
    layers: restored,
    tilesets: tilesetsOf(numbering).filter((_, index) => isStillUsed(index, numbering, restored, objects)),
    objects,
    infinite: map.infinite || undefined,
    placement: note.placement,
    display: displayOf(map, DISPLAY.map),
  });
  const inUnits = note.units ? levelInUnits(level, note.units) : level;
  return note.span ? { ...inUnits, ...spannedCells(inUnits, note.span) } : inUnits;
}

function readLayer(flat: FlatLayer, id: number, { map, extent, geometry, source }: Setting): LevelLayer {
  const { raw, visible, opacity, display } = flat;
  const offset = mapPoint(inverse(linearPart(projectionOf(geometry))), flat.offset);
  source.budget.addCopyOf(flat.groups);
  const base: LayerBase = defined({
    id,
    ...flat.described,
    groups: copyData(flat.groups),
    offset,
    visible,
    opacity,
    display,
  });
  if (raw.type === 'objectgroup') return { kind: 'objects', ...base };
  if (raw.type === 'imagelayer') return defined({ kind: 'image', ...base, image: imageOf(raw, source) });
  const { width, height, cellWidth, cellHeight } = geometry;
  return {
    kind: 'tiles',
    ...base,
    width,
    height,
    cellWidth,
    cellHeight,
    ...readTiles(raw, extent, map.infinite, source),
  };
}

async function readObjects(
  flatLayers: FlatLayer[],
  layers: LevelLayer[],
  numbering: Numbering,
  { geometry, source }: Setting,
): Promise<LevelObject[]> {
  const loaded: { full: FullObject; layer: LevelLayer }[] = [];
  for (const [index, layer] of layers.entries()) {
    if (layer.kind === 'tiles')
      for (let cell = 0; cell < layer.tiles.length; cell++) numbering.use(layer.tiles[cell]);
    for (const raw of layer.kind === 'objects' ? flatLayers[index].raw.objects : []) {
      const full = await loadObject(raw, source).catch((error: unknown) => {
        throw errorAt(`Object ${raw.id}`, error);
      });
      if (!full.tileFrom) numbering.use((full.raw.gid ?? 0) & TILE_MASK);
      loaded.push({ full, layer });
    }
  }
  adoptStrays(numbering, geometry, source);
  const numbers = loaded.map(({ full }) => tileNumberOf(full, numbering));
  const find = tileFinder({ tilesets: tilesetsOf(numbering) });
  const plane = { projection: projectionOf(geometry), isOnScreen: geometry.layout.kind === 'staggered' };
  const ids = uniqueIds(loaded.map(({ full }) => full.raw.id));
  const seen = new Set<LevelObject['id']>();
  return loaded.map(({ full, layer }, index) => {
    const object = {
      ...placeObject(full, ids[index], plane, layer.offset),
      layer: layer.name,
      layerId: layer.id,
    };
    // An object copied in Tiled has the noted id of its original.
    if (seen.has(object.id)) object.id = ids[index];
    seen.add(object.id);
    const found = find(numbers[index]);
    if (!found) return object;
    const flips = (full.raw.gid ?? 0) >>> FLIP_SHIFT || undefined;
    return withTile(defined({ ...object, tile: numbers[index], flips }), found, geometry, source);
  });
}

/** Tiled refuses tiles that are in no tileset, but hand-written maps have them, and they bake well enough. */
function adoptStrays(numbering: Numbering, { cellWidth, cellHeight }: Geometry, source: Source): void {
  if (numbering.stray === undefined) return;
  source.warn(`Tile ${numbering.stray} is in none of the map's tilesets, so it has no properties or shapes.`);
  const tileset = {
    name: '',
    type: '',
    properties: {},
    tileWidth: cellWidth,
    tileHeight: cellHeight,
    tiles: [],
  };
  numbering.entries.unshift({ firstId: 1, file: { tileset } });
}

function tileNumberOf({ raw, tileFrom }: FullObject, numbering: Numbering): number {
  const number = (raw.gid ?? 0) & TILE_MASK;
  if (!tileFrom || number === 0) return number;
  if (number < tileFrom.firstId)
    throw badFile(`Object ${raw.id}: The tile of its template is not in the template's tileset.`);
  return numbering.firstIdOf(tileFrom.file) + number - tileFrom.firstId;
}

function withTile(object: LevelObject, found: FoundTile, geometry: Geometry, source: Source): LevelObject {
  const { tile } = found;
  const natural = sizeOfTile(found);
  const sized = { ...object, width: object.width || natural.width, height: object.height || natural.height };
  source.budget.addCopyOf([tile?.properties, tile?.objects]);
  const { shape, colliders } = tileObjectShapes(geometry, sized, found);
  return defined({
    ...sized,
    ...(tile && inheriting(object, tile)),
    shape,
    colliders: ifAny(copyData(colliders)),
  });
}

function tilesetsOf({ entries }: Numbering): Tileset[] {
  return entries.map(({ firstId, file }) => ({ ...file.tileset, firstId }));
}

function restoreLayer(layer: TileLayer, { span, legend }: Note, { entries }: Numbering): LevelLayer {
  const spanned = span ? spannedLayer(layer, span) : layer;
  const entry = legend === undefined ? undefined : entries.find(({ file }) => file.legend?.number === legend);
  return (entry && valueLayerOf(spanned, entry)) ?? spanned;
}

/** A tileset that stood for a legend goes, unless its tiles have been painted elsewhere. */
function isStillUsed(
  index: number,
  { entries }: Numbering,
  layers: LevelLayer[],
  objects: LevelObject[],
): boolean {
  if (!entries[index].file.legend) return true;
  const [first, end] = [entries[index].firstId, entries.at(index + 1)?.firstId ?? Infinity];
  const isOwn = (number = 0): boolean => number >= first && number < end;
  return (
    objects.some(({ tile }) => isOwn(tile)) ||
    layers.some((layer) => layer.kind === 'tiles' && layer.tiles.some(isOwn))
  );
}

function levelInUnits(level: Level, units: NonNullable<Note['units']>): Level {
  const own = { ...level, ...units, layout: units.layout as LevelLayout };
  checkGeometry(own);
  const affine = betweenUnits(level, own);
  const moved = (offset: Point): Point => mapPoint(linearPart(affine), offset);
  const layers = level.layers.map((layer) => ({
    ...layer,
    offset: moved(layer.offset),
    ...('cellWidth' in layer && {
      cellWidth: (layer.cellWidth / level.cellWidth) * own.cellWidth,
      cellHeight: (layer.cellHeight / level.cellHeight) * own.cellHeight,
    }),
  }));
  return { ...own, layers, objects: level.objects.map((object) => objectInUnits(object, affine)) };
}
