import { checkFields, ensure, readSaved } from './binary/checks.js';
import { checkList } from './checks.js';
import { checkWholeBetween } from './settings.js';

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
  readonly capacity: number;
  readonly edits: (readonly Bounds[])[] = [];
  /** The earliest revision that `since` can answer for, and the room that the edits after it take. */
  oldest = 0;
  load = 0;

  /** It holds this many small edits, or fewer large ones, and always the latest. */
  constructor(capacity: number) {
    this.capacity = capacity;
  }

  /** Starts a new revision, which touched these rectangles. */
  record(touched: readonly Bounds[]): void {
    this.load += loadOf(touched);
    while (this.load > this.capacity && this.oldest < this.revision) {
      const slot = this.oldest++ % this.capacity;
      this.load -= loadOf(this.edits[slot]);
      this.edits[slot] = NOTHING;
    }
    this.edits[this.revision++ % this.capacity] = touched;
  }

  /** The rectangles edited after a revision, or undefined if the log no longer reaches that far back. */
  since(revision: number): Bounds[] | undefined {
    if (revision < this.oldest) return undefined;
    const changes: Bounds[] = [];
    while (revision < this.revision) changes.push(...this.edits[revision++ % this.capacity]);
    return changes;
  }
}

/** A small obstacle's move, of up to four rectangles, counts as one. */
function loadOf(touched: readonly Bounds[]): number {
  return Math.ceil(touched.length / 4) || 1;
}

/** Far more than any edit touches. */
const MOST_RECTANGLES = 1 << 15;

interface SavedLog {
  readonly oldest: number;
  /** For each revision after the oldest: the left, top, right and bottom of each rectangle in turn. */
  readonly edits: readonly (readonly number[])[];
}

/** All that a log remembers, as data that `packValue` takes. */
export function saveLog({ oldest, revision, edits, capacity }: ChangeLog): unknown {
  return {
    oldest,
    edits: Array.from({ length: revision - oldest }, (_, age) =>
      edits[(oldest + age) % capacity].flatMap(({ left, top, right, bottom }) => [left, top, right, bottom]),
    ),
  } satisfies SavedLog;
}

/** Gives the log of a space that has just been read, and not yet used, the revision and memory of the original's. */
export function loadLog(log: ChangeLog, saved: unknown, isInCells = false): void {
  readSaved('log of edits', () => {
    checkFields('log', saved, ['oldest', 'edits']);
    const { oldest, edits } = saved as SavedLog;
    checkList('edits', edits);
    checkWholeBetween('oldest', oldest, 0, Number.MAX_SAFE_INTEGER - edits.length);
    const copy = new ChangeLog(log.capacity);
    copy.revision = copy.oldest = oldest;
    for (const sides of edits) {
      copy.record(rectanglesOf(sides, isInCells));
      ensure('edits', edits, copy.oldest === oldest, 'few enough to fit in the log');
    }
    Object.assign(log, copy);
  });
}

function rectanglesOf(sides: readonly number[], isInCells: boolean): Bounds[] {
  checkList('edit', sides);
  checkWholeBetween('the count of rectangles', sides.length / 4, 0, MOST_RECTANGLES);
  ensure('edit', sides, sides.every(Number.isFinite), 'a list of finite numbers');
  ensure('edit', sides, !isInCells || sides.every(Number.isSafeInteger), 'a list of whole numbers');
  return Array.from({ length: sides.length / 4 }, (_, index) => {
    const [left, top, right, bottom] = sides.slice(4 * index, 4 * index + 4);
    return { left, top, right, bottom };
  });
}
