import { describe, PolkuError } from '../../core/errors.js';
import type { Tape } from '../../core/tape.js';
import { SIZE } from '../../core/tape-checks.js';
import { checkName, pathTo, type State, type States } from './state.js';

/** A state that has been entered, and the seconds that it has run. */
export interface Active<Context, Name extends string> {
  readonly name: Name;
  readonly state: State<Context, Name>;
  time: number;
}

type Caller<Context, Name extends string> = (
  active: Active<Context, Name>,
  hook: 'enter' | 'exit' | 'pause' | 'resume',
) => void;

/** The states that a machine is in. Each level is a state and its running sub-states, outermost first. */
export class Stack<Context, Name extends string> {
  /** Empty until the machine starts. */
  top: Active<Context, Name>[] = [];
  covered: Active<Context, Name>[][] = [];
  readonly #states: States<Context, Name>;
  readonly #maxDepth: number;
  readonly #call: Caller<Context, Name>;

  constructor(states: States<Context, Name>, maxDepth: number, call: Caller<Context, Name>) {
    this.#states = states;
    this.#maxDepth = maxDepth;
    this.#call = call;
  }

  get innermost(): Name {
    return this.top[this.top.length - 1].name;
  }

  change(name: Name): void {
    const path = pathTo(this.#states, name);
    let kept = 0;
    while (path[kept] !== name && path[kept] === this.top.at(kept)?.name) kept++;
    this.#exitDownTo(kept);
    for (const inner of path.slice(kept)) {
      const active = this.#activate(inner, 0);
      this.top.push(active);
      this.#call(active, 'enter');
    }
  }

  push(name: Name): void {
    if (this.covered.length + 1 >= this.#maxDepth) {
      const last = [...this.covered, this.top].slice(-4).map(([active]) => describe(active.name));
      throw new PolkuError(
        'too-large',
        `The stack is full, at ${this.#maxDepth} states ending in ${last.join(', ')}, so ${describe(name)} ` +
          'cannot be pushed. Leave it with pop or popTo, or raise maxDepth.',
      );
    }
    for (const active of [...this.top].reverse()) this.#call(active, 'pause');
    this.covered.push(this.top);
    this.top = [];
    this.change(name);
  }

  pop(): void {
    if (this.covered.length === 0) {
      const message = `There is no state under ${describe(this.top[0].name)} to pop to. Use change.`;
      throw new PolkuError('invalid-state', message);
    }
    this.#uncover();
    this.#resume();
  }

  /** For a state that is not running. */
  popTo(name: Name): void {
    while (this.covered.length > 0 && !this.find(name)) this.#uncover();
    if (this.find(name)) {
      this.#resume();
    } else {
      this.#exitDownTo(0);
      this.change(name);
    }
  }

  /** As `change` or `push`, but goes back to a state that is on the stack already. */
  reuse(kind: 'change' | 'push', name: Name): void {
    const [outermost] = pathTo(this.#states, name);
    if (this.covered.some(([active]) => active.name === outermost)) {
      this.popTo(outermost);
      if (name !== outermost) this.change(name);
    } else {
      this[this.find(outermost) ? 'change' : kind](name);
    }
  }

  /** Among the running states. */
  find(name: Name): Active<Context, Name> | undefined {
    return this.top.find((active) => active.name === name);
  }

  persist(tape: Tape): void {
    const levels = tape.list([...this.covered, this.top], (level = []) =>
      tape.list(level, (active) => {
        const name = tape.value(active?.name as Name, (_, saved) =>
          checkName('a state', saved, this.#states),
        );
        return this.#activate(name, tape.number(active?.time ?? 0, SIZE));
      }),
    );
    tape.ensure(levels.length === 1 || levels.every(({ length }) => length > 0), 'a level has no state');
    this.top = levels.pop() ?? [];
    this.covered = levels;
  }

  #activate(name: Name, time: number): Active<Context, Name> {
    return { name, state: this.#states.get(name) as State<Context, Name>, time };
  }

  #uncover(): void {
    this.#exitDownTo(0);
    this.top = this.covered.pop() ?? [];
  }

  #resume(): void {
    for (const active of this.top) this.#call(active, 'resume');
  }

  #exitDownTo(count: number): void {
    for (const { top } = this; top.length > count; top.pop()) this.#call(top[top.length - 1], 'exit');
  }
}
