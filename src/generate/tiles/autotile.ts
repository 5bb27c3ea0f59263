import { checkChoice, checkFlag, checkObject } from '../../core/checks.js';
import { describe, invalidArgument, PolkuError } from '../../core/errors.js';
import { Random } from '../../core/random.js';
import { checkKeys, checkWholeBetween } from '../../core/settings.js';
import { wallMaskOf, type WallSource } from './wall-mask.js';

const MOST_ID = 0xffffff;
const EMPTY = -1;

/** What picks a tile: its four sides ('edge'), those and its corners ('blob'), or the four cells that it joins. */
export type AutotileSet = 'edge' | 'blob' | 'corner';

/** A tile's place in its sheet, counted from 0, or -1 for none. Of a list, one is picked for each cell. */
export type TileIds = number | readonly number[];

/** The settings of `autotile`. By default the sheet is a blob set in the order of `autotileMasks`. */
export interface AutotileSettings {
  /** 'edge' has 16 tiles, 'blob' 47 and 'corner' 16. Default 'blob'. */
  set?: AutotileSet;
  /** The tile for each mask: a list in the order of `autotileMasks`, or an object by mask. Default 0, 1, 2 and so on. */
  ids?: readonly TileIds[] | Readonly<Record<number, TileIds>>;
  /** The tile where there is no wall. Default -1; in the corner set, the tile of mask 0. */
  floor?: TileIds;
  /** The names or values that count as wall. Default: what a level cannot be walked on, or all of a mask but 0. */
  walls?: readonly (string | number)[];
  /** Whether walls go on beyond the map. Default true. */
  wallsOutside?: boolean;
  /** For picking from lists of ids. Default 0. */
  seed?: number | string;
}

export const AUTOTILE_KEYS = ['set', 'ids', 'floor', 'walls', 'wallsOutside', 'seed'];

/** The id at (x, y) is `ids[y * width + x]`. */
export interface Autotiles {
  /** In tiles: that of the map, or one more with the corner set. */
  width: number;
  /** In tiles: that of the map, or one more with the corner set. */
  height: number;
  /** Row by row, each tile's place in the sheet, counted from 0, or -1 for none. */
  ids: Int32Array;
}

/**
 * The masks of a set in rising order, which is the default order of its sheet. A mask is the sum, over walls, of:
 *
 * - edge: north 1, east 2, south 4, west 8.
 * - blob: north 1, north-east 2, and so on clockwise to north-west 128. A corner counts only with both its sides.
 * - corner: north-east 1, south-east 2, south-west 4, north-west 8.
 */
export function autotileMasks(set: AutotileSet): number[] {
  checkChoice('set', set, ['edge', 'blob', 'corner']);
  const masks = Array.from({ length: set === 'blob' ? 256 : 16 }, (_, mask) => mask);
  return set === 'blob' ? masks.filter((mask) => mask === withoutLoneCorners(mask)) : masks;
}

/**
 * Picks the sprite for each wall by its neighbours. The corner set's tiles lie where four cells meet, so there
 * is one more of them each way, and they are drawn half a cell up and to the left.
 */
export function autotile(source: WallSource, settings: AutotileSettings = {}): Autotiles {
  checkKeys('settings', settings, AUTOTILE_KEYS);
  const { set = 'blob', walls, wallsOutside = true, seed = 0 } = settings;
  checkFlag('wallsOutside', wallsOutside);
  const { idsByMask, floor } = readIds(set, settings);
  const random = new Random(seed);
  const mask = wallMaskOf(source, walls, wallsOutside);
  const { cells, stride } = mask;
  const extra = set === 'corner' ? 1 : 0;
  const [width, height] = [mask.width + extra, mask.height + extra];
  const steps = {
    edge: [-stride, 1, stride, -1],
    blob: [-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1],
    corner: [-stride, 0, -1, -stride - 1],
  }[set];
  const ids = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, cell = (y + 1) * stride + 1; x < width; x++, cell++) {
      let bits = 0;
      for (let bit = 0; bit < steps.length; bit++) bits |= cells[cell + steps[bit]] << bit;
      const isFloor = set === 'corner' ? bits === 0 : cells[cell] === 0;
      const choices = isFloor ? floor : idsByMask[set === 'blob' ? withoutLoneCorners(bits) : bits];
      // Every cell draws, so that changing one wall leaves the variants elsewhere as they were.
      ids[y * width + x] = choices[Math.floor(random.next() * choices.length)];
    }
  }
  return { width, height, ids };
}

/** The choices for each mask of the set, and for floor. */
export function readIds(
  set: AutotileSet,
  settings: AutotileSettings,
): { idsByMask: number[][]; floor: number[] } {
  const masks = autotileMasks(set);
  const { ids = masks.map((_, index) => index), floor } = settings;
  checkObject('ids', ids);
  const keys = Array.isArray(ids) ? masks.map((_, index) => index) : masks;
  if (Array.isArray(ids) && ids.length !== masks.length)
    throw invalidArgument('ids', ids, `a list of ${masks.length} for the ${set} set`);
  const stray = Object.keys(ids).find((key) => !keys.map(String).includes(key));
  if (stray !== undefined)
    throw new PolkuError(
      'invalid-argument',
      `ids has ${describe(stray)}, which is no mask of the ${set} set.`,
    );
  const idsByMask: number[][] = [];
  keys.forEach((key, index) => (idsByMask[masks[index]] = choicesOf(`ids[${key}]`, ids[key])));
  const plain = set === 'corner' ? idsByMask[0] : [EMPTY];
  return { idsByMask, floor: floor === undefined ? plain : choicesOf('floor', floor) };
}

function choicesOf(name: string, ids: TileIds): number[] {
  const choices = Array.from(Array.isArray(ids) ? ids : [ids]) as number[];
  if (choices.length === 0) throw invalidArgument(name, ids, 'an id, or a list of at least one');
  for (const id of choices) checkWholeBetween(name, id, EMPTY, MOST_ID);
  return choices;
}

function withoutLoneCorners(mask: number): number {
  const sides = mask & 0b01010101;
  return sides | (mask & (sides << 1) & ((sides >> 1) | (sides << 7)));
}
