import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { describe, invalidArgument } from '../../core/errors.js';
import { defined } from '../../formats/files/json.js';
import { exportTerrain, saveTerrain, type ExportTerrainOptions } from '../../formats/index.js';
import { UNITY_SIZES, UNREAL_SIZES } from '../../formats/terrain/heightmaps.js';
import { checkExportOptions, TERRAIN_PARTS } from '../../formats/terrain/options.js';
import type { Terrain } from '../../generate/index.js';
import { diskReader } from '../../node/levels.js';
import { aboutFile } from '../../node/files.js';
import { isSameFile, writeOutputs, type Input } from '../files.js';
import { badFlag, choiceOption, countOption } from '../flags.js';
import { ProgressBar } from '../progress.js';
import type { Terminal } from '../terminal.js';
import { counted, examples } from '../wording.js';
import { censusOf, summaryOf } from './terrain-report.js';
import { takingLandscape, terrainOf, type LandscapeFlags } from './terrain-source.js';

const PARTS = [...TERRAIN_PARTS, 'recipe', 'project'] as const;
/** How far the bar has come when the terrain is generated, and when its project is saved. */
const GENERATED = 0.25;
const SAVED = 0.45;

type Part = (typeof PARTS)[number];

interface TerrainFlags extends LandscapeFlags {
  out: string;
  parts?: Part[];
  previewSize?: number;
  meshResolution?: number;
  plainNodes?: boolean;
  unitySize?: string;
  unrealSize?: string;
  json?: boolean;
}

interface Output {
  name: string;
  content: Uint8Array;
}

export function addTerrainCommand(generate: Command, terminal: Terminal): void {
  takingLandscape(generate.command('terrain'))
    .description('a furnished landscape, as a folder of files for engines and editors')
    .optionsGroup('Output:')
    .option(
      '-o, --out <folder>',
      'it is made if need be, and files of the same names are replaced',
      'terrain',
    )
    .addOption(new Option('--parts <list>', `some of ${PARTS.join(', ')} (default: all)`).argParser(partsIn))
    .addOption(countOption('--preview-size <pixels>', 'a side of preview.png (default: 1024)'))
    .addOption(countOption('--mesh-resolution <n>', "vertices along a side of the GLB's ground"))
    .option('--plain-nodes', 'a node for each object in the GLB, for importers without instancing')
    .addOption(choiceOption('--unity-size <n>', 'a side of heights.raw', UNITY_SIZES.map(String)))
    .addOption(choiceOption('--unreal-size <n>', 'a side of heights.png', UNREAL_SIZES.map(String)))
    .option('--json', 'print the seed, the counts of objects, the warnings and the files as JSON')
    .addHelpText(
      'after',
      examples(
        'generate terrain --seed 7 --out lake/',
        'generate terrain --preset summer-archipelago --size 800 --trees 150 --parts preview,glb',
        'generate terrain --recipe lake/recipe.json --seed 8 --out lake-8/',
        'generate terrain --project lake/project.terrain --plain-nodes --parts glb --out godot/',
      ),
    )
    .action((flags: TerrainFlags) => makeTerrain(flags, terminal));
}

function partsIn(list: string): Part[] {
  return list.split(',').map((name) => {
    const part = PARTS.find((each) => each === name.trim().toLowerCase());
    if (part) return part;
    throw invalidArgument('Each of --parts', name, `one of ${PARTS.join(', ')}`);
  });
}

async function makeTerrain(flags: TerrainFlags, terminal: Terminal): Promise<void> {
  const { out } = flags;
  if (out === '' || out.startsWith('-') || (existsSync(out) && !statSync(out).isDirectory()))
    throw badFlag(`--out must name a folder, but is ${describe(out)}.`);
  const options = exportOptionsOf(flags);
  const inputs: Input[] = [];
  const bar = new ProgressBar(terminal);
  let terrain: Terrain;
  const outputs: Output[] = [];
  try {
    terrain = terrainOf(flags, inputs, terminal, (share, stage) => bar.set(GENERATED * share, stage));
    // Saving needs the most memory, so it comes before other files take up any.
    outputs.push(...ownFiles(terrain, flags));
    const readImage = diskReader('', (file) => inputs.push({ file, role: 'a texture' }));
    const files = exportTerrain(terrain, {
      ...options,
      read: (path) => readImage(resolve(out, path)),
      onProgress: (share, file) => bar.set(SAVED + (1 - SAVED) * share, file),
      onWarning: (message) => terminal.warn(message),
    });
    for await (const { name, content } of files) outputs.push({ name: join(out, name), content });
    aboutFile(out, () => mkdirSync(out, { recursive: true }));
    writeOutputs(outputs, inputs);
  } finally {
    bar.clear();
  }
  report(terrain, outputs, flags, terminal);
}

/** Checked now, so that a bad size does not wait for a large terrain. */
function exportOptionsOf(flags: TerrainFlags): ExportTerrainOptions {
  const { parts = PARTS, previewSize, meshResolution, plainNodes } = flags;
  const options = defined({
    parts: TERRAIN_PARTS.filter((part) => parts.includes(part)),
    previewSize,
    meshResolution,
    instanced: !plainNodes,
    unitySize: UNITY_SIZES.find((size) => String(size) === flags.unitySize),
    unrealSize: UNREAL_SIZES.find((size) => String(size) === flags.unrealSize),
  });
  checkExportOptions(options);
  return options;
}

/** The recipe and the project. One that the terrain was read from is the user's own, and stays as it is. */
function ownFiles(terrain: Terrain, flags: TerrainFlags): Output[] {
  const { out, parts = PARTS } = flags;
  const recipeText = (): string => `${JSON.stringify(terrain.recipe, null, 2)}\n`;
  const files = [
    ['recipe', join(out, 'recipe.json'), () => new TextEncoder().encode(recipeText())],
    ['project', join(out, 'project.terrain'), () => saveTerrain(terrain)],
  ] as const;
  return files
    .filter(([part, name]) => parts.includes(part) && !isSameFile(flags[part] ?? '', name))
    .map(([, name, make]) => ({ name, content: make() }));
}

function report(terrain: Terrain, outputs: Output[], { out, json }: TerrainFlags, terminal: Terminal): void {
  const warnings = terrain.warnings.map(({ message }) => message);
  for (const message of warnings) terminal.warn(message);
  const files = outputs.map(({ name, content }) => ({ name, bytes: content.length }));
  if (json) terminal.printJson({ ...censusOf(terrain), warnings, files });
  else terminal.print(summaryOf(terrain), `Wrote ${counted(files.length, 'file')} to ${out}`);
}
