import { checkObject } from '../../core/checks.js';
import type { State, Transition } from '../machine/state.js';
import { alert, chase, melee, ranged } from './alert.js';
import type { AnyGuard } from './errands.js';
import { evasion, pursue, search } from './evasion.js';
import { goBack, investigate, normal, patrol, stand, wander } from './normal.js';
import type { GuardStateName } from './types.js';

/** Its hooks take any guard and any machine, so that it can be spread into one of the game's own states. */
export type BuiltInState = Pick<State<AnyGuard>, 'enter' | 'update' | 'exit' | 'pause' | 'resume'> & {
  parent?: GuardStateName;
  initial?: GuardStateName;
  on?: Record<string, Transition<GuardStateName> | ((guard: AnyGuard) => void)>;
};

/** The built-in states, to spread into your own or to call from them. */
export const GUARD_STATES: Readonly<Record<GuardStateName, Readonly<BuiltInState>>> = {
  normal,
  return: goBack,
  stand,
  wander,
  patrol,
  investigate,
  alert,
  chase,
  melee,
  ranged,
  evasion,
  pursue,
  search,
};

/** A state that replaces a built-in one keeps its place in the diagram: its parent, and the events that it does not list. */
export function withOwnStates(own: Record<string, State<unknown>> = {}): Record<string, State<unknown>> {
  checkObject('states', own);
  const builtIn = new Map(Object.entries(GUARD_STATES as Record<string, State<unknown>>));
  const merged = Object.entries(own).map(([name, state]): [string, State<unknown>] => {
    checkObject(`states.${name}`, state);
    const replaced = builtIn.get(name);
    return [
      name,
      replaced ? { parent: replaced.parent, ...state, on: { ...replaced.on, ...state.on } } : state,
    ];
  });
  return Object.fromEntries([...builtIn, ...merged]);
}
