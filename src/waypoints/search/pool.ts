import { Frontier } from './frontier.js';

/** A burst of searches must not hold its memory for ever. */
const MOST_IDLE = 4;

/**
 * Keeps frontiers from one query to the next. Keeping only their arrays is not enough: V8 discards the compiled
 * search loop at any full collection that finds no frontier alive.
 */
export class FrontierPool {
  readonly #idle: Frontier[] = [];

  take(room: number): Frontier {
    const frontier = this.#idle.pop();
    return frontier?.labels.room === room ? frontier : new Frontier(room);
  }

  give(frontier: Frontier): void {
    frontier.retire();
    if (this.#idle.length < MOST_IDLE) this.#idle.push(frontier);
  }
}
