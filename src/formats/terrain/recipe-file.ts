import { checkSeed } from '../../core/checks.js';
import { describe, invalidArgument, PolkuError } from '../../core/errors.js';
import { checkKeys } from '../../core/settings.js';
import { checkTerrainSettings } from '../../level/terrain/check.js';
import type { TerrainSettings } from '../../level/terrain/recipe.js';
import { isRecord, parseOwnJson } from '../files/json.js';
import { badFile, oneLine } from '../files/problems.js';
import { textOf } from '../files/text.js';

/** Far more than a recipe with a full catalogue takes. */
const MOST_MEBIBYTES = 16;

/** Reads a JSON recipe as settings for `generateTerrain`. A `seed` given here replaces the file's, if it has one. */
export function readTerrainRecipe(
  file: Uint8Array | ArrayBuffer | string,
  options: { seed?: number | string } = {},
): TerrainSettings {
  checkKeys('options', options, ['seed']);
  if (options.seed !== undefined) checkSeed(options.seed);
  const bytes = typeof file === 'string' ? new TextEncoder().encode(file) : file;
  if (typeof (bytes as Partial<ArrayBuffer> | undefined)?.byteLength !== 'number')
    throw invalidArgument('The recipe', file, 'text or bytes');
  const settings = recipeIn(new Uint8Array(bytes));
  const seed = options.seed ?? settings.seed;
  if (seed === undefined)
    throw badFile('The recipe has no seed. Add one, such as "seed": 7, or give one beside it.');
  return { ...settings, seed };
}

/** The settings in a recipe file, which need not have a seed. */
export function recipeIn(bytes: Uint8Array): Partial<TerrainSettings> {
  if (bytes.length > MOST_MEBIBYTES * 1024 * 1024)
    throw new PolkuError('too-large', `A recipe can take at most ${MOST_MEBIBYTES} MiB.`);
  const content = parseOwnJson(textOf(bytes));
  if (!isRecord(content))
    throw badFile(`A recipe must be an object, such as { "seed": 7 }, but this is ${describe(content)}.`);
  try {
    checkTerrainSettings({ seed: 0, ...content });
  } catch (error) {
    throw error instanceof PolkuError ? badFile(oneLine(error.message)) : error;
  }
  return content;
}
