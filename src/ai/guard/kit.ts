import type { State } from '../machine/state.js';
import { Table } from '../machine/table.js';
import { areAlike, type GuardSettings } from './settings.js';
import { GUARD_STATES, withOwnStates } from './states.js';

/** How many kinds of guard may be made in turn, and still share. */
const MOST_KINDS = 16;

/** What the guards of a world have in common. A step reads these for each of them, so one copy stays in the cache. */
export class Kit {
  readonly states: Record<string, State<unknown>>;
  readonly table: Table<unknown, string>;
  /** The game's own hooks are promised every step, so a guard that has any in a built-in state's place never dozes. */
  readonly mayDoze: boolean;
  /** The latest to be asked for comes first. */
  readonly #kinds: Readonly<GuardSettings>[] = [];

  constructor(ownStates: Record<string, State<unknown>> = {}) {
    this.states = withOwnStates(ownStates);
    this.table = new Table(this.states);
    this.mayDoze = !Object.keys(ownStates).some((name) => name in GUARD_STATES);
  }

  /**
   * Equal settings that another guard has, or else these. Those with a route, phases or area costs are never equal.
   * All that can be shared is frozen, so that no guard can change another's.
   */
  share(settings: GuardSettings): Readonly<GuardSettings> {
    const kinds = this.#kinds;
    const at = kinds.findIndex((kind) => areAlike(kind, settings));
    const shared = at < 0 ? settings : kinds.splice(at, 1)[0];
    for (const part of [shared, shared.route, shared.phases, shared.areaCosts]) Object.freeze(part);
    if (kinds.unshift(shared) > MOST_KINDS) kinds.pop();
    return shared;
  }
}
