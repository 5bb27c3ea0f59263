import { checkChoice, checkEach, checkObject } from '../../core/checks.js';
import { invalidArgument, PolkuError } from '../../core/errors.js';
import { checkKeys } from '../../core/settings.js';
import type { LevelObject } from '../../level/objects.js';
import { checkTerrainSettings } from '../../level/terrain/check.js';
import { levelFor } from '../../level/terrain/ground.js';
import { entryOf } from '../../level/terrain/objects.js';
import type { TerrainRecipe, TerrainSettings } from '../../level/terrain/recipe.js';
import { STAGE_NAMES, type Terrain, type TerrainStageName } from '../../level/terrain/terrain.js';
import { OPTION_KEYS, runStages, type TerrainOptions } from './generate.js';
import { changedRecipe } from './recipe.js';

/** The options of `rerunTerrain`. A change that a stage which is not rerun depends on is refused. */
export interface RerunOptions extends TerrainOptions {
  /** Changes to the recipe, such as another seed or other densities. */
  settings?: Partial<TerrainSettings>;
}

const STAGE_BY_PLACE = {
  start: 'start',
  shore: 'landmarks',
  forest: 'landmarks',
  camp: 'buildings',
  scatter: 'scatter',
  companion: undefined,
} as const;

/** The settings that what a stage left would contradict, were they changed without it. */
const BINDING: Partial<Record<TerrainStageName, (keyof TerrainRecipe)[]>> = {
  water: ['size', 'resolution', 'water', 'shape', 'generations', 'shoreBlur'],
  heights: ['relief', 'hillSize'],
  start: ['start'],
  landmarks: ['landmarks', 'frozen', 'slopes', 'trailWidth'],
  scatter: ['densities', 'spruce'],
  surfaces: ['surfaceResolution'],
};

/**
 * A copy of a terrain with some stages run again, and all that follow them. The exception is that 'scatter' does
 * not bring 'surfaces', which would wipe what was painted by hand. Pinned objects stay, with their companions.
 */
export function rerunTerrain(
  terrain: Terrain,
  stages: TerrainStageName | readonly TerrainStageName[],
  options: RerunOptions = {},
): Terrain {
  checkObject('terrain', terrain);
  checkKeys('options', options, [...OPTION_KEYS, 'settings']);
  const names = withFollowers(typeof stages === 'string' ? [stages] : stages);
  const { settings = {} } = options;
  checkObject('options.settings', settings);
  checkTerrainSettings({ ...settings, seed: settings.seed ?? terrain.recipe.seed });
  const recipe = changedRecipe(terrain.recipe, settings);
  checkChanges(terrain.recipe, recipe, names);
  const { mask, heights, level } = terrain;
  const keepsPaint = !names.includes('surfaces');
  const { layers, ...geometry } = levelFor(recipe);
  const copy = structuredClone({
    recipe,
    mask,
    heights,
    splat: keepsPaint ? terrain.splat : {},
    details: keepsPaint ? terrain.details : {},
    trails: names.includes('landmarks') ? [] : terrain.trails,
    level: {
      ...geometry,
      name: level.name,
      type: level.type,
      properties: level.properties,
      tilesets: level.tilesets,
      layers: [layers[0], ...level.layers.slice(1)],
      objects: survivors(terrain, names),
    },
    warnings: terrain.warnings.filter(({ stage }) => !names.includes(stage)),
  });
  const ids = new Set<unknown>(copy.level.objects.map(({ id }) => id));
  for (const { properties } of copy.level.objects) if (!ids.has(properties.owner)) delete properties.owner;
  return runStages(copy, names, options);
}

function withFollowers(stages: readonly TerrainStageName[]): TerrainStageName[] {
  checkEach('stages', stages, (name, stage) => checkChoice(name, stage, STAGE_NAMES));
  if (stages.length === 0) throw invalidArgument('stages', stages, 'the name of a stage, or a list of some');
  if (stages.every((stage) => stage === 'scatter')) return ['scatter'];
  return STAGE_NAMES.slice(STAGE_NAMES.findIndex((name) => stages.includes(name)));
}

function checkChanges(old: TerrainRecipe, recipe: TerrainRecipe, names: readonly TerrainStageName[]): void {
  if (recipe.preset !== old.preset)
    throw invalidArgument(
      'options.settings.preset',
      recipe.preset,
      'left out, since it only fills in a new recipe',
    );
  const differs = (of: (recipe: TerrainRecipe) => unknown): boolean =>
    JSON.stringify(of(old)) !== JSON.stringify(of(recipe));
  for (const stage of STAGE_NAMES.filter((name) => !names.includes(name))) {
    const changed =
      BINDING[stage]?.find((key) => differs((each) => each[key])) ??
      (['surfaces', 'details'] as const).find(
        (key) => stage === 'surfaces' && differs((each) => Object.keys(each[key])),
      );
    if (changed)
      throw new PolkuError('invalid-argument', `To change ${changed}, rerun the '${stage}' stage too.`);
  }
}

/** Objects that no stage made, such as those of a stage of the user's that have no entry, stay too. */
function survivors(terrain: Terrain, names: readonly TerrainStageName[]): LevelObject[] {
  const byId = new Map<unknown, LevelObject>(terrain.level.objects.map((object) => [object.id, object]));
  return terrain.level.objects.filter((object) => {
    const owner = byId.get(object.properties.owner) ?? object;
    if (object.properties.pinned === true || owner.properties.pinned === true) return true;
    const entry = entryOf(terrain, owner);
    const stage = owner.type === 'start' ? 'start' : entry && STAGE_BY_PLACE[entry.place ?? 'scatter'];
    return !stage || !names.includes(stage);
  });
}
