/** Work that yields wherever it can be paused or given up. */
export type Work<Result> = Generator<undefined, Result, undefined>;

const SLICE_MS = 25;

let era = 0;

/** Says that nobody is waiting for the work that is under way. */
export function abandon(): void {
  era++;
}

/** Gives undefined if it was abandoned. Work that ends within `graceMs` is finished all the same. */
export async function inSlices<Result>(work: Work<Result>, graceMs: number): Promise<Result | undefined> {
  const [ownEra, began] = [era, performance.now()];
  while (ownEra === era || performance.now() - began < graceMs) {
    for (const pauseAt = performance.now() + SLICE_MS; performance.now() < pauseAt;) {
      const { done, value } = work.next();
      if (done) return value;
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
  return undefined;
}
