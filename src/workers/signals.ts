import { invalidArgument } from '../core/errors.js';

interface Watch {
  readonly actions: Set<() => void>;
  readonly listener: () => void;
}

/** Goes by its members, since a signal from another frame is no instance of this one's class. */
export function checkSignal(signal: AbortSignal): void {
  const candidate = signal as Partial<AbortSignal> | null;
  if (typeof candidate?.aborted !== 'boolean' || typeof candidate.addEventListener !== 'function') {
    throw invalidArgument('signal', signal, 'an AbortSignal');
  }
}

/** Lets any number of requests share one listener on a signal. Node warns of a leak at the eleventh. */
export class SignalWatcher {
  readonly #watches = new Map<AbortSignal, Watch>();

  /** Returns the function that ends the watch. */
  watch(signal: AbortSignal, action: () => void): () => void {
    const { actions, listener } = this.#watches.get(signal) ?? this.#listen(signal);
    actions.add(action);
    return () => {
      if (!actions.delete(action) || actions.size > 0) return;
      signal.removeEventListener('abort', listener);
      this.#watches.delete(signal);
    };
  }

  #listen(signal: AbortSignal): Watch {
    const actions = new Set<() => void>();
    const watch = { actions, listener: () => actions.forEach((action) => action()) };
    signal.addEventListener('abort', watch.listener);
    this.#watches.set(signal, watch);
    return watch;
  }
}
