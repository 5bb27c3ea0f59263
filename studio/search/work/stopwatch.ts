import type { Work } from './slices.js';

/** A browser's clock may tick only once a millisecond, so calls are timed in batches that take this long. */
const BATCH_MS = 15;
const WARM_UP_MS = 60;
const MOST_ROUNDS = 7;
/** No round begins after this. */
const PATIENCE_MS = 2000;

/** The milliseconds that each task takes: the median of several batches. They take turns, and so share any noise. */
export function* timeEach(tasks: readonly (() => unknown)[], now = () => performance.now()): Work<number[]> {
  const batchSizes: number[] = [];
  for (const task of tasks) {
    let [calls, spent] = [1, 0];
    while (spent < WARM_UP_MS) {
      const took = timeBatch(task, calls, now);
      spent += took;
      if (took < BATCH_MS) calls *= 2;
      yield;
    }
    batchSizes.push(calls);
  }
  const samples = tasks.map((): number[] => []);
  for (let round = 0, began = now(); round < MOST_ROUNDS && now() - began < PATIENCE_MS; round++) {
    for (const [index, task] of tasks.entries()) {
      samples[index].push(timeBatch(task, batchSizes[index], now) / batchSizes[index]);
      yield;
    }
  }
  return samples.map((times) => times.sort((one, other) => one - other)[(times.length - 1) >> 1]);
}

function timeBatch(task: () => unknown, calls: number, now: () => number): number {
  const began = now();
  for (let call = 0; call < calls; call++) task();
  return now() - began;
}
