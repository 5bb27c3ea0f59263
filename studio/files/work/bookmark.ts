import { served } from './served.js';

/** Which autosave this browser tab was working on, and how many edits it should hold. */
interface Bookmark {
  id: string;
  edits: number;
}

const KEY = `polku-work ${served?.key ?? ''}`;

// Where storage is blocked, the autosave itself reports that.

export function readBookmark(): Bookmark | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Bookmark | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeBookmark(bookmark: Bookmark | undefined): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(bookmark ?? null, ['id', 'edits']));
  } catch {
    return;
  }
}
