import type { Cells } from '../../core/cells/cells.js';
import { Frontier } from './frontier.js';

export interface FrontierSource {
  take(): Frontier;
  give(frontier: Frontier): void;
}

/** A flood of a huge map must not hold its memory for ever, and nor must a burst of searches. */
const MOST_IDLE_NODES = 1 << 22;

/** Keeps search memory from one query to the next. */
export class FrontierPool implements FrontierSource {
  readonly #cells: Cells;
  /** An array that is popped empty gives up its storage, so the latest is kept apart. */
  #latest: Frontier | undefined;
  readonly #others: Frontier[] = [];

  constructor(cells: Cells) {
    this.#cells = cells;
  }

  take(): Frontier {
    const frontier = this.#latest ?? this.#others.pop() ?? new Frontier(this.#cells);
    this.#latest = undefined;
    return frontier;
  }

  give(frontier: Frontier): void {
    if (frontier.memory.nodes.length > MOST_IDLE_NODES) return;
    if (!this.#latest) this.#latest = frontier;
    else if ((this.#others.length + 1) * frontier.lattice.flags.length < MOST_IDLE_NODES)
      this.#others.push(frontier);
  }
}
