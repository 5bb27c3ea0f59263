import type { Command } from 'commander';
import { Grid, HexGrid, type PathAlgorithm, type Point } from '../../index.js';
import { writePng } from '../draw/size.js';
import { drawText } from '../draw/text.js';
import { drawTripPng, sketchOfTrip } from '../draw/trip.js';
import {
  algorithmOption,
  amountOption,
  badFlag,
  checkPictureFlags,
  countOption,
  pngOption,
  scaleOption,
} from '../flags.js';
import { takingMap, type MapFlags } from '../map/flags.js';
import { kindOf, openMap, SPACE_NAMES, type OpenedMap } from '../map/open.js';
import { markedEnd, parsePlace } from '../map/places.js';
import { EXIT, type Terminal } from '../terminal.js';
import { findTrip, summaryOf, type Trip } from '../trip.js';
import { cellText, examples } from '../wording.js';

interface PathFlags extends MapFlags {
  from?: string;
  to?: string;
  algorithm: PathAlgorithm;
  weight?: number;
  radius?: number;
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
  takingMap(program.command('path'))
    .description('find the shortest path between two cells, and draw it')
    .optionsGroup('Ends (a cell, where 0,0 is the top left one, or the name of an object):')
    .option('--from <x,y>', "the start (default: the map's S, or its object called start)")
    .option('--to <x,y>', "the goal (default: the map's G, or its object called goal)")
    .addOption(amountOption('--snap <length>', 'move a blocked end at most this far to open ground'))
    .addOption(amountOption('--stop-within <length>', 'getting this near the goal is enough'))
    .option('--partial', 'with no route, go as near as possible')
    .optionsGroup('Search (lengths are in cells on a grid, and otherwise in world units):')
    .addOption(algorithmOption())
    .addOption(
      amountOption(
        '--weight <w>',
        'for A*: 0 is Dijkstra, 1 exact, more is faster but may cost w times the best',
      ),
    )
    .addOption(countOption('--size <n>', 'the unit covers n×n cells, placed by its top left one'))
    .addOption(amountOption('--radius <length>', 'on a navmesh, the unit is a disc this big'))
    .addOption(amountOption('--max-cost <cost>', 'give up on routes that cost more'))
    .optionsGroup('Output:')
    .option('--json', 'print the result as JSON; an unreachable cost is null')
    .option('--turns-only', 'list only the ends and the turns')
    .option('--explored', 'also show the nodes that the search saw')
    .addOption(pngOption())
    .addOption(scaleOption())
    .addHelpText(
      'after',
      examples(
        'path maze.txt',
        'path level.tmx --from 3,4 --to 40,22 --json --png path.png',
        'path world.ldtk --level Cellar --solid Water --from Player --to 9,5 --space navmesh --radius 6',
        'path arena.map --from 3,4 --to 40,22 --algorithm astar --explored',
      ),
    )
    .action((file: string, flags: PathFlags) => runPath(file, flags, terminal));
}

async function runPath(file: string, flags: PathFlags, terminal: Terminal): Promise<void> {
  const { algorithm, weight, size, radius, snap, partial, stopWithin, maxCost, turnsOnly } = flags;
  if (weight !== undefined && algorithm !== 'auto' && algorithm !== 'astar')
    throw badFlag(`--weight is for A*, and does nothing with --algorithm ${algorithm}. Leave one out.`);
  checkPictureFlags(flags);
  const map = await openMap(file, flags, terminal);
  checkFlagsSuit(map, flags);
  const trip = findTrip({
    map,
    from: chooseEnd('--from', flags.from, map),
    to: chooseEnd('--to', flags.to, map),
    options: {
      algorithm,
      heuristicWeight: weight,
      size,
      radius,
      snap,
      partial,
      stopWithin,
      maxCost,
      turnsOnly,
    },
    keepsExplored: flags.explored,
  });
  // The file comes first, so that a failed write leaves nothing on stdout.
  if (flags.png !== undefined) writePng(flags.png, drawTripPng(trip, flags.scale), map.inputs, terminal);
  printTrip(trip, flags, terminal);
  if (flags.explored && algorithm === 'auto' && map.space instanceof Grid)
    terminal.remark(
      'The auto search may jump over most cells. --algorithm astar shows a cell-by-cell search.',
    );
  if (trip.path.status !== 'found') terminal.exitCode = EXIT.failed;
}

function checkFlagsSuit({ space }: OpenedMap, { size, radius, turnsOnly }: PathFlags): void {
  const name = SPACE_NAMES[kindOf(space)];
  const isGrid = space instanceof Grid || space instanceof HexGrid;
  if (size !== undefined && !(space instanceof Grid))
    throw badFlag(`--size is for grids of squares, not a ${name}. With --space navmesh, use --radius.`);
  if (radius !== undefined && isGrid)
    throw badFlag(`--radius is not for a ${name}. Add --space navmesh, or use --size.`);
  if (turnsOnly && !isGrid)
    throw badFlag(`--turns-only is for grids. A path on a ${name} has no other points.`);
}

function chooseEnd(flag: '--from' | '--to', text: string | undefined, map: OpenedMap): Point {
  if (text !== undefined) return parsePlace(flag, text, map);
  const [end, mark] = flag === '--from' ? (['start', 'S'] as const) : (['goal', 'G'] as const);
  const marked = markedEnd(end, map);
  if (marked) return marked;
  throw badFlag(
    `${flag} x,y is needed, unless the map has exactly one ${mark}, or one object called ${end}.`,
  );
}

function printTrip(trip: Trip, flags: PathFlags, terminal: Terminal): void {
  const { path, explored } = trip;
  if (flags.json) {
    terminal.printJson(flags.explored ? { ...path, explored } : path);
    return;
  }
  if (flags.png === undefined)
    terminal.printDrawing(drawText(sketchOfTrip(trip), terminal.columns, terminal.hasColour));
  terminal.print(summaryOf(trip));
  if (flags.turnsOnly && 'cells' in path && path.cells.length > 0)
    terminal.print(`Turns: ${path.cells.map(cellText).join(' ')}`);
}
