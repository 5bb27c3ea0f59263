import { fileUnder } from '../../core/arrays.js';
import { overlap } from '../../core/bounds.js';
import type { Bounds } from '../../core/change-log.js';
import type { Point } from '../../core/point.js';
import type { LayerOf } from '../drawing.js';

export const FONT = 'system-ui, sans-serif';
/** In pixels: the width of the pale stroke behind text, which keeps it readable on any ground. */
export const HALO = 3;

/** In font sizes. SVG cannot measure text, so both renderers go by this and leave out the same labels. */
const LETTER_WIDTH = 0.6;
/** In pixels: the side of the squares in which room is booked. */
const SLOT = 3;
/** In slots: the side of the squares by which bookings are filed. */
const SHELF = 16;
/** Those repeat after this many, so that no size of picture or of text takes much memory. */
const SHELVES = 256;

export function widthOf(text: string, size: number): number {
  return text.length * size * LETTER_WIDTH;
}

/** Finds room for labels in a picture, first come, first served. */
export class LabelRoom {
  readonly #width: number;
  readonly #height: number;
  readonly #toPixels: (point: Point) => Point;
  readonly #boxesByShelf = new Map<number, Bounds[]>();

  constructor(width: number, height: number, toPixels: (point: Point) => Point) {
    this.#width = width;
    this.#height = height;
    this.#toPixels = toPixels;
  }

  /** The labels that are in the picture and cover no earlier one, with their middles in pixels. */
  place({ items, size, rise = 0 }: LayerOf<'labels'>): LayerOf<'labels'>['items'] {
    return items.flatMap((label) => {
      const { x, y } = this.#toPixels(label);
      const hasRoom = this.#book(x, y - rise, widthOf(label.text, size) / 2, size / 2);
      return hasRoom ? [{ x, y: y - rise, text: label.text }] : [];
    });
  }

  #book(x: number, y: number, halfWidth: number, halfHeight: number): boolean {
    const left = Math.floor(Math.max(x - halfWidth, 0) / SLOT);
    const right = Math.floor(Math.min(x + halfWidth, this.#width) / SLOT);
    const top = Math.floor(Math.max(y - halfHeight, 0) / SLOT);
    const bottom = Math.floor(Math.min(y + halfHeight, this.#height) / SLOT);
    if (!(left <= right && top <= bottom)) return false;
    const shelves = shelvesOf(top, bottom).flatMap((row) =>
      shelvesOf(left, right).map((column) => row * SHELVES + column),
    );
    const box = { left, top, right, bottom };
    if (shelves.some((shelf) => this.#boxesByShelf.get(shelf)?.some((other) => overlap(box, other))))
      return false;
    for (const shelf of shelves) fileUnder(this.#boxesByShelf, shelf, box);
    return true;
  }
}

/** The shelves that a run of slots lies on, along one axis. */
function shelvesOf(firstSlot: number, lastSlot: number): number[] {
  const first = Math.floor(firstSlot / SHELF);
  const count = Math.min(Math.floor(lastSlot / SHELF) - first + 1, SHELVES);
  const shelves: number[] = [];
  for (let index = 0; index < count; index++) shelves.push(((first % SHELVES) + index) % SHELVES);
  return shelves;
}
