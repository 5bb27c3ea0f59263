import type { Random } from '../../core/random.js';
import type { Board } from './board.js';
import type { Joiner } from './joiner.js';
import type { Recorder } from './recorder.js';
import type { Wave } from './wave.js';

export type Failure = 'impossible' | 'gave up';

const FIRST_PATIENCE = 8;
/** Trouble is counted in blocks of this many slots a side. */
const BLOCK = 8;
const STRANDED_PER_REACH = 64;
const LONGEST_TRAIL = 1 << 23;

/**
 * Decides every slot, by backtracking. On a large map the choice at fault may lie thousands of choices back, so
 * when undoing the latest ones does not help, it reopens a square round the trouble instead, larger each time.
 * A square that covers the map is a fresh start with twice the patience, so in the end nothing is left untried.
 */
export class Search {
  readonly #board: Board;
  readonly #wave: Wave;
  readonly #joiner: Joiner | undefined;
  /** The sets before any choice. */
  readonly #start: Int32Array;
  /** For each choice that can be undone: the wave's mark, the slot and the pattern. */
  readonly #choices: number[] = [];
  /** For each block, how far the last square that was reopened for it reached. */
  readonly #reaches: Int32Array;
  /** Whether some choices can no longer be undone, so that running out of them proves nothing. */
  #isCommitted = false;
  #patience = FIRST_PATIENCE;
  #deepest = 0;
  /** Since the search was last at its deepest. */
  #failures = 0;

  /** The wave must have been propagated. */
  constructor(board: Board, wave: Wave, joiner?: Joiner) {
    this.#board = board;
    this.#wave = wave;
    this.#joiner = joiner;
    this.#start = wave.sets.slice();
    this.#reaches = new Int32Array(Math.ceil(board.columns / BLOCK) * Math.ceil(board.rows / BLOCK));
    wave.mark = 0;
  }

  /** Returns nothing if it succeeds. */
  run(random: Random, mostWork: number, recorder?: Recorder): Failure | undefined {
    const wave = this.#wave;
    const choices = this.#choices;
    let isSound = true;
    while (wave.work <= mostWork) {
      if (isSound) {
        const slot = wave.agenda.first();
        if (slot < 0 && (this.#joiner?.survey() ?? true)) return undefined;
        if (slot >= 0) recorder?.look();
        isSound = slot >= 0 && this.#choose(slot, wave.draw(slot, random));
      } else if (choices.length > 0 && ++this.#failures <= this.#patience) {
        const [mark, slot, pattern] = choices.splice(-3);
        wave.undo(mark);
        isSound = wave.decide(slot, pattern, false) && this.#propagate();
      } else if (choices.length > 0 || this.#isCommitted) {
        wave.undo(choices.at(-3) ?? 0);
        this.#reopenAround(wave.conflict);
        isSound = true;
      } else return 'impossible';
    }
    return 'gave up';
  }

  #choose(slot: number, pattern: number): boolean {
    if (this.#wave.mark > LONGEST_TRAIL) this.#commit();
    const depth = this.#choices.push(this.#wave.mark, slot, pattern);
    if (depth > this.#deepest) {
      this.#deepest = depth;
      this.#failures = 0;
    }
    return this.#wave.decide(slot, pattern, true) && this.#propagate();
  }

  #propagate(): boolean {
    return (this.#joiner ?? this.#wave).propagate();
  }

  #commit(): void {
    this.#wave.mark = this.#choices.length = this.#deepest = this.#failures = 0;
    this.#isCommitted = true;
  }

  #reopenAround(slot: number): void {
    const { columns, rows, wrapsX, wrapsY } = this.#board;
    const [x, y] = [slot % columns, Math.floor(slot / columns)];
    const block = Math.floor(y / BLOCK) * Math.ceil(columns / BLOCK) + Math.floor(x / BLOCK);
    const stranded = this.#joiner?.stranded.slice() ?? [];
    this.#commit();
    for (;;) {
      const reach = (this.#reaches[block] += 2 + (this.#reaches[block] >> 2));
      // What is left of a piece that is cut off would only be cut off again.
      const slots = stranded.length <= STRANDED_PER_REACH * reach ? [slot, ...stranded] : [slot];
      const xs = slots.map((each) => each % columns);
      const ys = slots.map((each) => Math.floor(each / columns));
      const across = linesNear(xs, reach, columns, wrapsX);
      const down = linesNear(ys, reach, rows, wrapsY);
      for (const row of down)
        for (const column of across) this.#wave.reopen(row * columns + column, this.#start);
      const isSound = this.#propagate();
      const isWholeMap = across.length === columns && down.length === rows;
      if (isWholeMap || isSound) {
        this.#commit();
        if (isWholeMap) this.#startAfresh();
        return;
      }
      this.#wave.undo(0);
    }
  }

  #startAfresh(): void {
    this.#isCommitted = false;
    this.#patience *= 2;
    this.#reaches.fill(0);
  }
}

/** The rows or columns from `reach` before the first of some to `reach` after the last. */
function linesNear(lines: readonly number[], reach: number, count: number, wraps: boolean): number[] {
  const least = lines.reduce((one, other) => Math.min(one, other)) - reach;
  const most = lines.reduce((one, other) => Math.max(one, other)) + reach;
  const first = wraps ? (least % count) + count : Math.max(least, 0);
  const length = wraps ? Math.min(most - least + 1, count) : Math.min(most + 1, count) - first;
  return Array.from({ length }, (_, index) => (first + index) % count);
}
