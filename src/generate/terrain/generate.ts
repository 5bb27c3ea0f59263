import { checkCallback } from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import { checkField, emptyField } from '../../core/field.js';
import { Random } from '../../core/random.js';
import { checkKeys } from '../../core/settings.js';
import { levelFor, surveyGround } from '../../level/terrain/ground.js';
import type { TerrainSettings } from '../../level/terrain/recipe.js';
import { STAGE_NAMES, type Terrain, type TerrainStageName } from '../../level/terrain/terrain.js';
import { Land } from './land.js';
import { completeTerrainRecipe } from './recipe.js';
import type { Stage, StageTools } from './stage.js';
import { buildingsStage } from './stages/buildings.js';
import { heightsStage } from './stages/heights.js';
import { landmarksStage } from './stages/landmarks.js';
import { scatterStage } from './stages/scatter.js';
import { startStage } from './stages/start.js';
import { surfacesStage } from './stages/surfaces.js';
import { waterStage } from './stages/water.js';

/** A stage of your own, which changes the terrain that it is given. */
export type TerrainStage = (terrain: Terrain, tools: TerrainStageTools) => void;

/** What a stage of your own gets besides the terrain. */
export interface TerrainStageTools extends StageTools {
  /** Runs the stage that this one replaces, for one that only adds to it. */
  runBuiltIn: () => void;
}

/** The code that `generateTerrain` takes, apart from its settings, which are plain data. */
export interface TerrainOptions {
  /** Stages of your own, in place of those of the same names. */
  stages?: Partial<Record<TerrainStageName, TerrainStage>>;
  /** Gets the terrain after each stage. It is the one being made, so copy what you keep. */
  onStage?: (stage: { name: TerrainStageName; terrain: Terrain }) => void;
  /** Gets the share of all the work that is done, rising from 0 to 1. */
  onProgress?: (share: number, stage: TerrainStageName) => void;
}

export const OPTION_KEYS = ['stages', 'onStage', 'onProgress'];

/** Each with its rough share of the time. */
const STAGES: Record<TerrainStageName, { run: Stage; effort: number }> = {
  water: { run: waterStage, effort: 2 },
  heights: { run: heightsStage, effort: 4 },
  start: { run: startStage, effort: 1 },
  landmarks: { run: landmarksStage, effort: 3 },
  buildings: { run: buildingsStage, effort: 1 },
  scatter: { run: scatterStage, effort: 5 },
  surfaces: { run: surfacesStage, effort: 5 },
};

/** A natural, furnished and playable landscape. What could not be made as asked is in its `warnings`. */
export function generateTerrain(settings: TerrainSettings, options: TerrainOptions = {}): Terrain {
  const recipe = completeTerrainRecipe(settings);
  checkKeys('options', options, OPTION_KEYS);
  const terrain: Terrain = {
    recipe,
    mask: emptyField(2, 2),
    heights: emptyField(recipe.resolution, recipe.resolution),
    splat: {},
    details: {},
    trails: [],
    level: levelFor(recipe),
    warnings: [],
  };
  return runStages(terrain, STAGE_NAMES, options);
}

export function runStages(
  terrain: Terrain,
  names: readonly TerrainStageName[],
  options: TerrainOptions,
): Terrain {
  const { stages = {}, onStage, onProgress } = options;
  checkKeys('options.stages', stages, STAGE_NAMES);
  for (const [name, callback] of Object.entries<unknown>({ ...stages, onStage, onProgress }))
    if (callback !== undefined) checkCallback(name, callback);
  const total = names.reduce((sum, name) => sum + STAGES[name].effort, 0);
  let done = 0;
  let land: Land | undefined;
  const survey = (): Land => (land ??= new Land(terrain));
  for (const name of names) {
    const { run, effort } = STAGES[name];
    const tools: StageTools = {
      random: new Random(terrain.recipe.seed).fork(name),
      warn: (message) => terrain.warnings.push({ stage: name, message }),
      progress: (share) => onProgress?.((done + share * effort) / total, name),
    };
    tools.progress(0);
    const own = stages[name];
    if (own) {
      own(terrain, { ...tools, runBuiltIn: () => run(terrain, tools, () => new Land(terrain)) });
      land = undefined;
      checkShapeOfLand(terrain, name);
    } else {
      run(terrain, tools, survey);
    }
    if (onStage || name === names.at(-1)) surveyGround(terrain);
    tools.progress(1);
    done += effort;
    onStage?.({ name, terrain });
  }
  return terrain;
}

/** What a user's stage leaves must be something that the next can build on. */
function checkShapeOfLand({ mask, heights, recipe }: Terrain, stage: string): void {
  const label = (name: string): string => `After the ${stage} stage, terrain.${name}`;
  checkField(label('mask'), mask);
  checkField(label('heights'), heights);
  if (heights.width !== recipe.resolution || heights.height !== recipe.resolution)
    throw invalidArgument(
      `The size of ${label('heights')}`,
      `${heights.width} × ${heights.height}`,
      `${recipe.resolution} a side`,
    );
  const badMask = mask.values.findIndex((value) => !Number.isFinite(value));
  if (badMask >= 0)
    throw invalidArgument(label(`mask.values[${badMask}]`), mask.values[badMask], 'a finite number');
  const bad = heights.values.findIndex((value) => !(value >= 0 && value < Infinity));
  if (bad >= 0)
    throw invalidArgument(label(`heights.values[${bad}]`), heights.values[bad], 'a finite number, 0 or more');
}
