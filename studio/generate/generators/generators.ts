import type { GeneratorName } from '../recipe/settings.js';
import type { Generator } from './controls.js';
import { cave, dungeon, evolved, tiles, town } from './maps.js';
import { automaton, noise, partition, plant } from './patterns.js';
import { terrain } from './terrain.js';

export const GENERATORS: Record<GeneratorName, Generator> = {
  ...{ terrain, cave, dungeon, town, tiles },
  ...{ noise, plant, automaton, partition, evolved },
};
