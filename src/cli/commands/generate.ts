import type { Command } from 'commander';
import { addTerrainCommand } from '../generate/terrain.js';
import { addCaveCommand, addDungeonCommand, addTilesCommand, addTownCommand } from '../generate/maps.js';
import { addNoiseCommand } from '../generate/noise.js';
import { addPlantCommand } from '../generate/plant.js';
import type { Terminal } from '../terminal.js';
import { examples } from '../wording.js';

const GENERATORS = [
  addCaveCommand,
  addDungeonCommand,
  addTownCommand,
  addTilesCommand,
  addNoiseCommand,
  addPlantCommand,
  addTerrainCommand,
];

export function addGenerateCommand(program: Command, terminal: Terminal): void {
  const generate = program
    .command('generate')
    .description('make a map or a picture from a seed')
    .addHelpText(
      'after',
      examples(
        'generate cave',
        'generate dungeon --seed 7 --locks 2 --out dungeon.png --out dungeon.tmx',
        'generate plant --help',
      ),
    );
  for (const addCommand of GENERATORS) addCommand(generate, terminal);
}
