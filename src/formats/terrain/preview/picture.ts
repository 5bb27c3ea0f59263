import { clamp } from '../../../core/maths.js';
import type { LevelObject } from '../../../level/objects.js';
import type { GroundMaps } from '../ground/maps.js';
import type { Scenery } from '../ground/scenery.js';
import { Sheet } from '../ground/shore.js';
import type { Model } from '../models/models.js';
import { propOf, reachOf, type Prop } from '../models/props.js';
import { Canvas, HEIGHT_STEPS, SHADOW_RUN, sunOn } from './canvas.js';
import { distantModelOf } from './distant.js';

/** The whole map from above. It fits `new ImageData(pixels, width)`. */
export interface TerrainPicture {
  width: number;
  height: number;
  /** Red, green, blue and alpha, row by row from the top. */
  pixels: Uint8ClampedArray;
  /** Pixels in a metre: the point (x, y) is at (x * scale, y * scale). */
  scale: number;
}

/** The picture is drawn so many rows at a time, to keep the memory small. */
const BAND = 128;
/** Along a side, for the ground and the shadows. */
const MOST_SAMPLES = 4096;
/** A model that reaches fewer samples than this from its middle shows no shape. */
const FEWEST_SAMPLES = 2.2;
/** Seen from straight above, hills look flatter than they are. */
const STEEPENING = 1.9;
/** What the sky and the sun give to level ground, by channel. */
const LIGHTS = {
  winter: { sky: [0.62, 0.705, 0.83], sun: [0.345, 0.27, 0.15] },
  summer: { sky: [0.55, 0.61, 0.69], sun: [0.52, 0.44, 0.3] },
  autumn: { sky: [0.56, 0.6, 0.68], sun: [0.52, 0.43, 0.3] },
};

export function drawPicture(scenery: Scenery, size: number): TerrainPicture {
  return new Artist(scenery, size).draw();
}

/** Props have four samples in each pixel, and the ground has one. */
class Artist {
  readonly #scenery: Scenery;
  readonly #picture: TerrainPicture;
  readonly #ground: GroundMaps;
  readonly #groundSize: number;
  readonly #shore: Sheet;
  readonly #heights: Sheet;
  readonly #props: Canvas;
  readonly #shadows: Canvas;
  readonly #distantModels = new Map<Model, Model>();
  readonly #sky: number[];
  readonly #sun: number[];
  /** Shadow samples to one of the props', and how many of those a step of height moves a shadow. */
  private readonly shadowScale: number;
  private readonly shadowShift: number;
  /** Nothing shades what is less than this below it, or faces would shade themselves. */
  private readonly shadowSlack: number;
  /** How much brighter than level ground a slope may look. Snow has little room before it is plain white. */
  private readonly glare: number;
  /** The colour of the pixel in hand. */
  readonly #colour = new Float64Array(3);

  constructor(scenery: Scenery, size: number) {
    const { recipe, heights } = scenery.terrain;
    const scale = size / recipe.size;
    const shadowSamples = Math.min(Math.ceil(1.5 * size), MOST_SAMPLES);
    this.#scenery = scenery;
    this.#picture = { width: size, height: size, pixels: new Uint8ClampedArray(4 * size * size), scale };
    this.#groundSize = Math.min(size, MOST_SAMPLES);
    this.#ground = scenery.coloursAt(this.#groundSize);
    this.#shore = scenery.shore;
    this.#heights = new Sheet(heights, recipe.size);
    this.#props = new Canvas('above', 2 * size, 2 * BAND, 2 * scale);
    this.#shadows = new Canvas('sun', shadowSamples, shadowSamples, shadowSamples / recipe.size);
    this.shadowScale = shadowSamples / (2 * size);
    this.shadowShift = (2 * scale * SHADOW_RUN) / HEIGHT_STEPS;
    this.shadowSlack = HEIGHT_STEPS * (0.1 + 3 / this.#shadows.density);
    this.glare = recipe.season === 'winter' ? 0.6 : 1;
    ({ sky: this.#sky, sun: this.#sun } = LIGHTS[recipe.season]);
  }

  draw(): TerrainPicture {
    const { width: size, scale } = this.#picture;
    const bands = Array.from({ length: Math.ceil(size / BAND) }, (): LevelObject[] => []);
    for (const object of this.#scenery.terrain.level.objects) {
      const prop = this.#drawProp(this.#shadows, object);
      if (!prop) continue;
      const bandAt = (y: number): number => clamp(Math.floor((y * scale) / BAND), 0, bands.length - 1);
      for (let band = bandAt(object.y - reachOf(prop)); band <= bandAt(object.y + reachOf(prop)); band++)
        bands[band].push(object);
    }
    bands.forEach((objects, band) => {
      this.#props.moveTo(2 * BAND * band);
      for (const object of objects) this.#drawProp(this.#props, object);
      for (let row = BAND * band; row < Math.min(size, BAND * (band + 1)); row++)
        for (let column = 0; column < size; column++) this.#drawPixel(column, row);
    });
    return this.#picture;
  }

  #drawProp(canvas: Canvas, object: LevelObject): Prop | undefined {
    const prop = propOf(object, this.#scenery.workshop);
    if (!prop) return undefined;
    if (reachOf(prop) * canvas.density >= FEWEST_SAMPLES) {
      canvas.draw(prop);
    } else {
      const model = this.#distantModels.get(prop.model) ?? distantModelOf(prop.model);
      this.#distantModels.set(prop.model, model);
      canvas.draw({ ...prop, model });
    }
    return prop;
  }

  #drawPixel(column: number, row: number): void {
    const { width, pixels, scale } = this.#picture;
    const { heights, paints } = this.#props;
    const colour = this.#colour;
    const first = 4 * (row % BAND) * width + 2 * column;
    let bare = 0;
    let sunny = 0;
    colour[0] = colour[1] = colour[2] = 0;
    for (let sample = 0; sample < 4; sample++) {
      const at = first + (sample >> 1) * 2 * width + (sample & 1);
      const sun = this.#sunAt(2 * column + (sample & 1), 2 * row + (sample >> 1), heights[at]);
      if (heights[at] > 0) {
        const paint = paints[at];
        // Faces square to the sun are held back, or leaves would glare.
        const light = 0.12 + Math.min(paint >>> 24, 150) * (0.002 + 0.0048 * sun);
        this.#add(paint & 255, (paint >> 8) & 255, (paint >> 16) & 255, 0.25, light);
      } else {
        bare++;
        sunny += sun;
      }
    }
    if (bare > 0) this.#addGround((column + 0.5) / scale, (row + 0.5) / scale, bare / 4, sunny / bare);
    const at = 4 * (row * width + column);
    for (let channel = 0; channel < 3; channel++) pixels[at + channel] = colour[channel];
    pixels[at + 3] = 255;
  }

  /** 0 in the shadow of a prop, and otherwise 1. The place and the height are as the props' canvas has them. */
  #sunAt(x: number, y: number, height: number): number {
    const { width, heights } = this.#shadows;
    const shift = 0.5 + height * this.shadowShift;
    const column = ((x + shift) * this.shadowScale) | 0;
    const row = ((y + shift) * this.shadowScale) | 0;
    if (column >= width || row >= width) return 1;
    return heights[row * width + column] > (height > 0 ? height + this.shadowSlack : 0) ? 0 : 1;
  }

  #addGround(x: number, y: number, share: number, sun: number): void {
    const inland = this.#shore.at(x, y);
    const dry = clamp(0.5 + inland * this.#picture.scale, 0, 1);
    const density = this.#groundSize / this.#scenery.terrain.recipe.size;
    const at = 3 * (((y * density) | 0) * this.#groundSize + ((x * density) | 0));
    const { land, water } = this.#ground;
    if (dry > 0)
      this.#add(
        land[at],
        land[at + 1],
        land[at + 2],
        share * dry,
        this.#sunOnSlope(x, y) * (0.16 + 0.84 * sun),
      );
    if (dry < 1) this.#add(water[at], water[at + 1], water[at + 2], share * (1 - dry), 0.35 + 0.65 * sun);
  }

  #sunOnSlope(x: number, y: number): number {
    const heights = this.#heights;
    const step = Math.max(0.5 / heights.density, 0.5 / this.#picture.scale);
    const across = (STEEPENING * (heights.at(x - step, y) - heights.at(x + step, y))) / (2 * step);
    const down = (STEEPENING * (heights.at(x, y - step) - heights.at(x, y + step))) / (2 * step);
    const sun = sunOn(across, 1, down) / Math.sqrt(1 + across * across + down * down);
    return sun > 1 ? 1 + (sun - 1) * this.glare : sun;
  }

  #add(red: number, green: number, blue: number, share: number, sun: number): void {
    const colour = this.#colour;
    colour[0] += share * red * (this.#sky[0] + sun * this.#sun[0]);
    colour[1] += share * green * (this.#sky[1] + sun * this.#sun[1]);
    colour[2] += share * blue * (this.#sky[2] + sun * this.#sun[2]);
  }
}
