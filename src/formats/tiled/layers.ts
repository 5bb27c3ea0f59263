import { boxOf } from '../../core/box.js';
import { describe } from '../../core/errors.js';
import type { Point } from '../../core/point.js';
import type { Described, Display } from '../../level/properties.js';
import { conform, isRecord } from '../files/json.js';
import { badFile, within } from '../files/problems.js';
import type { Source } from '../files/source.js';
import { DISPLAY, displayInGroup, displayOf } from './display.js';
import type { Extent } from './geometry.js';
import { describedBy } from './properties.js';
import { LAYER, type RawLayer, type RawMap } from './schema.js';
import { decodeCells, FLIP_SHIFT, TILE_MASK } from './tile-data.js';

/** What groups pass down to their layers. */
interface Inherited {
  groups: Described[];
  /** On screen. */
  offset: Point;
  visible: boolean;
  opacity: number;
  display?: Display;
}

export interface FlatLayer extends Inherited {
  raw: RawLayer;
  described: Described;
}

const TOP: Inherited = { groups: [], offset: { x: 0, y: 0 }, visible: true, opacity: 1 };

export function layerLabel(name: unknown): string {
  return `Layer ${describe(name ?? '')}`;
}

export function flattenLayers(layers: unknown[], source: Source, group = TOP): FlatLayer[] {
  return layers.flatMap((unchecked) => {
    const layer = within(layerLabel(isRecord(unchecked) && unchecked.name), (): FlatLayer => {
      const raw = conform(LAYER, unchecked);
      // Old image layers have a position in place of an offset.
      const { x, y } =
        raw.type === 'imagelayer' && !raw.offsetx && !raw.offsety ? raw : { x: raw.offsetx, y: raw.offsety };
      return {
        raw,
        described: describedBy(raw, source),
        groups: group.groups,
        offset: { x: group.offset.x + x, y: group.offset.y + y },
        visible: group.visible && raw.visible,
        opacity: group.opacity * raw.opacity,
        display: displayInGroup(displayOf(raw, DISPLAY.layer), group.display),
      };
    });
    const { type, name } = layer.raw;
    if (type === 'group')
      return flattenLayers(layer.raw.layers, source, {
        ...layer,
        groups: [...group.groups, layer.described],
      });
    if (['tilelayer', 'objectgroup', 'imagelayer'].includes(type)) return [layer];
    source.warn(`${layerLabel(name)} is left out: its type, ${describe(type)}, is unknown.`);
    return [];
  });
}

/** The box round all chunks, or without any, the map's own size. */
export function extentOf(map: RawMap, layers: FlatLayer[]): Extent {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of layers.flatMap(({ raw }) => raw.chunks)) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  if (left === Infinity) {
    if (!map.infinite && map.width * map.height === 0)
      throw badFile(`The map is ${map.width}×${map.height}, so it has no cells.`);
    return { x: 0, y: 0, width: map.width || 1, height: map.height || 1 };
  }
  // Beginning on an even line keeps the stagger as the file names it.
  if (map.orientation === 'staggered' || map.orientation === 'hexagonal') {
    if (map.staggeraxis === 'x') left -= left & 1;
    else top -= top & 1;
  }
  return boxOf({ left, top, right, bottom });
}

/** The tiles of a layer over the whole extent, with their flips apart. The budget must have been charged for it. */
export function readTiles(
  raw: RawLayer,
  extent: Extent,
  isInfinite: boolean,
  source: Source,
): { tiles: Uint32Array; flips?: Uint8Array } {
  const { width = extent.width, height = extent.height, data = '' } = raw;
  const [x, y] = [Math.trunc(raw.x), Math.trunc(raw.y)];
  const isChunked =
    raw.chunks.length > 0 || (isInfinite && (typeof data === 'string' ? data.trim() : data).length === 0);
  const chunks = isChunked ? raw.chunks : [{ x, y, width, height, data }];
  // A layer of the map's own size is used as it is decoded.
  const fillsMap =
    !isChunked && x === extent.x && y === extent.y && width === extent.width && height === extent.height;
  const tiles = fillsMap ? decodeCells(chunks[0], raw) : new Uint32Array(extent.width * extent.height);
  // Chunks may overlap, so the work of decoding them has a limit of its own.
  let room = tiles.length;
  for (const chunk of fillsMap ? [] : chunks) {
    room -= chunk.width * chunk.height;
    if (room < 0) source.budget.addLayer(chunk.width, chunk.height);
    const decode = (): Uint32Array => decodeCells(chunk, raw);
    paste(isChunked ? within(`Chunk ${chunk.x},${chunk.y}`, decode) : decode(), chunk, tiles, extent);
  }
  return splitFlips(tiles);
}

/** What lies outside the map is cut off. */
function paste(cells: Uint32Array, from: Extent, target: Uint32Array, to: Extent): void {
  const left = Math.max(from.x, to.x);
  const width = Math.min(from.x + from.width, to.x + to.width) - left;
  if (width <= 0) return;
  for (let y = Math.max(from.y, to.y); y < Math.min(from.y + from.height, to.y + to.height); y++) {
    const start = (y - from.y) * from.width + left - from.x;
    target.set(cells.subarray(start, start + width), (y - to.y) * to.width + left - to.x);
  }
}

function splitFlips(tiles: Uint32Array): { tiles: Uint32Array; flips?: Uint8Array } {
  let flips: Uint8Array | undefined;
  for (let index = 0; index < tiles.length; index++) {
    const number = tiles[index];
    if (number <= TILE_MASK) continue;
    tiles[index] = number & TILE_MASK;
    if (tiles[index] !== 0) (flips ??= new Uint8Array(tiles.length))[index] = number >>> FLIP_SHIFT;
  }
  return flips ? { tiles, flips } : { tiles };
}
