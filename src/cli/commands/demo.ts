import { existsSync } from 'node:fs';
import { Option, type Command } from 'commander';
import { generateTerrain } from '../../generate/index.js';
import { bakeGrid } from '../../index.js';
import { chaseAcross } from '../demo/chase.js';
import { DEMO_MAP } from '../demo/map.js';
import { drawOverTerrain } from '../demo/picture.js';
import { writeOutputs } from '../files.js';
import { badFlag, pngOption } from '../flags.js';
import { seedOption, type Seed } from '../generate/seed.js';
import { censusOf } from '../generate/terrain-report.js';
import { mapOfSpace } from '../map/open.js';
import { sceneOf } from '../simulate/draw.js';
import { timelineOf } from '../simulate/report.js';
import { runCast } from '../simulate/run.js';
import type { Terminal } from '../terminal.js';
import { counted, examples } from '../wording.js';

const LAKE = { size: 300, resolution: 301, start: { minSize: 34, maxSize: 40 } };
const USUAL_SEED = 7;

interface DemoFlags {
  seed?: Seed;
  png?: string;
  save?: string;
}

export function addDemoCommand(program: Command, terminal: Terminal): void {
  const save = new Option(
    '--save <file>',
    'only write a small text map, to edit and to try the other commands on',
  );
  program
    .command('demo')
    .description('generate a lake, run a chase across it, and draw that')
    .addOption(Object.assign(seedOption(), { description: `a number or text (default: ${USUAL_SEED})` }))
    .addOption(Object.assign(pngOption(), { description: 'where to draw it (default: polku-demo.png)' }))
    .addOption(save.conflicts(['seed', 'png']))
    .addHelpText('after', examples('demo', 'demo --seed 12 --png lake.png', 'demo --save keep.txt'))
    .action((flags: DemoFlags) =>
      flags.save === undefined ? showDemo(flags, terminal) : saveMap(flags.save, terminal),
    );
}

async function showDemo(
  { seed = USUAL_SEED, png = 'polku-demo.png' }: DemoFlags,
  terminal: Terminal,
): Promise<void> {
  const terrain = generateTerrain({ ...LAKE, seed });
  const grid = bakeGrid(terrain.level);
  const map = mapOfSpace('demo', grid);
  const cast = chaseAcross(terrain, grid);
  const run = runCast(cast, map);
  const picture = await drawOverTerrain(terrain, sceneOf(cast, run));
  writeOutputs([{ name: png, content: picture.content }], []);

  const { tree = 0, dock = 0, shelter = 0 } = censusOf(terrain).objects;
  const things = `${counted(tree, 'tree')}, ${counted(dock, 'dock')} and ${counted(shelter, 'shelter')}`;
  // A command that npm started is not on the user's own PATH.
  const polku = terminal.host.env.npm_execpath ? 'npx polku' : 'polku';
  terminal.print(
    `1. Generated a frozen lake from seed ${seed}, with a camp, ${things}.`,
    `2. Baked it to a grid of ${grid.width}×${grid.height} cells, a metre each, where slopes cost more.`,
    `3. Ran a player from the camp to the far side, past ${counted(cast.guards.length, 'guard')}:`,
    '',
    timelineOf(cast, run, map, false).map((line) => `   ${line}`),
    '',
    `4. Drew it all in ${png}. Open it and look.`,
    '',
    'Try next:',
    `  ${polku} generate terrain --seed 7 --out lake/`,
    `  ${polku} generate dungeon --seed 7 --locks 2 --out dungeon.tmj`,
    `  ${polku} path dungeon.tmj --from start --to exit`,
    `  ${polku} simulate dungeon.tmj`,
    `  ${polku} --help`,
  );
}

function saveMap(file: string, terminal: Terminal): void {
  if (existsSync(file)) throw badFlag(`--save ${file} exists already. Choose another name.`);
  writeOutputs([{ name: file, content: DEMO_MAP }], []);
  terminal.remark(`Wrote ${file}.`);
}
