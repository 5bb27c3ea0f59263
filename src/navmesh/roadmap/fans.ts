import { doubled } from '../../core/arrays.js';
import { overlap } from '../../core/bounds.js';
import type { Bounds } from '../../core/change-log.js';
import { LEAVE, LEG, type Caster } from './caster.js';

/** The fans that have been cast, side by side in one array, since a search spends its time reading them. */
export class Fans {
  legs = new Float64Array(1024);
  /** How many numbers are in use, or were for fans since forgotten. */
  size = LEG;
  #waste = 0;
  /** By id: where its fan starts and ends, or two zeros. */
  #spans = new Int32Array(256);
  /** By id: all the ground that its fan depends on. */
  readonly #views = new Map<number, Bounds>();

  has(id: number): boolean {
    return 2 * id < this.#spans.length && this.#spans[2 * id] > 0;
  }

  startOf(id: number): number {
    return this.#spans[2 * id];
  }

  endOf(id: number): number {
    return this.#spans[2 * id + 1];
  }

  /** Keeps the latest fan, with the legs that leave last coming first. */
  keep(id: number, { legs, size, sweep }: Caster): void {
    const places = [];
    for (let place = 0; place < size; place += LEG) places.push(place);
    places.sort((a, b) => legs[b + LEAVE] - legs[a + LEAVE]);
    while (this.size + size > this.legs.length) this.legs = doubled(this.legs);
    while (2 * id >= this.#spans.length) this.#spans = doubled(this.#spans);
    this.#spans[2 * id] = this.size;
    for (const place of places)
      for (let at = place; at < place + LEG; at++) this.legs[this.size++] = legs[at];
    this.#spans[2 * id + 1] = this.size;
    this.#views.set(id, sweep.bounds);
  }

  forget(id: number): void {
    if (!this.#views.delete(id)) return;
    this.#waste += this.endOf(id) - this.startOf(id);
    this.#spans[2 * id] = this.#spans[2 * id + 1] = 0;
  }

  forgetAllThatSee(changes: readonly Bounds[]): void {
    this.#views.forEach((view, id) => {
      if (changes.some((bounds) => overlap(bounds, view))) this.forget(id);
    });
    if (this.#waste > this.size / 2) this.#closeUp();
  }

  /** The map lists the fans in the order that they lie in, so none overwrites one that is still to move. */
  #closeUp(): void {
    this.size = LEG;
    this.#waste = 0;
    for (const id of this.#views.keys()) {
      const [start, end] = [this.startOf(id), this.endOf(id)];
      this.legs.copyWithin(this.size, start, end);
      this.#spans[2 * id] = this.size;
      this.#spans[2 * id + 1] = this.size += end - start;
    }
  }
}
