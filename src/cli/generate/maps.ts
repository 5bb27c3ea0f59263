import { Option, type Command } from 'commander';
import { describe } from '../../core/errors.js';
import { isRecord } from '../../formats/files/json.js';
import {
  generateCave,
  generateDungeon,
  generateTiles,
  generateTown,
  type DungeonMethod,
  type TilePreset,
} from '../../generate/index.js';
import type { Level } from '../../index.js';
import { badFlag, choiceOption, countOption, scaleOption } from '../flags.js';
import type { Terminal } from '../terminal.js';
import { addGenerator, type Generator, type Settings } from './generator.js';
import { LEVEL_EXTENSIONS, levelProduct, type LevelFlags } from './level.js';
import { withSample } from './sample.js';
import { numberOption, sizeOptions } from './settings.js';

const METHODS: DungeonMethod[] = ['bsp', 'blind', 'look-ahead', 'leader', 'templates', 'rules'];
const TILE_PRESETS: TilePreset[] = ['rooms', 'islands', 'caves', 'pipes'];

function makingLevels(
  generate: (settings: Settings) => Level,
): Pick<Generator<LevelFlags>, 'extensions' | 'outputOptions' | 'make'> {
  return {
    extensions: LEVEL_EXTENSIONS,
    outputOptions: [scaleOption()],
    make: (settings, flags) => levelProduct(generate(settings), flags),
  };
}

export function addCaveCommand(generate: Command, terminal: Terminal): void {
  addGenerator(generate, terminal, {
    name: 'cave',
    description: 'grow a cave with a cellular automaton',
    settingOptions: [
      ...sizeOptions(64, 48),
      numberOption('--fill <share>', 'rock to start from: 0.4 gives a hall, and 0.6 chambers and tunnels'),
      numberOption('--generations <n>', 'more give smoother walls'),
      new Option('--rule <rule>', "the automaton's rule, such as B5678/S45678"),
    ],
    examples: [
      '',
      '--seed 7 --out cave.png --out cave.txt',
      '--width 200 --height 120 --fill 0.55 --out cave.tmx',
    ],
    ...makingLevels(generateCave),
  });
}

export function addDungeonCommand(generate: Command, terminal: Terminal): void {
  addGenerator(generate, terminal, {
    name: 'dungeon',
    description: 'build rooms and corridors, with keys and locked doors',
    settingOptions: [
      ...sizeOptions(64, 48),
      choiceOption('--method <name>', 'how rooms are laid out; bsp by default', METHODS),
      countOption('--rooms <n>', 'exactly this many rooms, by the method rules'),
      numberOption('--locks <n>', 'locked doors on the way to the exit, each with a key (default: 0)'),
      numberOption('--loops <share>', 'extra ways between rooms, from 0 to 1'),
      numberOption('--fill <share>', 'about how much of the map is floor; not for templates'),
    ],
    examples: [
      '--locks 2',
      '--seed 7 --method templates --out dungeon.png',
      '--rooms 10 --locks 3 --out dungeon.tmx',
    ],
    merge: withRooms,
    ...makingLevels(generateDungeon),
  });
}

/** `--rooms` is the one rule with a flag. It joins any others in the settings file. */
function withRooms(saved: Partial<Settings>, { rooms, ...flagged }: Record<string, unknown>): object {
  const settings = { ...saved, ...flagged };
  if (rooms === undefined) return settings;
  const { method = 'rules', rules = {} } = settings;
  if (method !== 'rules')
    throw badFlag(`--rooms is for the method rules, not ${describe(method)}. Leave one of them out.`);
  return isRecord(rules) ? { ...settings, rules: { ...rules, rooms } } : settings;
}

export function addTownCommand(generate: Command, terminal: Terminal): void {
  addGenerator(generate, terminal, {
    name: 'town',
    description: 'lay out roads, blocks and buildings',
    settingOptions: [
      ...sizeOptions(96, 64),
      numberOption('--density <share>', 'the chance that a lot on a street is built on'),
      numberOption('--parks <share>', 'the share of blocks that are parks'),
    ],
    examples: ['--width 48 --height 32', '--seed 7 --parks 0.25 --out town.png --out town.tmj'],
    ...makingLevels(generateTown),
  });
}

export function addTilesCommand(generate: Command, terminal: Terminal): void {
  addGenerator(generate, terminal, {
    name: 'tiles',
    description: 'fit tiles together by wave function collapse, like those of a sample',
    settingOptions: [
      ...sizeOptions(48, 48),
      choiceOption('--preset <name>', 'a built-in sample; rooms by default', TILE_PRESETS).conflicts(
        'sample',
      ),
      new Option('--sample <file>', 'a small map to learn from: text in any characters, a PNG or a CSV file'),
      numberOption('--pattern-size <cells>', 'every square of this side is one in the sample (default: 3)'),
      new Option('--rotate', "learn from the sample's quarter turns too"),
      new Option('--mirror', "learn from the sample's mirror image too"),
      new Option('--wrap-sample', "the sample's opposite edges meet"),
      new Option('--wrap', "the map's opposite edges must fit each other"),
      new Option('--no-connected', 'let the floor fall into pieces, with no start or exit'),
    ],
    examples: [
      '--preset pipes',
      '--seed 7 --preset islands --out islands.png',
      '--sample sample.txt --rotate --wrap-sample --out map.tmx',
    ],
    merge: withSample,
    ...makingLevels(generateTiles),
  });
}
