import { signal } from '@preact/signals';
import { generateFirstWorld } from '../generate/first-world.js';
import type { Project } from '../project/project.js';
import { isDraft, startWith } from '../project/store.js';
import { messageOf, notify, reportError } from '../shell/notices.js';
import { currentTab } from '../shell/route.js';
import { warnOf } from './open/open.js';
import { markResumed, setSource, startAutosave } from './work/autosave.js';
import { readBookmark, writeBookmark } from './work/bookmark.js';
import { recall } from './work/recall.js';
import { fetchServed, served, type ServedFile } from './work/served.js';
import { listCards, type Card } from './work/shelf.js';

/** Resumed edits of the served file, if that has changed on the disk since they were begun. */
export const outdated = signal<Project>();

/** Gives the studio its first project: the latest work, or else the served file, or else a generated world. */
export async function resumeWork(): Promise<void> {
  startAutosave();
  const isTabChosen = location.hash !== '';
  if (served && !isTabChosen) showEditor();
  const card = await latestCard();
  if (card && !isTabChosen && currentTab.value === 'generate') showEditor();
  // With no edits to keep, the file on the disk is the better copy.
  const isWanted = card && !(served && card.source?.key === served.key && card.edits === 0);
  const recalled = isWanted ? await recall(card).catch(reportError) : undefined;
  const first = recalled ?? (served && (await openServed(served).catch(reportError)));
  // The user may have opened something meanwhile.
  if (!isDraft.value) return;
  if (!first) return generateFirstWorld();
  markResumed(first);
  startWith(first, { isDraft: false });
  if (!recalled || !card) {
    warnOf(first, served?.warnings);
    return;
  }
  writeBookmark(card);
  if (served && card.source?.key === served.key && card.source.fingerprint !== served.fingerprint)
    outdated.value = recalled;
}

export async function openServed(file: ServedFile): Promise<Project> {
  const opened = await fetchServed(file);
  setSource(opened, file);
  return opened;
}

/** With no step in the browser's history, so that Back leaves the studio. */
function showEditor(): void {
  history.replaceState(null, '', '#edit');
  currentTab.value = 'edit';
}

/** This browser tab's own, or else the latest of the served file, or of no file. */
async function latestCard(): Promise<Card | undefined> {
  let cards: Card[];
  try {
    cards = await listCards();
  } catch (error) {
    notify(`This browser cannot keep autosaves here. ${messageOf(error)}`, 'warning');
    return undefined;
  }
  const bookmark = readBookmark();
  const own = cards.find(({ id }) => id === bookmark?.id);
  if (bookmark && (own?.edits ?? -1) < bookmark.edits) {
    notify('The last changes before the reload could not be autosaved.', 'warning');
    writeBookmark(own);
  }
  return own ?? cards.find(({ source }) => source?.key === served?.key);
}
