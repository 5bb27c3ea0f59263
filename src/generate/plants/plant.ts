import { checkChoice, checkEach, checkText } from '../../core/checks.js';
import { describe, invalidArgument, PolkuError } from '../../core/errors.js';
import { Random } from '../../core/random.js';
import { checkKeys } from '../../core/settings.js';
import type { Seeded } from '../settings.js';
import { expandLSystem, USUAL_GENERATIONS, type LSystem } from './l-system.js';
import { PLANT_PRESETS, type PlantPreset } from './presets.js';
import { drawSymbols, TURTLE_DEFAULTS, type Figure, type TurtleSettings } from './turtle.js';

const OWN_KEYS = ['seed', 'preset', 'axiom', 'rules', 'generations', 'stemColor', 'leafColors'];
const GREENS = ['#2f6b34', '#43853c', '#62a047', '#8abd5a'];

export interface PlantColors {
  /** Any CSS colour. Default brown. */
  stemColor?: string;
  /** From the hindmost leaves to the foremost. Default four greens. */
  leafColors?: readonly string[];
}

/** The settings of `generatePlant`. A preset has defaults of its own, in place of those given here. */
export interface PlantSettings extends Seeded, Partial<LSystem>, TurtleSettings, PlantColors {
  /** Gives the defaults of all the other settings. Default 'tree', unless there is an axiom or rules. */
  preset?: PlantPreset;
}

/** A plant as plain data, which starts at (0, 0) with y down. `renderPlantSvg` makes a picture of it. */
export interface Plant extends Figure, Required<PlantColors> {}

/** Grows an L-system, and draws it with a branching turtle. */
export function generatePlant(settings: PlantSettings): Plant {
  const all = completePlantSettings(settings);
  const { seed, axiom, rules, generations, stemColor, leafColors } = all;
  const random = new Random(seed);
  checkColors(stemColor, leafColors);
  const symbols = expandLSystem({ axiom, rules, generations, seed });
  const figure = drawSymbols(symbols, random.fork('turtle'), all);
  checkCanDraw({ axiom, rules }, all.draws);
  return { ...figure, stemColor, leafColors: [...leafColors] };
}

/** Every setting that `generatePlant` would use, with those of the preset and the defaults filled in. */
export function completePlantSettings(
  settings: PlantSettings,
): Required<Omit<PlantSettings, 'preset'>> & Pick<PlantSettings, 'preset'> {
  checkKeys('settings', settings, [...OWN_KEYS, ...Object.keys(TURTLE_DEFAULTS)]);
  const isOwn = settings.axiom !== undefined || settings.rules !== undefined;
  const { seed, preset = isOwn ? undefined : 'tree' } = settings;
  if (preset !== undefined) checkChoice('preset', preset, Object.keys(PLANT_PRESETS));
  const inherited = preset && structuredClone(PLANT_PRESETS[preset]);
  const { axiom = inherited?.axiom } = settings;
  if (axiom === undefined) throw invalidArgument('axiom', axiom, 'given with rules, unless a preset is');
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  return {
    ...{ seed, preset, axiom, rules: {}, generations: USUAL_GENERATIONS },
    ...{ ...TURTLE_DEFAULTS, stemColor: '#5b4130', leafColors: [...GREENS] },
    ...inherited,
    ...Object.fromEntries(given),
  };
}

/** Books draw with any letters, and a blank picture would not say what is wrong. */
function checkCanDraw({ axiom, rules }: LSystem, draws: string): void {
  const reached = new Set(axiom);
  // The loop also meets the symbols that it adds.
  for (const symbol of reached) {
    for (const choice of [rules[symbol] ?? []].flat())
      for (const added of typeof choice === 'string' ? choice : choice.to) reached.add(added);
  }
  if (Array.from(`${draws}*`).some((symbol) => reached.has(symbol))) return;
  const problem = `The plant would be blank: its axiom and rules lead to no leaf (*) and to none of the symbols that draw a step, ${describe(draws)}.`;
  throw new PolkuError(
    'invalid-argument',
    `${problem} Use one of those, or name your own, as in draws: "AB".`,
  );
}

export function checkColors(stemColor: string, leafColors: readonly string[]): void {
  checkText('stemColor', stemColor);
  checkEach('leafColors', leafColors, checkText);
  if (leafColors.length === 0)
    throw invalidArgument('leafColors', leafColors, 'a list of at least one colour');
}
