/** A page that is being reloaded takes a moment to let go. */
const PATIENCE_MS = 700;
const PREFIX = 'polku-autosave ';

const held = new Set<string>();

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

/** Makes an autosave this page's own until it closes, unless another browser tab has it. */
export function claim(id: string): Promise<boolean> {
  // Plain HTTP from another machine has no locks, so each page there works on a copy.
  if (held.has(id) || !isSecureContext) return Promise.resolve(held.has(id));
  return new Promise((resolve) => {
    const hold = (): Promise<never> => {
      held.add(id);
      resolve(true);
      return new Promise(() => undefined);
    };
    navigator.locks
      .request(PREFIX + id, { signal: AbortSignal.timeout(PATIENCE_MS) }, hold)
      .catch(() => resolve(false));
  });
}

export async function claimedElsewhere(): Promise<string[]> {
  const locks = isSecureContext ? (await navigator.locks.query()).held : undefined;
  return (locks ?? []).map(({ name = '' }) => name.replace(PREFIX, '')).filter((id) => !held.has(id));
}
