import { textTiles } from '../../core/cells/tiles.js';
import { PolkuError } from '../../core/errors.js';

/** A small rectangle of symbols, row by row. */
export interface Picture<Item> {
  width: number;
  height: number;
  cells: readonly Item[];
}

/** Lays text out as `Grid.fromText` does, and puts the name before any complaint. */
export function pictureOfText(name: string, text: string, longestSide: number): Picture<string> {
  return pictureOfRows(name, () => textTiles(text, {}).rows, longestSide);
}

export function pictureOfRows<Item>(
  name: string,
  readRows: () => readonly ArrayLike<Item>[],
  longestSide: number,
): Picture<Item> {
  try {
    const rows = readRows();
    const [width, height] = [rows[0].length, rows.length];
    if (Math.max(width, height) > longestSide)
      throw new PolkuError(
        'too-large',
        `It is ${width} × ${height}, and the limit is ${longestSide} a side.`,
      );
    return { width, height, cells: ([] as Item[]).concat(...rows.map((row) => Array.from(row))) };
  } catch (error) {
    throw error instanceof PolkuError ? new PolkuError(error.code, `${name}: ${error.message}`) : error;
  }
}

/** The picture itself comes first, and then its clockwise turns. A symmetric one is listed more than once. */
export function orientationsOf<Item>(
  picture: Picture<Item>,
  rotate: boolean,
  mirror: boolean,
): Picture<Item>[] {
  const all = [picture];
  while (rotate && all.length < 4) all.push(turned(all[all.length - 1]));
  return mirror ? [...all, ...all.map(mirrored)] : all;
}

function turned<Item>({ width, height, cells }: Picture<Item>): Picture<Item> {
  const source = (index: number): number =>
    (height - 1 - (index % height)) * width + Math.floor(index / height);
  return { width: height, height: width, cells: cells.map((_, index) => cells[source(index)]) };
}

function mirrored<Item>({ width, height, cells }: Picture<Item>): Picture<Item> {
  return { width, height, cells: cells.map((_, index) => cells[index + width - 1 - 2 * (index % width)]) };
}
