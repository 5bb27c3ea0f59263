import { checkEach } from '../../core/checks.js';
import { copyPoint, type Point } from '../../core/point.js';
import type { Tape } from '../../core/tape.js';
import {
  AMOUNT,
  BOUND,
  FLAG,
  oneOf,
  optional,
  PLACE,
  SHARE,
  SIZE,
  wholeWithin,
} from '../../core/tape-checks.js';
import type { GuardSettings } from './settings.js';
import type { GuardEvents } from './types.js';

/** What the built-in states keep between steps. Times are on the guard's clock. */
export class Agenda {
  post: Point;
  postHeading: number;
  /** The middle of its sweep at a stop of its route, and from 0 to 1, where in a sweep it starts. */
  restHeading = 0;
  sweepPhase: number;
  /** The stop of its route that it is heading for, or -1 to start afresh; and 1 or -1 for the way along. */
  stop = -1;
  stride = 1;
  /** The place that it means to look into, and whether to run there. */
  lead: Point;
  isUrgent = false;
  /** Where it is walking to, unless it is resting. */
  goal: Point | undefined;
  restUntil = 0;
  /** The least walk that it has had left, and when that was. */
  leastWayLeft = Infinity;
  progressTime = 0;
  /** The spots that it has yet to search, best last. */
  spots: Point[] = [];
  /** How many times its `searchTime` this search lasts. */
  searchShare = 1;
  /** Whether it may come within reach of its target before its next look. */
  isClosing = false;
  /** When it may next attack. */
  attackTime = -Infinity;
  /** It calls on finding a target, and again on finding one that it had to search for. */
  owesCall = false;

  constructor(post: Point, heading: number, sweepPhase: number) {
    this.post = copyPoint(post);
    this.postHeading = heading;
    this.sweepPhase = sweepPhase;
    this.lead = copyPoint(post);
  }

  follow({ position, isCall }: GuardEvents['hear']): void {
    this.lead = copyPoint(position);
    this.isUrgent = isCall;
  }

  /** Lets go of what new settings have put out of date. */
  revise({ cooldown, variation }: GuardSettings, hasNewRoute: boolean, time: number): void {
    this.attackTime = Math.min(this.attackTime, time + cooldown * (1 + variation));
    if (hasNewRoute) this.stop = -1;
  }

  persist(tape: Tape): void {
    for (const point of [this.post, this.lead]) tape.point(point);
    tape.fields(this, { postHeading: AMOUNT, stop: wholeWithin(-1), stride: oneOf(1, -1), isUrgent: FLAG });
    tape.fields(this, { goal: optional(PLACE), restUntil: BOUND, leastWayLeft: BOUND, progressTime: AMOUNT });
    tape.fields(this, { restHeading: AMOUNT, sweepPhase: SHARE });
    tape.fields(this, { spots: (name, spots) => checkEach(name, spots, PLACE), searchShare: SIZE });
    tape.fields(this, { isClosing: FLAG, attackTime: BOUND, owesCall: FLAG });
  }
}
