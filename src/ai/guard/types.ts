import type { Mover } from '../../core/mover.js';
import type { Point } from '../../core/point.js';
import type { Sight } from '../../core/sight.js';
import type { NavSpace } from '../../core/space.js';
import type { State } from '../machine/state.js';
import type { Sensible } from '../memory.js';
import type { Viewer } from '../vision.js';
import type { Guard } from './guard.js';
import type { GuardPresetName } from './presets.js';
import type { GuardSettings } from './settings.js';

/** The three built-in states, each followed by its sub-states. */
export type GuardStateName =
  | ('normal' | 'return' | 'stand' | 'wander' | 'patrol' | 'investigate')
  | ('alert' | 'chase' | 'melee' | 'ranged')
  | ('evasion' | 'pursue' | 'search');

/** The game's own states, by name. One with a built-in name takes that state's place. */
export type GuardStates<Context, Name extends string> = Record<
  Name,
  State<Context, NoInfer<Name> | GuardStateName>
>;

/** Something that a guard has heard. */
export interface Sound {
  /** Where to go and look. */
  position: Point;
  /** From 0, barely heard, to 1. Of the sounds that it has yet to act on, the loudest wins. Default 1. */
  loudness?: number;
  /** The target that made it, or that a call is about. */
  targetId?: number;
  /** A call from another guard, which it runs to. */
  isCall?: boolean;
}

/** What a guard tells the game, by type. */
export interface GuardEvents<Name extends string = GuardStateName> {
  /** Its `state` has changed. */
  state: { from: Name; to: Name };
  /** Its `activity` has changed. */
  activity: { from: Name; to: Name };
  /** It strikes or shoots at a position. The damage is the game's affair. */
  attack: { kind: 'melee' | 'ranged'; targetId: number; position: Point };
  /** It tells other guards where a target is. */
  call: { targetId: number; position: Point };
  /** It has taken notice of a noise or a call. */
  hear: { position: Point; loudness: number; targetId: number | undefined; isCall: boolean };
  /** Its health has taken it to another phase. */
  phase: { phase: number };
  /** One of the game's own states has called `signal`. */
  signal: { name: string; data: unknown };
}

/** Any one event, with its type. */
export type GuardEvent<Name extends string = GuardStateName> = {
  [Type in keyof GuardEvents]: { type: Type } & GuardEvents<Name>[Type];
}[keyof GuardEvents];

/** What makes one guard differ from another. Settings given here are in world units, and lie over the preset's. */
export interface GuardTraits<Data> extends Partial<GuardSettings> {
  /** Settings to start from, by name or as data. Their lengths are multiplied by `scale`. */
  preset?: GuardPresetName | Readonly<Partial<GuardSettings>>;
  /** Multiplies the lengths of the defaults and the preset. Default: a grid's cell or 1, or the guard's width if more. */
  scale?: number;
  /** Where it faces at its post, in radians clockwise from east. Default 0. */
  heading?: number;
  /** The game's to lower, which chooses among its `phases`. Default 1. */
  health?: number;
  /** The game's own. The guard gets a copy. Default `{}`. */
  data?: Data;
}

/** The settings of a `Guard` that is not in a `World`. */
export interface GuardOptions<
  Data = Record<string, unknown>,
  Name extends string = never,
> extends GuardTraits<Data> {
  /** Where it walks. A waypoint graph has no walls, so it needs a `sight` too. */
  space: NavSpace;
  /** Its body. The guard gives it orders and sets its speed, and the game steps it. */
  mover: Mover;
  /** Those that it is hostile to, asked for at each look. It is told where the guard is, and so can leave out those far off. */
  targets: (viewer: Viewer) => Iterable<Sensible>;
  /** What decides what it can see: anything with `hasLineOfSight`. Default: the space. */
  sight?: Sight;
  /** Give each guard its own. It also decides on which frames the guard looks. Default 0. */
  seed?: number | string;
  /** Where its clock starts. Default 0. */
  time?: number;
  /** The game's own states, by name. One with a built-in name takes that state's place. */
  states?: GuardStates<Guard<Data, NoInfer<Name>>, Name>;
  /** Called as each event happens. Passing a 'call' on to other guards is up to the game. */
  onEvent?: (event: GuardEvent<NoInfer<Name> | GuardStateName>) => void;
}
