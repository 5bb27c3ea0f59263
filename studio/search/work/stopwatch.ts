import type { Work } from './slices.js';

/** A browser's clock may tick only once a millisecond, so calls are timed in batches that take at least this long. */
const BATCH_MS = 15;
const WARM_UP_MS = 60;
const MOST_ROUNDS = 9;
/** No round begins after this. */
const PATIENCE_MS = 2000;

/** The milliseconds that each task takes, in its quickest batch: other work on the machine can only add to a time. */
export function* timeEach(tasks: readonly (() => unknown)[], now = () => performance.now()): Work<number[]> {
  for (const task of tasks) {
    timeBatch(task, WARM_UP_MS, now);
    yield;
  }
  const times = tasks.map(() => Infinity);
  for (let round = 0, began = now(); round < MOST_ROUNDS && now() - began < PATIENCE_MS; round++) {
    for (const [index, task] of tasks.entries()) {
      times[index] = Math.min(times[index], timeBatch(task, BATCH_MS, now));
      yield;
    }
  }
  return times;
}

/** The mean time of a call. The clock is read ever more seldom, so that reading it counts for nothing. */
function timeBatch(task: () => unknown, leastMs: number, now: () => number): number {
  const began = now();
  for (let calls = 0; ;) {
    for (const stopAt = calls + 1 + (calls >> 2); calls < stopAt; calls++) task();
    const took = now() - began;
    if (took >= leastMs) return took / calls;
  }
}
