import { fileUnder } from '../../core/arrays.js';
import type { Point } from '../../core/point.js';
import type { Tape } from '../../core/tape.js';
import { AMOUNT, COUNT } from '../../core/tape-checks.js';
import { SharedCourses } from '../shared-courses.js';

/** The share of the ground that a group at rest covers. */
const PACKING = 0.6;

/** The units that have one goal. */
export class Party {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly courses = new SharedCourses();
  size = 0;
  /** The sum of the squared radii of those that have arrived. */
  restingArea = 0;

  constructor(id: number, { x, y }: Point) {
    this.id = id;
    this.x = x;
    this.y = y;
  }

  /** How far from the goal those that have arrived spread, in the open. */
  get spread(): number {
    return Math.sqrt(Math.max(this.restingArea, 0) / PACKING);
  }
}

export class Parties {
  readonly #byKey = new Map<number, Party[]>();
  #lastId = 0;

  /** Takes a unit from one party, if it has one, to that of a goal, if it has one. */
  swap(party: Party | undefined, goal: Point | undefined): Party | undefined {
    if (goal && goal.x === party?.x && goal.y === party.y) return party;
    if (party) this.#leave(party);
    return goal && this.#join(goal);
  }

  persist(tape: Tape): void {
    this.#lastId = tape.number(this.#lastId, COUNT);
  }

  /** A party is saved by the first of its units, since it lasts only as long as it has any. */
  persistParty(tape: Tape, party: Party | undefined): Party | undefined {
    return tape.shared(Party, party, (saved) => {
      const [id, x, y] = [saved?.id, saved?.x, saved?.y].map((value) => tape.number(value ?? 0));
      const kept = saved ?? this.#found(id, { x, y });
      tape.fields(kept, { size: COUNT, restingArea: AMOUNT });
      kept.courses.persist(tape);
      return kept;
    });
  }

  #join(goal: Point): Party {
    const known = this.#byKey.get(keyOf(goal))?.find(({ x, y }) => x === goal.x && y === goal.y);
    const party = known ?? this.#found(++this.#lastId, goal);
    party.size++;
    return party;
  }

  #found(id: number, goal: Point): Party {
    const party = new Party(id, goal);
    fileUnder(this.#byKey, keyOf(goal), party);
    return party;
  }

  #leave(party: Party): void {
    if (--party.size > 0) return;
    const alike = this.#byKey.get(keyOf(party)) ?? [];
    if (alike.length > 1) alike.splice(alike.indexOf(party), 1);
    else this.#byKey.delete(keyOf(party));
  }
}

/** A small integer, which a Map finds soonest. Few goals share one. */
function keyOf({ x, y }: Point): number {
  return (x * 12_345.678 + y * 765_432.19) & 0x3fff_ffff;
}
