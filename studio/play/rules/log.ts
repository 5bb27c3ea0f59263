import type { Mood } from './horde.js';

export interface LogLine {
  id: number;
  /** In the game's seconds. */
  time: number;
  text: string;
  tone: Tone;
}

/** News is what the picture does not make plain, so it is also told over the game. */
export type Tone = Mood | 'player' | 'news';

interface Entry extends Omit<LogLine, 'text'> {
  words: string;
  /** The numbers of the zombies that did it. */
  doers: Set<number>;
}

const MOST_ENTRIES = 60;
/** The same deed within this many seconds joins the earlier line, so that a horde does not flood the log. */
const JOINING_TIME = 2;

/** What has happened, in words. */
export class Log {
  readonly #entries: Entry[] = [];
  #lastId = 0;

  /** With a zombie's number, `words` completes "Zombie 3 …". */
  add(time: number, tone: Tone, words: string, zombie?: number): void {
    let entry = this.#entries.find((other) => other.words === words && time - other.time < JOINING_TIME);
    if (!entry) {
      entry = { id: ++this.#lastId, time, tone, words, doers: new Set() };
      this.#entries.unshift(entry);
      this.#entries.splice(MOST_ENTRIES);
    }
    if (zombie !== undefined) entry.doers.add(zombie);
  }

  /** The latest first. */
  get lines(): LogLine[] {
    return this.#entries.map(({ id, time, tone, words, doers }) => ({
      id,
      time,
      tone,
      text: subjectOf(doers) + words,
    }));
  }
}

function subjectOf(doers: ReadonlySet<number>): string {
  const [first, second] = doers;
  if (doers.size <= 1) return doers.size === 0 ? '' : `Zombie ${first} `;
  return doers.size === 2
    ? `Zombies ${first} and ${second} `
    : `Zombie ${first} and ${doers.size - 1} others `;
}
