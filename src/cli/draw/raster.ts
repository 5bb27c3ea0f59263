import { clamp } from '../../core/maths.js';
import type { Point } from '../../index.js';

/**
 * An RGB picture with smooth edges. Shapes gather in a mask and `paint` lays one colour through it, so no seam
 * shows between them, and a see-through colour is no darker where they overlap.
 */
export class Raster {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8ClampedArray;
  /** For fills: how much more of each pixel is covered than of the one to its left. A row has one to spare. */
  readonly #slopes: Float32Array;
  /** For lines and discs: how much of each pixel is covered, up to 255. */
  readonly #cover: Uint8Array;
  #top = Infinity;
  #bottom = 0;

  /** It starts white. */
  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint8ClampedArray(width * height * 3).fill(255);
    this.#slopes = new Float32Array((width + 1) * height);
    this.#cover = new Uint8Array(width * height);
  }

  /** All the outlines in one mask must wind the same way. */
  fill(outline: readonly Point[]): void {
    outline.forEach((from, index) => this.#addEdge(from, outline[(index + 1) % outline.length]));
  }

  /** All that is within a radius of a segment, which is a disc if its ends are the same. */
  stroke(from: Point, to: Point, radius: number): void {
    const [runX, runY] = [to.x - from.x, to.y - from.y];
    const squaredLength = runX * runX + runY * runY || 1;
    const reach = radius + 0.5;
    const [top, bottom] = this.#rows(Math.min(from.y, to.y) - reach, Math.max(from.y, to.y) + reach);
    for (let y = top; y < bottom; y++) {
      const down = y + 0.5 - from.y;
      // Only the part of the segment within reach of this row matters, which keeps a long diagonal cheap.
      const first = runY === 0 ? 0 : runX * clamp((down - reach) / runY, 0, 1);
      const last = runY === 0 ? runX : runX * clamp((down + reach) / runY, 0, 1);
      const right = Math.min(this.width, from.x + Math.max(first, last) + reach);
      for (let x = Math.max(0, Math.floor(from.x + Math.min(first, last) - reach)); x < right; x++) {
        const across = x + 0.5 - from.x;
        const share = clamp((across * runX + down * runY) / squaredLength, 0, 1);
        const gap = Math.sqrt((across - share * runX) ** 2 + (down - share * runY) ** 2);
        const at = y * this.width + x;
        this.#cover[at] = Math.max(this.#cover[at], 255 * Math.min(1, reach - gap));
      }
    }
  }

  /** Lays a `#rrggbb` colour through the mask, and clears the mask. */
  paint(colour: string, opacity = 1): void {
    const { width, pixels } = this;
    const [slopes, cover] = [this.#slopes, this.#cover];
    const rgb = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
    for (let y = this.#top; y < this.#bottom; y++) {
      let filled = 0;
      for (let x = 0, at = y * width; x < width; x++, at++) {
        filled += slopes[at + y];
        const share = opacity * Math.min(1, Math.abs(filled) + cover[at] / 255);
        if (share < 1 / 512) continue;
        for (let channel = 0; channel < 3; channel++)
          pixels[3 * at + channel] += share * (rgb[channel] - pixels[3 * at + channel]);
      }
      slopes.fill(0, y * (width + 1), (y + 1) * (width + 1));
      cover.fill(0, y * width, (y + 1) * width);
    }
    [this.#top, this.#bottom] = [Infinity, 0];
  }

  /** An edge covers all that is to its right, or uncovers it if it runs upwards. */
  #addEdge(from: Point, to: Point): void {
    if (from.y === to.y) return;
    const lean = (to.x - from.x) / (to.y - from.y);
    const [top, bottom] = this.#rows(Math.min(from.y, to.y), Math.max(from.y, to.y));
    for (let y = top; y < bottom; y++) {
      const [enters, leaves] = [clamp(from.y, y, y + 1), clamp(to.y, y, y + 1)];
      const [first, last] = [from.x + (enters - from.y) * lean, from.x + (leaves - from.y) * lean];
      const pieces = clamp(Math.ceil(2 * Math.abs(last - first)), 1, 2 * this.width);
      const rise = (leaves - enters) / pieces;
      for (let piece = 0; piece < pieces; piece++) {
        const x = Math.max(0, first + ((last - first) * (piece + 0.5)) / pieces);
        if (x >= this.width) continue;
        const at = y * (this.width + 1) + Math.floor(x);
        this.#slopes[at] += rise * (1 - (x % 1));
        this.#slopes[at + 1] += rise * (x % 1);
      }
    }
  }

  /** The rows of the picture between two heights, which `paint` must now visit. */
  #rows(from: number, to: number): [top: number, bottom: number] {
    const [top, bottom] = [Math.max(0, Math.floor(from)), Math.min(this.height, Math.ceil(to))];
    this.#top = Math.min(this.#top, top);
    this.#bottom = Math.max(this.#bottom, bottom);
    return [top, bottom];
  }
}
