import {
  checkChoice,
  checkCount,
  checkEach,
  checkFinite,
  checkFlag,
  checkNonNegative,
  checkObject,
  checkPoint,
  checkPositive,
  checkText,
} from '../core/checks.js';
import { describe, invalidArgument, PolkuError } from '../core/errors.js';
import { checkShape } from '../core/shape.js';
import { checkSurface } from '../core/surface.js';
import type { Geometry } from './cells.js';
import type { LayerCells, LevelLayer, LevelValue } from './layers.js';
import type { Level } from './level.js';
import type { LevelObject } from './objects.js';
import type { Described } from './properties.js';
import type { Tile, Tileset } from './tiles.js';

/** Far past this, the products of coordinates overflow. */
const WIDEST_CELL = 1e15;

/** Refuses a level that a baker or writer could not trust. It does not look at single cells. */
export function checkLevel(level: Level): void {
  checkGeometry(level);
  checkDescribed('level', level);
  checkEach('level.layers', level.layers, checkLayer);
  checkEach('level.tilesets', level.tilesets, checkTileset);
  checkEach('level.objects', level.objects, checkLevelObject);
  checkUnique('level.layers', level.layers);
  checkUnique('level.objects', level.objects);
  level.tilesets.forEach(({ firstId }, index) => {
    if (index === 0 || firstId > level.tilesets[index - 1].firstId) return;
    throw invalidArgument(`level.tilesets[${index}].firstId`, firstId, 'above that of the tileset before');
  });
}

export function checkGeometry(level: Geometry): void {
  checkObject('level', level);
  checkCells('level', level);
  checkPoint('level.origin', level.origin);
  const { layout, cellWidth, cellHeight } = level;
  checkObject('level.layout', layout);
  checkChoice('level.layout.kind', layout.kind, [
    'orthogonal',
    'oblique',
    'isometric',
    'staggered',
    'hexagonal',
  ]);
  if (layout.kind === 'oblique') {
    checkFinite('level.layout.skewX', layout.skewX);
    checkFinite('level.layout.skewY', layout.skewY);
    if (layout.skewX * layout.skewY === cellWidth * cellHeight) {
      throw invalidArgument(
        'level.layout.skewX',
        layout.skewX,
        'a skew that does not flatten cells to a line',
      );
    }
  }
  if (layout.kind === 'isometric' || layout.kind === 'staggered') {
    checkPositive('level.layout.tileWidth', layout.tileWidth);
    checkPositive('level.layout.tileHeight', layout.tileHeight);
    checkPoint('level.layout.screenOrigin', layout.screenOrigin);
  }
  if (layout.kind === 'staggered' || layout.kind === 'hexagonal') {
    checkChoice('level.layout.axis', layout.axis, ['x', 'y']);
    checkChoice('level.layout.index', layout.index, ['odd', 'even']);
  }
  if (layout.kind === 'hexagonal') checkNonNegative('level.layout.side', layout.side);
}

function checkCells(name: string, cells: LayerCells): void {
  checkCount(`${name}.width`, cells.width);
  checkCount(`${name}.height`, cells.height);
  for (const side of ['cellWidth', 'cellHeight'] as const) {
    checkPositive(`${name}.${side}`, cells[side]);
    if (cells[side] > WIDEST_CELL) throw invalidArgument(`${name}.${side}`, cells[side], 'at most 1e15');
  }
}

function checkDescribed(name: string, described: Described): void {
  checkObject(name, described);
  checkText(`${name}.name`, described.name);
  checkText(`${name}.type`, described.type);
  checkObject(`${name}.properties`, described.properties);
}

function checkLayer(name: string, layer: LevelLayer): void {
  checkDescribed(name, layer);
  checkChoice(`${name}.kind`, layer.kind, ['tiles', 'values', 'objects', 'image']);
  checkCount(`${name}.id`, layer.id);
  checkEach(`${name}.groups`, layer.groups, checkDescribed);
  checkPoint(`${name}.offset`, layer.offset);
  if (layer.kind !== 'tiles' && layer.kind !== 'values') return;
  checkCells(name, layer);
  if (layer.kind === 'values') {
    checkCellArray(`${name}.values`, layer.values, layer);
    checkEach(`${name}.legend`, layer.legend, checkValue);
  } else {
    checkCellArray(`${name}.tiles`, layer.tiles, layer);
    if (layer.flips) checkCellArray(`${name}.flips`, layer.flips, layer);
  }
}

function checkCellArray(name: string, array: ArrayLike<number>, { width, height }: LayerCells): void {
  if (!ArrayBuffer.isView(array)) throw invalidArgument(name, array, 'a typed array');
  if (array.length !== width * height) {
    throw invalidArgument(`${name}.length`, array.length, `${width * height}, for ${width}×${height} cells`);
  }
}

function checkValue(name: string, entry: LevelValue): void {
  checkObject(name, entry);
  if (!Number.isInteger(entry.value)) throw invalidArgument(`${name}.value`, entry.value, 'a whole number');
  checkText(`${name}.name`, entry.name);
  if (entry.surface !== undefined) checkSurface(`${name}.surface`, entry.surface);
  checkFlag(`${name}.clears`, entry.clears);
}

function checkTileset(name: string, tileset: Tileset): void {
  checkDescribed(name, tileset);
  checkCount(`${name}.firstId`, tileset.firstId);
  checkPositive(`${name}.tileWidth`, tileset.tileWidth);
  checkPositive(`${name}.tileHeight`, tileset.tileHeight);
  checkEach(`${name}.tiles`, tileset.tiles, checkTile);
}

function checkTile(name: string, tile: Tile): void {
  checkDescribed(name, tile);
  checkNonNegative(`${name}.id`, tile.id);
  checkEach(`${name}.objects`, tile.objects ?? [], checkLevelObject);
}

function checkLevelObject(name: string, object: LevelObject): void {
  checkDescribed(name, object);
  if (typeof object.id !== 'string') checkCount(`${name}.id`, object.id);
  checkText(`${name}.layer`, object.layer);
  checkPoint(name, object);
  checkFinite(`${name}.rotation`, object.rotation);
  if (object.shape !== undefined) checkShape(`${name}.shape`, object.shape);
  checkEach(`${name}.colliders`, object.colliders ?? [], (label, collider) => {
    checkDescribed(label, collider);
    checkShape(`${label}.shape`, collider.shape);
  });
}

function checkUnique(name: string, items: readonly { id: number | string }[]): void {
  const seen = new Set<number | string>();
  for (const { id } of items) {
    if (seen.has(id))
      throw new PolkuError(
        'invalid-argument',
        `Two of ${name} have the id ${describe(id)}. Give each its own.`,
      );
    seen.add(id);
  }
}
