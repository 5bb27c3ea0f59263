import { dirname, relative } from 'node:path';
import type { Command } from 'commander';
import { describe } from '../../core/errors.js';
import { extensionOf } from '../../formats/files/paths.js';
import { writeTiled, type LevelFile } from '../../formats/index.js';
import { Grid, prepareGrid, saveSpace } from '../../index.js';
import { aboutFile } from '../../node/files.js';
import { writeOutputs } from '../files.js';
import { badFlag } from '../flags.js';
import { levelOfGrid } from '../map/level-of-grid.js';
import { takingMap, type MapFlags } from '../map/flags.js';
import { kindOf, openMap, SPACE_NAMES, type OpenedMap } from '../map/open.js';
import type { Terminal } from '../terminal.js';
import { counted, examples } from '../wording.js';

const TILED_EXTENSIONS = ['tmx', 'tmj', 'json'];
/** Those of an editor's files and of maps that Polku does not write. A saved space under such a name would mislead. */
const OTHER_EXTENSIONS = 'ldtk ldtkl png csv tsv txt map scen xml tsx tsj tx tj world'.split(' ');

interface BakeFlags extends MapFlags {
  out?: string;
  prepare?: boolean;
  json?: boolean;
}

export function addBakeCommand(program: Command, terminal: Terminal): void {
  takingMap(program.command('bake'))
    .description('save a baked space that loads without baking again, or convert a level to a Tiled map')
    .optionsGroup('Output:')
    .option(
      '-o, --out <file>',
      'a Tiled map if it ends in .tmx, .tmj or .json, and otherwise a saved space, such as level.polku',
    )
    .option('--prepare', 'add an index to a saved grid, which makes long paths much faster')
    .option('--json', 'print the names and sizes of the files as JSON')
    .addHelpText(
      'after',
      examples(
        'bake level.tmx --prepare --out level.polku',
        'bake level.tmx --space navmesh --rules rules.json --out level.polku',
        'bake world.ldtk --level Cellar --out cellar.tmx',
      ),
    )
    .action((file: string, flags: BakeFlags) => bake(file, flags, terminal));
}

async function bake(file: string, flags: BakeFlags, terminal: Terminal): Promise<void> {
  const { out = '' } = flags;
  const extension = extensionOf(out);
  // Many programs take a dash to mean stdout.
  if (out === '' || out.startsWith('-') || OTHER_EXTENSIONS.includes(extension)) {
    const given = flags.out === undefined ? '' : `, but is ${describe(out)}`;
    throw badFlag(`--out must name a saved space (.polku) or a Tiled map (.tmx, .tmj, .json)${given}.`);
  }
  const isTiled = TILED_EXTENSIONS.includes(extension);
  if (isTiled && (flags.space ?? 'grid') !== 'grid')
    throw badFlag(
      `A Tiled map cannot hold --space ${flags.space ?? ''}. Give --out a name that ends in .polku.`,
    );
  if (isTiled && flags.prepare)
    throw badFlag('A Tiled map cannot hold what --prepare builds. Give --out a name that ends in .polku.');
  const map = await openMap(file, flags, terminal);
  if (flags.prepare) prepare(map, terminal);
  const outputs = isTiled
    ? tiledFiles(map, out, flags, terminal)
    : [{ name: out, content: saveSpace(map.space) }];
  writeOutputs(outputs, map.inputs);

  const files = outputs.map(({ name, content }) => ({ name, bytes: content.length }));
  const kind = isTiled ? 'Tiled map' : SPACE_NAMES[kindOf(map.space)];
  if (flags.json) terminal.printJson({ kind: isTiled ? 'tiled' : kindOf(map.space), files });
  else
    terminal.print(
      files.map(
        ({ name, bytes }, index) =>
          `Wrote ${name} (${index === 0 ? kind : 'its tiles'}, ${counted(bytes, 'byte')}).`,
      ),
    );
}

function prepare({ space, file }: OpenedMap, terminal: Terminal): void {
  if (!(space instanceof Grid))
    throw badFlag(
      `--prepare is only for a grid of squares, but ${file} gives a ${SPACE_NAMES[kindOf(space)]}.`,
    );
  if (prepareGrid(space).method === 'none')
    terminal.warn(`${file}: No index would make its paths any faster, so it gets none.`);
}

/** The level as it is; or what was baked, if there is no level or the user has given rules. */
function tiledFiles(
  map: OpenedMap,
  name: string,
  { solid, rules }: MapFlags,
  terminal: Terminal,
): LevelFile[] {
  if (map.space instanceof Grid && map.space.diagonals !== 'no-corner-cutting')
    terminal.warn(
      `${name}: A Tiled map holds no rule for diagonals. Open it with --diagonals ${map.space.diagonals}.`,
    );
  const level = map.level && !solid && rules === undefined ? map.level : levelOfGrid(map, terminal);
  return aboutFile(map.file, () =>
    writeTiled(level, name, { artFolder: relative(dirname(name), dirname(map.file)) }),
  );
}
