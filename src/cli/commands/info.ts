import type { Command } from 'commander';
import type { Grid } from '../../index.js';
import { MAP_ARGUMENT, openMap, type OpenedMap } from '../open-map.js';
import type { Terminal } from '../terminal.js';
import { cellText, counted, examples } from '../wording.js';

const FORMAT_NAMES: Record<OpenedMap['format'], string> = { 'moving-ai': 'Moving AI map', text: 'text map' };

export function addInfoCommand(program: Command, terminal: Terminal): void {
  program
    .command('info')
    .description("print a map's size and what is on it")
    .argument('<map>', MAP_ARGUMENT)
    .option('--json', 'print format, width, height, walkableCells and objects as JSON')
    .addHelpText('after', examples('info arena.map', 'info maze.txt --json'))
    .action((file: string, flags: { json?: boolean }) => {
      printInfo(openMap(file), flags.json === true, terminal);
    });
}

function printInfo(
  { format, grid, objectCount, start, goal }: OpenedMap,
  asJson: boolean,
  terminal: Terminal,
): void {
  const { width, height } = grid;
  const walkableCells = countWalkable(grid);
  if (asJson) {
    terminal.printJson({ format, width, height, walkableCells, objects: objectCount, start, goal });
    return;
  }
  terminal.print(
    `Format    ${FORMAT_NAMES[format]}`,
    `Size      ${width}×${height} cells`,
    `Walkable  ${counted(walkableCells, 'cell')} (${((100 * walkableCells) / (width * height)).toFixed(1)}%)`,
    `Objects   ${objectCount}`,
  );
  if (start) terminal.print(`Start     ${cellText(start)}`);
  if (goal) terminal.print(`Goal      ${cellText(goal)}`);
}

function countWalkable(grid: Grid): number {
  let count = 0;
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) if (grid.getCell({ x, y }).walkable !== false) count++;
  }
  return count;
}
