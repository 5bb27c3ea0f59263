import { describe } from '../../core/errors.js';
import { FLIP_HORIZONTAL, FLIP_VERTICAL, type TileLayer, type ValueLayer } from '../../level/layers.js';
import { defined, isRecord } from '../files/json.js';
import type { Budget } from '../files/limits.js';
import { badFile } from '../files/problems.js';
import { completeLegend, valueArray } from '../values.js';
import type { LayerDefinition, RawLayer } from './schema.js';
import type { Sheet } from './tilesets.js';

type Tiles = Pick<TileLayer, 'tiles' | 'flips'>;

/** The budget must have been charged for the cells. */
export function readValues(
  raw: RawLayer,
  definition: LayerDefinition | undefined,
  budget: Budget,
): Pick<ValueLayer, 'values' | 'legend'> {
  const { __cWid: width, __cHei: height } = raw;
  const numbers = (raw.intGridCsv ?? oldValues(raw)) as ArrayLike<number>;
  if (numbers.length !== width * height) {
    throw badFile(
      `It has ${numbers.length} values, but its size of ${width}×${height} calls for ${width * height}.`,
    );
  }
  for (let index = 0; index < numbers.length; index++) {
    const value: unknown = numbers[index];
    if (typeof value !== 'number' || (value | 0) !== value)
      throw badFile(`Value ${index + 1} is ${describe(value)}, but must be a whole number.`);
  }
  const groupByUid = new Map<number | undefined, string | null | undefined>(
    definition?.intGridValuesGroups.map(({ uid, identifier }) => [uid, identifier]),
  );
  const named = (definition?.intGridValues ?? []).map(({ value, identifier, color, groupUid }, index) =>
    defined({
      value: value ?? index + 1,
      name: identifier ?? '',
      color: color?.toLowerCase(),
      group: groupByUid.get(groupUid) ?? undefined,
    }),
  );
  budget.addCopyOf(named);
  const legend = completeLegend(named, numbers);
  const values = valueArray(legend, numbers.length);
  values.set(numbers);
  return { values, legend };
}

/** Before 0.8, only the cells in use were listed, with values counted from 0. */
function oldValues({ intGrid, __cWid: width, __cHei: height }: RawLayer): Int32Array {
  if (!intGrid) throw badFile('intGridCsv is missing.');
  const values = new Int32Array(width * height);
  for (const { coordId, v } of intGrid) {
    if (coordId >= values.length)
      throw badFile(`It has a value in cell ${coordId}, outside its ${width}×${height}.`);
    values[coordId] = v + 1;
  }
  return values;
}

/** One set of cells for each tile in the highest stack. A tile that a rule nudged goes to the nearest cell. */
export function readTileStack(raw: RawLayer, sheet: Sheet | undefined, budget: Budget): Tiles[] {
  const { __cWid: width, __cHei: height, __gridSize: size } = raw;
  const emptyCells = (): Tiles => {
    budget.addLayer(width, height);
    return { tiles: new Uint32Array(width * height) };
  };
  const stack = [emptyCells()];
  if (!sheet) return stack;
  const depths = new Uint32Array(width * height);
  for (const [index, item] of [...raw.autoLayerTiles, ...raw.gridTiles].entries()) {
    const { px, f, t, src } = isRecord(item) ? item : ({} as Record<string, unknown>);
    const id = t ?? (isPair(src) ? idAt(src, sheet) : undefined);
    if (!isPair(px) || typeof id !== 'number' || id >>> 0 !== id)
      throw badFile(`Tile ${index + 1} has no position or no id.`);
    const [x, y] = [Math.round(px[0] / size), Math.round(px[1] / size)];
    // Stamps reach over the edge, and a picture that was cropped leaves tiles that LDtk does not draw.
    if (x < 0 || y < 0 || x >= width || y >= height || id >= sheet.tileCount) continue;
    const cell = y * width + x;
    const cells = (stack[depths[cell]++] ??= emptyCells());
    cells.tiles[cell] = sheet.firstId + id;
    const flips = (Number(f) & 1 ? FLIP_HORIZONTAL : 0) | (Number(f) & 2 ? FLIP_VERTICAL : 0);
    if (flips) (cells.flips ??= new Uint8Array(width * height))[cell] = flips;
  }
  return stack;
}

function isPair(value: unknown): value is [number, number] {
  return Array.isArray(value) && Number.isFinite(value[0]) && Number.isFinite(value[1]);
}

/** Before 0.6, a tile was given only by its place in the picture. */
function idAt([x, y]: [number, number], { raw, columns }: Sheet): number {
  const line = (pixels: number): number =>
    Math.floor((pixels - raw.padding) / (raw.tileGridSize + raw.spacing));
  return line(y) * columns + line(x);
}
