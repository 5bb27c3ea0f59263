import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const FOLDER = resolve(ROOT, process.env.POLKU_DATA || '../shared/data');

/** Other people's maps are not part of the project, so the tests that need them are skipped without them. */
export const hasPublicData = (folder: string) => existsSync(join(FOLDER, folder));

export const publicPath = (...parts: string[]) => join(FOLDER, ...parts);

export const readPublicText = (...parts: string[]) => readFileSync(publicPath(...parts), 'utf8');

/** `count` items spread evenly from the first to the last, or all of them if POLKU_ALL_SCENARIOS is 1. */
export function sample<Item>(items: readonly Item[], count: number): readonly Item[] {
  if (process.env.POLKU_ALL_SCENARIOS === '1' || items.length <= count) return items;
  return Array.from(
    { length: count },
    (_, index) => items[Math.round((index * (items.length - 1)) / (count - 1))],
  );
}
