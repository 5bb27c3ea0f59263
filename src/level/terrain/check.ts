import { checkSeed } from '../../core/checks.js';
import { describe, invalidArgument, PolkuError } from '../../core/errors.js';
import { isRecord } from '../../core/json.js';
import { fold, suggestion } from '../../core/names.js';
import { PLACES_BY_AMOUNT, typeOf, typesCountedBy, type Limits } from './catalogue.js';
import { RECIPE_VERSION, type TerrainRecipe, type TerrainSettings } from './recipe.js';
import { recipeRule, settingsRule } from './schema.js';

/** Checks each setting by itself. How they fit together is known only once the preset has been merged in. */
export function checkTerrainSettings(settings: TerrainSettings): void {
  checkNotNewer(settings);
  settingsRule().check('', settings);
  checkSeed(settings.seed);
}

/** Checks a recipe that has every setting, and that its settings fit together. */
export function checkRecipe(recipe: TerrainRecipe): void {
  checkNotNewer(recipe);
  recipeRule().check('', recipe);
  const { start, slopes } = recipe;
  checkOrder('start.minSize', start.minSize, 'start.maxSize', start.maxSize);
  checkOrder('slopes.slope', slopes.slope, 'slopes.steep', slopes.steep);
  checkOrder('slopes.steep', slopes.steep, 'slopes.cliff', slopes.cliff);
  if (Object.keys(recipe.surfaces).length === 0) throw misfit('surfaces must have at least one entry.');
  checkCovers(recipe, 'surfaces');
  checkCovers(recipe, 'details');
  checkCatalogue(recipe.catalogue);
  checkAmounts(recipe, 'densities');
  checkAmounts(recipe, 'landmarks');
}

/** It comes first, since a newer recipe may differ in any way. */
function checkNotNewer(recipe: unknown): void {
  const version = isRecord(recipe) ? recipe.version : undefined;
  if (Number.isInteger(version) && (version as number) > RECIPE_VERSION)
    throw misfit(
      `The recipe is version ${describe(version)}, newer than the ${RECIPE_VERSION} that this Polku reads. Update Polku.`,
    );
}

function checkCovers(recipe: TerrainRecipe, group: 'surfaces' | 'details'): void {
  const nameByFolded = new Map<string, string>();
  for (const [name, { where = [] }] of Object.entries(recipe[group])) {
    const twin = nameByFolded.get(fold(name));
    if (twin !== undefined)
      throw misfit(`${group} has both "${twin}" and "${name}", which would be one file name. Rename one.`);
    nameByFolded.set(fold(name), name);
    where.forEach(({ slope, height, shore, forest }, index) =>
      checkRanges(`${group}.${name}.where[${index}]`, { slope, height, shore, forest }),
    );
  }
}

function checkCatalogue(catalogue: TerrainRecipe['catalogue']): void {
  for (const [name, entry] of Object.entries(catalogue)) {
    const path = `catalogue.${name}`;
    const { scale, slope, height, shore, companions = [] } = entry;
    if (typeOf(name, entry) === 'start')
      throw misfit(`${path} has the type "start", which is kept for the start itself. Give it another.`);
    checkRanges(path, { scale, slope, height, shore });
    companions.forEach(({ entry: wanted, count }, index) => {
      checkRanges(`${path}.companions[${index}]`, { count });
      if (Object.hasOwn(catalogue, wanted)) return;
      const advice = suggestion(wanted, Object.keys(catalogue));
      throw misfit(
        `${path}.companions[${index}].entry is "${wanted}", which is not in the catalogue. ${advice}`,
      );
    });
  }
}

function checkAmounts(recipe: TerrainRecipe, group: keyof typeof PLACES_BY_AMOUNT): void {
  const places = PLACES_BY_AMOUNT[group];
  const types = typesCountedBy(recipe, group);
  for (const [type, amount] of Object.entries(recipe[group])) {
    if (amount === 0 || types.includes(type)) continue;
    const lack = `the catalogue has no entry of that type with the place '${places.join("' or '")}' and a weight above 0`;
    const advice = types.length > 0 ? ` ${suggestion(type, types)}` : '';
    throw misfit(`${group}.${type} is ${amount}, but ${lack}. Add one, or set it to 0.${advice}`);
  }
}

function checkRanges(path: string, ranges: Record<string, Limits | undefined>): void {
  for (const [key, { min = -Infinity, max = Infinity } = {}] of Object.entries(ranges))
    checkOrder(`${path}.${key}.min`, min, `${path}.${key}.max`, max);
}

function checkOrder(lowPath: string, low: number, highPath: string, high: number): void {
  if (low > high) throw invalidArgument(lowPath, low, `at most ${highPath} (${high})`);
}

function misfit(message: string): PolkuError {
  return new PolkuError('invalid-argument', message);
}
