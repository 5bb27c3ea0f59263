import * as v from 'valibot';
import { DEFAULTS, settingsIn } from '../../ai/guard/settings.js';
import { fold } from '../../core/names.js';
import { describe } from '../../core/errors.js';
import { conform, isRecord, parseOwnJson } from '../../formats/files/json.js';
import { badFile } from '../../formats/files/problems.js';
import { GUARD_PRESETS, type GuardPresetName, type GuardSettings, type Point } from '../../index.js';
import type { OpenedMap } from '../map/open.js';
import { parsePlace } from '../map/places.js';

export const LIMITS = {
  guards: 100,
  targets: 20,
  seconds: 600,
  items: 1000,
  events: 500_000,
  length: 65_536,
};
export const PRESETS = Object.keys(GUARD_PRESETS) as GuardPresetName[];

const VERSION = 1;

/** A point of a route, in world units. */
export interface Stop extends Point {
  wait: number;
  /** Whether a target cannot be seen while it waits here. */
  hidden?: boolean;
}

export interface TargetPart {
  /** An end that is left out is chosen. */
  from?: Stop;
  via: Stop[];
  to?: Stop;
  speed?: number;
  footsteps?: number;
  shots: { time: number; range?: number }[];
  faction?: string;
}

export interface GuardPart {
  preset?: GuardPresetName;
  /** One stop is its post, and more are its patrol. With none it is placed near a target's way. */
  route: Stop[];
  /** In radians. */
  heading?: number;
  faction?: string;
  settings?: Partial<GuardSettings>;
  health?: { time: number; value: number }[];
}

/** What a user has asked for, by flags or in a file. Places are in world units, and lengths still in cells. */
export interface Script {
  seed?: number | string;
  duration?: number;
  unit?: number;
  muffling?: number;
  targets: TargetPart[];
  /** If it is left out, a few are placed. */
  guards?: GuardPart[];
  /** Each covers the cells from one corner to the other. */
  doors: { from: Point; to: Point; closes: number[]; opens: number[] }[];
  noises: { time: number; at: Point; range: number }[];
}

const amount = (most: number, expected: string): v.GenericSchema<unknown, number> =>
  v.pipe(v.number(expected), v.minValue(0, expected), v.maxValue(most, expected));
const TIME = amount(LIMITS.seconds, `a number of seconds from 0 to ${LIMITS.seconds}`);
const LENGTH = amount(LIMITS.length, `a number from 0 to ${LIMITS.length}`);
const SHARE = amount(1, 'a number from 0 to 1');
const TEXT = v.string('text');
const PLACE = v.pipe(
  v.unknown(),
  v.transform((place) => (isPair(place) ? place.join() : place)),
  v.string('a place, such as [3, 4], "3,4" or the name of an object'),
);
const STOP = v.pipe(
  v.unknown(),
  v.transform((stop) => (isRecord(stop) ? stop : { at: stop })),
  record({ at: PLACE, wait: v.optional(TIME, 0), hidden: v.optional(v.boolean('true or false')) }),
);
/** A guard's route is given beside its settings, where its stops can be cells. */
const SETTINGS = record(
  Object.fromEntries(
    Object.keys(DEFAULTS)
      .filter((key) => key !== 'route')
      .map((key) => [key, v.optional(v.unknown())]),
  ),
);

const TARGET = record({
  from: v.optional(STOP),
  via: list(STOP),
  to: v.optional(STOP),
  speed: v.optional(LENGTH),
  footsteps: v.optional(LENGTH),
  shots: list(record({ time: TIME, range: v.optional(LENGTH) })),
  faction: v.optional(TEXT),
});

const GUARD = record({
  preset: v.optional(v.pipe(TEXT, v.transform(fold), v.picklist(PRESETS, `one of ${PRESETS.join(', ')}`))),
  at: v.optional(PLACE),
  patrol: list(STOP),
  facing: v.optional(v.pipe(v.number('a number of degrees'), v.finite('a number of degrees'))),
  faction: v.optional(TEXT),
  settings: v.optional(SETTINGS, {}),
  health: list(record({ time: TIME, value: SHARE })),
});

const SCRIPT = record({
  version: v.literal(VERSION),
  seed: v.optional(v.union([v.pipe(v.number(), v.finite('a number or text')), TEXT], 'a number or text')),
  duration: v.optional(TIME),
  unit: v.optional(v.pipe(LENGTH, v.gtValue(0, 'a number above 0'))),
  muffling: v.optional(SHARE),
  targets: v.optional(list(TARGET, LIMITS.targets), [{}]),
  guards: v.optional(list(GUARD, LIMITS.guards).wrapped),
  doors: list(record({ from: PLACE, to: v.optional(PLACE), closes: list(TIME), opens: list(TIME) })),
  noises: list(record({ time: TIME, at: PLACE, range: LENGTH })),
});

export function parseScript(text: string, map: OpenedMap): Script {
  const content = parseOwnJson(text);
  checkVersion(content);
  const { targets, guards, doors, noises, ...settings } = conform(SCRIPT, content);
  const stopOf = (name: string, { at, ...rest }: v.InferOutput<typeof STOP>): Stop => ({
    ...parsePlace(name, at, map),
    ...rest,
  });
  return {
    ...settings,
    targets: targets.map(({ from, via, to, ...rest }, index) => ({
      ...rest,
      from: from && stopOf(`targets[${index}].from`, from),
      via: via.map((stop, order) => stopOf(`targets[${index}].via[${order}]`, stop)),
      to: to && stopOf(`targets[${index}].to`, to),
    })),
    guards: guards?.map(({ at, patrol, facing, ...rest }, index) => {
      const name = `guards[${index}]`;
      if (at !== undefined && patrol.length > 0)
        throw badFile(
          `${name} has both "at" and "patrol". Leave out "at": a patrol starts at its first stop.`,
        );
      const route = patrol.map((stop, order) => stopOf(`${name}.patrol[${order}]`, stop));
      return {
        ...rest,
        route: at === undefined ? route : [stopOf(`${name}.at`, { at, wait: 0 })],
        heading: facing === undefined ? undefined : (facing * Math.PI) / 180,
        settings: settingsIn(`${name}.settings.`, rest.settings),
      };
    }),
    doors: doors.map(({ from, to = from, closes, opens }, index) => {
      if (closes.length === 0)
        throw badFile(`doors[${index}] never closes. For a door that starts shut, give it "closes": [0].`);
      const name = `doors[${index}]`;
      return {
        from: parsePlace(`${name}.from`, from, map),
        to: parsePlace(`${name}.to`, to, map),
        closes,
        opens,
      };
    }),
    noises: noises.map((noise, index) => ({
      ...noise,
      at: parsePlace(`noises[${index}].at`, noise.at, map),
    })),
  };
}

/** It comes first, since a newer script may differ in any way. */
function checkVersion(content: unknown): void {
  if (!isRecord(content)) throw badFile(`A script must be an object, such as { "version": ${VERSION} }.`);
  const { version } = content;
  if (version === VERSION) return;
  if (version === undefined) throw badFile(`The script has no version. Add "version": ${VERSION}.`);
  if (typeof version === 'number' && version > VERSION)
    throw badFile(
      `The script is version ${version}, newer than the ${VERSION} that this Polku reads. Update Polku.`,
    );
  throw badFile(`version is ${describe(version)}, but must be ${VERSION}.`);
}

function isPair(value: unknown): value is number[] {
  return Array.isArray(value) && value.length === 2 && value.every((item) => typeof item === 'number');
}

/** An object with no other keys, so that a misspelt one is not passed over. */
function record<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  const keys = `one of the keys ${Object.keys(entries).join(', ')}`;
  return v.pipe(v.custom(isRecord, 'an object'), v.strictObject(entries, keys));
}

/** One that is left out is empty. */
function list<Item>(
  item: v.GenericSchema<unknown, Item>,
  most = LIMITS.items,
): v.OptionalSchema<v.GenericSchema<unknown, Item[]>, () => Item[]> {
  return v.optional(
    v.pipe(v.array(item, 'a list'), v.maxLength(most, `a list of at most ${most}`)),
    () => [],
  );
}
