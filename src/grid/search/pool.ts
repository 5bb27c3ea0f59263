import type { Cells } from '../map/cells.js';
import { Frontier } from './frontier.js';

export interface FrontierSource {
  take(): Frontier;
  give(frontier: Frontier): void;
}

const MOST_IDLE = 4;
/** One flood of a huge map must not hold its memory for ever: idle memory stays under the larger of these. */
const IDLE_BYTES = 128e6;
const IDLE_BYTES_PER_NODE = 16;

/** Keeps search memory from one query to the next. */
export class FrontierPool implements FrontierSource {
  readonly #cells: Cells;
  readonly #idle: (Frontier | undefined)[] = [];
  #idleCount = 0;

  constructor(cells: Cells) {
    this.#cells = cells;
  }

  take(): Frontier {
    if (this.#idleCount === 0) return new Frontier(this.#cells);
    // An array that is popped empty gives up its storage, and the next push would allocate it again.
    const frontier = this.#idle[--this.#idleCount] as Frontier;
    this.#idle[this.#idleCount] = undefined;
    return frontier;
  }

  give(frontier: Frontier): void {
    let { bytes } = frontier.memory;
    for (const idle of this.#idle) bytes += idle?.memory.bytes ?? 0;
    const { width, height } = frontier.lattice;
    const fits = bytes <= Math.max(IDLE_BYTES, IDLE_BYTES_PER_NODE * width * height);
    if (fits && this.#idleCount < MOST_IDLE) this.#idle[this.#idleCount++] = frontier;
  }
}
