import { cos, sin } from '../../../core/maths.js';
import { reachOf, type Prop } from '../models/props.js';

/** A shadow falls this far right, and as far down, for each metre of height. The sun is at the top left. */
export const SHADOW_RUN = 0.62;
/** Heights are kept as whole numbers, with so many to a metre. */
export const HEIGHT_STEPS = 128;
const HIGHEST = 0xffff;

/** A rectangle of whole pixels or samples. */
export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** How much sun a face gets, by its unit normal. Level ground gets 1. */
export function sunOn(x: number, up: number, y: number): number {
  return Math.max(0, up - SHADOW_RUN * (x + y));
}

/**
 * Props seen from above, or from the sun, as if the ground were level. Each sample keeps the highest thing
 * that is drawn on it.
 */
export class Canvas {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  /** Samples in a metre. */
  readonly density: number;
  readonly heights: Uint16Array;
  /** Red, green, blue and sun, from the lowest byte up. Level ground's sun is 128. The sun's view has none. */
  readonly paints: Uint32Array;
  readonly #rows: number;
  readonly #isFromSun: boolean;
  /** The x, y and height of each corner of the triangle in hand. */
  readonly #corners = new Float64Array(9);

  /** The frame is in samples, from the map's corner. */
  constructor(view: 'above' | 'sun', { x, y, width, height: rows }: Frame, density: number) {
    this.left = x;
    this.top = y;
    this.width = width;
    this.density = density;
    this.#rows = rows;
    this.#isFromSun = view === 'sun';
    this.heights = new Uint16Array(width * rows);
    this.paints = new Uint32Array(this.#isFromSun ? 0 : width * rows);
  }

  /** In steps of height. */
  get highest(): number {
    const { heights } = this;
    let highest = 0;
    for (let at = 0; at < heights.length; at++) if (heights[at] > highest) highest = heights[at];
    return highest;
  }

  isTouchedBy(prop: Prop): boolean {
    const { density } = this;
    const reach = reachOf(prop) * density + 1;
    const run = this.#isFromSun ? SHADOW_RUN * prop.model.height * prop.scale[1] * density : 0;
    const x = prop.object.x * density - this.left;
    const y = prop.object.y * density - this.top;
    return x + reach + run > 0 && y + reach + run > 0 && x - reach < this.width && y - reach < this.#rows;
  }

  draw({ object, model, scale }: Prop): void {
    const { positions, normals, colours } = model;
    const { density } = this;
    const corners = this.#corners;
    const [cosine, sine] = [cos(object.rotation), sin(object.rotation)];
    const [lengthwise, upwards, sideways] = scale;
    const run = this.#isFromSun ? SHADOW_RUN : 0;
    const x = object.x * density - 0.5 - this.left;
    const y = object.y * density - 0.5 - this.top;
    for (let face = 0; face < normals.length; face += 3) {
      const up = normals[face + 1];
      const normalX = normals[face] * cosine - normals[face + 2] * sine;
      const normalY = normals[face] * sine + normals[face + 2] * cosine;
      if (up <= run * (normalX + normalY)) continue;
      for (let at = 0, from = 3 * face; at < 9; at += 3, from += 3) {
        const ahead = positions[from] * lengthwise;
        const height = positions[from + 1] * upwards;
        const aside = positions[from + 2] * sideways;
        corners[at] = x + (ahead * cosine - aside * sine + run * height) * density;
        corners[at + 1] = y + (ahead * sine + aside * cosine + run * height) * density;
        corners[at + 2] = height * HEIGHT_STEPS;
      }
      this.#fill(this.#isFromSun ? 0 : paintOf(colours, 3 * face, sunOn(normalX, up, normalY)));
    }
  }

  #fill(paint: number): void {
    const { width, heights, paints } = this;
    const corners = this.#corners;
    let high = corners[1] <= corners[4] ? 0 : 3;
    let low = 3 - high;
    if (corners[7] < corners[high + 1]) high = 6;
    else if (corners[7] > corners[low + 1]) low = 6;
    const middle = 9 - high - low;
    const x = corners[high];
    const y = corners[high + 1];
    const top = y > 0 ? Math.ceil(y) | 0 : 0;
    const bottom = corners[low + 1] < this.#rows ? corners[low + 1] : this.#rows;
    if (top >= bottom) return;
    const middleX = corners[middle] - x;
    const middleY = corners[middle + 1] - y;
    const lowX = corners[low] - x;
    const lowY = corners[low + 1] - y;
    const middleRise = corners[middle + 2] - corners[high + 2];
    const lowRise = corners[low + 2] - corners[high + 2];
    const perArea = 1 / (middleX * lowY - lowX * middleY);
    const riseAcross = (middleRise * lowY - lowRise * middleY) * perArea;
    const riseDown = (lowRise * middleX - middleRise * lowX) * perArea;
    const longLean = lowX / lowY;
    const upperLean = middleX / middleY;
    const lowerLean = (lowX - middleX) / (lowY - middleY);
    for (let row = top; row < bottom; row++) {
      const down = row - y;
      const long = x + down * longLean;
      const short = x + (down < middleY ? down * upperLean : middleX + (down - middleY) * lowerLean);
      const left = long < short ? long : short;
      const right = long + short - left;
      const first = left > 0 ? Math.ceil(left) | 0 : 0;
      let height = corners[high + 2] + (first - x) * riseAcross + down * riseDown;
      for (let column = first; column < right && column < width; column++, height += riseAcross) {
        const at = row * width + column;
        if (!(height >= heights[at] + 1)) continue;
        heights[at] = height < HIGHEST ? height : HIGHEST;
        if (paint !== 0) paints[at] = paint;
      }
    }
  }
}

/** The mean colour of the triangle whose numbers begin at `first`. */
function paintOf(colours: Float32Array, first: number, sun: number): number {
  let paint = (1 + 127 * sun) << 24;
  for (let channel = 0, at = first; channel < 3; channel++, at++)
    paint |= Math.min(255, ((colours[at] + colours[at + 3] + colours[at + 6]) / 3) | 0) << (8 * channel);
  return paint;
}
