import { checkText } from '../../core/checks.js';
import { checkKeys, checkWholeBetween } from '../../core/settings.js';
import { mapPoint, mapShape, scaling } from '../../level/affine.js';
import { checkLevel } from '../../level/check.js';
import { plainLayer, type TileLayer } from '../../level/layers.js';
import type { Level } from '../../level/level.js';
import type { Tileset } from '../../level/tiles.js';
import { autotile, AUTOTILE_KEYS, readIds, type AutotileSettings } from './autotile.js';
import { groundOf } from './wall-mask.js';

const MOST_PIXELS = 65_536;

/** The settings of `autotileLevel`: those of `autotile`, and how the sprite sheet is laid out. */
export interface AutotileLevelSettings extends AutotileSettings {
  /** The sprite sheet's path, from the folder that the level will be saved in. It is never opened. */
  image: string;
  /** The side of a tile in the sheet, in pixels. Default 16. */
  tileSize?: number;
  /** Tiles in a row of the sheet. Default 8 for the blob set, and 4 for the others. */
  columns?: number;
  /** Rows of tiles in the sheet. Default: enough for the highest id. */
  rows?: number;
  /** Pixels round the sheet. Default 0. */
  margin?: number;
  /** Pixels between the sheet's tiles. Default 0. */
  spacing?: number;
  /** Of the new layer and its tileset. Default 'autotiles'. */
  name?: string;
}

/**
 * A copy of a level, with its autotiles as a layer under its objects, and their tileset. It bakes to the same
 * cells. A level that had no art is now measured in pixels, as Tiled and game engines expect.
 */
export function autotileLevel(level: Level, settings: AutotileLevelSettings): Level {
  checkKeys('settings', settings, [
    ...AUTOTILE_KEYS,
    'image',
    'tileSize',
    'columns',
    'rows',
    'margin',
    'spacing',
    'name',
  ]);
  const { set = 'blob', ids, floor, walls, wallsOutside, seed, name = 'autotiles' } = settings;
  checkText('name', name);
  const tiles = autotile(level, { set, ids, floor, walls, wallsOutside, seed });
  checkLevel(level);
  const tileset = tilesetOf(name, firstFreeId(level), settings);
  const copy = structuredClone(level);
  if (level.tilesets.length === 0 && level.layout.kind === 'orthogonal')
    enlarge(copy, tileset.tileWidth / level.cellWidth);
  const { cellWidth, cellHeight, offset } = groundOf(copy);
  const shift = set === 'corner' ? 0.5 : 0;
  const layer: TileLayer = {
    kind: 'tiles',
    ...plainLayer(1 + level.layers.reduce((last, { id }) => Math.max(last, id), 0), name),
    offset: { x: offset.x - shift * cellWidth, y: offset.y - shift * cellHeight },
    width: tiles.width,
    height: tiles.height,
    cellWidth,
    cellHeight,
    tiles: new Uint32Array(tiles.ids.map((id) => (id < 0 ? 0 : tileset.firstId + id))),
  };
  const above = 1 + copy.layers.map(({ kind }) => kind !== 'objects').lastIndexOf(true);
  copy.layers.splice(above, 0, layer);
  copy.tilesets.push(tileset);
  return copy;
}

function enlarge(level: Level, factor: number): void {
  const affine = scaling(factor, factor);
  level.origin = mapPoint(affine, level.origin);
  for (const layer of level.layers) layer.offset = mapPoint(affine, layer.offset);
  for (const cells of [level, ...level.layers.filter((layer) => 'cellWidth' in layer)]) {
    cells.cellWidth *= factor;
    cells.cellHeight *= factor;
  }
  for (const object of level.objects) {
    Object.assign(object, mapPoint(affine, object));
    if (object.shape) object.shape = mapShape(affine, object.shape);
    if (object.width) object.width *= factor;
    if (object.height) object.height *= factor;
  }
}

function firstFreeId({ tilesets, layers, objects }: Level): number {
  const last = tilesets.at(-1);
  if (!last) return 1;
  let highest = last.firstId + (last.sheet?.tileCount ?? 1) - 1;
  for (const { id } of last.tiles) highest = Math.max(highest, last.firstId + id);
  for (const { tile = 0 } of objects) highest = Math.max(highest, tile);
  for (const layer of layers)
    if (layer.kind === 'tiles') for (const tile of layer.tiles) highest = Math.max(highest, tile);
  return highest + 1;
}

function tilesetOf(name: string, firstId: number, settings: AutotileLevelSettings): Tileset {
  const {
    set = 'blob',
    image,
    tileSize = 16,
    columns = set === 'blob' ? 8 : 4,
    margin = 0,
    spacing = 0,
  } = settings;
  checkText('image', image);
  for (const [key, value] of Object.entries({ tileSize, columns }))
    checkWholeBetween(key, value, 1, MOST_PIXELS);
  for (const [key, value] of Object.entries({ margin, spacing }))
    checkWholeBetween(key, value, 0, MOST_PIXELS);
  const { idsByMask, floor } = readIds(set, settings);
  const highest = [...idsByMask.flat(), ...floor].reduce((most, id) => Math.max(most, id), 0);
  const needed = Math.floor(highest / columns) + 1;
  const { rows = needed } = settings;
  checkWholeBetween('rows', rows, needed, Math.max(needed, MOST_PIXELS));
  const pixels = (count: number): number => 2 * margin + count * (tileSize + spacing) - spacing;
  const [width, height] = [pixels(columns), pixels(rows)];
  return {
    name,
    type: '',
    properties: {},
    firstId,
    tileWidth: tileSize,
    tileHeight: tileSize,
    tiles: [],
    fitsCell: true,
    sheet: { path: image, width, height, columns, tileCount: columns * rows, margin, spacing },
  };
}
