import { wrap, type Remote } from 'comlink';
import type { Jobs } from './worker.js';

interface Thread {
  worker: Worker;
  /** The worker stops listening once this is collected. */
  jobs: Remote<Jobs>;
}

/** Kept for the next job, so that work can still be saved after the server has stopped. */
let spare: Thread | undefined = startThread();

/** Runs a job in a worker that does nothing else meanwhile. Aborting ends it at once. */
export async function inWorker<Result>(
  job: (jobs: Remote<Jobs>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const thread = spare ?? startThread();
  spare = undefined;
  const failure = new AbortController();
  const stop = AbortSignal.any([failure.signal, ...(signal ? [signal] : [])]);
  thread.worker.onerror = () =>
    failure.abort(new Error('A part of the studio could not be loaded. Check that its server is running.'));
  const stopped = new Promise<never>((_, reject) => (stop.onabort = () => reject(stop.reason as Error)));
  try {
    return await Promise.race([job(thread.jobs), stopped]);
  } finally {
    if (!failure.signal.aborted) spare ??= stop.aborted ? startThread() : thread;
    if (spare !== thread) thread.worker.terminate();
  }
}

function startThread(): Thread {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', () => {
    if (spare?.worker === worker) spare = undefined;
  });
  return { worker, jobs: wrap<Jobs>(worker) };
}
