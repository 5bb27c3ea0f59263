import { PolkuError } from '../../core/errors.js';
import type { Tile, Tileset } from '../../level/tiles.js';
import { defined } from '../files/json.js';
import type { Source } from '../files/source.js';
import type { RawTileset } from './schema.js';

/** Keeps tile numbers clear of the bits that Tiled uses for flips. */
const MAX_TILES = 100_000_000;

export interface Sheet {
  raw: RawTileset;
  firstId: number;
  columns: number;
  tileCount: number;
}

/** Numbers the tiles of a whole project, so that a tile has the same number in every level. */
export function sheetsOf(tilesets: readonly RawTileset[]): Map<number, Sheet> {
  const sheetByUid = new Map<number, Sheet>();
  let firstId = 1;
  for (const raw of tilesets) {
    const fitting = (room: number): number =>
      Math.ceil((room - 2 * raw.padding) / (raw.tileGridSize + raw.spacing));
    const columns = Math.max(1, raw.__cWid ?? fitting(raw.pxWid));
    const tileCount = columns * Math.max(1, raw.__cHei ?? fitting(raw.pxHei));
    sheetByUid.set(raw.uid, { raw, firstId, columns, tileCount });
    firstId += tileCount;
    if (firstId > MAX_TILES)
      throw new PolkuError('too-large', 'The tilesets have too many tiles: the limit is 100,000,000.');
  }
  return sheetByUid;
}

export function tilesetOf({ raw, firstId, columns, tileCount }: Sheet, source: Source): Tileset {
  source.budget.addCopyOf([raw.enumTags, raw.customData]);
  const tileById = new Map<number, Tile>();
  const tileOf = (id: number): Tile => {
    const tile = tileById.get(id) ?? { id, name: '', type: '', properties: {} };
    tileById.set(id, tile);
    return tile;
  };
  for (const { enumValueId, tileIds } of raw.enumTags)
    for (const id of tileIds) (tileOf(id).tags ??= []).push(enumValueId);
  for (const { tileId, data } of raw.customData) tileOf(tileId).data = data;
  const { relPath, pxWid: width, pxHei: height, padding: margin, spacing } = raw;
  return defined({
    name: raw.identifier,
    type: '',
    properties: {},
    firstId,
    tileWidth: raw.tileGridSize,
    tileHeight: raw.tileGridSize,
    tiles: [...tileById.values()].filter(({ id }) => id < tileCount).sort((one, other) => one.id - other.id),
    sheet: relPath
      ? { path: source.pathOf(relPath), width, height, columns, tileCount, margin, spacing }
      : undefined,
  });
}
