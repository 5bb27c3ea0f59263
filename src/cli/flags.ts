import { Option } from 'commander';
import { describe, PolkuError } from '../core/errors.js';
import type { Algorithm } from '../index.js';

const AMOUNT = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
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
  return new Option(flags, description).argParser((text) => parseAmount(flags.split(' ')[0], text));
}

export function parseAmount(name: string, text: string): number {
  return parseNumber(name, text, AMOUNT, 'a number, 0 or more, such as 1.5');
}

export function countOption(flags: string, description: string): Option {
  return new Option(flags, description).argParser((text) =>
    parseNumber(flags.split(' ')[0], text, /^0*[1-9]\d{0,8}$/, 'a whole number from 1 to 999999999'),
  );
}

/** An option that may be given many times. */
export function listOption(flags: string, description: string): Option {
  return new Option(flags, description).argParser((text, list?: string[]) => [...(list ?? []), text]);
}

function parseNumber(name: string, text: string, form: RegExp, expected: string): number {
  if (form.test(text) && Number.isFinite(Number(text))) return Number(text);
  throw badFlag(`${name} must be ${expected}, but is ${describe(text)}.`);
}

export function pngOption(): Option {
  return new Option('--png <file>', 'draw to this PNG file, not in the terminal').argParser((file) => {
    // This also catches a forgotten name, which would otherwise swallow the next flag.
    if (/\.png$/i.test(file)) return file;
    throw badFlag(`--png must be a file name that ends in .png, but is ${describe(file)}.`);
  });
}

export function scaleOption(): Option {
  return countOption('--scale <pixels>', 'pixels a cell in the PNG (default: to fit a screen)');
}

export function checkPictureFlags({ png, scale }: { png?: string; scale?: number }): void {
  if (scale !== undefined && png === undefined) throw badFlag('--scale is for pictures. Add --png <file>.');
}
