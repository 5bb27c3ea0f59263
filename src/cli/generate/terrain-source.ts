import { dirname, relative, resolve, sep } from 'node:path';
import { Option, type Command } from 'commander';
import { defined } from '../../formats/files/json.js';
import { loadTerrain } from '../../formats/index.js';
import { TEXTURE_ROLES } from '../../formats/terrain/ground/textures.js';
import { recipeIn } from '../../formats/terrain/recipe-file.js';
import {
  generateTerrain,
  type Terrain,
  type TerrainOptions,
  type TerrainSettings,
} from '../../generate/index.js';
import { PRESET_NAMES, SHAPES } from '../../level/terrain/recipe.js';
import { aboutFile } from '../../node/files.js';
import { readBytes, type Input } from '../files.js';
import { amountOption, choiceOption, countOption } from '../flags.js';
import type { Terminal } from '../terminal.js';
import { chooseSeed, seedOption } from './seed.js';

/** The settings that have a flag of the same name. */
const PLAIN_SETTINGS = [
  ...['seed', 'preset', 'size', 'resolution', 'water'],
  ...['shape', 'generations', 'shoreBlur', 'relief', 'spruce'],
] as const;

export interface LandscapeFlags extends Partial<Pick<TerrainSettings, (typeof PLAIN_SETTINGS)[number]>> {
  trees?: number;
  rocks?: number;
  bushes?: number;
  recipe?: string;
  project?: string;
}

/** Adds the flags that say what terrain is meant. */
export function takingLandscape(command: Command): Command {
  const settings = [
    seedOption(),
    choiceOption('--preset <name>', 'where the defaults come from (default: winter-lake)', PRESET_NAMES),
    amountOption('--size <metres>', 'a side of the map (default: 512)'),
    countOption('--resolution <n>', 'height samples along a side, up to 4097 (default: 513)'),
    amountOption('--water <share>', 'how much of the map is water, from 0 to 1'),
    choiceOption('--shape <name>', 'where the water lies', SHAPES),
    amountOption('--generations <n>', 'of the automaton: few give a marsh, and many give broad shores'),
    amountOption('--shore-blur <metres>', 'how far inland the shore goes on rising'),
    amountOption('--relief <metres>', 'the greatest height'),
    ...['trees', 'rocks', 'bushes'].map((name) => amountOption(`--${name} <n>`, 'on a hectare of land')),
    amountOption('--spruce <share>', 'of the trees, how many have needles, from 0 to 1'),
    new Option('--recipe <file>', 'these settings and all others as JSON; flags come before it'),
  ];
  const project = new Option('--project <file>', 'export a saved terrain as it is, and generate nothing');
  command.optionsGroup('Landscape:');
  for (const option of settings) command.addOption(option);
  return command.addOption(project.conflicts(settings.map((option) => option.attributeName())));
}

/** Generates or loads a terrain. The paths of its textures are made to start from the folder `out`. */
export function terrainOf(
  flags: LandscapeFlags & { out: string },
  inputs: Input[],
  terminal: Terminal,
  onProgress: TerrainOptions['onProgress'],
): Terrain {
  const { recipe, project, out } = flags;
  const read = <Content>(file: string, role: string, parse: (bytes: Uint8Array) => Content): Content => {
    inputs.push({ file, role });
    return aboutFile(file, () => parse(readBytes(file)));
  };
  const terrain =
    project === undefined
      ? generateTerrain(
          settingsOf(flags, recipe === undefined ? {} : read(recipe, 'the recipe', recipeIn), terminal),
          { onProgress },
        )
      : read(project, 'the project', loadTerrain);
  const home = dirname(project ?? recipe ?? '');
  for (const surface of Object.values(terrain.recipe.surfaces)) {
    for (const role of TEXTURE_ROLES) {
      const path = surface[role]?.replaceAll('\\', '/');
      if (path !== undefined) surface[role] = relative(out, resolve(home, path)).replaceAll(sep, '/');
    }
  }
  return terrain;
}

function settingsOf(
  flags: LandscapeFlags,
  recipe: Partial<TerrainSettings>,
  terminal: Terminal,
): TerrainSettings {
  const given = defined(Object.fromEntries(PLAIN_SETTINGS.map((key) => [key, flags[key]])));
  const asked = defined({ tree: flags.trees, rock: flags.rocks, bush: flags.bushes }) as Record<
    string,
    number
  >;
  const densities = { ...recipe.densities, ...asked };
  return {
    ...recipe,
    ...given,
    ...(Object.keys(densities).length > 0 && { densities }),
    seed: chooseSeed(flags.seed ?? recipe.seed, terminal),
  };
}
