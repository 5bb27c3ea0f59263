import {
  checkCallback,
  checkCount,
  checkFlag,
  checkNonNegative,
  checkObject,
  checkText,
} from '../../core/checks.js';
import { describe, PolkuError } from '../../core/errors.js';
import type { Tape } from '../../core/tape.js';
import { SIZE } from '../../core/tape-checks.js';
import { toMermaid, type Arrow } from './mermaid.js';
import { Stack } from './stack.js';
import { checkName, moveOf, type Machine, type Move, type State } from './state.js';
import { Table, type Nest } from './table.js';

/** The settings of a `StateMachine`. The keys of `states` are the only names that the types then allow. */
export interface StateMachineOptions<Context = undefined, Name extends string = string> {
  /** The state to start in. It is entered at the first step, move or event, not when the machine is made. */
  initial: NoInfer<Name>;
  /** Given to every hook, as it is. */
  context?: Context;
  /** Every state by name, sub-states included. */
  states: Record<Name, State<NoInfer<Context>, NoInfer<Name>>>;
  /** A push beyond this depth throws, since something is pushing and never popping. Default 32. */
  maxDepth?: number;
  /** If false, a move to a state that is on the stack already goes back to it. Default true. */
  allowRepeats?: boolean;
  /** Called when it has settled after moving, with the innermost state before and after. */
  onChange?: (from: NoInfer<Name>, to: NoInfer<Name>) => void;
}

/** An owner that adds to its own `lag` can skip a step's updates without fetching the machine at all. */
interface Timer {
  /** The seconds since the machine's last move, which its states have yet to be credited with. */
  lag: number;
}

type Request<Name extends string> = Move<Name> | { kind: 'send'; event: string; payload: unknown };

/** How many moves and events may follow from one call before they count as endless. */
const LONGEST_CHAIN = 1000;

/**
 * A stack of states, of which the top one runs. A move that is asked for inside a hook is made when the hook has
 * returned, so hooks never overlap.
 */
export class StateMachine<Context = undefined, Name extends string = string> implements Machine<Name> {
  /** What every hook gets first: the very object that was given, not a copy. */
  readonly context: Context;
  readonly #table: Table<Context, Name>;
  readonly #stack: Stack<Context, Name>;
  readonly #timer: Timer;
  readonly #initial: Name;
  readonly #onChange: ((from: Name, to: Name) => void) | undefined;
  readonly #allowsRepeats: boolean;
  /** Undefined in the many steps that have none, which then need not fetch a list. */
  #requests: Request<Name>[] | undefined;
  #isBusy = false;
  #hasMoved = false;
  /** Where it was before the moves that it has yet to report. */
  #origin: Name | undefined;
  /** The state whose hook is running, and the moves that hooks and callers have asked for, for the diagram. */
  #speaker: Name | undefined;
  #arrows: Map<string, Arrow<Name>> | undefined;

  constructor(options: StateMachineOptions<Context, Name>);
  /**
   * The table is that of the `states`, which other machines have already.
   * @internal
   */
  constructor(options: StateMachineOptions<Context, Name>, table: Table<Context, Name>, timer: Timer);
  constructor(options: StateMachineOptions<Context, Name>, table?: Table<Context, Name>, timer = { lag: 0 }) {
    checkObject('options', options);
    const { initial, context, states, maxDepth = 32, allowRepeats = true, onChange } = options;
    this.#table = table ?? new Table(states);
    checkName('initial', initial, this.#table.states);
    checkCount('maxDepth', maxDepth);
    checkFlag('allowRepeats', allowRepeats);
    if (onChange !== undefined) checkCallback('onChange', onChange);
    this.context = context as Context;
    this.#timer = timer;
    this.#initial = initial;
    this.#allowsRepeats = allowRepeats;
    this.#onChange = onChange;
    this.#stack = new Stack(this.#table, maxDepth, ({ name, state }, hook) => {
      this.#speaker = name;
      state[hook]?.(this.context, this, 0);
    });
  }

  get current(): Name {
    const { top } = this.#stack;
    return top.length > 0 ? top[0].name : this.path[0];
  }

  get path(): Name[] {
    const { top } = this.#stack;
    return (top.length > 0 ? top : this.#table.nestOf(this.#initial).path).map(({ name }) => name);
  }

  get stack(): Name[] {
    return [...this.#stack.covered.map(({ nests }) => nests[0].name), this.current];
  }

  get timeInState(): number {
    return this.timeIn(this.current);
  }

  timeIn(name: Name): number {
    checkName('name', name, this.#table.states);
    const depth = this.#stack.depthOf(name);
    return depth < 0 ? 0 : this.#stack.times[depth] + this.#timer.lag;
  }

  /** Updates each state in `path`, outermost first, until one of them makes a move. The first step also starts it. */
  step(dt: number): void {
    checkNonNegative('dt', dt);
    this.#checkAtRest('be stepped');
    this.#isBusy = true;
    try {
      if (this.#stack.top.length === 0) this.#settle();
      const { top } = this.#stack;
      this.#timer.lag += dt;
      this.#hasMoved = false;
      for (const nest of top) if (!this.#update(nest, dt)) break;
    } finally {
      this.#rest();
    }
  }

  change(name: Name): void {
    this.#ask({ kind: 'change', to: name });
  }

  push(name: Name): void {
    this.#ask({ kind: 'push', to: name });
  }

  pop(): void {
    this.#ask({ kind: 'pop' });
  }

  popTo(name: Name): void {
    this.#ask({ kind: 'popTo', to: name });
  }

  send(event: string, payload?: unknown): void {
    checkText('event', event);
    const isHeeded = this.#isBusy || this.#stack.top.length === 0 || this.#listenerTo(event);
    if (isHeeded) this.#request({ kind: 'send', event, payload });
  }

  toMermaid(): string {
    return toMermaid(this.#table.states, this.#initial, this.#arrows?.values() ?? []);
  }

  /**
   * Loading runs no hook.
   * @internal
   */
  persist(tape: Tape): void {
    this.#checkAtRest('be saved');
    this.#stack.persist(tape);
    this.#timer.lag = tape.number(this.#timer.lag, SIZE);
  }

  #checkAtRest(action: string): void {
    if (this.#isBusy) throw new PolkuError('invalid-state', `A machine cannot ${action} from its own hooks.`);
  }

  #creditTime(): void {
    const { times } = this.#stack;
    for (let depth = 0; depth < times.length; depth++) times[depth] += this.#timer.lag;
    this.#timer.lag = 0;
  }

  /** False if it made a move. */
  #update({ name, state }: Nest<Context, Name>, dt: number): boolean {
    this.#speaker = name;
    state.update?.(this.context, this, dt);
    if (this.#requests) this.#settle();
    return !this.#hasMoved;
  }

  #ask(move: Move<Name>): void {
    if (move.kind !== 'pop') checkName('name', move.to, this.#table.states);
    const arrow = { from: this.#speaker ?? this.current, move };
    const key = `${arrow.from}\n${move.kind}\n${move.kind === 'pop' ? '' : move.to}`;
    (this.#arrows ??= new Map<string, Arrow<Name>>()).set(key, arrow);
    this.#request(move);
  }

  #request(request: Request<Name>): void {
    (this.#requests ??= []).push(request);
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      this.#settle();
    } finally {
      this.#rest();
    }
  }

  /** If a hook throws, the machine stays where it had got to, and drops what was still to do. */
  #rest(): void {
    this.#isBusy = false;
    this.#origin = this.#speaker = this.#requests = undefined;
  }

  #settle(): void {
    const requests = (this.#requests ??= []);
    const stack = this.#stack;
    if (stack.top.length === 0) {
      // What the first state asks for as it is entered comes before what set the machine going.
      const early = requests.splice(0);
      stack.change(this.#initial);
      requests.push(...early);
    }
    const most = requests.length + LONGEST_CHAIN;
    const loop: Name[] = [];
    for (let done = 0, request = requests.shift(); request; done++, request = requests.shift()) {
      if (done > most - LONGEST_CHAIN / 2) loop.push(stack.innermost);
      if (done === most) throw endless(loop);
      if (request.kind === 'send') this.#handle(request.event, request.payload);
      else this.#move(request);
      if (requests.length === 0) this.#report();
    }
    this.#requests = undefined;
  }

  /** The innermost running state that lists an event. */
  #listenerTo(event: string): Nest<Context, Name> | undefined {
    const { top } = this.#stack;
    for (let depth = top.length - 1; depth >= 0; depth--) {
      const { on } = top[depth].state;
      if (on && Object.hasOwn(on, event)) return top[depth];
    }
    return undefined;
  }

  #handle(event: string, payload: unknown): void {
    const listener = this.#listenerTo(event);
    if (!listener?.state.on) return;
    const reaction = listener.state.on[event];
    this.#speaker = listener.name;
    if (typeof reaction === 'function') reaction(this.context, this, payload);
    else this.#move(moveOf(reaction));
  }

  #move(move: Move<Name>): void {
    const stack = this.#stack;
    if (move.kind === 'popTo' && stack.isRunning(move.to)) return;
    this.#creditTime();
    this.#origin ??= stack.innermost;
    this.#hasMoved = true;
    if (move.kind === 'pop') stack.pop();
    else if (move.kind === 'popTo' || this.#allowsRepeats) stack[move.kind](move.to);
    else stack.reuse(move.kind, move.to);
  }

  #report(): void {
    const from = this.#origin;
    this.#origin = this.#speaker = undefined;
    if (from !== undefined) this.#onChange?.(from, this.#stack.innermost);
  }
}

function endless(loop: readonly string[]): PolkuError {
  const names = [...new Set(loop)].map(describe).join(' and ');
  return new PolkuError(
    'invalid-state',
    `The machine went round ${names} for ${LONGEST_CHAIN} moves without settling. Make one of them wait for a step.`,
  );
}
