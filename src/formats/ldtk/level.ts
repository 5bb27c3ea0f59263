import { describe } from '../../core/errors.js';
import { checkGridSize } from '../../core/cells/size.js';
import { plainLayer, type LayerBase, type LevelLayer } from '../../level/layers.js';
import type { Level, LevelPlacement } from '../../level/level.js';
import type { LevelObject } from '../../level/objects.js';
import { defined, ifAny } from '../files/json.js';
import { within } from '../files/problems.js';
import type { Source } from '../files/source.js';
import { readTileStack, readValues } from './cells.js';
import { readFields } from './fields.js';
import type { LayerDefinition, LevelEntry, RawEntity, RawLayer, RawLevel, RawProject } from './schema.js';
import { tilesetOf, type Sheet } from './tilesets.js';

/** What all levels of a project share. */
export interface Definitions {
  gridSize: number;
  layerByUid: Map<number | undefined, LayerDefinition>;
  entityByUid: Map<number | undefined, RawProject['defs']['entities'][number]>;
  sheetByUid: Map<number | null | undefined, Sheet>;
  source: Source;
}

/** A level as it is gathered. */
interface Contents {
  layers: LevelLayer[];
  objects: LevelObject[];
  sheets: Set<Sheet>;
}

export function buildLevel(
  entry: LevelEntry,
  raw: RawLevel,
  placement: LevelPlacement,
  definitions: Definitions,
): Level {
  const size = cellSizeOf(raw.layerInstances) ?? definitions.gridSize;
  const [width, height] = [Math.ceil(entry.pxWid / size), Math.ceil(entry.pxHei / size)];
  checkGridSize(width, height);
  for (const { __type, __cWid, __cHei } of raw.layerInstances)
    if (__type === 'IntGrid') definitions.source.budget.addLayer(__cWid, __cHei);
  const contents: Contents = { layers: [], objects: [], sheets: new Set() };
  // LDtk lists the top layer first.
  for (const layer of [...raw.layerInstances].reverse()) {
    within(`Layer ${describe(layer.__identifier)}`, () => addLayer(layer, contents, definitions));
  }
  renumberTwins(contents.objects);
  const sheets = [...contents.sheets].sort((one, other) => one.firstId - other.firstId);
  return defined({
    name: entry.identifier,
    type: '',
    ...readFields(raw.fieldInstances, { size, offset: { x: 0, y: 0 } }),
    width,
    height,
    cellWidth: size,
    cellHeight: size,
    origin: { x: 0, y: 0 },
    layout: { kind: 'orthogonal' },
    layers: contents.layers,
    tilesets: sheets.map((sheet) => tilesetOf(sheet, definitions.source)),
    objects: contents.objects,
    placement,
    display: raw.__bgColor ? { backgroundcolor: raw.__bgColor.toLowerCase() } : undefined,
  });
}

/** A merge or a script can repeat an `iid`. References lead to the first, and the others get numbers. */
function renumberTwins(objects: LevelObject[]): void {
  const seen = new Set<LevelObject['id']>();
  objects.forEach((object, index) => {
    if (seen.has(object.id)) object.id = index + 1;
    seen.add(object.id);
  });
}

/** That of the finest IntGrid layer, since those hold the walls, or else of the finest layer. */
function cellSizeOf(layers: readonly RawLayer[]): number | undefined {
  const sizesOf = (some: readonly RawLayer[]): number[] | undefined =>
    ifAny(some.map((layer) => layer.__gridSize));
  const sizes =
    sizesOf(layers.filter(({ __type }) => __type === 'IntGrid')) ??
    sizesOf(layers.filter(({ __type }) => __type !== 'Entities')) ??
    sizesOf(layers);
  return sizes?.reduce((least, size) => Math.min(least, size));
}

function addLayer(raw: RawLayer, { layers, objects, sheets }: Contents, definitions: Definitions): void {
  const { __identifier: name, __type: type, __gridSize: size } = raw;
  const { budget } = definitions.source;
  const base = (ownName = name): LayerBase => ({
    ...plainLayer(layers.length + 1, ownName),
    offset: { x: raw.__pxTotalOffsetX ?? raw.pxOffsetX, y: raw.__pxTotalOffsetY ?? raw.pxOffsetY },
    visible: raw.visible,
    opacity: raw.__opacity,
  });
  if (type === 'Entities') {
    const layer = base();
    layers.push({ kind: 'objects', ...layer });
    for (const entity of raw.entityInstances)
      objects.push(objectOf(entity, objects.length + 1, layer, size, definitions));
    return;
  }
  const cells = { width: raw.__cWid, height: raw.__cHei, cellWidth: size, cellHeight: size };
  const definition = definitions.layerByUid.get(raw.layerDefUid);
  const isIntGrid = type === 'IntGrid';
  if (isIntGrid) layers.push({ kind: 'values', ...base(), ...cells, ...readValues(raw, definition, budget) });
  const hasTiles = raw.autoLayerTiles.length + raw.gridTiles.length > 0;
  if (isIntGrid && !hasTiles) return;
  const sheet = definitions.sheetByUid.get(
    raw.__tilesetDefUid ?? definition?.tilesetDefUid ?? definition?.autoTilesetDefUid,
  );
  if (sheet) sheets.add(sheet);
  else if (hasTiles)
    definitions.source.warn(
      `The tiles of layer ${describe(name)} are left out: the project lacks their tileset.`,
    );
  for (const tiles of readTileStack(raw, sheet, budget)) {
    layers.push({ kind: 'tiles', ...base(isIntGrid ? `${name} (tiles)` : name), ...cells, ...tiles });
  }
}

/** `number` is its id if it has no `iid`, as before 1.0. */
function objectOf(
  raw: RawEntity,
  number: number,
  layer: LayerBase,
  size: number,
  { entityByUid }: Definitions,
): LevelObject {
  const definition = entityByUid.get(raw.defUid);
  const { width = definition?.width ?? size, height = definition?.height ?? size } = raw;
  const [pivotX, pivotY] = raw.__pivot ?? [definition?.pivotX ?? 0, definition?.pivotY ?? 0];
  const [x, y] = [raw.px[0] + layer.offset.x, raw.px[1] + layer.offset.y];
  return defined({
    id: raw.iid ?? number,
    name: '',
    type: raw.__identifier,
    ...readFields(raw.fieldInstances, { size, offset: layer.offset }),
    layer: layer.name,
    layerId: layer.id,
    x,
    y,
    rotation: 0,
    shape: { kind: 'box', x: x - pivotX * width, y: y - pivotY * height, width, height },
    width,
    height,
    tags: ifAny([...(raw.__tags ?? definition?.tags ?? [])]),
  });
}
