import type { Bounds } from '../../../core/change-log.js';
import type { Prop } from '../models/props.js';
import { Canvas, HEIGHT_STEPS, SHADOW_RUN } from './canvas.js';
import { drawProp } from './distant.js';

const SAMPLES_A_PIXEL = 1.5;
/** Samples in a metre. Seen from closer than this, shadows have soft edges. */
const MOST_DENSITY = 40;
/** In metres. What stands higher is never in shadow, which bounds the memory. */
const HIGHEST_SHADED = 60;

/** What the sun sees of the props, which tells what is in their shadows. */
export class Shadows {
  readonly #canvas: Canvas;
  /** Nothing shades what is less than this below it, or faces would shade themselves. */
  private readonly slack: number;

  /** It answers for what is within bounds, and no higher than `highest` steps. */
  constructor(props: readonly Prop[], bounds: Bounds, scale: number, highest: number) {
    const density = Math.min(SAMPLES_A_PIXEL * scale, MOST_DENSITY);
    const run = SHADOW_RUN * Math.min(highest / HEIGHT_STEPS, HIGHEST_SHADED);
    const [x, y] = [Math.floor(bounds.left * density) - 1, Math.floor(bounds.top * density) - 1];
    const width = Math.ceil((bounds.right + run) * density) + 2 - x;
    const height = Math.ceil((bounds.bottom + run) * density) + 2 - y;
    this.#canvas = new Canvas('sun', { x, y, width, height }, density);
    this.slack = HEIGHT_STEPS * (0.1 + 3 / density);
    for (const prop of props) drawProp(this.#canvas, prop);
  }

  /** From 0 in shadow to 1 in the sun. The place is in metres, and the height in steps. */
  sunAt(x: number, y: number, height: number): number {
    if (height > HIGHEST_SHADED * HEIGHT_STEPS) return 1;
    const { left, top, width, density, heights } = this.#canvas;
    const run = (height * SHADOW_RUN) / HEIGHT_STEPS;
    const across = (x + run) * density - 0.5 - left;
    const down = (y + run) * density - 0.5 - top;
    const at = (down | 0) * width + (across | 0);
    const right = across - (across | 0);
    const below = down - (down | 0);
    const limit = height > 0 ? height + this.slack : 0;
    const upper = (heights[at] > limit ? 0 : 1 - right) + (heights[at + 1] > limit ? 0 : right);
    const lower =
      (heights[at + width] > limit ? 0 : 1 - right) + (heights[at + width + 1] > limit ? 0 : right);
    return upper + below * (lower - upper);
  }
}
