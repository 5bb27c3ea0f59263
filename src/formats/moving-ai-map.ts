import type { Surface } from '../core/surface.js';
import { Grid } from '../grid/grid.js';
import type { GridLayout } from '../grid/settings.js';
import { readHeader, requireValue, sizeOf, type Size } from './header.js';
import { lineError, LineReader } from './lines.js';
import { checkRow, type Alphabet } from './rows.js';

const FLOOR: Surface = {};
const WALL: Surface = { walkable: false };

/** Swamp (`S`) is plain floor and water (`W`) a wall, as in the published scenario lengths. */
export const MOVING_AI_LEGEND: Readonly<Record<string, Surface>> = {
  '.': FLOOR,
  G: FLOOR,
  S: FLOOR,
  '@': WALL,
  O: WALL,
  T: WALL,
  W: WALL,
};

const ALPHABET: Alphabet = {
  stranger: /[^.GS@OTW]/u,
  advice: 'A Moving AI map has . G S for floor and @ O T W for walls.',
};

/** Reads a Moving AI `.map` file: a header that gives the size, then one line a row. */
export function readMovingAiMap(text: string, options: GridLayout = {}): Grid {
  return Grid.fromText(rowsOfMovingAiMap(text).join('\n'), { ...options, legend: MOVING_AI_LEGEND });
}

export function rowsOfMovingAiMap(text: string): string[] {
  const lines = new LineReader(text);
  const header = readHeader(lines, ['type', 'height', 'width'], 'map');
  requireValue(header.type, 'octile');
  const rows = readMovingAiRows(lines, sizeOf(header));
  const extra = lines.next();
  if (extra) throw lineError(extra, `is a row too many: the header says that the height is ${rows.length}.`);
  return rows;
}

export function readMovingAiRows(lines: LineReader, { width, height }: Size): string[] {
  return Array.from({ length: height }, (_, y) => {
    const line = lines.expect(`row ${y + 1} of ${height}`);
    checkRow(line, y, ALPHABET, width, 'the header says');
    return line.text;
  });
}
