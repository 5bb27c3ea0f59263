import { fold } from '../../core/names.js';
import { describe, PolkuError } from '../../core/errors.js';
import { defined } from '../../formats/files/json.js';
import type { GuardPresetName } from '../../index.js';
import { readTextFile } from '../files.js';
import { badFlag, parseAmount } from '../flags.js';
import type { OpenedMap } from '../map/open.js';
import { parsePlace, placesNamed } from '../map/places.js';
import {
  LIMITS,
  parseScript,
  PRESETS,
  type GuardPart,
  type Script,
  type Stop,
  type TargetPart,
} from './script.js';

/** The flags that say what happens. */
export interface ScriptFlags {
  script?: string;
  from?: string;
  via?: string[];
  to?: string;
  speed?: number;
  footsteps?: number;
  shot?: string[];
  guard?: string[];
  guards?: number;
  preset?: GuardPresetName;
  duration?: number;
  seed?: string;
  unit?: number;
}

const DEFAULT_GUARDS = 3;

/** The script file, if any, with the flags laid over it. Those of the player are for its first target. */
export function scriptOf(flags: ScriptFlags, map: OpenedMap): Script & { guards: GuardPart[] } {
  const { script: file, seed, duration, unit, preset } = flags;
  checkTime('--duration', duration ?? 0);
  for (const name of ['speed', 'footsteps', 'unit'] as const)
    checkAtMost(`--${name}`, flags[name] ?? 0, LIMITS.length);
  if (unit === 0) throw badFlag('--unit must be a number above 0, but is 0.');
  const script: Script =
    file === undefined
      ? { targets: [{ via: [], shots: [] }], doors: [], noises: [] }
      : readTextFile(file, (text) => parseScript(text, map));
  const player = playerOf(flags, map);
  const [first = { via: [], shots: [] }, ...others] = script.targets;
  const targets = Object.keys(player).length > 0 ? [{ ...first, ...player }, ...others] : script.targets;

  const given = [...(script.guards ?? []), ...(flags.guard ?? []).map((text) => parseGuard(text, map))];
  const count = flags.guards ?? (script.guards || flags.guard ? given.length : DEFAULT_GUARDS);
  if (count < given.length)
    throw badFlag(`--guards ${count} is fewer than the ${given.length} that are listed.`);
  if (count > LIMITS.guards)
    throw new PolkuError('too-large', `There are ${count} guards, and the limit is ${LIMITS.guards}.`);
  const guards = Array.from({ length: count }, (_, index): GuardPart => given.at(index) ?? { route: [] });
  return {
    ...script,
    ...defined({ seed, duration, unit }),
    targets,
    guards: guards.map((guard) => ({ ...guard, preset: guard.preset ?? preset })),
  };
}

function playerOf(
  { from, via, to, speed, footsteps, shot }: ScriptFlags,
  map: OpenedMap,
): Partial<TargetPart> {
  return defined({
    from: from === undefined ? undefined : parseStop('--from', from, map),
    via: via?.map((text) => parseStop('--via', text, map)),
    to: to === undefined ? undefined : parseStop('--to', to, map),
    speed,
    footsteps,
    shots: shot?.map(parseShot),
  });
}

/** A place, and maybe a colon and the seconds to wait there. */
function parseStop(flag: string, text: string, map: OpenedMap): Stop {
  const [place, seconds = '0'] = splitAt(':', text);
  const name = `The wait in ${flag}`;
  return { ...parsePlace(flag, place, map), wait: checkTime(name, parseAmount(name, seconds)) };
}

function parseShot(text: string): TargetPart['shots'][number] {
  const [time, range] = splitAt(':', text);
  const name = 'The range in --shot';
  return {
    time: checkTime('--shot', parseAmount('--shot', time)),
    range: range === undefined ? undefined : checkAtMost(name, parseAmount(name, range), LIMITS.length),
  };
}

/** A preset, its stops, or both with an @ between them. */
function parseGuard(text: string, map: OpenedMap): GuardPart {
  const stopsOf = (stops: string): Stop[] => stops.split('/').map((stop) => parseStop('--guard', stop, map));
  const [name, stops] = splitAt('@', text);
  const preset = PRESETS.find((known) => known === fold(name));
  if (preset) return { preset, route: stops === undefined ? [] : stopsOf(stops) };
  const isPlace = /\d/.test(text) || placesNamed(text.split('/')[0], map).length > 0;
  if (stops === undefined && isPlace) return { route: stopsOf(text) };
  throw badFlag(
    `--guard must start with a place or a preset (${PRESETS.join(', ')}), but is ${describe(text)}.`,
  );
}

function splitAt(mark: string, text: string): [before: string, after?: string] {
  const at = text.indexOf(mark);
  return at < 0 ? [text] : [text.slice(0, at), text.slice(at + 1)];
}

function checkTime(name: string, seconds: number): number {
  return checkAtMost(name, seconds, LIMITS.seconds);
}

function checkAtMost(name: string, value: number, limit: number): number {
  if (value <= limit) return value;
  throw new PolkuError('too-large', `${name} is ${value}, and the limit is ${limit}.`);
}
