import { checkChoice, checkList, checkObject, checkText } from '../../../core/checks.js';
import { describe, invalidArgument, PolkuError } from '../../../core/errors.js';
import { suggestion } from '../../../core/names.js';
import { checkKeys, checkWholeBetween } from '../../../core/settings.js';
import { rangeOf, type Amount, type Range } from '../../partition/range.js';

/** What a dungeon must be like. Whatever is left out is the generator's choice. */
export interface DungeonRules {
  /** All rooms, the named ones included. It outranks the `fill` setting. */
  rooms?: Amount;
  /** Corridors beyond the fewest that would join the rooms. */
  loops?: Amount;
  /** Rooms with one corridor, other than those of the start and the exit. */
  deadEnds?: Amount;
  /** Rooms on the shortest way from the start to the exit, both included. */
  route?: Amount;
  /** The rooms that have a part to play: at most 1,000, under 100 names. */
  named?: readonly NamedRoom[];
}

/** A room, or several of one name, that a dungeon must have, and where. */
export interface NamedRoom {
  /** It becomes the `name` of the room's object. */
  name: string;
  /** How many rooms have this name. Default 1. */
  count?: number;
  /** Its sides, in cells. Default: `roomSize`. */
  size?: Amount;
  /** 'route' is between the start and the exit, and 'side' off that way. Default: any room but those two. */
  at?: (typeof PLACES)[number];
  /** The locked doors between the start and it. */
  behindLocks?: Amount;
  /** The fewest corridors from the start's room to it. */
  fromStart?: Amount;
  /** A corridor joins it to a room of this name. */
  nextTo?: string;
}

/** A named room as checked. */
export interface Wish extends Pick<NamedRoom, 'name' | 'at' | 'nextTo'> {
  count: number;
  size?: Range;
  behindLocks: Range;
  fromStart: Range;
}

export interface Rules extends Record<'rooms' | 'loops' | 'deadEnds' | 'route', Range> {
  locks: number;
  wishes: Wish[];
}

export const RULE_KEYS = ['rooms', 'loops', 'deadEnds', 'route', 'named'];
const PLACES = ['start', 'exit', 'route', 'side', 'dead-end'] as const;
const ANY: Range = { min: 0, max: Infinity };
const SOME: Range = { min: 1, max: Infinity };
const MOST_NAMES = 100;
const MOST_NAMED_ROOMS = 1000;

export function readRules(rules: DungeonRules, locks: number, roomSize: Range): Rules {
  checkObject('rules', rules);
  if ('locks' in rules)
    throw new PolkuError('invalid-argument', 'locks is not a rule. Put it beside rules, in the settings.');
  checkKeys('rules', rules, RULE_KEYS);
  const { named = [] } = rules;
  checkList('rules.named', named);
  if (named.length > MOST_NAMES) throw invalidArgument('rules.named', named, `at most ${MOST_NAMES} long`);
  const wishes = named.map((room, index) => readWish(`rules.named[${index}]`, room, roomSize));
  checkWholeBetween('The number of named rooms', countOf(wishes), 0, MOST_NAMED_ROOMS);
  const names = wishes.map(({ name }) => name);
  wishes.forEach(({ name, nextTo }, index) => {
    const path = `rules.named[${index}]`;
    if (names.indexOf(name) < index) throw invalidArgument(`${path}.name`, name, 'a name of its own');
    if (nextTo === undefined || names.includes(nextTo)) return;
    const problem = `${path}.nextTo is ${describe(nextTo)}, but no room has that name.`;
    throw new PolkuError('invalid-argument', `${problem} ${suggestion(nextTo, names)}`);
  });
  return {
    rooms: rangeOf('rules.rooms', rules.rooms, 1, SOME),
    loops: rangeOf('rules.loops', rules.loops, 0, ANY),
    deadEnds: rangeOf('rules.deadEnds', rules.deadEnds, 0, ANY),
    route: rangeOf('rules.route', rules.route, 1, SOME),
    locks,
    wishes: wishes.filter(({ count }) => count > 0),
  };
}

function readWish(path: string, room: NamedRoom, roomSize: Range): Wish {
  checkKeys(path, room, ['name', 'count', 'size', 'at', 'behindLocks', 'fromStart', 'nextTo']);
  const { name, count = 1, at, nextTo } = room;
  checkText(`${path}.name`, name);
  checkWholeBetween(`${path}.count`, count, 0, MOST_NAMED_ROOMS);
  if (at !== undefined) checkChoice(`${path}.at`, at, PLACES);
  if (nextTo !== undefined) checkText(`${path}.nextTo`, nextTo);
  return {
    ...{ name, count, at, nextTo },
    size: room.size === undefined ? undefined : rangeOf(`${path}.size`, room.size, 2, roomSize),
    behindLocks: rangeOf(`${path}.behindLocks`, room.behindLocks, 0, ANY),
    fromStart: rangeOf(`${path}.fromStart`, room.fromStart, 0, ANY),
  };
}

/** The named rooms at any of some places, or all of them. */
export function countOf(wishes: readonly Wish[], ...places: Wish['at'][]): number {
  return wishes.reduce(
    (sum, { at, count }) => (places.length === 0 || places.includes(at) ? sum + count : sum),
    0,
  );
}
