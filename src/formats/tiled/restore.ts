import { checkSurface } from '../../core/surface.js';
import { linearPart, mapPoint, mapShape, type Affine } from '../../level/affine.js';
import type { LayerCells, LevelValue, TileLayer, ValueLayer } from '../../level/layers.js';
import type { LevelObject } from '../../level/objects.js';
import { defined } from '../files/json.js';
import { badFile } from '../files/problems.js';
import { valueArray } from '../values.js';
import type { Span } from './note.js';
import type { Numbering } from './numbering.js';

// Undoes what the writer did to fit a level into Tiled, by the notes that it left.

export function spannedCells(
  { width, height, cellWidth, cellHeight }: LayerCells,
  { x, y, right, bottom }: Span,
): LayerCells {
  const cells = {
    width: Math.floor((width - right) / x),
    height: Math.floor((height - bottom) / y),
    cellWidth: cellWidth * x,
    cellHeight: cellHeight * y,
  };
  if (right < 0 || bottom < 0 || cells.width < 1 || cells.height < 1)
    throw badFile('The map is smaller than its notes say. Give it back its size.');
  return cells;
}

/** Each large cell takes the tile at its bottom left, which is where Tiled draws a large tile from. */
export function spannedLayer(layer: TileLayer, span: Span): TileLayer {
  const cells = spannedCells(layer, span);
  const sample = <Cells extends Uint8Array | Uint32Array>(fine: Cells): Cells =>
    fine.subarray(0, cells.width * cells.height).map((_, index) => {
      const row = (Math.floor(index / cells.width) + 1) * span.y - 1;
      return fine[row * layer.width + (index % cells.width) * span.x];
    }) as Cells;
  return defined({
    ...layer,
    ...cells,
    tiles: sample(layer.tiles),
    flips: layer.flips && sample(layer.flips),
  });
}

/** The layer of values that a tile layer stands for, unless other tiles have been painted on it. */
export function valueLayerOf(
  layer: TileLayer,
  { firstId, file }: Numbering['entries'][number],
): ValueLayer | undefined {
  const nameById = new Map(file.tileset.tiles.map(({ id, type }) => [id, type]));
  const valueByNumber = new Map([[0, 0]]);
  const legend: LevelValue[] = [];
  for (const [id, entry] of file.legend?.valueById ?? []) {
    if (!entry) continue;
    checkSurface(`Value ${entry.value}: surface`, entry.surface ?? {});
    valueByNumber.set(firstId + id, entry.value);
    legend.push({ ...entry, name: nameById.get(id) ?? '' });
  }
  const { tiles, ...rest } = layer;
  const values = valueArray(legend, tiles.length);
  for (let index = 0; index < tiles.length; index++) {
    const value = valueByNumber.get(tiles[index]);
    if (value === undefined) return undefined;
    values[index] = value;
  }
  delete rest.flips;
  return { ...rest, kind: 'values', values, legend };
}

/** The same object in other units. `affine` only scales and shifts. */
export function objectInUnits(object: LevelObject, affine: Affine): LevelObject {
  const { shape, colliders, width = 0, height = 0 } = object;
  const size = mapPoint(linearPart(affine), { x: width, y: height });
  return defined({
    ...object,
    ...mapPoint(affine, object),
    ...(object.width !== undefined && { width: size.x, height: size.y }),
    shape: shape && mapShape(affine, shape),
    colliders: colliders?.map((collider) => ({ ...collider, shape: mapShape(affine, collider.shape) })),
  });
}
