import { copyPoint, type Point } from '../../core/point.js';
import type { Tape } from '../../core/tape.js';
import type { GuardEvents } from './types.js';

/** What the built-in states keep between steps. Times are on the guard's clock. */
export class Agenda {
  post: Point;
  postHeading: number;
  /** The middle of its sweep at a stop of its route, and from 0 to 1, where in a sweep it starts. */
  restHeading = 0;
  sweepPhase: number;
  /** The stop of its route that it is heading for, and 1 or -1 for the way along. */
  stop = 0;
  stride = 1;
  /** The place that it means to look into, and whether to run there. */
  lead: Point;
  isUrgent = false;
  /** Where it is walking to, unless it is resting. */
  goal: Point | undefined;
  restUntil = 0;
  /** Where it was when it last checked that it is getting anywhere, and when it next will. */
  checkpoint: Point;
  checkTime = 0;
  /** The spots that it has yet to search, best last. */
  spots: Point[] = [];
  /** How long this search lasts. */
  searchTime = 0;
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
    this.checkpoint = copyPoint(post);
  }

  follow({ position, isCall }: GuardEvents['hear']): void {
    this.lead = copyPoint(position);
    this.isUrgent = isCall;
  }

  persist(tape: Tape): void {
    for (const point of [this.post, this.lead, this.checkpoint]) tape.point(point);
    tape.fields(this, 'postHeading', 'stop', 'stride', 'isUrgent', 'goal', 'restUntil', 'checkTime');
    tape.fields(
      this,
      'restHeading',
      'sweepPhase',
      'spots',
      'searchTime',
      'isClosing',
      'attackTime',
      'owesCall',
    );
  }
}
