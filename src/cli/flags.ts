import { Option } from 'commander';
import { describe, PolkuError } from '../core/errors.js';
import type { Algorithm, Cell, Grid } from '../index.js';
import { cellText } from './wording.js';

const ALGORITHMS: readonly Algorithm[] = ['auto', 'astar', 'dijkstra', 'bfs', 'greedy'];

export function badFlag(message: string): PolkuError {
  return new PolkuError('invalid-argument', message);
}

export function algorithmOption(): Option {
  return new Option('--algorithm <name>', 'auto is the fastest exact search')
    .choices(ALGORITHMS)
    .default('auto');
}

/** An option whose value is a distance, a cost or a weight. */
export function amountOption(flags: string, description: string): Option {
  return numberOption(
    flags,
    description,
    /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i,
    'a number, 0 or more, such as 1.5',
  );
}

export function countOption(flags: string, description: string): Option {
  return numberOption(flags, description, /^0*[1-9]\d{0,8}$/, 'a whole number from 1 to 999999999');
}

function numberOption(flags: string, description: string, form: RegExp, expected: string): Option {
  return new Option(flags, description).argParser((text) => {
    if (form.test(text) && Number.isFinite(Number(text))) return Number(text);
    throw badFlag(`${flags.split(' ')[0]} must be ${expected}, but is ${describe(text)}.`);
  });
}

export function pngOption(): Option {
  return new Option('--png <file>', 'draw to this PNG file, not in the terminal').argParser((file) => {
    // This also catches a forgotten name, which would otherwise swallow the next flag.
    if (/\.png$/i.test(file)) return file;
    throw badFlag(`--png must be a file name that ends in .png, but is ${describe(file)}.`);
  });
}

/** The cell that a flag names. It is read once the map is open, so that an error can give the range. */
export function parseCell(flag: string, text: string, { width, height }: Grid): Cell {
  const range = `x must be 0 to ${width - 1}, and y 0 to ${height - 1}`;
  const found = /^\s*(-?\d{1,15})\s*,\s*(-?\d{1,15})\s*$/.exec(text);
  if (!found)
    throw badFlag(
      `${flag} must be a cell written as x,y in whole numbers, but is ${describe(text)}: ${range}.`,
    );
  const cell = { x: Number(found[1]), y: Number(found[2]) };
  if (cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height) return cell;
  throw badFlag(`${flag} ${cellText(cell)} is off the map: ${range}.`);
}
