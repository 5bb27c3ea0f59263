import type { Box } from 'polku';

/** Pixels with their colours multiplied by their alpha, which is from 0 to 1. */
interface Shrunk {
  width: number;
  height: number;
  values: Float32Array;
}

/** Art at its full size, which can be laid shrunk on a mosaic. */
export class Stamp {
  readonly #width: number;
  readonly #height: number;
  readonly #pixels: Uint8ClampedArray;
  /** By the phase, for the latest two factors: those of the view and of its overview. */
  readonly #shrunkByFactor = new Map<number, Map<number, Shrunk>>();

  constructor({ width, height, data }: { width: number; height: number; data: Uint8ClampedArray }) {
    this.#width = width;
    this.#height = height;
    this.#pixels = data;
  }

  /** Averaged over squares of `factor` pixels, with its corner at a place within the first. */
  shrunk(factor: number, phaseX: number, phaseY: number): Shrunk {
    let byPhase = this.#shrunkByFactor.get(factor);
    if (!byPhase) {
      for (const old of [...this.#shrunkByFactor.keys()].slice(0, -1)) this.#shrunkByFactor.delete(old);
      this.#shrunkByFactor.set(factor, (byPhase = new Map<number, Shrunk>()));
    }
    let shrunk = byPhase.get(phaseY * factor + phaseX);
    if (!shrunk) byPhase.set(phaseY * factor + phaseX, (shrunk = this.#shrink(factor, phaseX, phaseY)));
    return shrunk;
  }

  #shrink(factor: number, phaseX: number, phaseY: number): Shrunk {
    const pixels = this.#pixels;
    const width = Math.ceil((this.#width + phaseX) / factor);
    const height = Math.ceil((this.#height + phaseY) / factor);
    const values = new Float32Array(4 * width * height);
    const share = 1 / (255 * factor * factor);
    for (let y = 0, from = 0; y < this.#height; y++) {
      const row = Math.floor((y + phaseY) / factor) * width;
      for (let x = 0; x < this.#width; x++, from += 4) {
        const to = 4 * (row + Math.floor((x + phaseX) / factor));
        const alpha = pixels[from + 3] * share;
        values[to] += pixels[from] * alpha;
        values[to + 1] += pixels[from + 1] * alpha;
        values[to + 2] += pixels[from + 2] * alpha;
        values[to + 3] += alpha;
      }
    }
    return { width, height, values };
  }
}

/**
 * A shrunk picture of many stamps. A canvas would be slower, and would leave a seam wherever two tiles share a
 * pixel: it takes them to overlap at random, where this takes them to overlap as little as they can.
 */
export class Mosaic {
  readonly #box: Box;
  readonly #factor: number;
  readonly #values: Float32Array;

  /** The box is in its own pixels, each of which is `factor` pixels of art wide. */
  constructor(box: Box, factor: number) {
    this.#box = box;
    this.#factor = factor;
    this.#values = new Float32Array(4 * box.width * box.height);
  }

  /** The place of its corner is in whole pixels of art. */
  lay(stamp: Stamp, x: number, y: number): void {
    const [box, factor, values] = [this.#box, this.#factor, this.#values];
    const column = Math.floor(x / factor);
    const row = Math.floor(y / factor);
    const { width, height, values: own } = stamp.shrunk(factor, x - column * factor, y - row * factor);
    const left = column - box.x;
    const top = row - box.y;
    const first = Math.max(0, -left);
    const end = Math.min(width, box.width - left);
    for (let line = Math.max(0, -top); line < height && top + line < box.height; line++) {
      let to = 4 * ((top + line) * box.width + left + first);
      for (let from = 4 * (line * width + first); from < 4 * (line * width + end); from += 4, to += 4) {
        const room = 1 - own[from + 3];
        const kept = values[to + 3] > room ? room / values[to + 3] : 1;
        values[to] = values[to] * kept + own[from];
        values[to + 1] = values[to + 1] * kept + own[from + 1];
        values[to + 2] = values[to + 2] * kept + own[from + 2];
        values[to + 3] = values[to + 3] * kept + own[from + 3];
      }
    }
  }

  toPixels(): Uint8ClampedArray {
    const values = this.#values;
    const pixels = new Uint8ClampedArray(values.length);
    for (let at = 0; at < values.length; at += 4) {
      const alpha = values[at + 3];
      if (alpha === 0) continue;
      pixels[at] = values[at] / alpha;
      pixels[at + 1] = values[at + 1] / alpha;
      pixels[at + 2] = values[at + 2] / alpha;
      pixels[at + 3] = 255 * alpha;
    }
    return pixels;
  }
}
