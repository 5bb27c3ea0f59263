import { readdirSync } from 'node:fs';
import { basename, dirname, join, win32 } from 'node:path';
import { describe, PolkuError } from '../core/errors.js';
import { patchFor, readPatches, type Patch } from '../formats/patches.js';
import { readScenario, type Scenario } from '../formats/scenario.js';
import { Grid } from '../index.js';
import { aboutFile } from '../node/files.js';
import { readTextFile } from './files.js';
import { badFlag } from './flags.js';
import { openMap } from './map/open.js';
import type { Terminal } from './terminal.js';

/** A scenario with all that it needs to run, checked against it. */
export interface OpenedScenario {
  scenario: Scenario;
  grid: Grid;
  patches: Patch[];
}

/** Files that the user names, in place of those beside the scenario. */
export interface ScenarioSources {
  map?: string;
  patch?: string;
}

export async function openScenario(
  file: string,
  { map, patch }: ScenarioSources,
  terminal: Terminal,
): Promise<OpenedScenario> {
  const scenario = readTextFile(file, readScenario);
  if (scenario.kind === 'static') {
    if (patch !== undefined)
      throw badFlag(`--patch is for dynamic scenarios, and ${file} is not one. Use --map.`);
    return openStatic(file, scenario, map ?? findBeside(file, scenario.source, 'map'), terminal);
  }
  if (map !== undefined)
    throw badFlag(`--map does not apply: ${file} is dynamic, and starts from plain floor. Use --patch.`);
  return openDynamic(file, scenario, patch ?? findBeside(file, scenario.source, 'patch'));
}

async function openStatic(
  file: string,
  scenario: Scenario,
  mapFile: string,
  terminal: Terminal,
): Promise<OpenedScenario> {
  const { space: grid } = await openMap(mapFile, {}, terminal);
  if (!(grid instanceof Grid)) throw badFlag(`${mapFile} is not a grid of squares, which a scenario needs.`);
  const { width, height, queries } = scenario;
  if (grid.width === width && grid.height === height) return { scenario, grid, patches: [] };
  const sizes = `${width}×${height}, but ${mapFile} is ${grid.width}×${grid.height}`;
  throw new PolkuError(
    'invalid-file',
    `${file}: Line ${queries[0].line} says that the map is ${sizes}. Name the right one with --map.`,
  );
}

function openDynamic(file: string, scenario: Scenario, patchFile: string): OpenedScenario {
  const patches = readTextFile(patchFile, readPatches);
  aboutFile(file, () => {
    for (const { pastes } of scenario.queries) for (const paste of pastes) patchFor(paste, patches, scenario);
  });
  return { scenario, grid: new Grid({ width: scenario.width, height: scenario.height }), patches };
}

/** The folders in a scenario's own name for its source are those of its author's disk, so they are ignored. */
function findBeside(file: string, source: string, kind: keyof ScenarioSources): string {
  const folder = dirname(file);
  const present = aboutFile(folder, () => readdirSync(folder));
  const named = win32.basename(source);
  const namesake = `${basename(file).replace(/(\.map)?\.scen$/i, '')}.${kind}`;
  for (const wanted of [named, namesake]) {
    const found = present.includes(wanted)
      ? wanted
      : present.find((name) => name.toLowerCase() === wanted.toLowerCase());
    if (found !== undefined) return join(folder, found);
  }
  throw new PolkuError(
    'invalid-file',
    `${file}: Its ${kind} file, ${describe(named)}, is not beside it. Name it with --${kind}.`,
  );
}
