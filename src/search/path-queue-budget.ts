import { checkCount, checkFinite, checkPositive } from '../core/checks.js';
import { invalidArgument } from '../core/errors.js';
import { clamp } from '../core/maths.js';
import type { PathQueueOptions } from './path-queue.js';

const DEFAULT_EXPANSIONS = 2000;

/** In expansions: how much is done between two readings of the clock. */
const SHORTEST_SLICE = 8;
const LONGEST_SLICE = 256;
/** Slices grow or shrink until they take about this share of a step's time. */
const SLICE_SHARE = 1 / 32;
/** A slow slice is forgotten by this factor each step, so one pause for garbage does not throttle the queue. */
const FADING = 0.95;

/** What one step of a queue may still spend, in expansions, in time, or in both. */
export class Budget {
  /** In expansions, since the step began. */
  spent = 0;
  readonly #expansions: number;
  readonly #milliseconds: number;
  readonly #clock: (() => number) | undefined;
  #startedAt = 0;
  #elapsed = 0;
  #slowestSlice = 0;
  #slice: number;

  constructor({ expansions, milliseconds, clock }: PathQueueOptions) {
    if (expansions !== undefined) checkCount('expansions', expansions);
    if (milliseconds !== undefined || clock !== undefined) {
      checkPositive('milliseconds', milliseconds as number);
      if (typeof clock !== 'function') {
        throw invalidArgument(
          'clock',
          clock,
          'a function that gives milliseconds, such as () => performance.now()',
        );
      }
    }
    this.#expansions = expansions ?? (clock ? Infinity : DEFAULT_EXPANSIONS);
    this.#milliseconds = milliseconds ?? Infinity;
    this.#clock = clock;
    this.#slice = clock ? SHORTEST_SLICE : Infinity;
  }

  /** Whether another slice fits. The first always does, or nothing would ever end. */
  get hasRoom(): boolean {
    if (this.spent >= this.#expansions) return false;
    if (!this.#clock || this.spent === 0) return true;
    // A slice cannot be cut short, so time is kept in hand for one as slow as any of late.
    const limit = this.#milliseconds;
    return this.#elapsed + clamp(this.#slowestSlice, limit / 8, limit / 2) <= limit;
  }

  renew(): void {
    this.#startedAt = this.#now();
    this.spent = this.#elapsed = 0;
    this.#slowestSlice *= FADING;
  }

  /** Call when the pace is not known, as for another search: one's expansions may be far slower than another's. */
  shortenSlices(): void {
    if (this.#clock) this.#slice = SHORTEST_SLICE;
  }

  /** The expansions for the next slice, if it is to stay within a share of the budget. 0 once that is spent. */
  sliceWithin(share: number): number {
    if (this.spent > 0 && this.#elapsed >= share * this.#milliseconds) return 0;
    return clamp(Math.ceil(share * this.#expansions) - this.spent, 0, this.#slice);
  }

  /** Call after each slice, and after any callback that it led to. */
  charge(expansions: number): void {
    this.spent += expansions;
    if (!this.#clock) return;
    const taken = this.#now() - this.#startedAt - this.#elapsed;
    const aim = SLICE_SHARE * this.#milliseconds;
    this.#elapsed += taken;
    this.#slowestSlice = Math.min(Math.max(this.#slowestSlice, taken), this.#milliseconds);
    if (taken > 2 * aim) this.#slice = Math.max(this.#slice / 2, SHORTEST_SLICE);
    else if (taken < aim && expansions >= this.#slice) this.#slice = Math.min(this.#slice * 2, LONGEST_SLICE);
  }

  #now(): number {
    const clock = this.#clock;
    const now = clock ? clock() : 0;
    checkFinite("The clock's reading", now);
    return now;
  }
}
