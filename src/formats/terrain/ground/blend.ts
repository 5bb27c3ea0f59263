import type { Bounds } from '../../../core/change-log.js';
import { clamp } from '../../../core/maths.js';
import { Random } from '../../../core/random.js';
import { colourOf } from '../colour.js';
import { Grain } from './grain.js';
import type { Scenery } from './scenery.js';
import type { Texture, TextureRole } from './textures.js';

/** A normal map's colour for no bump at all. */
const LEVEL = [127.5, 127.5, 255];
const BLACK = [0, 0, 0];
/** Even the densest grass lets the ground show through. */
const DETAIL_COVER = 0.55;
/** In samples. Nearer to the waterline than this, a sample may belong to either side. */
const DOUBT = 0.3;
/** In samples: how far past its bounds a blend may be asked for a colour. */
const WANDER = 1;

interface Layer {
  weights: Float32Array;
  colour: readonly number[];
  pattern?: Pattern;
}

/** A texture, and how much of it shows at each sample, up to 255. */
interface Pattern {
  texture: Texture;
  shares: Uint8ClampedArray;
}

/** The surfaces mixed by their weights: their colours and textures, or else their normal maps. */
export class Blend {
  /** The result of the last call of `mix`. */
  readonly colour = new Float64Array(3);
  /** The samples that it holds, out of a lattice of `side` by `side`. */
  readonly #side: number;
  readonly #left: number;
  readonly #top: number;
  readonly #columns: number;
  readonly #rows: number;
  private readonly density: number;
  readonly #grain = new Grain(new Random('blend'));
  /** Three for each sample: all that is not a texture, mixed once. */
  readonly #plain: Uint8ClampedArray;
  readonly #patterns: Pattern[];
  /** For each sample: 1 for land, -1 for water, and 0 for the waterline. */
  readonly #sides: Int8Array;

  constructor({ terrain, shore, textures }: Scenery, role: TextureRole, pixels: number, bounds: Bounds) {
    const { recipe, splat, details } = terrain;
    const side = (this.#side = Object.values(splat)[0].width);
    const density = (this.density = (side - 1) / recipe.size);
    const firstAt = (metres: number): number => clamp(Math.floor(metres * density) - WANDER, 0, side - 2);
    const lastAt = (metres: number): number => clamp(Math.ceil(metres * density) + WANDER, 1, side - 1);
    const [left, top] = ([this.#left, this.#top] = [firstAt(bounds.left), firstAt(bounds.top)]);
    const columns = (this.#columns = lastAt(bounds.right) - left + 1);
    const count = columns * (this.#rows = lastAt(bounds.bottom) - top + 1);
    const surfaces = Object.entries(splat).map(([name, { values: weights }]): Layer => {
      const texture = textures.get(name)?.[role]?.forPixels(recipe.size / pixels);
      if (!texture)
        return { weights, colour: role === 'texture' ? colourOf(recipe.surfaces[name].color) : LEVEL };
      return { weights, colour: BLACK, pattern: { texture, shares: new Uint8ClampedArray(count) } };
    });
    const overlays = Object.entries(role === 'texture' ? details : {}).map(
      ([name, { values: weights }]): Layer => ({ weights, colour: colourOf(recipe.details[name].color) }),
    );
    this.#patterns = surfaces.flatMap(({ pattern }) => pattern ?? []);
    this.#plain = new Uint8ClampedArray(3 * count);
    this.#sides = new Int8Array(count);
    const shares = new Float64Array(surfaces.length);
    for (let at = 0; at < count; at++) {
      const column = left + (at % columns);
      const row = top + ((at / columns) | 0);
      this.#mixSample(row * side + column, at, surfaces, overlays, shares);
      const inland = density * shore.at(column / density, row / density);
      this.#sides[at] = Math.abs(inland) < DOUBT ? 0 : Math.sign(inland);
    }
  }

  /**
   * Samples from across the waterline hardly count, so that neither side's colour runs into the other. The weights
   * may be taken from up to a sample aside.
   */
  mix(x: number, y: number, wanted: 1 | -1, asideX = 0, asideY = 0): void {
    const { colour, density } = this;
    const columns = this.#columns;
    const plain = this.#plain;
    const sampleX = clamp(x * density + asideX - this.#left, 0, columns - 1);
    const sampleY = clamp(y * density + asideY - this.#top, 0, this.#rows - 1);
    const column = Math.min(sampleX | 0, columns - 2);
    const row = Math.min(sampleY | 0, this.#rows - 2);
    const across = sampleX - column;
    const down = sampleY - row;
    const above = row * columns + column;
    const below = above + columns;
    const a = (1.001 - across) * (1.001 - down) * this.#trust(above, wanted);
    const b = (0.001 + across) * (1.001 - down) * this.#trust(above + 1, wanted);
    const c = (1.001 - across) * (0.001 + down) * this.#trust(below, wanted);
    const d = (0.001 + across) * (0.001 + down) * this.#trust(below + 1, wanted);
    const whole = 1 / (a + b + c + d);
    for (let channel = 0, top = 3 * above, bottom = 3 * below; channel < 3; channel++, top++, bottom++)
      colour[channel] =
        whole * (a * plain[top] + b * plain[top + 3] + c * plain[bottom] + d * plain[bottom + 3]);
    for (let index = 0; index < this.#patterns.length; index++) {
      const { texture, shares } = this.#patterns[index];
      const share = a * shares[above] + b * shares[above + 1] + c * shares[below] + d * shares[below + 1];
      if (share > 0) texture.addTo(colour, x, y, (whole * share) / 255);
    }
  }

  #trust(at: number, wanted: number): number {
    const side = this.#sides[at];
    return side === wanted ? 1 : side === 0 ? 0.02 : 0.0001;
  }

  /** Where surfaces meet, each wins in patches of its own. An even fade would look like a smudge. */
  #mixSample(at: number, to: number, surfaces: Layer[], overlays: Layer[], shares: Float64Array): void {
    const { colour } = this;
    let total = 0;
    for (let index = 0; index < surfaces.length; index++) {
      let weight = surfaces[index].weights[at];
      if (weight > 0.02 && weight < 0.98) weight *= 1 + 0.95 * this.#patchAt(at, index);
      total += shares[index] = weight * weight;
    }
    let bare = 1;
    colour[0] = colour[1] = colour[2] = 0;
    for (let index = 0; index < overlays.length; index++) {
      const { weights, colour: own } = overlays[overlays.length - 1 - index];
      if (weights[at] < 0.02) continue;
      const share = bare * DETAIL_COVER * weights[at] * (1 + 0.6 * this.#patchAt(at, 16 + index));
      for (let channel = 0; channel < 3; channel++) colour[channel] += share * own[channel];
      bare -= share;
    }
    for (let index = 0; index < surfaces.length; index++) {
      if (shares[index] === 0) continue;
      const { colour: own, pattern } = surfaces[index];
      const share = (bare * shares[index]) / total;
      for (let channel = 0; channel < 3; channel++) colour[channel] += share * own[channel];
      if (pattern) pattern.shares[to] = 255 * share;
    }
    for (let channel = 0; channel < 3; channel++) this.#plain[3 * to + channel] = colour[channel];
  }

  /** From -1 to 1, and different for each layer. */
  #patchAt(at: number, layer: number): number {
    const x = (at % this.#side) + 37 * layer;
    const y = Math.floor(at / this.#side) + 59 * layer;
    return (
      0.55 * this.#grain.at(0.19 * x + 0.08 * y, 0.21 * y) +
      0.45 * this.#grain.at(0.63 * x, 0.6 * y + 0.2 * x)
    );
  }
}
