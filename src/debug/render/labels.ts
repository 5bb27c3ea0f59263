import type { Point } from '../../core/point.js';
import type { LayerOf } from '../drawing.js';

export const FONT = 'system-ui, sans-serif';
/** In pixels: the width of the pale stroke behind text, which keeps it readable on any ground. */
export const HALO = 3;

/** In font sizes. SVG cannot measure text, so both renderers go by this and leave out the same labels. */
const LETTER_WIDTH = 0.6;
/** In pixels: the side of the squares in which room is booked. */
const SLOT = 3;

export function widthOf(text: string, size: number): number {
  return text.length * size * LETTER_WIDTH;
}

/** Finds room for labels in a picture, first come, first served. */
export class LabelRoom {
  readonly #width: number;
  readonly #height: number;
  readonly #toPixels: (point: Point) => Point;
  readonly #taken = new Set<number>();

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
    const stride = Math.floor(this.#width / SLOT) + 1;
    const slots: number[] = [];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        if (this.#taken.has(row * stride + column)) return false;
        slots.push(row * stride + column);
      }
    }
    for (const slot of slots) this.#taken.add(slot);
    return slots.length > 0;
  }
}
