/** A rectangle with all four sides included. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const NOTHING: readonly Bounds[] = [];

/** Where a space's latest edits fell, so that whatever is derived from it can catch up locally. */
export class ChangeLog {
  revision = 0;
  readonly #capacity: number;
  readonly #edits: (readonly Bounds[])[] = [];
  /** The earliest revision that `since` can answer for, and the room that the edits after it take. */
  #oldest = 0;
  #load = 0;

  /** It holds this many small edits, or fewer large ones, and always the latest. */
  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** Starts a new revision, which touched these rectangles. */
  record(touched: readonly Bounds[]): void {
    this.#load += loadOf(touched);
    while (this.#load > this.#capacity && this.#oldest < this.revision) {
      const slot = this.#oldest++ % this.#capacity;
      this.#load -= loadOf(this.#edits[slot]);
      this.#edits[slot] = NOTHING;
    }
    this.#edits[this.revision++ % this.#capacity] = touched;
  }

  /** The rectangles edited after a revision, or undefined if the log no longer reaches that far back. */
  since(revision: number): Bounds[] | undefined {
    if (revision < this.#oldest) return undefined;
    const changes: Bounds[] = [];
    while (revision < this.revision) changes.push(...this.#edits[revision++ % this.#capacity]);
    return changes;
  }
}

/** A small obstacle's move, of up to four rectangles, counts as one. */
function loadOf(touched: readonly Bounds[]): number {
  return Math.ceil(touched.length / 4) || 1;
}
