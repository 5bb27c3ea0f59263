import { describe, PolkuError } from '../../core/errors.js';
import type { Tape } from '../../core/tape.js';
import { SIZE } from '../../core/tape-checks.js';
import { checkName } from './state.js';
import type { Nest, Table } from './table.js';

/** A state and its running sub-states, outermost first, and the seconds that each has run. */
interface Level<Context, Name extends string> {
  readonly nests: readonly Nest<Context, Name>[];
  readonly times: number[];
}

type Caller<Context, Name extends string> = (
  nest: Nest<Context, Name>,
  hook: 'enter' | 'exit' | 'pause' | 'resume',
) => void;

/** The states that a machine is in. */
export class Stack<Context, Name extends string> {
  /** The running level. It is empty until the machine starts, and then a list of the table's. */
  top: readonly Nest<Context, Name>[] = [];
  times: number[] = [];
  covered: Level<Context, Name>[] = [];
  readonly #table: Table<Context, Name>;
  readonly #maxDepth: number;
  readonly #call: Caller<Context, Name>;

  constructor(table: Table<Context, Name>, maxDepth: number, call: Caller<Context, Name>) {
    this.#table = table;
    this.#maxDepth = maxDepth;
    this.#call = call;
  }

  get innermost(): Name {
    return this.top[this.top.length - 1].name;
  }

  change(name: Name): void {
    const { path } = this.#table.nestOf(name);
    let kept = 0;
    while (path[kept].name !== name && path[kept] === this.top.at(kept)) kept++;
    this.#exitDownTo(kept);
    for (const inner of path.slice(kept)) {
      this.top = inner.lineage;
      this.times.push(0);
      this.#call(inner, 'enter');
    }
  }

  push(name: Name): void {
    if (this.covered.length + 1 >= this.#maxDepth) {
      const last = this.#levels.slice(-4).map(({ nests }) => describe(nests[0].name));
      throw new PolkuError(
        'too-large',
        `The stack is full, at ${this.#maxDepth} states ending in ${last.join(', ')}, so ${describe(name)} ` +
          'cannot be pushed. Leave it with pop or popTo, or raise maxDepth.',
      );
    }
    for (const nest of [...this.top].reverse()) this.#call(nest, 'pause');
    this.covered = this.#levels;
    this.#run(undefined);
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
    while (this.covered.length > 0 && !this.isRunning(name)) this.#uncover();
    if (this.isRunning(name)) {
      this.#resume();
    } else {
      this.#exitDownTo(0);
      this.change(name);
    }
  }

  /** As `change` or `push`, but goes back to a state that is on the stack already. */
  reuse(kind: 'change' | 'push', name: Name): void {
    const outermost = this.#table.nestOf(name).path[0].name;
    if (this.covered.some(({ nests }) => nests[0].name === outermost)) {
      this.popTo(outermost);
      if (name !== outermost) this.change(name);
    } else {
      this[this.isRunning(outermost) ? 'change' : kind](name);
    }
  }

  /** Its place in `top`, or -1. */
  depthOf(name: Name): number {
    return this.top.findIndex((nest) => nest.name === name);
  }

  isRunning(name: Name): boolean {
    return this.depthOf(name) >= 0;
  }

  persist(tape: Tape): void {
    const levels = tape.list(this.#levels, (level) => {
      const times: number[] = [];
      const nests = tape.list(level?.nests ?? [], (nest) => {
        const name = tape.value(nest?.name as Name, (_, saved) =>
          checkName('a state', saved, this.#table.states),
        );
        times.push(tape.number(level?.times[times.length] ?? 0, SIZE));
        return this.#table.nestOf(name);
      });
      return { nests, times };
    });
    tape.ensure(levels.length === 1 || levels.every(({ times }) => times.length > 0), 'a level has no state');
    if (!tape.isLoading) return;
    this.#run(levels.pop());
    this.covered = levels;
  }

  get #levels(): Level<Context, Name>[] {
    return [...this.covered, { nests: this.top, times: this.times }];
  }

  #run(level: Level<Context, Name> | undefined): void {
    this.top = level?.nests ?? [];
    this.times = level?.times ?? [];
  }

  #uncover(): void {
    this.#exitDownTo(0);
    this.#run(this.covered.pop());
  }

  #resume(): void {
    for (const nest of this.top) this.#call(nest, 'resume');
  }

  #exitDownTo(count: number): void {
    while (this.top.length > count) {
      this.#call(this.top[this.top.length - 1], 'exit');
      this.top = this.top.slice(0, -1);
      this.times.pop();
    }
  }
}
