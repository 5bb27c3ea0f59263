import { randomInt } from 'node:crypto';
import { Option } from 'commander';
import { invalidArgument } from '../../core/errors.js';
import type { Terminal } from '../terminal.js';

export type Seed = number | string;

/** Short enough to type again. */
const PICKED_SEEDS = 1_000_000;

export function seedOption(): Option {
  const description = 'a number or text; the same one gives the same result (default: a new one each time)';
  return new Option('--seed <seed>', description).argParser((text): Seed => {
    // An unset shell variable would otherwise give every run the same result.
    if (text.trim() === '') throw invalidArgument('--seed', text, 'a number or some text');
    const number = Number(text);
    return Number.isFinite(number) && String(number) === text ? number : text;
  });
}

/** The seed that was given, or else a new one, which the user is told on stderr. */
export function chooseSeed(given: Seed | undefined, terminal: Terminal): Seed {
  if (given !== undefined) return given;
  const seed = randomInt(PICKED_SEEDS);
  terminal.warn(`Picked a seed. Add --seed ${seed} to get this result again.`);
  return seed;
}
