import { doubled } from '../../core/arrays.js';
import { overlap } from '../../core/bounds.js';
import type { Bounds } from '../../core/change-log.js';
import { LEAVE, LEG, type Caster } from './caster.js';

/** The fans that have been cast, side by side in one array, since a search spends its time reading them. */
export class Fans {
  legs = new Float64Array(1024);
  /** How many numbers are in use, or were for fans since forgotten. */
  size = 0;
  #waste = 0;
  /** By id: where its fan starts and ends. */
  #spans = new Int32Array(256);
  /** By id: how far its fan is complete, or 0 if it has none. */
  #reaches = new Float64Array(128);
  /** By id: all the ground that its fan depends on. */
  readonly #views = new Map<number, Bounds>();

  /** Whether a pivot has a fan with all the legs to pivots within a reach, which must be above 0. */
  has(id: number, reach: number): boolean {
    return id < this.#reaches.length && this.#reaches[id] >= reach;
  }

  startOf(id: number): number {
    return this.#spans[2 * id];
  }

  endOf(id: number): number {
    return this.#spans[2 * id + 1];
  }

  /** Keeps the latest fan, with the legs that leave last coming first. */
  keep(id: number, { legs, size, sweep }: Caster, reach: number): void {
    this.forget(id);
    const places = [];
    for (let place = 0; place < size; place += LEG) places.push(place);
    places.sort((a, b) => legs[b + LEAVE] - legs[a + LEAVE]);
    while (this.size + size > this.legs.length) this.legs = doubled(this.legs);
    while (id >= this.#reaches.length) {
      this.#spans = doubled(this.#spans);
      this.#reaches = doubled(this.#reaches);
    }
    this.#reaches[id] = sweep.wasCut ? reach : Infinity;
    this.#spans[2 * id] = this.size;
    for (const place of places)
      for (let at = place; at < place + LEG; at++) this.legs[this.size++] = legs[at];
    this.#spans[2 * id + 1] = this.size;
    this.#views.set(id, sweep.bounds);
  }

  forget(id: number): void {
    if (!this.#views.delete(id)) return;
    this.#waste += this.endOf(id) - this.startOf(id);
    this.#reaches[id] = 0;
  }

  forgetAllThatSee(changes: readonly Bounds[]): void {
    this.#views.forEach((view, id) => {
      if (changes.some((bounds) => overlap(bounds, view))) this.forget(id);
    });
    if (this.#waste > this.size / 2) this.#closeUp();
  }

  /** The map lists the fans in the order that they lie in, so none overwrites one that is still to move. */
  #closeUp(): void {
    this.size = 0;
    this.#waste = 0;
    for (const id of this.#views.keys()) {
      const [start, end] = [this.startOf(id), this.endOf(id)];
      this.legs.copyWithin(this.size, start, end);
      this.#spans[2 * id] = this.size;
      this.#spans[2 * id + 1] = this.size += end - start;
    }
  }
}
