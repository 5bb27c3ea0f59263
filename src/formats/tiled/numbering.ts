import type { Tileset } from '../../level/tiles.js';
import { badFile } from '../files/problems.js';
import { TILE_MASK } from './tile-data.js';
import type { TilesetFile } from './tilesets.js';

/** The room left for a tileset whose file does not tell how many tiles it has. */
const UNKNOWN_COUNT = 65_536;

/** The tilesets of a map by their first numbers, with those that only its templates list. */
export class Numbering {
  readonly entries: { firstId: number; file: TilesetFile }[];
  #lowest = Infinity;
  #highest = 0;

  constructor(entries: Numbering['entries']) {
    this.entries = [...entries]
      .sort((one, other) => one.firstId - other.firstId)
      // An empty tileset shares its number with the next, which Tiled takes.
      .filter(({ firstId }, index, sorted) => firstId !== sorted.at(index + 1)?.firstId);
  }

  /** Call it for the numbers in the map before any `firstIdOf`, so that a new tileset is put after them. */
  use(number: number): void {
    if (number === 0) return;
    this.#lowest = Math.min(this.#lowest, number);
    this.#highest = Math.max(this.#highest, number);
  }

  /** The lowest number in use, if it is in no tileset. */
  get stray(): number | undefined {
    return this.#lowest < (this.entries.at(0)?.firstId ?? Infinity) ? this.#lowest : undefined;
  }

  firstIdOf(file: TilesetFile): number {
    const path = file.path?.toLowerCase();
    const known =
      this.entries.find((entry) => entry.file.tileset === file.tileset) ??
      this.entries.find((entry) => path !== undefined && entry.file.path?.toLowerCase() === path);
    if (known) return known.firstId;
    const last = this.entries.at(-1);
    const firstId = Math.max(this.#highest + 1, last ? last.firstId + countOf(last.file.tileset) : 1);
    if (firstId > TILE_MASK) throw badFile('There are no tile numbers left for the tileset of a template.');
    this.entries.push({ firstId, file });
    return firstId;
  }
}

/** How many numbers a tileset takes. */
export function countOf({ sheet, tiles }: Omit<Tileset, 'firstId'>): number {
  return tiles.reduce(
    (count, { id }) => Math.max(count, id + 1),
    sheet ? (sheet.tileCount ?? UNKNOWN_COUNT) : 1,
  );
}
