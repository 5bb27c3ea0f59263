import { LONGEST_SIDE, numberOr } from '../generators/controls.js';
import type { GeneratorName, Recipe } from '../recipe/settings.js';
import type { Made } from './made.js';
import { makeCave, makeDungeon, makeEvolved, makeTiles, makeTown } from './make-maps.js';
import { makeAutomaton, makeNoise, makePartition } from './make-patterns.js';
import { makePlant } from './make-plant.js';
import { makeTerrain } from './make-terrain.js';

const MAKERS: Record<GeneratorName, (settings: never) => Made> = {
  terrain: makeTerrain,
  cave: makeCave,
  dungeon: makeDungeon,
  town: makeTown,
  tiles: makeTiles,
  noise: makeNoise,
  plant: makePlant,
  automaton: makeAutomaton,
  partition: makePartition,
  evolved: makeEvolved,
};

/** Throws the library's error for settings that it refuses. */
export function make({ generator, settings }: Recipe): Made {
  for (const name of ['width', 'height']) {
    const side = numberOr(settings[name], 0);
    if (side > LONGEST_SIDE)
      throw new Error(`A ${name} of ${side} is too large for the studio: its limit is ${LONGEST_SIDE}.`);
  }
  return MAKERS[generator](settings as never);
}
