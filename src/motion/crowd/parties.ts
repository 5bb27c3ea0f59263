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
  size = 0;
  /** The sum of the squared radii of those that have arrived. */
  restingArea = 0;
  /** The next party whose goal has the same key. */
  alike: Party | undefined;
  #courses: SharedCourses | undefined;

  constructor(id: number, { x, y }: Point) {
    this.id = id;
    this.x = x;
    this.y = y;
  }

  get courses(): SharedCourses {
    return (this.#courses ??= new SharedCourses());
  }

  isBoundFor({ x, y }: Point): boolean {
    return x === this.x && y === this.y;
  }

  /** How far from the goal those that have arrived spread, in the open. */
  get spread(): number {
    return Math.sqrt(Math.max(this.restingArea, 0) / PACKING);
  }
}

export class Parties {
  readonly #byKey = new Map<number, Party>();
  #lastId = 0;

  /** Takes a unit from one party, if it has one, to that of a goal, if it has one. */
  swap(party: Party | undefined, goal: Point | undefined): Party | undefined {
    if (goal && party?.isBoundFor(goal)) return party;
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
    let party = this.#byKey.get(keyOf(goal));
    while (party && !party.isBoundFor(goal)) party = party.alike;
    party ??= this.#found(++this.#lastId, goal);
    party.size++;
    return party;
  }

  #found(id: number, goal: Point): Party {
    const party = new Party(id, goal);
    party.alike = this.#byKey.get(keyOf(goal));
    this.#byKey.set(keyOf(goal), party);
    return party;
  }

  #leave(party: Party): void {
    if (--party.size > 0) return;
    const key = keyOf(party);
    let before = this.#byKey.get(key);
    if (before !== party) {
      while (before && before.alike !== party) before = before.alike;
      if (before) before.alike = party.alike;
    } else if (party.alike) {
      this.#byKey.set(key, party.alike);
    } else {
      this.#byKey.delete(key);
    }
  }
}

/** A small integer, which a Map finds soonest. Few goals share one. */
function keyOf({ x, y }: Point): number {
  return (x * 12_345.678 + y * 765_432.19) & 0x3fff_ffff;
}
