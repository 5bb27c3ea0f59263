import { strFromU8, zlibSync } from 'fflate';
import type { LevelValue, TileLayer, ValueLayer } from '../../../level/layers.js';
import type { Extent } from '../geometry.js';
import type { Span } from '../note.js';
import { FLIP_SHIFT } from '../tile-data.js';
import type { Raw } from '../xml.js';

/** Every engine reads plain numbers, but a map much larger than this would pass the limit on a file's size. */
const MOST_PLAIN_CELLS = 2048 * 2048;
const ONE_TO_ONE: Span = { x: 1, y: 1, right: 0, bottom: 0 };

export function numbersOfTiles(layer: TileLayer, { width, height }: Extent, span = ONE_TO_ONE): Uint32Array {
  const numbers = new Uint32Array(width * height);
  for (let y = 0, cell = 0; y < layer.height; y++) {
    // Tiled draws a large tile from its bottom left cell.
    const start = ((y + 1) * span.y - 1) * width;
    for (let x = 0; x < layer.width; x++, cell++)
      numbers[start + x * span.x] = layer.tiles[cell] | ((layer.flips?.[cell] ?? 0) << FLIP_SHIFT);
  }
  return numbers;
}

export function numbersOfValues(
  layer: ValueLayer,
  legend: readonly LevelValue[],
  firstId: number,
  { width, height }: Extent,
  span = ONE_TO_ONE,
): Uint32Array {
  const numberByValue = new Map(legend.map(({ value }, id) => [value, firstId + id]));
  const numbers = new Uint32Array(width * height);
  for (let y = 0; y < layer.height * span.y; y++) {
    const start = Math.floor(y / span.y) * layer.width;
    for (let x = 0; x < layer.width * span.x; x++)
      numbers[y * width + x] = numberByValue.get(layer.values[start + Math.floor(x / span.x)]) ?? 0;
  }
  return numbers;
}

/** The fields that hold a layer's cells. Plain ones are a list of rows, which both formats print a line each. */
export function writeCells(
  numbers: Uint32Array,
  extent: Extent,
  isInfinite: boolean,
  layerCount: number,
): Raw {
  const { width, height } = extent;
  const isPacked = numbers.length * layerCount > MOST_PLAIN_CELLS;
  const data = isPacked
    ? packed(numbers)
    : Array.from({ length: height }, (_, y) => numbers.subarray(y * width, (y + 1) * width));
  return {
    width,
    height,
    ...(isPacked && { encoding: 'base64', compression: 'zlib' }),
    ...(isInfinite ? { chunks: [{ ...extent, data }] } : { data }),
  };
}

function packed(numbers: Uint32Array): string {
  const view = new DataView(new ArrayBuffer(numbers.byteLength));
  for (let index = 0; index < numbers.length; index++) view.setUint32(4 * index, numbers[index], true);
  const bytes = zlibSync(new Uint8Array(view.buffer), { level: 3 });
  return btoa(strFromU8(bytes, true));
}
