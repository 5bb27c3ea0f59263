import type * as WorkerThreads from 'node:worker_threads';

/** Node's modules are looked up and not imported, so a bundler for the browser finds nothing to resolve. */
interface Runtime {
  readonly process?: Partial<Pick<NodeJS.Process, 'getBuiltinModule'>>;
  readonly navigator?: { readonly hardwareConcurrency?: number };
}

export function nodeThreads(): typeof WorkerThreads | undefined {
  return (globalThis as Runtime).process?.getBuiltinModule?.('node:worker_threads');
}

export function coreCount(): number {
  const { navigator, process } = globalThis as Runtime;
  return navigator?.hardwareConcurrency ?? process?.getBuiltinModule?.('node:os').availableParallelism() ?? 2;
}
