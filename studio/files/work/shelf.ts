import { createStore, delMany, getMany, promisifyRequest } from 'idb-keyval';
import type { Snapshot } from '../snapshot.js';

const VERSION = 1;
const MOST_UNEDITED = 4;

/** The file that `polku studio FILE` served a project from, as it was then. */
export interface Source {
  key: string;
  fingerprint: string;
}

/** What is known of an autosave without reading it. */
export interface Card {
  version: number;
  id: string;
  name: string;
  savedAt: number;
  /** How many edits it holds. With none, it is only as it was opened or generated. */
  edits: number;
  source?: Source;
}

/** A project is kept in pieces, so that moving a waypoint does not copy the level. */
export const PIECES = ['world', 'art', 'settings'] as const;
export type Piece = (typeof PIECES)[number];

/** Each key is `[piece, id]` or `['card', id]`. */
const store = createStore('polku-studio', 'autosaves');

/** Writes all or nothing, and is under way before the next task, which a closing page does not get. */
export function putWork(
  card: Omit<Card, 'version'>,
  snapshot: Snapshot,
  pieces: Iterable<Piece>,
): Promise<void> {
  const { level, terrain, art, ...settings } = snapshot;
  const values = { world: { level, terrain }, art: { art }, settings };
  return store('readwrite', (entries) => {
    const { transaction } = entries;
    try {
      for (const piece of pieces) entries.put(values[piece], [piece, card.id]);
      entries.put({ ...card, version: VERSION }, ['card', card.id]);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    transaction.commit();
    return promisifyRequest(transaction);
  });
}

/** What it holds is still to be checked. */
export async function getWork({ id, version }: Card): Promise<Snapshot> {
  if (version > VERSION) throw new Error('It was saved by a newer Polku.');
  const pieces = await getMany<object | undefined>(
    PIECES.map((piece) => [piece, id]),
    store,
  );
  if (version !== VERSION || pieces.includes(undefined)) throw new Error('Part of it is missing.');
  return Object.assign({}, ...pieces) as Snapshot;
}

/** The latest first. */
export async function listCards(): Promise<Card[]> {
  const cards = (await storedCards()).map(([id, value]): Card => {
    const { version, name, savedAt, edits, source } = { ...(value as Partial<Record<keyof Card, unknown>>) };
    return {
      id,
      version: Number(version),
      name: typeof name === 'string' ? name : 'Unnamed',
      savedAt: Number(savedAt) || 0,
      edits: Number(edits) || 0,
      source: source as Card['source'],
    };
  });
  return cards.sort((one, other) => other.savedAt - one.savedAt);
}

/** Those that may go unasked: the older of the projects that were only opened. Edited work is never among them. */
export function surplusOf(cards: readonly Card[]): Card[] {
  return cards.filter(({ version, edits }) => version === VERSION && edits === 0).slice(MOST_UNEDITED);
}

export function removeWork(cards: readonly Card[]): Promise<void> {
  return delMany(
    cards.flatMap(({ id }) => ['card', ...PIECES].map((what) => [what, id])),
    store,
  );
}

function storedCards(): Promise<[string, unknown][]> {
  const range = IDBKeyRange.bound(['card'], ['card', []]);
  return store('readonly', async (entries) => {
    const [keys, values] = await Promise.all([
      promisifyRequest(entries.getAllKeys(range)),
      promisifyRequest<unknown[]>(entries.getAll(range)),
    ]);
    return keys.map((key, index): [string, unknown] => [(key as string[])[1], values[index]]);
  });
}
