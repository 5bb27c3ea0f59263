/** A rectangle with all four sides included. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Where a space's latest edits fell, so that whatever is derived from it can catch up locally. */
export class ChangeLog {
  revision = 0;
  readonly #capacity: number;
  readonly #edits: (readonly Bounds[])[] = [];

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** Starts a new revision, which touched these rectangles. */
  record(touched: readonly Bounds[]): void {
    this.#edits[this.revision++ % this.#capacity] = touched;
  }

  /** The rectangles edited after a revision, or undefined if the log no longer reaches that far back. */
  since(revision: number): Bounds[] | undefined {
    if (this.revision - revision > this.#capacity) return undefined;
    const changes: Bounds[] = [];
    while (revision < this.revision) changes.push(...this.#edits[revision++ % this.#capacity]);
    return changes;
  }
}
