import { checkList, checkObject, checkText } from '../checks.js';
import { describe, invalidArgument, PolkuError } from '../errors.js';
import { checkSurface, type Surface } from '../surface.js';
import type { Cells, Ground } from './cells.js';
import { checkGridSize } from './size.js';

/** What the symbols of a text or a matrix mean. */
export interface LegendOptions {
  /** The surface for each character or number. It adds to the built-in meanings, and overrides them. */
  legend?: Record<string | number, Surface>;
}

/** Rows of equal length, and what their symbols mean. */
export interface Tiles<Tile> {
  readonly rows: readonly ArrayLike<Tile>[];
  surfaceOf(tile: Tile, x: number, y: number): Surface;
}

const WALL: Surface = { walkable: false };
const TEXT_LEGEND: Record<string, Surface> = {
  '.': {},
  S: {},
  G: {},
  '#': WALL,
  '>': { oneWay: 'east' },
  v: { oneWay: 'south' },
  '<': { oneWay: 'west' },
  '^': { oneWay: 'north' },
};

/** Blank lines at either end, and white space round each row, are layout unless the legend says otherwise. */
export function textTiles(text: string, options: LegendOptions): Tiles<string> {
  checkText('text', text);
  const legend: Partial<Record<string, Surface>> = { ...TEXT_LEGEND, ...legendOf(options) };
  const lines = text
    .split(/\r\n?|\n/)
    .map((line) => (legend[' '] ? line.replace('\ufeff', '') : line.trim()));
  const skipped = lines.findIndex(Boolean);
  while (lines.at(-1) === '') lines.pop();
  // Only a line with a character outside the basic plane, such as an emoji, needs splitting.
  const rows = lines.slice(skipped).map((line) => (/[\ud800-\udfff]/.test(line) ? Array.from(line) : line));
  checkRows(rows, (y) => `Line ${y + skipped + 1}`);
  return {
    rows,
    surfaceOf(character, x, y) {
      const surface = legend[character];
      if (surface) return surface;
      const problem = `Line ${y + skipped + 1} has an unknown character, ${describe(character)}, at cell ${x},${y}`;
      throw new PolkuError(
        'invalid-map',
        `${problem}. Use . for floor and # for walls, or add it to the legend.`,
      );
    },
  };
}

export function matrixTiles(rows: readonly ArrayLike<number>[], options: LegendOptions): Tiles<number> {
  checkList('rows', rows);
  const legend: Partial<Record<number, Surface>> = legendOf(options);
  rows.forEach((row, y) => checkObject(`rows[${y}]`, row));
  checkRows(rows, (y) => `Row ${y}`);
  return {
    rows,
    surfaceOf(value, x, y) {
      if (!Number.isFinite(value)) throw invalidArgument(`rows[${y}][${x}]`, value, 'a number');
      return legend[value] ?? (value === 0 ? {} : WALL);
    },
  };
}

export function paintTiles<Tile>(cells: Cells, tiles: Tiles<Tile>): void {
  const groundByTile = new Map<Tile, Ground>();
  tiles.rows.forEach((row, y) => {
    for (let x = 0; x < cells.width; x++) {
      let ground = groundByTile.get(row[x]);
      if (!ground) groundByTile.set(row[x], (ground = cells.encode(tiles.surfaceOf(row[x], x, y))));
      cells.write(y * cells.width + x, ground);
    }
  });
}

function legendOf(options: LegendOptions): Record<string, Surface> {
  checkObject('options', options);
  const { legend = {} } = options;
  checkObject('legend', legend);
  for (const key in legend) checkSurface(`legend[${describe(key)}]`, legend[key]);
  return legend;
}

function checkRows(rows: readonly ArrayLike<unknown>[], nameOf: (y: number) => string): void {
  if (!rows.some((row) => row.length > 0)) throw new PolkuError('invalid-map', 'The map is empty.');
  const { length } = rows[0];
  const ragged = rows.findIndex((row) => row.length !== length);
  if (ragged >= 0) {
    const problem = `${nameOf(ragged)} has ${rows[ragged].length} cells, but the first row has ${length}`;
    throw new PolkuError('invalid-map', `${problem}. Make all rows the same length.`);
  }
  checkGridSize(length, rows.length);
}
