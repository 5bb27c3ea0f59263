import { distance } from '../../core/plain-point.js';
import type { Point } from '../../core/point.js';
import type { Tape } from '../../core/tape.js';
import { BOUND, FLAG, optional, PLACE } from '../../core/tape-checks.js';
import { RESTING_PARTY, TRAFFIC } from './bodies.js';
import type { Parties, Party } from './parties.js';

// Lengths are in the unit's radii, and times in how long it takes to walk one.
const PROGRESS = 0.25;
/** With no progress for this long, a unit that is in its place in a group stops; and for this long, any. */
export const BRIEF_STALL = 2;
export const LONG_STALL = 20;
const AT_HOME = 0.1;
/** Units whose places overlap would shove each other for ever, so each spends only so long on going back. */
const MOST_UNREST = 60;
const NEAR_ENOUGH = 4;

/** Where a unit of a crowd comes to rest, when others may want the same place or need to pass through it. */
export class Berth {
  party: Party | undefined;
  /** The time since the unit last thought, and since it last made progress; and the walk that it has left. */
  elapsed = 0;
  stall = 0;
  wayLeft = 0;
  /** The time spent on going home since it last made way for traffic. */
  private unrest = 0;
  #isHoming = false;
  private leastWayLeft = Infinity;
  #home: Point | undefined;
  readonly #parties: Parties;
  readonly #position: Point;
  readonly #radius: number;

  constructor(parties: Parties, position: Point, radius: number) {
    this.#parties = parties;
    this.#position = position;
    this.#radius = radius;
  }

  get isAmongFellows(): boolean {
    const { party } = this;
    if (!party || party.size === 1) return false;
    return distance(this.#position, party) < 2 * this.#radius * (1 + Math.sqrt(party.size));
  }

  join(goal: Point | undefined): void {
    this.leave();
    this.party = this.#parties.swap(this.party, goal);
  }

  /** Call with the time since the last call in `elapsed`. */
  passTime(): void {
    this.stall += this.elapsed;
    if (this.#isHoming) this.unrest += this.elapsed;
  }

  /** The next look counts as progress, whatever it finds. */
  restart(): void {
    this.leastWayLeft = Infinity;
  }

  noteProgress(): void {
    if (this.wayLeft > this.leastWayLeft - PROGRESS * this.#radius) return;
    this.leastWayLeft = this.wayLeft;
    this.stall = 0;
  }

  /** Whether those who got there first leave it no nearer place. */
  isAsNearAsItGets(end: Point, encounters: number): boolean {
    const { party, stall } = this;
    if (stall < BRIEF_STALL) return false;
    if (encounters & RESTING_PARTY && party)
      return stall > LONG_STALL || distance(this.#position, end) <= party.spread + this.#radius;
    return stall > LONG_STALL && this.wayLeft < NEAR_ENOUGH * this.#radius;
  }

  settle(home: Point): void {
    this.#home = home;
    this.unrest = 0;
    this.restart();
    if (this.party) this.party.restingArea += this.#radius * this.#radius;
  }

  leave(): void {
    if (this.#home && this.party) this.party.restingArea -= this.#radius * this.#radius;
    this.#home = undefined;
  }

  /** A unit that was pushed from its place goes back, but gives up if it gets no nearer, until it is pushed again. */
  wayHome(encounters: number): Point | undefined {
    const { party } = this;
    const home = this.#home;
    const radius = this.#radius;
    this.#isHoming = false;
    if (!home) return undefined;
    if (encounters & TRAFFIC) this.unrest = 0;
    const gap = (this.wayLeft = distance(this.#position, home));
    if (gap > this.leastWayLeft + 2 * radius) this.restart();
    this.noteProgress();
    if (gap > (party && party.size > 1 ? party.spread + radius : AT_HOME * radius)) {
      this.#isHoming = this.stall < LONG_STALL && this.unrest < MOST_UNREST;
      return this.#isHoming ? home : undefined;
    }
    this.restart();
    return undefined;
  }

  persist(tape: Tape): void {
    this.party = this.#parties.persistParty(tape, this.party);
    tape.fields(this, { stall: BOUND, wayLeft: BOUND });
    this.unrest = tape.number(this.unrest, BOUND);
    this.#isHoming = tape.value(this.#isHoming, FLAG);
    this.leastWayLeft = tape.number(this.leastWayLeft, BOUND);
    this.#home = tape.value(this.#home, optional(PLACE));
  }
}
