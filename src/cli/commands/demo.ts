import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { Grid } from '../../index.js';
import { DEMO } from '../demo-map.js';
import { drawText } from '../draw/text.js';
import { sketchOfTrip } from '../draw/trip.js';
import { writeOutputs } from '../files.js';
import { badFlag } from '../flags.js';
import { mapOfSpace } from '../map/open.js';
import type { Terminal } from '../terminal.js';
import { findTrip, summaryOf } from '../trip.js';
import { examples } from '../wording.js';

export function addDemoCommand(program: Command, terminal: Terminal): void {
  program
    .command('demo')
    .description('find and draw a path on a built-in map')
    .option('--save <file>', 'write the map to a new text file, to edit and to try the other commands on')
    .addHelpText('after', examples('demo', 'demo --save keep.txt'))
    .action(({ save }: { save?: string }) => {
      if (save === undefined) showDemo(terminal);
      else saveDemo(save, terminal);
    });
}

function showDemo(terminal: Terminal): void {
  const grid = Grid.fromText(DEMO.map);
  const [from, to] = [DEMO.start, DEMO.goal].map((cell) => grid.cellCenter(cell));
  const trip = findTrip({ map: mapOfSpace('demo', grid), from, to, options: {} });
  // A command that npm started is not on the user's own PATH.
  const polku = terminal.host.env.npm_execpath ? 'npx polku' : 'polku';
  terminal.printDrawing(drawText(sketchOfTrip(trip), terminal.columns, terminal.hasColour));
  terminal.print(
    summaryOf(trip),
    '',
    'Try next:',
    `  ${polku} demo --save keep.txt`,
    `  ${polku} path keep.txt --algorithm astar --explored`,
    `  ${polku} path keep.txt --diagonals never --png keep.png`,
    `  ${polku} simulate keep.txt`,
    `  ${polku} --help`,
  );
}

function saveDemo(file: string, terminal: Terminal): void {
  if (existsSync(file)) throw badFlag(`--save ${file} exists already. Choose another name.`);
  writeOutputs([{ name: file, content: DEMO.map }], []);
  terminal.remark(`Wrote ${file}.`);
}
