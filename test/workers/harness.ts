import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as threads from 'node:worker_threads';
import { WorkerPool } from 'polku/workers';
import { afterEach, beforeAll, beforeEach, onTestFinished, vi } from 'vitest';
import { buildWorkers } from './build.js';

/** Has the pool of the sources start real threads on a built script, and lets a test watch and break them. */
export function useThreads() {
  let script: string;
  const lab = {
    started: [] as threads.Worker[],
    /** All that was sent to any worker. */
    orders: [],
    /** Code that a thread runs before the script, given how many have been started before it. */
    prelude: undefined as ((index: number) => string) | undefined,
  };

  class WatchedWorker extends threads.Worker {
    constructor() {
      super(`${lab.prelude?.(lab.started.length) ?? ''}; import(${JSON.stringify(script)})`, { eval: true });
      lab.started.push(this);
    }

    override postMessage(order) {
      super.postMessage(order);
      lab.orders.push(order);
    }
  }

  beforeAll(async () => {
    const { folder, remove } = await buildWorkers();
    script = pathToFileURL(join(folder, 'worker.js')).href;
    return remove;
  });
  beforeEach(() => {
    Object.assign(lab, { started: [], orders: [], prelude: undefined });
    const lookUp = process.getBuiltinModule;
    vi.spyOn(process, 'getBuiltinModule').mockImplementation((name) =>
      name === 'node:worker_threads' ? { ...threads, Worker: WatchedWorker } : lookUp(name),
    );
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
  return lab;
}

/** A prelude that runs a statement in place of answering, for any request with this `maxCost`. */
export function failingOn(maxCost: number, statement: string): string {
  return `
    const port = require('node:worker_threads').parentPort;
    const listen = port.addEventListener.bind(port);
    port.addEventListener = (type, listener) => listen(type, (event) => {
      const { trip } = event.data.task;
      if (trip.options.maxCost === ${maxCost}) Object.defineProperty(trip, 'from', { get() { ${statement}; } });
      listener(event);
    })`;
}

/** A pool that is closed when the test ends. */
export function poolOf(space, size = 1) {
  const pool = new WorkerPool(space, { size });
  onTestFinished(() => pool.close());
  return pool;
}

/** The reason that a promise rejects with, or else undefined. */
export function reasonOf(promise: Promise<unknown>) {
  return promise.then(
    () => undefined,
    (reason) => reason,
  );
}
