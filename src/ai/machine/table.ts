import { checkedStates, lineageOf, pathTo, type State, type States } from './state.js';

/** A state in its place among the others. */
export interface Nest<Context, Name extends string> {
  readonly name: Name;
  readonly state: State<Context, Name>;
  /** Itself and the parents round it, outermost first. */
  readonly lineage: Nest<Context, Name>[];
  /** Its lineage, and on into the sub-machines that start inside it. */
  readonly path: Nest<Context, Name>[];
}

/** A machine's states, checked and nested. It never changes, so many machines can share one. */
export class Table<Context, Name extends string> {
  readonly states: States<Context, Name>;
  readonly #nests = new Map<Name, Nest<Context, Name>>();

  constructor(states: Record<Name, State<Context, Name>>) {
    this.states = checkedStates(states);
    for (const [name, state] of this.states) this.#nests.set(name, { name, state, lineage: [], path: [] });
    for (const { name, lineage, path } of this.#nests.values()) {
      lineage.push(...lineageOf(this.states, name).map((each) => this.nestOf(each)));
      path.push(...pathTo(this.states, name).map((each) => this.nestOf(each)));
    }
  }

  /** For a name that has been checked. */
  nestOf(name: Name): Nest<Context, Name> {
    return this.#nests.get(name) as Nest<Context, Name>;
  }
}
