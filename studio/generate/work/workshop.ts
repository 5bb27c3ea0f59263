import { wrap, type Remote } from 'comlink';

export class Stopped extends Error {}

/** A worker that starts when it is needed, and whose calls can be given up by ending it. */
export class Workshop<Calls> {
  readonly #start: () => Worker;
  readonly #waiting = new Set<(reason: Error) => void>();
  #running?: { worker: Worker; remote: Remote<Calls> };

  constructor(start: () => Worker) {
    this.#start = start;
  }

  call<Result>(job: (remote: Remote<Calls>) => Promise<Result>): Promise<Result> {
    if (!this.#running) {
      const worker = this.#start();
      worker.addEventListener('error', () =>
        this.stop(new Error('The background worker failed. Reload the page.')),
      );
      this.#running = { worker, remote: wrap<Calls>(worker) };
    }
    const { remote } = this.#running;
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      job(remote)
        .finally(() => this.#waiting.delete(reject))
        .then(resolve, reject);
    });
  }

  /** Calls that are under way are rejected with the reason. */
  stop(reason: Error = new Stopped()): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    for (const reject of this.#waiting) reject(reason);
    this.#waiting.clear();
  }
}
