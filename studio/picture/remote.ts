import { wrap, type Remote } from 'comlink';

/** A worker whose calls fail, rather than hang, if it breaks or is closed. */
export class Connection<Api> {
  readonly #worker: Worker;
  readonly #remote: Remote<Api>;
  readonly #rejections = new Set<(error: Error) => void>();
  #failure?: Error;

  constructor(worker: Worker) {
    this.#worker = worker;
    this.#remote = wrap<Api>(worker);
    worker.addEventListener('error', ({ message }) =>
      this.close(message || 'A part of the studio could not be loaded. Reload the page.'),
    );
  }

  get isOpen(): boolean {
    return !this.#failure;
  }

  call<Result>(ask: (remote: Remote<Api>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      this.#rejections.add(reject);
      void ask(this.#remote)
        .then(resolve, reject)
        .finally(() => this.#rejections.delete(reject));
    });
  }

  close(reason = 'The work was cancelled.'): void {
    this.#failure ??= new Error(reason);
    this.#worker.terminate();
    for (const reject of this.#rejections) reject(this.#failure);
  }
}
