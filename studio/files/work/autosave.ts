import { effect, signal, untracked } from '@preact/signals';
import type { Project } from '../../project/project.js';
import { isDraft, project, revisions, type Part } from '../../project/store.js';
import { messageOf, notify } from '../../shell/notices.js';
import { isDragging } from '../../viewport/gestures.js';
import { snapshotOf } from '../snapshot.js';
import { writeBookmark } from './bookmark.js';
import { claim, claimedElsewhere, newId } from './claims.js';
import {
  listCards,
  PIECES,
  putWork,
  removeWork,
  surplusOf,
  type Card,
  type Piece,
  type Source,
} from './shelf.js';

const DELAY_MS = 300;
/** Storing a level copies it on this thread. One that takes longer than a frame waits for a real pause. */
const FRAME_MS = 16;
const LONG_DELAY_MS = 2000;
const FULL = 'Its storage is full. Deleting old work under Recent, beside Open, makes room.';
const PIECE_OF_PART: Record<Part, Piece> = {
  name: 'settings',
  rules: 'settings',
  graphs: 'settings',
  level: 'world',
  art: 'art',
};

/** How a project stands with its autosave. */
interface Work extends Pick<Card, 'id' | 'edits' | 'source'> {
  /** What the autosave lacks. */
  stale: Set<Piece>;
  /** Until its first edit, a project that another browser tab has too. */
  isCopy?: boolean;
  isSlow?: boolean;
}

export const saveState = signal<'saved' | 'saving' | 'failed'>('saved');

const workByProject = new WeakMap<Project, Work>();
const waiting = new Set<Project>();
const failed = new Set<Project>();
let writesUnderWay = 0;
let timer: number | undefined;
/** The project that the page began with, while it needs no saving. */
let resumed: Project | undefined;

/** Carries on with an autosave. Unless this page has claimed it, edits go to a copy. */
export function continueWork(opened: Project, { id, edits, source }: Card, isClaimed: boolean): void {
  const work = { edits, source, stale: new Set(isClaimed ? [] : PIECES), isCopy: !isClaimed };
  workByProject.set(opened, { ...work, id: isClaimed ? id : newId() });
}

export function setSource(opened: Project, { key, fingerprint }: Source): void {
  workOf(opened).source = { key, fingerprint };
  if (opened === project.peek()) saveSoon(opened);
}

export function markResumed(first: Project): void {
  resumed = first;
}

export function idOf(current: Project): string | undefined {
  return workByProject.get(current)?.id;
}

export function startAutosave(): void {
  let seen: { project?: Project; revisions: number[] } = { revisions: [] };
  const parts = Object.keys(PIECE_OF_PART) as Part[];
  effect(() => {
    const before = seen;
    seen = { project: project.value, revisions: parts.map((part) => revisions[part].value) };
    const current = seen.project;
    if (!current || isDraft.value) return;
    const changed = parts.filter((_, index) => seen.revisions[index] !== before.revisions[index]);
    untracked(() => noteChange(current, current === before.project ? changed : undefined));
  });
  document.addEventListener('visibilitychange', saveNow);
  addEventListener('pagehide', saveNow);
  addEventListener('beforeunload', (event) => {
    if (failed.size > 0) event.preventDefault();
    saveNow();
  });
}

/** Without parts, the project has just taken another's place. */
function noteChange(current: Project, parts?: readonly Part[]): void {
  const isFirst = current === resumed && !parts;
  resumed = undefined;
  if (isFirst) return;
  const work = workOf(current);
  for (const piece of parts?.map((part) => PIECE_OF_PART[part]) ?? PIECES) work.stale.add(piece);
  if (parts?.length) work.edits++;
  saveSoon(current);
}

function workOf(current: Project): Work {
  const work = workByProject.get(current) ?? { id: newId(), edits: 0, stale: new Set(PIECES) };
  workByProject.set(current, work);
  return work;
}

function saveSoon(current: Project): void {
  const work = workOf(current);
  if (work.isCopy && isSecureContext)
    notify(
      `${current.name} is open in another browser tab too, so this tab keeps a copy of its own.`,
      'warning',
    );
  work.isCopy = false;
  void claim(work.id);
  writeBookmark(work);
  waiting.add(current);
  showState();
  clearTimeout(timer);
  timer = window.setTimeout(onTimer, work.isSlow && work.stale.has('world') ? LONG_DELAY_MS : DELAY_MS);
}

/** A stroke under way would be slowed, and saved half done. */
function onTimer(): void {
  if (isDragging.peek()) timer = window.setTimeout(onTimer, DELAY_MS);
  else saveNow();
}

export function saveNow(): void {
  clearTimeout(timer);
  const due = new Set([...failed, ...waiting]);
  waiting.clear();
  for (const each of due) void save(each);
}

async function save(current: Project): Promise<void> {
  const work = workOf(current);
  const { id, edits, source, stale } = work;
  work.stale = new Set();
  writesUnderWay++;
  try {
    const start = performance.now();
    const written = putWork(
      { id, edits, source, name: current.name, savedAt: Date.now() },
      snapshotOf(current),
      stale,
    );
    // The copy is made as soon as the open database is handed over.
    queueMicrotask(() => (work.isSlow ||= performance.now() - start > FRAME_MS));
    await written;
    // A smaller write may succeed after a whole one has failed, but mends nothing.
    if (stale.size < PIECES.length) return;
    failed.delete(current);
    await removeSurplus();
  } catch (error) {
    work.stale = new Set(PIECES);
    if (!failed.has(current)) {
      const cause = (error as Error | null)?.name === 'QuotaExceededError' ? FULL : messageOf(error);
      notify(
        `This browser could not autosave ${current.name}. ${cause}\nUse Save to keep your work.`,
        'error',
      );
    }
    failed.add(current);
  } finally {
    writesUnderWay--;
    showState();
  }
}

function showState(): void {
  saveState.value = failed.size > 0 ? 'failed' : waiting.size + writesUnderWay > 0 ? 'saving' : 'saved';
}

async function removeSurplus(): Promise<void> {
  const [cards, spared] = await Promise.all([listCards(), claimedElsewhere()]);
  const current = project.peek();
  await removeWork(
    surplusOf(cards).filter(({ id }) => !spared.includes(id) && id !== (current && idOf(current))),
  );
}

export async function deleteWork(card: Card): Promise<void> {
  // The other tab would go on to write only the pieces that it changes.
  if ((await claimedElsewhere()).includes(card.id))
    throw new Error(`${card.name} has been opened in another browser tab. Close that tab to delete it.`);
  await removeWork([card]);
  // There may be room now for what could not be saved.
  saveNow();
}
