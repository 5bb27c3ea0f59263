import { checkChoice, checkEach, checkText } from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import { Random } from '../../core/random.js';
import { checkKeys } from '../../core/settings.js';
import type { Seeded } from '../settings.js';
import { expandLSystem, type LSystem } from './l-system.js';
import { PLANT_PRESETS, type PlantPreset } from './presets.js';
import { DRAWS, drawSymbols, TURTLE_KEYS, type Figure, type TurtleSettings } from './turtle.js';

const KEYS = ['seed', 'preset', 'axiom', 'rules', 'generations', 'stemColor', 'leafColors', ...TURTLE_KEYS];
const GREENS = ['#2f6b34', '#43853c', '#62a047', '#8abd5a'];

export interface PlantColors {
  /** Any CSS colour. Default brown. */
  stemColor?: string;
  /** From the hindmost leaves to the foremost. Default four greens. */
  leafColors?: readonly string[];
}

export interface PlantSettings extends Seeded, Partial<LSystem>, TurtleSettings, PlantColors {
  /** Gives the defaults of all the other settings. Default 'tree', unless there is an axiom or rules. */
  preset?: PlantPreset;
}

export interface Plant extends Figure, Required<PlantColors> {}

/** Grows an L-system, and draws it with a branching turtle. */
export function generatePlant(settings: PlantSettings): Plant {
  checkKeys('settings', settings, KEYS);
  const isOwn = settings.axiom !== undefined || settings.rules !== undefined;
  const { seed, preset = isOwn ? undefined : 'tree' } = settings;
  const random = new Random(seed);
  if (preset !== undefined) checkChoice('preset', preset, Object.keys(PLANT_PRESETS));
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  const all: Partial<PlantSettings> = { ...(preset && PLANT_PRESETS[preset]), ...Object.fromEntries(given) };
  const { axiom, rules = {}, generations, stemColor = '#5b4130', leafColors = GREENS } = all;
  if (axiom === undefined) throw invalidArgument('axiom', axiom, 'given with rules, unless a preset is');
  checkColors(stemColor, leafColors);
  const symbols = expandLSystem({ axiom, rules, generations, seed });
  const figure = drawSymbols(symbols, random.fork('turtle'), all);
  checkCanDraw({ axiom, rules }, all.draws ?? DRAWS);
  return { ...figure, stemColor, leafColors: [...leafColors] };
}

/** Books draw with any letters, and a blank picture would not say what is wrong. */
function checkCanDraw({ axiom, rules }: LSystem, draws: string): void {
  const choices = [axiom, ...Object.values(rules).flat()];
  const used = new Set(choices.map((choice) => (typeof choice === 'string' ? choice : choice.to)).join(''));
  if (!Array.from(`${draws}*`).some((symbol) => used.has(symbol)))
    throw invalidArgument('draws', draws, 'the symbols of your axiom and rules that draw a step');
}

export function checkColors(stemColor: string, leafColors: readonly string[]): void {
  checkText('stemColor', stemColor);
  checkEach('leafColors', leafColors, checkText);
  if (leafColors.length === 0)
    throw invalidArgument('leafColors', leafColors, 'a list of at least one colour');
}
