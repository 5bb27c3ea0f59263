import { signal } from '@preact/signals';

interface Service<Request, Value> {
  /** Gives undefined if it was abandoned. */
  run: (request: Request) => Promise<Value | undefined>;
  abandon: () => unknown;
  onError: (error: unknown) => void;
}

/** Runs one request at a time. Of those that come meanwhile, only the latest is kept. */
export class Latest<Request, Value> {
  /** The last to finish, which may not be the last that was asked for. */
  readonly result = signal<{ request: Request; value: Value }>();
  readonly #service: Service<Request, Value>;
  #wanted: Request | undefined;
  #isRunning = false;

  constructor(service: Service<Request, Value>) {
    this.#service = service;
  }

  /** With no request, it only gives up the one under way. */
  ask(request: Request | undefined): void {
    if (request === this.#wanted) return;
    this.#wanted = request;
    if (this.#isRunning) this.#service.abandon();
    else this.#run().catch(this.#service.onError);
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    try {
      for (let request; (request = this.#wanted) && request !== this.result.peek()?.request;) {
        const value = await this.#service.run(request);
        if (value !== undefined) this.result.value = { request, value };
      }
    } finally {
      this.#isRunning = false;
    }
  }
}
