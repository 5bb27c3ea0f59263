import { checkFlag, checkList, checkText } from '../../core/checks.js';
import { describe, invalidArgument, PolkuError } from '../../core/errors.js';
import { checkBetween, checkKeys } from '../../core/settings.js';
import { checkSurface, COMPASS, type Compass, type Surface } from '../../core/surface.js';
import { MOST_WEIGHT } from '../settings.js';

export const MOST_PATTERNS = 4096;
const SURFACE_KEYS = ['walkable', 'opaque', 'costFactor', 'area'];

/** One kind of cell. It can be walked on unless it says otherwise. */
export interface TileKind extends Omit<Surface, 'oneWay'> {
  /** Its name in the level's legend, and in `pairs`, `fixed` and `border`. No two may share one. */
  name: string;
  /** The character or number that stands for it in a sample. Default: its name. */
  symbol?: string | number;
  /** How likely it is, or with a sample, a factor for each cell of it. With 0 it is only where fixed. Default 1. */
  weight?: number;
  /** As `#rrggbb`. */
  color?: string;
  /** Two tiles may meet where their edges have the same socket. */
  sockets?: Readonly<Record<Compass, string | number>>;
  /** With sockets: adds the clockwise turns that differ, named as in 'bend 90'. Default false. */
  rotate?: boolean;
}

export function isFloor({ walkable }: TileKind): boolean {
  return walkable !== false;
}

/** Checks the tiles, and lists the turns of each after it. */
export function readTiles(tiles: readonly TileKind[]): TileKind[] {
  checkList('tiles', tiles);
  checkPatternCount(tiles.length, 'tiles', 'Use fewer');
  const all = Array.from(tiles, (tile, index) => {
    checkTile(`tiles[${index}]`, tile);
    return turnsOf(tile);
  }).flat();
  checkPatternCount(all.length, 'tiles with their turns', 'Use fewer');
  return all;
}

export function checkPatternCount(count: number, what: string, remedy: string): void {
  if (count > MOST_PATTERNS)
    throw new PolkuError('too-large', `There are more than ${MOST_PATTERNS} ${what}. ${remedy}.`);
}

/** The place of each key in the list. */
export function indexOfUnique<Key>(what: string, keys: readonly Key[]): Map<Key, number> {
  const indexByKey = new Map(keys.map((key, index) => [key, index]));
  const twice = keys.find((key, index) => indexByKey.get(key) !== index);
  if (twice === undefined) return indexByKey;
  throw new PolkuError(
    'invalid-argument',
    `Two tiles have the ${what} ${describe(twice)}. Give each its own.`,
  );
}

function checkTile(label: string, tile: TileKind): void {
  checkKeys(label, tile, ['name', 'symbol', 'weight', 'color', 'sockets', 'rotate', ...SURFACE_KEYS]);
  const { name, symbol, weight = 1, color, sockets, rotate } = tile;
  checkText(`${label}.name`, name);
  if (symbol !== undefined) checkToken(`${label}.symbol`, symbol);
  checkBetween(`${label}.weight`, weight, 0, MOST_WEIGHT);
  if (color !== undefined && !(typeof color === 'string' && /^#[\da-f]{6}$/i.test(color)))
    throw invalidArgument(`${label}.color`, color, 'a colour as #rrggbb');
  checkSurface(label, tile);
  checkFlag(`${label}.rotate`, rotate);
  if (sockets === undefined && !rotate) return;
  checkKeys(`${label}.sockets`, sockets, COMPASS);
  for (const side of COMPASS) checkToken(`${label}.sockets.${side}`, sockets?.[side]);
}

function checkToken(name: string, token: unknown): void {
  if (typeof token !== 'string' && !Number.isFinite(token))
    throw invalidArgument(name, token, 'a string or a number');
}

function turnsOf(tile: TileKind): TileKind[] {
  const turns = [tile];
  if (!tile.rotate || !tile.sockets) return turns;
  const first = tile.sockets;
  for (let sockets = first; ;) {
    sockets = { north: sockets.west, east: sockets.north, south: sockets.east, west: sockets.south };
    if (COMPASS.every((side) => sockets[side] === first[side])) return turns;
    turns.push({ ...tile, name: `${tile.name} ${90 * turns.length}`, sockets });
  }
}
