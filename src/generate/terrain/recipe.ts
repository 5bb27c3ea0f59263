import { typesCountedBy } from '../../level/terrain/catalogue.js';
import { checkRecipe, checkTerrainSettings } from '../../level/terrain/check.js';
import { RECIPE_VERSION, type TerrainRecipe, type TerrainSettings } from '../../level/terrain/recipe.js';
import { PRESETS, USUAL_SIZE, WATER_BY_SHAPE } from './presets.js';

const USUAL_RESOLUTION = 513;
/** Engines paint at less than they sculpt, and finer surfaces would take most of a large terrain's memory. */
const USUAL_MOST_SURFACE_RESOLUTION = 2049;

/** The whole recipe that some settings stand for, as `generateTerrain` would use it. */
export function completeTerrainRecipe(settings: TerrainSettings): TerrainRecipe {
  checkTerrainSettings(settings);
  const { seed, preset = 'winter-lake', size = USUAL_SIZE, resolution = USUAL_RESOLUTION } = settings;
  const landmarks = Object.entries(PRESETS[preset].landmarks).map(
    ([type, count]) => [type, Math.max(1, Math.round(count * Math.min(size / USUAL_SIZE, 4)))] as const,
  );
  const surfaceResolution = Math.min(resolution, USUAL_MOST_SURFACE_RESOLUTION);
  const basics = {
    version: RECIPE_VERSION,
    seed,
    preset,
    merge: false,
    size,
    resolution,
    surfaceResolution,
  } as const;
  const { shape = PRESETS[preset].shape } = settings;
  const water =
    (shape === PRESETS[preset].shape ? undefined : WATER_BY_SHAPE[shape]) ?? PRESETS[preset].water;
  return changedRecipe(
    { ...basics, ...PRESETS[preset], water, landmarks: Object.fromEntries(landmarks) },
    settings,
  );
}

/** The result has `merge: false`, so that as settings it gives itself again, without what was removed. */
export function changedRecipe(base: TerrainRecipe, settings: Partial<TerrainSettings>): TerrainRecipe {
  const merges = settings.merge ?? true;
  const table = <Entry>(
    old: Record<string, Entry>,
    changes?: Record<string, Partial<Entry> | null>,
  ): Record<string, Entry> => {
    const kept = merges || !changes ? old : {};
    const entries = Object.entries({ ...kept, ...defined(changes) }).filter(([, change]) => change !== null);
    return Object.fromEntries(
      entries.map(([name, change]) => [
        name,
        typeof change === 'object' ? { ...kept[name], ...defined(change) } : change,
      ]),
    );
  };
  const recipe: TerrainRecipe = structuredClone({
    ...base,
    ...defined({ ...settings, $schema: undefined }),
    merge: false,
    start: { ...base.start, ...defined(settings.start) },
    slopes: { ...base.slopes, ...defined(settings.slopes) },
    densities: table(base.densities, settings.densities),
    landmarks: table(base.landmarks, settings.landmarks),
    surfaces: table(base.surfaces, settings.surfaces),
    details: table(base.details, settings.details),
    catalogue: table(base.catalogue, settings.catalogue),
  });
  dropOrphanAmounts(recipe, settings);
  checkRecipe(recipe);
  return recipe;
}

/** A type that has left the catalogue takes its inherited amount with it. One that was asked for is an error. */
function dropOrphanAmounts(recipe: TerrainRecipe, settings: Partial<TerrainSettings>): void {
  for (const group of ['densities', 'landmarks'] as const) {
    const types = typesCountedBy(recipe, group);
    recipe[group] = Object.fromEntries(
      Object.entries(recipe[group]).filter(
        ([type]) => types.includes(type) || settings[group]?.[type] !== undefined,
      ),
    );
  }
}

/** A setting that is undefined must not hide the default. */
function defined<Settings extends object>(settings?: Settings | null): Settings {
  return Object.fromEntries(
    Object.entries(settings ?? {}).filter(([, value]) => value !== undefined),
  ) as Settings;
}
