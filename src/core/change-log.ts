/** A rectangle with all four sides included. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const ENTRY_LENGTH = 5;

/** Where a space's latest edits fell, so that whatever is derived from it can catch up locally. */
export class ChangeLog {
  revision = 0;
  readonly #capacity: number;
  readonly #entries: number[] = [];
  #written = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** Starts a new revision. The rectangles that it touches follow through `touch`. */
  beginEdit(): void {
    this.revision++;
  }

  touch({ left, top, right, bottom }: Bounds): void {
    const entries = this.#entries;
    const at = (this.#written++ % this.#capacity) * ENTRY_LENGTH;
    entries[at] = this.revision;
    entries[at + 1] = left;
    entries[at + 2] = top;
    entries[at + 3] = right;
    entries[at + 4] = bottom;
  }

  /** The rectangles edited after a revision, or undefined if the log no longer reaches that far back. */
  since(revision: number): Bounds[] | undefined {
    const entries = this.#entries;
    const changes: Bounds[] = [];
    for (let entry = this.#written - 1; entry >= 0; entry--) {
      if (changes.length === this.#capacity) return undefined;
      const at = (entry % this.#capacity) * ENTRY_LENGTH;
      if (entries[at] <= revision) break;
      changes.push({
        left: entries[at + 1],
        top: entries[at + 2],
        right: entries[at + 3],
        bottom: entries[at + 4],
      });
    }
    return changes;
  }
}
