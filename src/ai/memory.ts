import { checkEach, checkFinite, checkObject, checkPoint } from '../core/checks.js';
import { copyPoint, type Point } from '../core/point.js';
import type { Tape } from '../core/tape.js';
import { AMOUNT, FLAG, oneOf, optional } from '../core/tape-checks.js';

/** Anything that can be seen and remembered, such as a player. */
export interface Sensible {
  /** What it is remembered by, so it must stay the same and differ from every other's. */
  readonly id: number;
  /** Its centre, in world units. It is read at each look, and is the point that must be in sight. */
  readonly position: Readonly<Point>;
  /** A guard's reach is measured to its edge. Default 0. */
  readonly radius?: number;
  /** No guard sees it while this is true. */
  readonly isHidden?: boolean;
}

/** What is known of one target. It is a live view: copy what you keep. */
export interface Recollection {
  /** That of the target, as it was given to `see` or `hear`. */
  readonly id: number;
  /** Where it was last sensed, which need not be where it is now. */
  readonly position: Readonly<Point>;
  /** When it was last sensed, in seconds. */
  readonly time: number;
  /** How it was last sensed. A sound does not count while it is in sight. */
  readonly sense: 'sight' | 'hearing';
  /** How it moved between the last two sightings, in units a second. It is zero unless they were in a row. */
  readonly velocity: Readonly<Point>;
  /** How large it looked when last seen. It is 0 for one that has only been heard. */
  readonly radius: number;
  /** Whether it was in sight at the last look. */
  readonly isVisible: boolean;
  /** The time since which it has been in sight at every look. Undefined while it is out of sight. */
  readonly visibleSince: number | undefined;
}

type Entry = { -readonly [Key in keyof Recollection]: Recollection[Key] } & {
  position: Point;
  velocity: Point;
};

/** Up to this many in sight are sooner gone through than looked up. */
const FEW = 8;

/** Where and when each target was last seen or heard. Times are in seconds, on any clock of the caller's. */
export class Memory {
  /** In the order first sensed. */
  readonly #entries = new Map<number, Entry>();
  /** With this, the size and the earliest time at hand, a look fetches nothing of what is out of sight. */
  #inSight: Entry[] = [];
  #size = 0;
  /** Nothing was last sensed before this. */
  private earliest = Infinity;

  /** How many targets it remembers. */
  get size(): number {
    return this.#size;
  }

  /**
   * In no set order.
   * @internal
   */
  get inSight(): readonly Recollection[] {
    return this.#inSight;
  }

  /** Undefined for a target that was never sensed, or has been forgotten. */
  get(id: number): Recollection | undefined {
    return this.#find(id);
  }

  /** Goes through all that it remembers, in the order first sensed. */
  [Symbol.iterator](): IterableIterator<Recollection> {
    return this.#entries.values();
  }

  /** Takes in one look: these targets are in sight, and all others are not. */
  see(targets: readonly Sensible[], time: number): void {
    checkEach('targets', targets, checkSensible);
    checkFinite('time', time);
    const inSight = this.#inSight;
    for (const entry of inSight) entry.isVisible = false;
    for (const { id, position, radius = 0 } of targets) {
      const entry = this.#find(id) ?? this.#add(id);
      const elapsed = time - entry.time;
      if (entry.visibleSince === undefined) {
        entry.velocity.x = entry.velocity.y = 0;
        inSight.push(entry);
      } else if (elapsed > 0) {
        entry.velocity.x = (position.x - entry.position.x) / elapsed;
        entry.velocity.y = (position.y - entry.position.y) / elapsed;
      }
      this.#note(entry, 'sight', position, time);
      entry.radius = radius;
      entry.isVisible = true;
      entry.visibleSince ??= time;
    }
    let kept = 0;
    for (const entry of inSight) {
      if (entry.isVisible) inSight[kept++] = entry;
      else entry.visibleSince = undefined;
    }
    while (inSight.length > kept) inSight.pop();
  }

  /** A sound adds nothing to what is known of a target that is in sight. */
  hear(id: number, position: Point, time: number): void {
    checkFinite('id', id);
    checkPoint('position', position);
    checkFinite('time', time);
    const entry = this.#entries.get(id) ?? this.#add(id);
    if (!entry.isVisible) this.#note(entry, 'hearing', position, time);
  }

  /** Drops all that is known of a target. An unknown id is no error. */
  forget(id: number): void {
    const wasInSight = this.#entries.get(id)?.visibleSince !== undefined;
    this.#entries.delete(id);
    this.#recount(wasInSight);
  }

  /** Forgets every target that was last sensed before a time. */
  forgetBefore(time: number): void {
    this.forgetOthersBefore(time, undefined);
  }

  /** @internal */
  forgetOthersBefore(time: number, keptId: number | undefined): void {
    if (time <= this.earliest) return;
    this.earliest = Infinity;
    for (const entry of this.#entries.values()) {
      if (entry.time < time && entry.id !== keptId) this.#entries.delete(entry.id);
      else this.earliest = Math.min(this.earliest, entry.time);
    }
    this.#recount(this.#size > this.#entries.size);
  }

  /** @internal */
  persist(tape: Tape): void {
    tape.list([...this.#entries.values()], (saved) => {
      const id = tape.number(saved?.id ?? 0, checkFinite);
      const entry = saved ?? this.#add(id);
      tape.point(entry.position);
      tape.point(entry.velocity);
      tape.fields(entry, {
        time: AMOUNT,
        sense: oneOf('sight', 'hearing'),
        radius: checkFinite,
        isVisible: FLAG,
        visibleSince: optional(AMOUNT),
      });
      tape.ensure(entry.isVisible === (entry.visibleSince !== undefined), 'a target is in sight and not');
      return entry;
    });
    this.#inSight = [...this.#entries.values()].filter(({ isVisible }) => isVisible);
    this.earliest = -Infinity;
  }

  /** Call when entries have been deleted. */
  #recount(maySeeFewer: boolean): void {
    this.#size = this.#entries.size;
    if (maySeeFewer) this.#inSight = this.#inSight.filter(({ id }) => this.#entries.has(id));
  }

  #find(id: number): Entry | undefined {
    if (this.#inSight.length <= FEW) for (const entry of this.#inSight) if (entry.id === id) return entry;
    return this.#entries.get(id);
  }

  #note(entry: Entry, sense: Entry['sense'], { x, y }: Point, time: number): void {
    entry.sense = sense;
    entry.position.x = x;
    entry.position.y = y;
    entry.time = time;
    this.earliest = Math.min(this.earliest, time);
  }

  #add(id: number): Entry {
    const origin = { x: 0, y: 0 };
    const entry: Entry = {
      id,
      position: origin,
      time: 0,
      sense: 'sight',
      velocity: copyPoint(origin),
      radius: 0,
      isVisible: false,
      visibleSince: undefined,
    };
    this.#size = this.#entries.set(id, entry).size;
    return entry;
  }
}

function checkSensible(name: string, target: Sensible): void {
  checkObject(name, target);
  checkFinite('id', target.id);
  checkPoint('position', target.position);
}
