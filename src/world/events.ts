import type { GuardEvent, GuardEvents, GuardStateName } from '../ai/guard/types.js';
import { checkFields } from '../core/binary/checks.js';
import { checkCallback, checkChoice, checkEach, checkObject } from '../core/checks.js';
import type { Tape } from '../core/tape.js';
import { COUNT, SIZE } from '../core/tape-checks.js';
import type { Target, WorldGuard } from './members.js';

/** What a `World` tells the game, by type: a guard's events, with the guard, and an attack's target. */
export type WorldEvents<Data = Record<string, unknown>, Name extends string = never> = {
  [Type in keyof GuardEvents]: GuardEvents<Name | GuardStateName>[Type] & {
    /** The name that `on` takes for it. */
    type: Type;
    /** The world's time when it happened, in seconds. It may be delivered in a later step. */
    time: number;
    /** Whose event it is. Those of a guard that has been removed are dropped. */
    guard: WorldGuard<Data, Name>;
  } & (Type extends 'attack'
      ? {
          /** Whom it attacks: a target, or a guard of a hostile faction. */
          target: Target | WorldGuard<Data, Name>;
        }
      : unknown);
};

/** An event that has yet to be delivered. It holds only ids, so that it can be saved. */
export interface Letter {
  readonly guardId: number;
  readonly time: number;
  readonly event: GuardEvent<string>;
}

type Handler = (event: never) => void;

const TYPES: readonly (keyof GuardEvents)[] = [
  'state',
  'activity',
  'attack',
  'call',
  'hear',
  'phase',
  'signal',
];

/** Holds events until the end of a step, when the game can safely add and remove whatever it likes. */
export class Mailbox {
  /** Each list is replaced and never changed, so that handlers can come and go during a delivery. */
  readonly #handlersByType = new Map<string, readonly Handler[]>();
  #letters: Letter[] = [];
  #delivered = 0;

  on(type: string, handler: Handler): () => void {
    checkChoice('type', type, TYPES);
    checkCallback('handler', handler);
    const handlers = this.#handlersByType;
    let isOn = true;
    const entry: Handler = (event) => {
      if (isOn) handler(event);
    };
    handlers.set(type, [...(handlers.get(type) ?? []), entry]);
    return () => {
      isOn = false;
      handlers.set(type, handlers.get(type)?.filter((other) => other !== entry) ?? []);
    };
  }

  post(letter: Letter): void {
    this.#letters.push(letter);
  }

  /** What handlers cause waits for the next delivery, and so does the rest if one throws. */
  deliver(open: (letter: Letter) => object | undefined): void {
    const letters = this.#letters;
    try {
      for (const count = letters.length; this.#delivered < count;) {
        const letter = letters[this.#delivered++];
        const handlers = this.#handlersByType.get(letter.event.type);
        const event = handlers && open(letter);
        if (event) for (const handler of handlers) handler(event as never);
      }
    } finally {
      letters.splice(0, this.#delivered);
      this.#delivered = 0;
    }
  }

  persist(tape: Tape): void {
    const letters = tape.value(this.#letters.slice(this.#delivered), (_, saved) =>
      checkEach('events', saved, checkLetter),
    );
    if (tape.isLoading) this.#letters = letters;
  }
}

function checkLetter(name: string, letter: Letter): void {
  checkFields(name, letter, ['guardId', 'time', 'event']);
  COUNT(`${name}.guardId`, letter.guardId);
  SIZE(`${name}.time`, letter.time);
  checkObject(`${name}.event`, letter.event);
}
