import { Option } from 'commander';
import { invalidArgument, PolkuError } from '../core/errors.js';
import type { PathAlgorithm } from '../index.js';

const AMOUNT = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const ALGORITHMS: readonly PathAlgorithm[] = ['auto', 'astar', 'dijkstra', 'bfs', 'greedy'];

export function badFlag(message: string): PolkuError {
  return new PolkuError('invalid-argument', message);
}

export function algorithmOption(): Option {
  return choiceOption('--algorithm <name>', 'auto is the fastest exact search', ALGORITHMS).default('auto');
}

/** An option whose value is one of a few words, in any letter case. */
export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((text) => {
    if (choices.includes(text.toLowerCase())) return text.toLowerCase();
    throw invalidArgument(flags.split(' ')[0], text, `one of ${choices.join(', ')}`);
  });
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
  throw invalidArgument(name, text, expected);
}

export function pngOption(): Option {
  return new Option('--png <file>', 'draw to this PNG file, not in the terminal').argParser((file) => {
    if (/\.png$/i.test(file)) return file;
    throw invalidArgument('--png', file, 'a file name that ends in .png');
  });
}

export function scaleOption(): Option {
  return countOption('--scale <pixels>', 'pixels a cell in the PNG (default: to fit a screen)');
}

export function checkPictureFlags({ png, scale }: { png?: string; scale?: number }): void {
  if (scale !== undefined && png === undefined) throw badFlag('--scale is for pictures. Add --png <file>.');
}
