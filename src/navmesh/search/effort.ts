import type { Anchor } from '../map/anchor.js';
import type { Roadmap } from '../roadmap/roadmap.js';
import { EXHAUSTED, Frontier, PAUSED } from './frontier.js';
import type { LabelPool } from './labels.js';
import type { Tactics } from './tree.js';

/** The most corners that an attempt examines. */
const BRIEF = 8;

/** Work that pauses whenever its effort's budget runs out. */
export type Work<Result> = Generator<undefined, Result, undefined>;

/** The budget of a query, and the memory of its one search in progress. */
export class Effort {
  expanded = 0;
  /** How far `expanded` may go before the work pauses. */
  stopAt = Infinity;
  /** The latest search. */
  frontier: Frontier | undefined;
  /** Whether its searches are shown as they go. */
  readonly isTraced: boolean;
  readonly #pool: LabelPool;

  constructor(pool: LabelPool, isTraced = false) {
    this.isTraced = isTraced;
    this.#pool = pool;
  }

  begin(roadmap: Roadmap, start: Anchor, tactics: Tactics): Frontier {
    this.release();
    return (this.frontier = new Frontier(roadmap, this.#pool.take(), start, tactics));
  }

  /** Gives the label that has come to an end, or EXHAUSTED. */
  *run(frontier: Frontier): Work<number> {
    for (;;) {
      const before = frontier.expanded;
      const label = frontier.advance(this.stopAt - this.expanded);
      this.expanded += frontier.expanded - before;
      if (label !== PAUSED) return label;
      yield;
    }
  }

  /**
   * As `run`, for a search that stands in for a wider one. It counts only if it ends soon and has met no tie, since
   * the wider one would then have taken the very same steps. So no answer depends on how the work is sliced.
   */
  attempt(frontier: Frontier): number {
    const label = frontier.advance(Math.min(this.stopAt - this.expanded, BRIEF));
    if (label === PAUSED || label === EXHAUSTED || frontier.hasTied) return EXHAUSTED;
    this.expanded += frontier.expanded;
    return label;
  }

  release(): void {
    if (!this.frontier) return;
    this.frontier.forgetFinishes();
    this.#pool.give(this.frontier.labels);
    this.#pool.keepsake = this.frontier;
    this.frontier = undefined;
  }
}
