import { LINKED, type Cells } from './cells.js';

/** One direction of a link. The way back along a one-way link is kept too, at an infinite cost. */
export interface Hop {
  readonly id: number;
  readonly fromX: number;
  readonly fromY: number;
  readonly toX: number;
  readonly toY: number;
  readonly cost: number;
}

/** A grid's teleporters and stairs. */
export class Links {
  /** Replaced, never changed, so that a reader can tell by identity whether it is up to date. */
  #hops: readonly Hop[] | undefined;
  oneWayCount = 0;
  readonly #cells: Cells;
  readonly #hopsById = new Map<number, readonly [Hop, Hop]>();
  readonly #hopsByCell = new Map<number, Hop[]>();
  #lastId = 0;

  constructor(cells: Cells) {
    this.#cells = cells;
  }

  get hops(): readonly Hop[] {
    return (this.#hops ??= [...this.#hopsById.values()].flat());
  }

  /** The hops that leave a cell marked `LINKED`. */
  from(cell: number): readonly Hop[] {
    return this.#hopsByCell.get(cell) ?? [];
  }

  add(fromX: number, fromY: number, toX: number, toY: number, cost: number, oneWay: boolean): Hop {
    const id = ++this.#lastId;
    const there = { id, fromX, fromY, toX, toY, cost };
    const back = { id, fromX: toX, fromY: toY, toX: fromX, toY: fromY, cost: oneWay ? Infinity : cost };
    this.#hopsById.set(id, [there, back]);
    this.#file(there, true);
    this.#file(back, true);
    return there;
  }

  remove(id: number): Hop | undefined {
    const hops = this.#hopsById.get(id);
    this.#hopsById.delete(id);
    hops?.forEach((hop) => this.#file(hop, false));
    return hops?.[0];
  }

  #file(hop: Hop, present: boolean): void {
    const { traits, width } = this.#cells;
    const cell = hop.fromY * width + hop.fromX;
    const hops = present ? [...this.from(cell), hop] : this.from(cell).filter((other) => other !== hop);
    if (hops.length > 0) {
      this.#hopsByCell.set(cell, hops);
      traits[cell] |= LINKED;
    } else {
      this.#hopsByCell.delete(cell);
      traits[cell] &= ~LINKED;
    }
    if (hop.cost === Infinity) this.oneWayCount += present ? 1 : -1;
    this.#hops = undefined;
  }
}
