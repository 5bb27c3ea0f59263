import { doubled } from '../../core/arrays.js';
import { DIAGONAL, Legs, STRAIGHT, type Corners } from './corners.js';
import type { LabelTable } from './label-table.js';
import { gapBetween, type LandmarkTable } from './landmarks.js';

const NO_LANDMARKS = { count: 0, unit: 0, tilt: 0, distances: new Uint16Array(0) };

/** Finds the hub that a shortest way between two cells passes, and the corners by which it leaves and arrives. */
export class Meeting {
  hub = 0;
  firstCorner = 0;
  lastCorner = 0;
  /** Cells swept and entries read so far. */
  work = 0;
  readonly #corners: Corners;
  readonly #table: LabelTable;
  readonly #landmarks: LandmarkTable;
  /** The start's, and then the goal's. */
  readonly #legs = new Legs();
  /** For each leg, a length that no way by it can beat. */
  #bounds = new Float64Array(64);
  /** The shortest way so far from the start to each hub, and its first corner. Infinity between queries. */
  readonly #lengthByHub: Float64Array;
  readonly #cornerByHub: Uint16Array;
  private readonly lengthOfUnit: number;
  private least = Infinity;

  /** `factor` is that of all the floor. */
  constructor(corners: Corners, table: LabelTable, landmarks: LandmarkTable | undefined, factor: number) {
    this.#corners = corners;
    this.#table = table;
    this.#landmarks = landmarks ?? NO_LANDMARKS;
    this.#lengthByHub = new Float64Array(corners.end).fill(Infinity);
    this.#cornerByHub = new Uint16Array(corners.end);
    this.lengthOfUnit = (this.#landmarks.unit / factor) * STRAIGHT;
  }

  /** Tells whether there is a way. The two likeliest legs are tried first, and most others cannot beat them. */
  find(from: number, to: number): boolean {
    const legs = this.#legs;
    legs.count = 0;
    const likeliestFirst = this.#addLegs(from, to);
    const split = legs.count;
    const likeliestLast = this.#addLegs(to, from);
    if (split === 0 || split === legs.count) return false;
    const bounds = this.#bounds;
    this.least = Infinity;
    this.#spread(likeliestFirst);
    this.#gather(likeliestLast);

    let hasSpreadMore = false;
    for (let leg = 0; leg < split; leg++) {
      if (leg === likeliestFirst || bounds[leg] >= this.least) continue;
      this.#spread(leg);
      hasSpreadMore = true;
    }
    if (hasSpreadMore) this.#gather(likeliestLast);
    for (let leg = split; leg < legs.count; leg++)
      if (leg !== likeliestLast && bounds[leg] < this.least) this.#gather(leg);
    for (let leg = 0; leg < split; leg++) if (bounds[leg] === Infinity) this.#erase(leg);
    return this.least < Infinity;
  }

  /** Adds the legs from a cell with their bounds, and returns the one whose bound is least. */
  #addLegs(cell: number, otherEnd: number): number {
    const [corners, legs] = [this.#corners, this.#legs];
    const { width } = corners.layout;
    const first = legs.count;
    legs.length = 0;
    if (corners.cornerAt(cell) > 0) legs.add(corners.cornerAt(cell));
    else this.work += corners.findLegs(cell, legs);
    while (this.#bounds.length < legs.count) this.#bounds = doubled(this.#bounds);

    const bounds = this.#bounds;
    const [otherX, otherY] = [otherEnd % width, (otherEnd / width) | 0];
    let likeliest = first;
    for (let leg = first; leg < legs.count; leg++) {
      const x = corners.xs[legs.ends[leg]];
      const y = corners.ys[legs.ends[leg]];
      const gap = gapBetween(this.#landmarks, y * width + x, otherEnd);
      const across = Math.abs(x - otherX);
      const down = Math.abs(y - otherY);
      const direct = (across + down) * STRAIGHT + Math.min(across, down) * (DIAGONAL - 2 * STRAIGHT);
      bounds[leg] = legs.lengths[leg] + Math.max(direct, gap * this.lengthOfUnit);
      if (bounds[leg] < bounds[likeliest]) likeliest = leg;
    }
    this.work += (legs.count - first) * (this.#landmarks.count + 1);
    return likeliest;
  }

  /** Offers each hub of a start leg's corner the way by that leg. Its bound becomes Infinity, to mark it. */
  #spread(leg: number): void {
    const { starts, hubs, lengths } = this.#table;
    const lengthByHub = this.#lengthByHub;
    const cornerByHub = this.#cornerByHub;
    const corner = this.#legs.ends[leg];
    const legLength = this.#legs.lengths[leg];
    const end = starts[corner + 1];
    this.#bounds[leg] = Infinity;
    this.work += end - starts[corner];
    for (let entry = starts[corner]; entry < end; entry++) {
      const hub = hubs[entry];
      const length = legLength + lengths[entry];
      if (length >= lengthByHub[hub]) continue;
      lengthByHub[hub] = length;
      cornerByHub[hub] = corner;
    }
  }

  /** Tries the way from each hub of a goal leg's corner. */
  #gather(leg: number): void {
    const { starts, hubs, lengths } = this.#table;
    const lengthByHub = this.#lengthByHub;
    const corner = this.#legs.ends[leg];
    const legLength = this.#legs.lengths[leg];
    const end = starts[corner + 1];
    this.work += end - starts[corner];
    for (let entry = starts[corner]; entry < end; entry++) {
      const hub = hubs[entry];
      const length = legLength + lengths[entry] + lengthByHub[hub];
      if (length >= this.least) continue;
      this.least = length;
      this.hub = hub;
      this.firstCorner = this.#cornerByHub[hub];
      this.lastCorner = corner;
    }
  }

  #erase(leg: number): void {
    const { starts, hubs } = this.#table;
    const corner = this.#legs.ends[leg];
    for (let entry = starts[corner]; entry < starts[corner + 1]; entry++)
      this.#lengthByHub[hubs[entry]] = Infinity;
  }
}
