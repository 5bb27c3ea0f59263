import { clamp, highestBit } from '../../core/maths.js';
import type { Point } from '../../core/point.js';
import type { Tape } from '../../core/tape.js';
import { AMOUNT, BOUND, wholeWithin, within } from '../../core/tape-checks.js';

/** A unit of the same party that has come to rest. */
export const RESTING_PARTY = 1;
/** A unit with no speed. */
export const FIXTURE = 2;
/** For a unit at rest: one that is under way. */
export const TRAFFIC = 4;
/** One that it overlaps. */
export const TANGLE = 8;
/** No saved crowd has room for more units than 2 to this power. */
const MOST_DOUBLINGS = 20;
/** What a 32-bit column holds without overflow. */
const SINGLE = /* @__PURE__ */ within(-1e38, 1e38);

/** A crowd's units as a column for each fact, and no finer than it need be, so that a step reads little memory. */
export class Bodies {
  count = 0;
  readonly capacity: number;
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  readonly radii: Float64Array;
  readonly speeds: Float64Array;
  /** How each moved in the last step. */
  readonly velocityXs: Float64Array;
  readonly velocityYs: Float64Array;

  // What each decided when it last thought.
  /** Where it is heading, and how fast. */
  readonly targetXs: Float64Array;
  readonly targetYs: Float64Array;
  readonly paces: Float32Array;
  /** The way to a place well along its course, at most 1 long. Units that meet at a door have much the same. */
  readonly bearingXs: Float32Array;
  readonly bearingYs: Float32Array;
  /** Of two that meet head on, the lower goes first. Infinity for a unit that has nowhere to go. */
  readonly ranks: Float32Array;
  /** 1 or -1 for a unit that has long been held up. It lets those at rest squeeze past it on that side. */
  readonly concessions: Float32Array;
  /** Equal for units with the same goal. */
  readonly parties: Float64Array;
  /** 0 in the open, 1 near a wall, and 2 where the ground may be one-way too. */
  readonly cautions: Float32Array;
  /** It thinks again when it has walked this far, or when the crowd's clock reaches this. */
  readonly leashes: Float32Array;
  readonly wakeTimes: Float64Array;

  // What lasts from step to step.
  /** Its recent swerves, averaged, and the velocity that it last tried to take. */
  readonly driftXs: Float32Array;
  readonly driftYs: Float32Array;
  readonly intentXs: Float64Array;
  readonly intentYs: Float64Array;
  /** From 0 to 1: how sure it is that a stream is coming the other way. */
  readonly warinesses: Float32Array;
  /** It can go this far before it could touch any of the walls that it knows of. */
  readonly leeways: Float64Array;
  /** For this many seconds more, it is nobody's neighbour. */
  readonly ghostTimes: Float32Array;

  // What is worked out afresh in each step.
  /** The direction to the target, of length 1 or 0. */
  readonly aimXs: Float64Array;
  readonly aimYs: Float64Array;
  /** Two units are neighbours if their reaches overlap. */
  readonly reaches: Float32Array;
  /** What its neighbours ask of it: to add this velocity, keep to this share of its speed, and be this wary. */
  readonly swerveXs: Float32Array;
  readonly swerveYs: Float32Array;
  readonly throttles: Float32Array;
  readonly alarms: Float32Array;
  /** What it is up against: any of `RESTING_PARTY`, `FIXTURE`, `TRAFFIC` and `TANGLE`. */
  readonly encounters: Float32Array;
  readonly #columns: (Float32Array | Float64Array)[] = [];

  constructor(capacity: number) {
    // Large arrays all start on a page, so without a stagger one unit's row would crowd one set of the cache.
    const column = <Values extends Float32Array | Float64Array>(
      Kind: new (length: number) => Values,
    ): Values => {
      const stagger = 16 * this.#columns.length;
      const values = new Kind(capacity + stagger).subarray(stagger) as Values;
      this.#columns.push(values);
      return values;
    };
    this.capacity = capacity;
    this.xs = column(Float64Array);
    this.ys = column(Float64Array);
    this.radii = column(Float64Array);
    this.speeds = column(Float64Array);
    this.velocityXs = column(Float64Array);
    this.velocityYs = column(Float64Array);
    this.targetXs = column(Float64Array);
    this.targetYs = column(Float64Array);
    this.paces = column(Float32Array);
    this.bearingXs = column(Float32Array);
    this.bearingYs = column(Float32Array);
    this.ranks = column(Float32Array);
    this.concessions = column(Float32Array);
    this.parties = column(Float64Array);
    this.cautions = column(Float32Array);
    this.leashes = column(Float32Array);
    this.wakeTimes = column(Float64Array);
    this.driftXs = column(Float32Array);
    this.driftYs = column(Float32Array);
    this.intentXs = column(Float64Array);
    this.intentYs = column(Float64Array);
    this.warinesses = column(Float32Array);
    this.leeways = column(Float64Array);
    this.ghostTimes = column(Float32Array);
    this.aimXs = column(Float64Array);
    this.aimYs = column(Float64Array);
    this.reaches = column(Float32Array);
    this.swerveXs = column(Float32Array);
    this.swerveYs = column(Float32Array);
    this.throttles = column(Float32Array);
    this.alarms = column(Float32Array);
    this.encounters = column(Float32Array);
  }

  /** Whether a unit would overlap no other at a point. One that is impatient waits only for those on the move. */
  isVacant({ x, y }: Point, unit: number, isImpatient: boolean): boolean {
    for (let other = 0; other < this.count; other++) {
      const dx = this.xs[other] - x;
      const dy = this.ys[other] - y;
      const touching = this.radii[unit] + this.radii[other];
      const isStill = this.velocityXs[other] === 0 && this.velocityYs[other] === 0;
      if (other !== unit && dx * dx + dy * dy < touching * touching && !(isImpatient && isStill))
        return false;
    }
    return true;
  }

  /** A table with one more row, of zeros: this one, or a copy with more room. */
  withNewRow(): Bodies {
    const bodies = this.count < this.capacity ? this : new Bodies(2 * this.capacity);
    bodies.#columns.forEach((column, index) => {
      if (bodies !== this) column.set(this.#columns[index]);
      column[this.count] = 0;
    });
    bodies.count = this.count + 1;
    return bodies;
  }

  /** This table, or one as roomy as that which was saved: the room decides in what order neighbours are found. */
  persisted(tape: Tape, mostEver: number): Bodies {
    const least = highestBit(this.capacity);
    const most = clamp(highestBit(Math.min(mostEver, 1 << MOST_DOUBLINGS)) + 1, least, MOST_DOUBLINGS);
    const doublings = tape.number(least, wholeWithin(least, most));
    const bodies = tape.isLoading ? new Bodies(1 << doublings) : this;
    bodies.count = this.count;
    const bounds: unknown[] = [
      bodies.ranks,
      bodies.leashes,
      bodies.wakeTimes,
      bodies.leeways,
      bodies.ghostTimes,
    ];
    for (const column of bodies.#columns)
      tape.numbers(
        column,
        this.count,
        bounds.includes(column) ? BOUND : column instanceof Float32Array ? SINGLE : AMOUNT,
      );
    return bodies;
  }

  /** The last row takes the place of the one removed. */
  removeRow(row: number): void {
    this.count--;
    for (const column of this.#columns) column[row] = column[this.count];
  }
}
