import {
  checkChoice,
  checkEach,
  checkFinite,
  checkLimit,
  checkNonNegative,
  checkObject,
  checkPoint,
} from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import type { Point } from '../../core/point.js';
import { checkPathOptions } from '../../core/space.js';
import type { Vision } from '../vision.js';

/** A point of a patrol. */
export interface RouteStop extends Point {
  /** The seconds to stand there. Default 0. */
  wait?: number;
}

/** How a guard behaves. It is all plain data. A `preset` takes the place of the defaults given here. */
export interface GuardSettings extends Vision {
  /** Its top speed, at which it chases, in world units a second. Default 3 × `scale`. */
  speed: number;
  /** The share of `speed` at which it walks, from 0 to 1. Default 0.5. */
  walkPace: number;
  /** How fast its gaze turns, in radians a second. Default 10. */
  turnRate: number;
  /** A cost factor for each named area, as for `findPath`. Infinity makes the area a wall to it. */
  areaCosts: Readonly<Record<string, number>> | undefined;
  /** The seconds that a target must be in sight, or that follow a noise, before a calm guard acts. Default 0.2. */
  reactionTime: number;
  /** The seconds between looks. Default 0.2. */
  senseInterval: number;
  /** Multiplies the range of noises and calls. 0 is deaf. Default 1. */
  hearing: number;
  /** The seconds after which it forgets a target that it is not after. Default 30. */
  memoryTime: number;
  /** The stops that it patrols when calm. With none, the default, it wanders or stands at its post. */
  route: readonly RouteStop[];
  /** After the last stop, 'loop' (the default) goes to the first, and 'back-and-forth' turns round. */
  routeOrder: 'loop' | 'back-and-forth';
  /** How far from its post it strolls, if it has no `route`. With 0, the default, it stands there. */
  wanderRadius: number;
  /** The seconds that it stands between strolls, or looks round at a noise. Default 1.5. */
  restTime: number;
  /** The angle that its gaze swings through while it stands, in radians. Default 0. */
  sweepAngle: number;
  /** How far it strikes, from its own edge to the target's. 0 is not at all. Default 0.5 × `scale`. */
  reach: number;
  /** How far it shoots, from its own edge to the target's. 0, the default, is not at all. */
  shotRange: number;
  /** Between shots it backs away from a target that is nearer than this. Default 0. */
  keepAway: number;
  /** The least seconds between attacks. Default 1. */
  cooldown: number;
  /** How far its call to other guards travels, as a noise does. Default 8 × `scale`. */
  callRange: number;
  /** The seconds that it searches, once at the last known position. Default 5. */
  searchTime: number;
  /** How far from the last known position it picks spots to search. Default 5 × `scale`. */
  searchRadius: number;
  /** By chance, a guard is up to this share slower, and each of its waits up to this share longer. Default 0.15. */
  variation: number;
  /** In order of falling health. Each one that has been reached lies over those before it. */
  phases: readonly GuardPhase[];
}

/** Settings that take over once a guard's `health` is no more than this one's. */
export type GuardPhase = Partial<Omit<GuardSettings, 'phases'>> & { health: number };

export type SomeSettings = Readonly<Partial<GuardSettings>>;

/** Lengths are in steps of the guard's `scale`. */
export const DEFAULTS: Readonly<GuardSettings> = {
  speed: 3,
  walkPace: 0.5,
  turnRate: 10,
  areaCosts: undefined,
  sightRange: 10,
  viewAngle: 2 * Math.PI,
  nearRange: 0,
  reactionTime: 0.2,
  senseInterval: 0.2,
  hearing: 1,
  memoryTime: 30,
  route: [],
  routeOrder: 'loop',
  wanderRadius: 0,
  restTime: 1.5,
  sweepAngle: 0,
  reach: 0.5,
  shotRange: 0,
  keepAway: 0,
  cooldown: 1,
  callRange: 8,
  searchTime: 5,
  searchRadius: 5,
  variation: 0.15,
  phases: [],
};

const KEYS = Object.keys(DEFAULTS) as (keyof GuardSettings)[];

const LENGTHS = [
  'speed',
  'sightRange',
  'nearRange',
  'wanderRadius',
  'reach',
  'shotRange',
  'keepAway',
  'callRange',
  'searchRadius',
] as const;

const MAY_BE_INFINITE: readonly (keyof GuardSettings)[] = [
  'turnRate',
  'sightRange',
  'viewAngle',
  'nearRange',
  'memoryTime',
  'shotRange',
  'cooldown',
  'callRange',
  'searchTime',
];

/** A checked copy of the settings that an object gives. `prefix` is for messages. */
export function settingsIn(prefix: string, given: SomeSettings, scale = 1): SomeSettings {
  const settings: Partial<GuardSettings> = Object.fromEntries(
    KEYS.filter((key) => given[key] !== undefined).map((key) => [key, given[key]]),
  );
  for (const key of KEYS) {
    if (key in settings && typeof DEFAULTS[key] === 'number')
      checkNumber(prefix, key, settings[key] as number);
  }
  const { areaCosts, route, routeOrder, phases } = settings;
  if (routeOrder !== undefined) checkChoice(`${prefix}routeOrder`, routeOrder, ['loop', 'back-and-forth']);
  checkPathOptions({ areaCosts });
  if (areaCosts) settings.areaCosts = { ...areaCosts };
  if (route !== undefined) settings.route = routeOf(`${prefix}route`, route);
  if (phases !== undefined) settings.phases = phasesOf(`${prefix}phases`, phases, scale);
  for (const key of LENGTHS) if (settings[key] !== undefined) settings[key] *= scale;
  return settings;
}

export function withChanges(base: GuardSettings, changes: SomeSettings): GuardSettings {
  for (const key of Object.keys(changes)) checkChoice('A setting to change', key, KEYS);
  const areaCosts = 'areaCosts' in changes ? undefined : base.areaCosts;
  return { ...base, areaCosts, ...settingsIn('', changes) };
}

/** How many of the phases a guard with this health has reached. */
export function phaseAt({ phases }: GuardSettings, health: number): number {
  return phases.filter((phase) => health <= phase.health).length;
}

/** Every guard's settings are laid out alike, which keeps the code that reads them fast. */
export function settingsInPhase(base: GuardSettings, phase: number): GuardSettings {
  const layers: SomeSettings[] = base.phases.slice(0, phase);
  // A spread would give each copy a layout of its own.
  const settings: GuardSettings = Object.assign({}, DEFAULTS);
  for (const layer of [base, ...layers]) {
    for (const key of KEYS) if (layer[key] !== undefined) Object.assign(settings, { [key]: layer[key] });
  }
  return settings;
}

/** Lists and tables are not looked into, so they match only if they are empty or the very same. */
export function areAlike(one: GuardSettings, other: GuardSettings): boolean {
  const isEmpty = (value: unknown): boolean => Array.isArray(value) && value.length === 0;
  return KEYS.every((key) => Object.is(one[key], other[key]) || (isEmpty(one[key]) && isEmpty(other[key])));
}

function checkNumber(prefix: string, key: keyof GuardSettings, value: number): void {
  (MAY_BE_INFINITE.includes(key) ? checkLimit : checkNonNegative)(prefix + key, value);
  const isShare = key === 'walkPace' || key === 'variation';
  if (isShare && value > 1) throw invalidArgument(prefix + key, value, 'a share from 0 to 1');
}

function routeOf(name: string, route: readonly RouteStop[]): RouteStop[] {
  checkEach(name, route, (label, stop) => {
    checkPoint(label, stop);
    checkLimit(`${label}.wait`, stop.wait ?? 0);
  });
  return route.map(({ x, y, wait = 0 }) => ({ x, y, wait }));
}

function phasesOf(name: string, phases: readonly GuardPhase[], scale: number): GuardPhase[] {
  checkEach(name, phases, checkObject);
  return phases.map((phase, index) => {
    const label = `${name}[${index}].`;
    const { health } = phase;
    checkFinite(`${label}health`, health);
    if (index > 0 && health >= phases[index - 1].health) {
      throw invalidArgument(`${label}health`, health, 'less than that of the phase before it');
    }
    return { health, ...settingsIn(label, { ...phase, phases: undefined }, scale) };
  });
}
