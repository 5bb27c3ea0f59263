import { doubled } from '../../core/arrays.js';
import type { Bodies } from './bodies.js';

/**
 * Finds the pairs of units whose reaches overlap. The ground is cut into squares, which wrap round onto a table
 * of about the crowd's size, so the work goes by the number of units and not by the size of the world.
 */
export class Neighbours {
  /** Pair p is the units at `2p` and `2p + 1`. Each of those places is a side. */
  units = new Int32Array(256);
  sideCount = 0;
  /** A list of each unit's sides: the first, then the next from there, until -1. */
  firstSides = new Int32Array(0);
  nextSides = new Int32Array(256);
  /** 1 where a side's unit must make way for the other. */
  yields = new Uint8Array(256);
  /** The units in order of their squares, and where each square's run of them starts. */
  #sorted = new Int32Array(0);
  /** The x, y and reach of each in that order, so that a search reads them in a line. A ghost is infinitely far. */
  #discs = new Float64Array(0);
  #squares = new Int32Array(0);
  #starts = new Int32Array(0);
  /** The table's size less one, and how far on in it each row of squares starts. */
  #mask = 0;
  #pitch = 0;
  private perLength = 1;

  find(bodies: Bodies): void {
    this.#sort(bodies);
    this.sideCount = 0;
    for (let unit = 0; unit < bodies.count; unit++) {
      // There must be room for it to pair with all the others, since it writes without looking.
      while (this.units.length <= this.sideCount + 2 * bodies.count) this.units = doubled(this.units);
      this.#pairUp(bodies, unit);
    }
    this.#link();
  }

  #sort({ count, capacity, xs, ys, reaches, ghostTimes }: Bodies): void {
    if (this.#sorted.length !== capacity) {
      this.#mask = 4 * capacity - 1;
      // Rows that are a golden section of the table apart take the longest to run into each other.
      this.#pitch = (0.618034 * this.#mask) | 1;
      this.#sorted = new Int32Array(capacity);
      this.#discs = new Float64Array(3 * capacity);
      this.#squares = new Int32Array(capacity);
      this.firstSides = new Int32Array(capacity);
      this.#starts = new Int32Array(4 * capacity + 1);
    }
    let totalReach = 0;
    for (let unit = 0; unit < count; unit++) totalReach += reaches[unit];
    const perLength = (this.perLength = count / (2 * totalReach));
    const mask = this.#mask;
    const pitch = this.#pitch;
    const squares = this.#squares;
    const starts = this.#starts.fill(0);
    for (let unit = 0; unit < count; unit++) {
      squares[unit] =
        (Math.imul(Math.floor(ys[unit] * perLength), pitch) + (Math.floor(xs[unit] * perLength) | 0)) & mask;
      starts[squares[unit]]++;
    }
    for (let square = 1; square < starts.length; square++) starts[square] += starts[square - 1];
    const discs = this.#discs;
    for (let unit = count - 1; unit >= 0; unit--) {
      const at = --starts[squares[unit]];
      this.#sorted[at] = unit;
      discs[3 * at] = xs[unit];
      if (ghostTimes[unit] > 0) discs[3 * at] = Infinity;
      discs[3 * at + 1] = ys[unit];
      discs[3 * at + 2] = reaches[unit];
    }
  }

  /** Each pair is found by the one with the longer reach, so one giant does not widen everyone's search. */
  #pairUp({ xs, ys, reaches, ghostTimes }: Bodies, unit: number): void {
    if (ghostTimes[unit] > 0) return;
    const { perLength, units } = this;
    let side = this.sideCount;
    const sorted = this.#sorted;
    const discs = this.#discs;
    const starts = this.#starts;
    const mask = this.#mask;
    const pitch = this.#pitch;
    const x = xs[unit];
    const y = ys[unit];
    const reach = reaches[unit];
    const left = Math.floor((x - 2 * reach) * perLength);
    const top = Math.floor((y - 2 * reach) * perLength);
    let columns = (Math.floor((x + 2 * reach) * perLength) - left) | 0;
    let rows = (Math.floor((y + 2 * reach) * perLength) - top) | 0;
    // The rows of a giant's box could share squares, and so find a pair twice. It reads the whole table instead.
    if (3 * (columns + 1) * (rows + 1) > mask) [columns, rows] = [mask, 0];
    for (let row = 0; row <= rows; row++) {
      // A row of squares is one run of units, or two where it wraps round.
      for (
        let first = (Math.imul(top + row, pitch) + (left | 0)) & mask, last = first + columns;
        last >= 0;
        first = 0, last -= mask + 1
      ) {
        const end = starts[Math.min(last, mask) + 1];
        for (let at = starts[first]; at < end; at++) {
          const other = sorted[at];
          const dx = discs[3 * at] - x;
          const dy = discs[3 * at + 1] - y;
          const otherReach = discs[3 * at + 2];
          const limit = reach + otherReach;
          const isFinder = Number(otherReach < reach) | (Number(otherReach === reach) & Number(other > unit));
          // Every pair is written and only the right ones kept, since a branch on this could not be predicted.
          units[side] = unit;
          units[side + 1] = other;
          side += 2 * (isFinder & Number(dx * dx + dy * dy < limit * limit));
        }
      }
    }
    this.sideCount = side;
  }

  #link(): void {
    const { units, firstSides, sideCount } = this;
    if (this.nextSides.length < sideCount) {
      this.nextSides = new Int32Array(units.length);
      this.yields = new Uint8Array(units.length);
    }
    const { nextSides } = this;
    firstSides.fill(-1);
    for (let side = 0; side < sideCount; side++) {
      nextSides[side] = firstSides[units[side]];
      firstSides[units[side]] = side;
    }
  }
}
