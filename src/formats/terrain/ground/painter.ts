import type { Bounds } from '../../../core/change-log.js';
import { cos, sin } from '../../../core/maths.js';
import { Random } from '../../../core/random.js';
import { eased } from '../../../level/terrain/eased.js';
import { Blend } from './blend.js';
import { Grain } from './grain.js';
import { shelterOf, strokedSheet, trailsOf } from './marks.js';
import type { Scenery } from './scenery.js';
import type { Sheet } from './shore.js';

/** Further than any map reaches, to keep the grain's coordinates above 0. */
const FAR = 16_384;

/**
 * The unlit colour of the ground within bounds, where the whole map would be so many pixels a side. Each call
 * leaves it in `colour`.
 */
export class Painter {
  readonly colour: Float64Array;
  readonly #blend: Blend;
  readonly #grain: Grain;
  readonly #shelter: Sheet;
  readonly #trails: Sheet;
  readonly #cracks: Sheet | undefined;
  readonly #isSnowy: boolean;
  /** Bumps in a metre, of the finest grain that the pixels can show. */
  private readonly fineness: number;
  /** From 0 to 1: how much shows of what is too small for a picture of the whole map. */
  private readonly closeness: number;
  /** Water is half as deep as it gets this far from the shore. */
  private readonly shelf: number;
  /** The unit vector along the wind. */
  private readonly windX: number;
  private readonly windY: number;

  constructor(scenery: Scenery, pixels: number, bounds: Bounds) {
    const { terrain } = scenery;
    const { seed, size, frozen, season } = terrain.recipe;
    const random = new Random(seed).fork('grain');
    const wind = random.between(0, Math.PI);
    this.windX = cos(wind);
    this.windY = sin(wind);
    this.#grain = new Grain(random);
    this.#blend = new Blend(scenery, 'texture', pixels, bounds);
    this.colour = this.#blend.colour;
    this.#shelter = shelterOf(terrain, scenery.propsNear(bounds), bounds);
    this.#trails = strokedSheet(terrain, trailsOf(terrain, pixels), pixels, bounds);
    this.#cracks = frozen ? strokedSheet(terrain, scenery.cracks, pixels, bounds) : undefined;
    this.#isSnowy = season === 'winter';
    this.fineness = Math.min(4, (0.6 * pixels) / size);
    this.closeness = eased((pixels / size - 4) / 20);
    this.shelf = 0.65 * Math.sqrt(size);
  }

  /** `inland` is the distance from the waterline. */
  land(x: number, y: number, inland: number): void {
    const { fineness } = this;
    const grain = this.#grain;
    const specks = this.#mix(x, y, 1);
    const fine =
      specks + 1.3 * grain.at((0.8 * x + 0.6 * y) * fineness, (0.8 * y - 0.6 * x + FAR) * fineness);
    const shelter = this.#shelter.at(x, y);
    const trail = this.#trails.at(x, y);
    if (this.#isSnowy) {
      // Snow lodges in the hollows of whatever is darker than itself.
      const bareness = eased((225 - this.colour[0]) / 80);
      if (bareness > 0) {
        const hollow =
          grain.at(x * 0.3, y * 0.36 + x * 0.1) + 0.6 * grain.at(x * 0.11, y * 0.11) + 0.45 * fine;
        const rough = 1 + 0.08 * fine * bareness;
        this.#tint(rough, rough, rough);
        this.#towards(236, 241, 248, 0.85 * bareness * (1 - trail) * eased(0.4 + 1.5 * hollow));
      }
      const dim = 0.012 * (fine + 1) + 0.13 * shelter + 0.05 * trail;
      this.#tint(1 - dim, 1 - 0.8 * dim, 1 - 0.55 * dim);
      return;
    }
    const broad = grain.at(x * 0.045 + y * 0.02, y * 0.05);
    const tufts = grain.at(x * 0.3, y * 0.33 + x * 0.12);
    const damp = 0.2 * eased(1 - inland / 1.2);
    const tone = 1 + 0.05 * fine + 0.045 * tufts - damp - 0.27 * shelter + 0.08 * trail;
    this.#tint(tone + 0.06 * broad - 0.06 * shelter, tone + 0.025 * broad, tone);
  }

  /** `offshore` is the distance from the waterline. */
  water(x: number, y: number, offshore: number): void {
    const { colour, shelf, fineness, windX, windY } = this;
    const grain = this.#grain;
    this.#mix(x, y, -1);
    const shoals = grain.at((0.3 * x) / shelf, (0.3 * y) / shelf) + 0.5 * grain.at(x / shelf, y / shelf);
    const out = Math.max(offshore, 0) * (1 + 0.35 * shoals);
    const depth = out / (out + shelf);
    // Both waves and drifts lie across the wind.
    const along = windX * x + windY * y + FAR;
    const athwart = windX * y - windY * x + FAR;
    if (!this.#cracks) {
      const ripple = grain.at(along * 0.25 * fineness, athwart * fineness) * (0.02 + 0.014 * shoals);
      this.#tint(1.35 - 0.85 * depth + ripple, 1.22 - 0.58 * depth + ripple, 1.06 - 0.34 * depth + ripple);
      if (out > 5) return;
      this.#towards(150, 160, 125, 0.34 * eased(1 - out / 5));
      this.#towards(225, 235, 230, 0.3 * eased(1 - offshore / 0.7));
      return;
    }
    // Depth shows through bare ice, and not through the snow on it.
    const dark = depth * eased((colour[2] - colour[0] - 8) / 40);
    this.#tint(0.95 - 0.36 * dark, 0.96 - 0.24 * dark, 0.97 - 0.15 * dark);
    const drift =
      0.55 * grain.at(along * 0.022, athwart * 0.11) +
      0.3 * grain.at(along * 0.07, athwart * 0.4) +
      0.15 * grain.at(along * 0.3 * fineness, athwart * fineness);
    const frost = 0.55 * eased(1.2 * drift - 0.25 * shoals + 0.45 - 0.35 * depth);
    this.#towards(238, 244, 250, frost + 0.7 * (1 - frost) * this.#cracks.at(x, y));
    const dim = 0.1 * this.#trails.at(x, y);
    this.#tint(1 - dim, 1 - 0.8 * dim, 1 - 0.55 * dim);
  }

  /** Up close it looks a little aside, so that surfaces meet in ragged edges, not blurs. It gives the finest grain. */
  #mix(x: number, y: number, side: 1 | -1): number {
    const { closeness } = this;
    if (closeness === 0) {
      this.#blend.mix(x, y, side);
      return 0;
    }
    const grain = this.#grain;
    const specks = grain.at(11 * x + 5 * y, 11 * y - 5 * x + 5 * FAR);
    const across = grain.at(1.7 * x + 0.9 * y, 1.9 * y + 31) + 0.6 * grain.at(4.7 * x, 4.3 * y + 2 * x);
    const down = grain.at(1.9 * x + 57, 1.7 * y + 0.9 * x) + 0.5 * specks;
    this.#blend.mix(x, y, side, 0.3 * closeness * across, 0.3 * closeness * down);
    return 0.9 * closeness * specks;
  }

  #tint(red: number, green: number, blue: number): void {
    this.colour[0] *= red;
    this.colour[1] *= green;
    this.colour[2] *= blue;
  }

  #towards(red: number, green: number, blue: number, share: number): void {
    this.colour[0] += share * (red - this.colour[0]);
    this.colour[1] += share * (green - this.colour[1]);
    this.colour[2] += share * (blue - this.colour[2]);
  }
}
