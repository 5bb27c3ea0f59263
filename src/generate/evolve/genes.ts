import { checkFinite, checkFlag, checkObject } from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import { clamp } from '../../core/maths.js';
import type { Random } from '../../core/random.js';
import { checkKeys } from '../../core/settings.js';

const LARGEST_WHOLE = 0x7fff_ffff;
/** As a share of the range. */
const LONGEST_NUDGE = 0.4;
/** A fresh draw gets a population off a plateau that nudges would not cross. */
const LEAP_CHANCE = 0.35;

/** Both ends are allowed. */
export interface SettingRange {
  min: number;
  max: number;
  /** Whether only whole numbers will do. */
  whole?: boolean;
}

/** The values that one setting may take. */
export interface Gene {
  name: string;
  draw: (random: Random) => unknown;
  /** Another value, and for a number most often a near one. */
  change: (value: unknown, random: Random) => unknown;
}

export function genesOf(vary: object): Gene[] {
  checkObject('vary', vary);
  // In order of name, so that the order of writing them does not change the result.
  return Object.entries(vary)
    .filter(([, values]) => values !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, values]) =>
      Array.isArray(values) ? choiceGene(name, values) : rangeGene(name, values as SettingRange),
    );
}

export function seedGene(): Gene {
  const draw = (random: Random): number => random.integer(0, LARGEST_WHOLE);
  return { name: 'seed', draw, change: (_, random) => draw(random) };
}

function choiceGene(name: string, choices: unknown[]): Gene {
  if (choices.length === 0) throw invalidArgument(`vary.${name}`, choices, 'a list of at least one choice');
  return {
    name,
    draw: (random) => random.pick(choices),
    change: (value, random) => {
      const others = choices.filter((choice) => choice !== value);
      return others.length > 0 ? random.pick(others) : value;
    },
  };
}

function rangeGene(name: string, range: SettingRange): Gene {
  if (Object(range) !== range)
    throw invalidArgument(`vary.${name}`, range, 'a list of choices, or { min, max }');
  checkKeys(`vary.${name}`, range, ['min', 'max', 'whole']);
  const { min, max, whole } = range;
  checkFlag(`vary.${name}.whole`, whole);
  for (const [end, value] of Object.entries({ min, max })) {
    checkFinite(`vary.${name}.${end}`, value);
    if (whole && (value | 0) !== value)
      throw invalidArgument(`vary.${name}.${end}`, value, 'a 32-bit integer');
  }
  if (max < min) throw invalidArgument(`vary.${name}.max`, max, `at least min (${min})`);
  const draw = (random: Random): number => (whole ? random.integer(min, max) : random.between(min, max));
  return {
    name,
    draw,
    change: (value, random) => {
      if (random.chance(LEAP_CHANCE)) return draw(random);
      // A cube gives many fine steps and a few long ones.
      const share = random.next();
      const length = share * share * share * LONGEST_NUDGE * (max - min);
      const isUp = value === min || (value !== max && random.chance(0.5));
      return clamp((value as number) + (isUp ? 1 : -1) * (whole ? Math.ceil(length) : length), min, max);
    },
  };
}
