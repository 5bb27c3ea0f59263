import type { Box } from 'polku';
import type { Frame } from '../../viewport/frame.js';
import { seenBy, type Recording } from '../work/recording.js';
import { bandOf, BANDS, COLORS } from './colors.js';
import type { Footprint } from './footprint.js';

/** Open nodes are a line one texel thick, which would vanish from afar if they were not drawn larger. */
const LEAST_OPEN_PIXELS = 1.5;
const MOST_ENLARGED = 8000;

const packed = (channels: readonly number[]): number =>
  new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
const PACKED_BANDS = Uint32Array.from(BANDS, packed);
const PACKED_OPEN = packed([1, 3, 5].map((at) => parseInt(COLORS.open.slice(at, at + 2), 16)));

/** A search as texels. It is coloured once for each step shown, so panning costs the same for any number of nodes. */
export class Bitmap {
  readonly #recording: Recording;
  readonly #footprint: Footprint;
  readonly #image: ImageData;
  readonly #texels: Uint32Array;
  readonly #canvas: OffscreenCanvas;
  #step = Infinity;
  /** The nodes below this had all left the open list by that step, so playing on need not look at them. */
  #settled = 0;
  #open: number[] = [];

  constructor(recording: Recording, footprint: Footprint, bounds: Box) {
    const { corner, texel } = footprint;
    const columns = Math.ceil((bounds.x + bounds.width - corner.x) / texel.x) + 1;
    const rows = Math.ceil((bounds.y + bounds.height - corner.y) / texel.y) + 1;
    this.#recording = recording;
    this.#footprint = footprint;
    this.#image = new ImageData(columns, rows);
    this.#texels = new Uint32Array(this.#image.data.buffer);
    this.#canvas = new OffscreenCanvas(columns, rows);
  }

  paint({ context, pixel }: Frame, step: number): void {
    if (step !== this.#step) this.#colour(step);
    const { corner, texel } = this.#footprint;
    const { width, height } = this.#image;
    context.imageSmoothingEnabled = texel.x < pixel;
    context.drawImage(this.#canvas, corner.x, corner.y, width * texel.x, height * texel.y);
    const side = LEAST_OPEN_PIXELS * pixel;
    if (texel.x >= side || this.#open.length > MOST_ENLARGED) return;
    const { x, y } = this.#recording.nodes;
    context.fillStyle = COLORS.open;
    for (const index of this.#open) context.fillRect(x[index] - side / 2, y[index] - side / 2, side, side);
  }

  #colour(step: number): void {
    const texels = this.#texels;
    if (step < this.#step) {
      texels.fill(0);
      this.#settled = 0;
    }
    const { steps, nodes } = this.#recording;
    const { x, y, leftAt } = nodes;
    const { corner, texel, span } = this.#footprint;
    const { width } = this.#image;
    const left = corner.x + ((span.x - 1) * texel.x) / 2;
    const top = corner.y + ((span.y - 1) * texel.y) / 2;
    const toOther = span.x - 1 + (span.y - 1) * width;
    const seen = seenBy(this.#recording, step);
    const open: number[] = [];
    for (let index = this.#settled; index < seen; index++) {
      const at = Math.floor((y[index] - top) / texel.y) * width + Math.floor((x[index] - left) / texel.x);
      const when = leftAt[index];
      let color = PACKED_OPEN;
      if (Math.abs(when) > step) open.push(index);
      else if (when >= 0) color = PACKED_BANDS[bandOf(when, steps)];
      else color = texels[at] === PACKED_OPEN ? 0 : texels[at];
      texels[at] = texels[at + toOther] = color;
    }
    this.#step = step;
    this.#settled = open.at(0) ?? seen;
    this.#open = open;
    this.#canvas.getContext('2d')?.putImageData(this.#image, 0, 0);
  }
}
