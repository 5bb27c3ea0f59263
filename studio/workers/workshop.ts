import { wrap, type Remote } from 'comlink';

/** Why a call that was given up has no answer. */
export class Stopped extends Error {}

const BROKEN = 'A part of the studio could not be loaded. Check that its server is running.';

/** A worker that starts when it is needed, and whose calls can be given up by ending it. */
export class Workshop<Calls> {
  readonly #start: () => Worker;
  readonly #waiting = new Set<(reason: Error) => void>();
  #running?: { worker: Worker; remote: Remote<Calls> };

  constructor(start: () => Worker) {
    this.#start = start;
  }

  /** `isNew` tells that the worker has none of what earlier calls gave it. */
  call<Result>(job: (remote: Remote<Calls>, isNew: boolean) => Promise<Result>): Promise<Result> {
    const isNew = !this.#running;
    if (!this.#running) {
      const worker = this.#start();
      worker.addEventListener('error', () => this.stop(new Error(BROKEN)));
      this.#running = { worker, remote: wrap<Calls>(worker) };
    }
    const { remote } = this.#running;
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      job(remote, isNew)
        .finally(() => this.#waiting.delete(reject))
        .then(resolve, reject);
    });
  }

  /** Calls that are under way are rejected with the reason. */
  stop(reason: Error = new Stopped('The work was stopped.')): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    for (const reject of this.#waiting) reject(reason);
    this.#waiting.clear();
  }
}
