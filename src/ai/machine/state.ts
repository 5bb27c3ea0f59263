import { checkCallback, checkChoice, checkObject } from '../../core/checks.js';
import { describe, invalidArgument, PolkuError } from '../../core/errors.js';

/** A `StateMachine` as its hooks see it. */
export interface Machine<Name extends string = string> {
  /** The state on top of the stack. */
  readonly current: Name;
  /** `current`, and then the sub-states that are running inside it. */
  readonly path: Name[];
  /** From the bottom up. */
  readonly stack: Name[];
  /** The seconds that `current` has run since it was entered. Time spent covered does not count. */
  readonly timeInState: number;
  /** As `timeInState`, for any state in `path`. It is 0 for the others. */
  timeIn(name: Name): number;
  /** Leaves the top state for another. A change to a sub-state leaves only what is not one of its parents. */
  change(name: Name): void;
  /** Pauses the top state, and enters another over it. */
  push(name: Name): void;
  /** Leaves the top state, and resumes the one under it. */
  pop(): void;
  /** Leaves every state above one, and resumes only that. If it is not on the stack, it replaces the whole stack. */
  popTo(name: Name): void;
  /** Gives an event to the innermost state in `path` that lists it under `on`. If none does, nothing happens. */
  send(event: string, payload?: unknown): void;
  /** A Mermaid state diagram, with the moves listed under `on` and any others that have been asked for so far. */
  toMermaid(): string;
}

/** `dt` is the length of the step for `update`, and 0 for the other hooks. */
export type StateHook<Context, Name extends string> = (
  context: Context,
  machine: Machine<Name>,
  dt: number,
) => void;

/** A move written as data, which shows in the machine's diagram. A name alone stands for `change`. */
export type Transition<Name extends string> =
  | Name
  | {
      /** Pauses the top state, and enters this one over it. */
      push: Name;
    }
  | {
      /** Leaves the top state, and resumes the one under it. It throws if there is none. */
      pop: true;
    }
  | {
      /** Leaves every state above this one. If it is not on the stack, it replaces the whole stack. */
      popTo: Name;
    };

/** One state of a `StateMachine`. It holds no data of its own, so many machines can share it. */
export interface State<Context, Name extends string = string> {
  /** Called as it comes on the stack, before its sub-state is entered. */
  enter?: StateHook<Context, Name>;
  /** Called on each step while it is on top, before its sub-state. A move ends that step's updates. */
  update?: StateHook<Context, Name>;
  /** Called as it comes off the stack, after its sub-state has left. Being covered calls `pause` instead. */
  exit?: StateHook<Context, Name>;
  /** Called when another state is pushed over it. */
  pause?: StateHook<Context, Name>;
  /** Called when it is uncovered again. */
  resume?: StateHook<Context, Name>;
  /** Makes it part of that state's sub-machine. */
  parent?: Name;
  /** Where its own sub-machine starts: a state whose `parent` is this one. */
  initial?: Name;
  /** What to do for each event. One that a state does not list goes to its parent. */
  on?: Record<
    string,
    Transition<Name> | ((context: Context, machine: Machine<Name>, payload: unknown) => void)
  >;
}

export type States<Context, Name extends string> = ReadonlyMap<Name, State<Context, Name>>;

export type Move<Name extends string> = { kind: 'change' | 'push' | 'popTo'; to: Name } | { kind: 'pop' };

const HOOKS = ['enter', 'update', 'exit', 'pause', 'resume'] as const;

export function moveOf<Name extends string>(transition: Transition<Name>): Move<Name> {
  if (typeof transition === 'string') return { kind: 'change', to: transition };
  if ('push' in transition) return { kind: 'push', to: transition.push };
  return 'popTo' in transition ? { kind: 'popTo', to: transition.popTo } : { kind: 'pop' };
}

/** A state and the parents round it, outermost first. */
export function lineageOf<Context, Name extends string>(states: States<Context, Name>, name: Name): Name[] {
  const lineage: Name[] = [];
  for (let next: Name | undefined = name; next !== undefined; next = states.get(next)?.parent) {
    if (lineage.includes(next)) {
      throw new PolkuError('invalid-argument', `The state ${describe(next)} is among its own parents.`);
    }
    lineage.unshift(next);
  }
  return lineage;
}

/** Through a state's parents, and on into the sub-machines that start inside it. */
export function pathTo<Context, Name extends string>(states: States<Context, Name>, name: Name): Name[] {
  const path = lineageOf(states, name);
  for (let inner = states.get(name)?.initial; inner !== undefined; inner = states.get(inner)?.initial) {
    path.push(inner);
  }
  return path;
}

export function checkName<Context, Name extends string>(
  label: string,
  name: Name,
  states: States<Context, Name>,
): void {
  if (!states.has(name)) checkChoice(label, name, [...states.keys()]);
}

export function checkedStates<Context, Name extends string>(
  table: Record<Name, State<Context, Name>>,
): States<Context, Name> {
  checkObject('states', table);
  const states = new Map(Object.entries(table) as [Name, State<Context, Name>][]);
  for (const [name, state] of states) checkObject(`states.${name}`, state);
  for (const [name, state] of states) checkState(name, state, states);
  return states;
}

function checkState<Context, Name extends string>(
  name: Name,
  state: State<Context, Name>,
  states: States<Context, Name>,
): void {
  const label = `states.${name}`;
  const { parent, initial, on = {} } = state;
  for (const hook of HOOKS) if (state[hook] !== undefined) checkCallback(`${label}.${hook}`, state[hook]);
  if (parent !== undefined) checkName(`${label}.parent`, parent, states);
  if (initial !== undefined && states.get(initial)?.parent !== name) {
    throw invalidArgument(`${label}.initial`, initial, `a state whose parent is ${describe(name)}`);
  }
  lineageOf(states, name);
  checkObject(`${label}.on`, on);
  for (const [event, reaction] of Object.entries(on)) {
    if (typeof reaction === 'function') continue;
    const isPop = (reaction as { pop?: unknown } | null | undefined)?.pop === true;
    const move = typeof reaction === 'string' || Object(reaction) === reaction ? moveOf(reaction) : undefined;
    if (move && move.kind !== 'pop') checkName(`${label}.on.${event}`, move.to, states);
    else if (!isPop) {
      const expected = 'the name of a state, { push }, { pop: true }, { popTo } or a function';
      throw invalidArgument(`${label}.on.${event}`, reaction, expected);
    }
  }
}
