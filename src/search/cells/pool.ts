import type { CellFrontier } from './contracts.js';

export interface FrontierSource {
  take(): CellFrontier;
  give(frontier: CellFrontier): void;
}

/** A flood of a huge map must not hold its memory for ever, and nor must a burst of searches. */
const MOST_IDLE_NODES = 1 << 22;

/** Keeps search memory from one query to the next. */
export class FrontierPool implements FrontierSource {
  readonly #create: () => CellFrontier;
  /** An array that is popped empty gives up its storage, so the latest is kept apart. */
  #latest: CellFrontier | undefined;
  readonly #others: CellFrontier[] = [];

  constructor(create: () => CellFrontier) {
    this.#create = create;
  }

  take(): CellFrontier {
    const frontier = this.#latest ?? this.#others.pop() ?? this.#create();
    this.#latest = undefined;
    return frontier;
  }

  give(frontier: CellFrontier): void {
    if (frontier.memory.nodes.length > MOST_IDLE_NODES) return;
    if (!this.#latest) this.#latest = frontier;
    else if ((this.#others.length + 1) * frontier.lattice.flags.length < MOST_IDLE_NODES)
      this.#others.push(frontier);
  }
}
