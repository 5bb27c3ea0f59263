import { distanceTo } from '../../partition/range.js';
import type { Wish } from './rules.js';

const EMPTY = -1;
const OUTSIDE = -2;
const BITS_SET = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

/**
 * Rooms in the slots of a lattice, with links between neighbours. No edit changes a room's distance from the start,
 * or links two zones, so the route stays the only shortest way and its doors cannot be walked round.
 */
export class Layout {
  /** The slots in a row, with the one of padding at each end. */
  readonly width: number;
  /** To the neighbouring slot on each side, clockwise from the east. */
  readonly offsets: number[];
  /** By slot, the links from the start; negative if it has no room. */
  readonly depths: Int32Array;
  /** By slot, the doors from the start. */
  readonly zones: Int32Array;
  route: number[] = [];
  rooms = 0;
  deadEnds = 0;
  /** The zones before a door that have no side room to hide its key in. */
  bareZones = 0;
  /** By zone, for those that end in a door. */
  #sideRooms = new Int32Array(0);
  #linkCount = 0;
  /** By slot, a bit for each side that has a link. */
  readonly #links: Uint8Array;
  readonly #wishes: readonly Wish[];
  /** By wish, the rooms that would suit it. */
  readonly #suited: Int32Array;

  constructor(columns: number, rows: number, wishes: readonly Wish[]) {
    const width = (this.width = columns + 2);
    this.offsets = [1, width, -1, -width];
    this.depths = new Int32Array(width * (rows + 2)).fill(OUTSIDE);
    for (let row = 1; row <= rows; row++) this.depths.fill(EMPTY, row * width + 1, (row + 1) * width - 1);
    this.zones = new Int32Array(this.depths.length);
    this.#links = new Uint8Array(this.depths.length);
    this.#wishes = wishes;
    this.#suited = new Int32Array(wishes.length);
  }

  get loops(): number {
    return this.#linkCount - this.rooms + 1;
  }

  /** How many more suitable rooms the wishes need, each counted as if it were the only one. */
  get shortage(): number {
    return this.#wishes.reduce((sum, { count }, wish) => sum + Math.max(count - this.#suited[wish], 0), 0);
  }

  /** It comes first. A door stands before each of the given steps. */
  layRoute(route: number[], doors: ReadonlySet<number>): void {
    this.route = route;
    this.bareZones = doors.size;
    this.#sideRooms = new Int32Array(doors.size);
    route.forEach((slot, step) => {
      this.depths[slot] = step;
      if (step === 0) return;
      const before = route[step - 1];
      this.zones[slot] = this.zones[before] + (doors.has(step) ? 1 : 0);
      this.#flip(before, this.offsets.indexOf(slot - before));
    });
    for (const slot of route) this.#tally(slot, 1);
  }

  /** Adds or removes the link on one side of a room, with the room beyond if it has no other. Twice undoes it. */
  toggle(from: number, side: number): boolean {
    const { depths, zones } = this;
    const to = from + this.offsets[side];
    if (depths[from] < 0) return false;
    if (depths[to] !== EMPTY) {
      if (depths[to] !== depths[from] + 1 || zones[to] !== zones[from] || this.#isOnRoute(to)) return false;
      if (this.isLinked(from, side) && this.#dependsOnOneLink(to)) return false;
      this.#tally(to, -1);
    }
    this.#tally(from, -1);
    this.#flip(from, side);
    this.#tally(from, 1);
    depths[to] = this.#links[to] === 0 ? EMPTY : depths[from] + 1;
    zones[to] = zones[from];
    if (depths[to] !== EMPTY) this.#tally(to, 1);
    return true;
  }

  isEmpty(slot: number): boolean {
    return this.depths[slot] === EMPTY;
  }

  isInBareZone(slot: number): boolean {
    return this.#sideRooms[this.zones[slot]] === 0;
  }

  isLinked(slot: number, side: number): boolean {
    return (this.#links[slot] & (1 << side)) !== 0;
  }

  neighboursOf(slot: number): number[] {
    return this.offsets.filter((_, side) => this.isLinked(slot, side)).map((offset) => slot + offset);
  }

  /** The slots that have rooms, row by row. */
  slots(): number[] {
    const slots: number[] = [];
    this.depths.forEach((depth, slot) => depth >= 0 && slots.push(slot));
    return slots;
  }

  /** In all but who its neighbours are. */
  suits(slot: number, { at, behindLocks, fromStart }: Wish): boolean {
    if (distanceTo(behindLocks, this.zones[slot]) + distanceTo(fromStart, this.depths[slot]) > 0)
      return false;
    const isStart = slot === this.route[0];
    const isExit = slot === this.route[this.route.length - 1];
    if (at === 'start') return isStart;
    if (at === 'exit') return isExit;
    if (at === 'dead-end') return this.#isDeadEnd(slot);
    return !isStart && !isExit && (at === undefined || this.#isOnRoute(slot) === (at === 'route'));
  }

  #isOnRoute(slot: number): boolean {
    return this.depths[slot] < this.route.length && this.route[this.depths[slot]] === slot;
  }

  #isDeadEnd(slot: number): boolean {
    return BITS_SET[this.#links[slot]] === 1 && !this.#isOnRoute(slot);
  }

  /** Whether it has rooms behind it, and only one link towards the start. */
  #dependsOnOneLink(slot: number): boolean {
    let inward = 0;
    for (let side = 0; side < 4; side++)
      if (this.isLinked(slot, side) && this.depths[slot + this.offsets[side]] < this.depths[slot]) inward++;
    return inward === 1 && BITS_SET[this.#links[slot]] > 1;
  }

  #flip(from: number, side: number): void {
    this.#linkCount += this.isLinked(from, side) ? -1 : 1;
    this.#links[from] ^= 1 << side;
    this.#links[from + this.offsets[side]] ^= 1 << ((side + 2) % 4);
  }

  #tally(slot: number, change: number): void {
    this.rooms += change;
    if (this.#isDeadEnd(slot)) this.deadEnds += change;
    if (this.zones[slot] < this.#sideRooms.length && !this.#isOnRoute(slot)) {
      if (this.isInBareZone(slot)) this.bareZones--;
      this.#sideRooms[this.zones[slot]] += change;
      if (this.isInBareZone(slot)) this.bareZones++;
    }
    for (let wish = 0; wish < this.#wishes.length; wish++)
      if (this.suits(slot, this.#wishes[wish])) this.#suited[wish] += change;
  }
}
