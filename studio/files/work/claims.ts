/** A page that is being reloaded takes a moment to let go. */
const PATIENCE_MS = 500;
const PREFIX = 'polku-autosave ';

const FOREVER = new Promise<never>(() => undefined);
const held = new Set<string>();

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

/** Makes an autosave this page's own until it closes, unless another browser tab has it. */
export async function claim(id: string): Promise<boolean> {
  // Plain HTTP from another machine has no locks, so each page there works on a copy.
  if (!isSecureContext) return false;
  if (await take(id)) return true;
  await new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return take(id);
}

function take(id: string): Promise<boolean> {
  return new Promise((resolve) => {
    const hold = (lock: Lock | null): Promise<never> | undefined => {
      if (lock) held.add(id);
      resolve(held.has(id));
      return lock ? FOREVER : undefined;
    };
    navigator.locks.request(PREFIX + id, { ifAvailable: true }, hold).catch(() => resolve(false));
  });
}

export async function claimedElsewhere(): Promise<string[]> {
  const locks = isSecureContext ? (await navigator.locks.query()).held : undefined;
  return (locks ?? []).map(({ name = '' }) => name.replace(PREFIX, '')).filter((id) => !held.has(id));
}
