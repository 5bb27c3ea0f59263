import { Option, type Command } from 'commander';
import type { Algorithm, Cell, CellPathOptions, Diagonals, Grid } from '../../index.js';
import { chooseScale, drawPng } from '../draw/png.js';
import { drawText } from '../draw/text.js';
import { isSameFile, writeWholeFile } from '../files.js';
import { algorithmOption, amountOption, badFlag, countOption, parseCell, pngOption } from '../flags.js';
import { MAP_ARGUMENT, openMap } from '../open-map.js';
import { EXIT, type Terminal } from '../terminal.js';
import { findTrip, summaryOf, type Trip } from '../trip.js';
import { cellText, examples } from '../wording.js';

const DIAGONALS: readonly Diagonals[] = ['never', 'no-corner-cutting', 'corner-cutting', 'always'];

interface PathFlags {
  from?: string;
  to?: string;
  algorithm: Algorithm;
  weight?: number;
  diagonals: Diagonals;
  size?: number;
  snap?: number;
  partial?: boolean;
  stopWithin?: number;
  maxCost?: number;
  turnsOnly?: boolean;
  explored?: boolean;
  json?: boolean;
  png?: string;
  scale?: number;
}

export function addPathCommand(program: Command, terminal: Terminal): void {
  program
    .command('path')
    .description('find the shortest path between two cells, and draw it')
    .argument('<map>', MAP_ARGUMENT)
    .optionsGroup('Ends (0,0 is the top left cell):')
    .option('--from <x,y>', 'the start (default: the S of a text map)')
    .option('--to <x,y>', 'the goal (default: the G of a text map)')
    .addOption(amountOption('--snap <cells>', 'move a blocked end at most this far to open ground'))
    .addOption(amountOption('--stop-within <cells>', 'getting this near the goal is enough'))
    .option('--partial', 'with no route, go as near as possible')
    .optionsGroup('Search:')
    .addOption(algorithmOption())
    .addOption(
      amountOption(
        '--weight <w>',
        'for A*: 0 is Dijkstra, 1 exact, more is faster but may cost w times the best',
      ),
    )
    .addOption(
      new Option('--diagonals <rule>', 'when a step may be diagonal')
        .choices(DIAGONALS)
        .default('no-corner-cutting'),
    )
    .addOption(countOption('--size <n>', 'the unit covers n×n cells, placed by its top left one'))
    .addOption(amountOption('--max-cost <cost>', 'give up on routes that cost more'))
    .optionsGroup('Output:')
    .option('--json', 'print the result as JSON; an unreachable cost is null')
    .option('--turns-only', 'list only the ends and the turns')
    .option('--explored', 'also show the nodes that the search saw')
    .addOption(pngOption())
    .addOption(countOption('--scale <pixels>', 'pixels a cell in the PNG (default: to fit a screen)'))
    .addHelpText(
      'after',
      examples(
        'path maze.txt',
        'path arena.map --from 3,4 --to 40,22 --json --png path.png',
        'path arena.map --from 3,4 --to 40,22 --algorithm astar --explored',
      ),
    )
    .action((file: string, flags: PathFlags) => {
      runPath(file, flags, terminal);
    });
}

function runPath(file: string, flags: PathFlags, terminal: Terminal): void {
  checkFlagsAgree(file, flags);
  const { grid, start, goal } = openMap(file, { diagonals: flags.diagonals });
  const from = chooseEnd('--from', flags.from, start, grid);
  const to = chooseEnd('--to', flags.to, goal, grid);
  const scale = chooseScale(grid, flags.scale);
  const trip = findTrip({ grid, from, to, options: searchOptions(flags) }, flags.explored === true);
  // The file comes first, so that a failed write leaves nothing on stdout.
  if (flags.png !== undefined) {
    writeWholeFile(flags.png, drawPng(trip, scale));
    terminal.remark(`Wrote ${flags.png} (${grid.width * scale}×${grid.height * scale} pixels).`);
  }
  printTrip(trip, flags, terminal);
  if (flags.explored && flags.algorithm === 'auto') {
    terminal.remark(
      'The auto search may jump over most cells. --algorithm astar shows a cell-by-cell search.',
    );
  }
  if (trip.path.status !== 'found') terminal.exitCode = EXIT.failed;
}

function checkFlagsAgree(file: string, { weight, algorithm, scale, png }: PathFlags): void {
  if (weight !== undefined && algorithm !== 'auto' && algorithm !== 'astar') {
    throw badFlag(`--weight is for A*, and does nothing with --algorithm ${algorithm}. Leave one out.`);
  }
  if (scale !== undefined && png === undefined) throw badFlag('--scale is for pictures. Add --png <file>.');
  if (png !== undefined && isSameFile(png, file)) {
    throw badFlag(`--png ${png} would overwrite the map. Choose another name.`);
  }
}

function chooseEnd(
  flag: '--from' | '--to',
  text: string | undefined,
  marked: Cell | undefined,
  grid: Grid,
): Cell {
  if (text !== undefined) return parseCell(flag, text, grid);
  if (marked) return marked;
  throw badFlag(`${flag} x,y is needed, unless a text map has exactly one ${flag === '--from' ? 'S' : 'G'}.`);
}

function searchOptions(flags: PathFlags): CellPathOptions {
  const { algorithm, weight, size, snap, partial, stopWithin, maxCost, turnsOnly } = flags;
  return { algorithm, heuristicWeight: weight, size, snap, partial, stopWithin, maxCost, turnsOnly };
}

function printTrip(trip: Trip, flags: PathFlags, terminal: Terminal): void {
  const { path, explored } = trip;
  if (flags.json) {
    terminal.printJson(flags.explored ? { ...path, explored } : path);
    return;
  }
  if (flags.png === undefined) terminal.printDrawing(drawText(trip, terminal.columns, terminal.hasColour));
  terminal.print(summaryOf(trip));
  if (flags.turnsOnly && path.cells.length > 0)
    terminal.print(`Turns: ${path.cells.map(cellText).join(' ')}`);
}
