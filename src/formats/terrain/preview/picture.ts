import { clamp } from '../../../core/maths.js';
import { Painter } from '../ground/painter.js';
import type { Scenery } from '../ground/scenery.js';
import { Sheet } from '../ground/shore.js';
import type { TerrainView } from '../options.js';
import { Canvas, sunOn, type Frame } from './canvas.js';
import { drawProp } from './distant.js';
import { Shadows } from './shadows.js';

/** The map from above, or a part of it. It fits `new ImageData(pixels, width)`. */
export interface TerrainPicture {
  /** In pixels, so a row of `pixels` has four times as many bytes. */
  width: number;
  /** In pixels. A picture of the whole map is square. */
  height: number;
  /** Red, green, blue and alpha, row by row from the top. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
  /** Pixels in a metre: in a whole map, the point (x, y) is at (x * scale, y * scale). */
  scale: number;
}

/** The picture is drawn in bands of about so many pixels, to keep the memory small. */
const BAND_PIXELS = 1 << 20;
/** Seen from straight above, hills look flatter than they are. */
const STEEPENING = 1.9;
/** What the sky and the sun give to level ground, by channel. */
const LIGHTS = {
  winter: { sky: [0.62, 0.705, 0.83], sun: [0.345, 0.27, 0.15] },
  summer: { sky: [0.55, 0.61, 0.69], sun: [0.52, 0.44, 0.3] },
  autumn: { sky: [0.56, 0.6, 0.68], sun: [0.52, 0.43, 0.3] },
};

export function drawPicture(scenery: Scenery, size: number): TerrainPicture {
  return drawPart(scenery, {
    x: 0,
    y: 0,
    width: size,
    height: size,
    scale: size / scenery.terrain.recipe.size,
  });
}

/** What lies off the map is left transparent. */
export function drawPart(scenery: Scenery, part: TerrainView): TerrainPicture {
  const { width, height, scale } = part;
  const picture = { width, height, pixels: new Uint8ClampedArray(4 * width * height), scale };
  const side = Math.round(scenery.terrain.recipe.size * scale);
  const [left, right] = [Math.max(part.x, 0), Math.min(part.x + width, side)];
  const bottom = Math.min(part.y + height, side);
  const rows = Math.ceil(BAND_PIXELS / width);
  for (let top = Math.max(part.y, 0); top < bottom && left < right; top += rows) {
    const band = { x: left, y: top, width: right - left, height: Math.min(rows, bottom - top) };
    new Artist(scenery, band, scale).draw(picture, part);
  }
  return picture;
}

/** Draws one band of a picture. Props have four samples in each pixel, and the ground has one. */
class Artist {
  readonly #band: Frame;
  readonly #ground: Painter;
  readonly #shore: Sheet;
  readonly #heights: Sheet;
  readonly #props: Canvas;
  readonly #shadows: Shadows;
  readonly #sky: number[];
  readonly #sun: number[];
  private readonly scale: number;
  /** How much brighter than level ground a slope may look. Snow has little room before it is plain white. */
  private readonly glare: number;
  /** The colour of the pixel in hand. */
  readonly #colour = new Float64Array(3);

  constructor(scenery: Scenery, band: Frame, scale: number) {
    const { recipe, heights } = scenery.terrain;
    const { x, y, width, height } = band;
    const bounds = {
      left: x / scale,
      top: y / scale,
      right: (x + width) / scale,
      bottom: (y + height) / scale,
    };
    const props = scenery.propsNear(bounds);
    this.#band = band;
    this.scale = scale;
    this.#ground = new Painter(scenery, recipe.size * scale, bounds);
    this.#shore = scenery.shore;
    this.#heights = new Sheet(heights, recipe.size);
    this.#props = new Canvas(
      'above',
      { x: 2 * x, y: 2 * y, width: 2 * width, height: 2 * height },
      2 * scale,
    );
    for (const prop of props) drawProp(this.#props, prop);
    this.#shadows = new Shadows(props, bounds, scale, this.#props.highest);
    this.glare = recipe.season === 'winter' ? 0.6 : 1;
    ({ sky: this.#sky, sun: this.#sun } = LIGHTS[recipe.season]);
  }

  /** `frame` is the part of the map that the picture shows. */
  draw({ pixels }: TerrainPicture, frame: Frame): void {
    const { x, y, width, height } = this.#band;
    const colour = this.#colour;
    for (let row = 0; row < height; row++) {
      let at = 4 * ((y + row - frame.y) * frame.width + x - frame.x);
      for (let column = 0; column < width; column++, at += 4) {
        this.#mixPixel(column, row);
        for (let channel = 0; channel < 3; channel++) pixels[at + channel] = colour[channel];
        pixels[at + 3] = 255;
      }
    }
  }

  #mixPixel(column: number, row: number): void {
    const { width, heights, paints } = this.#props;
    const { scale } = this;
    const colour = this.#colour;
    const x = (this.#band.x + column + 0.5) / scale;
    const y = (this.#band.y + row + 0.5) / scale;
    let bare = 0;
    colour[0] = colour[1] = colour[2] = 0;
    for (let sample = 0; sample < 4; sample++) {
      const at = (2 * row + (sample >> 1)) * width + 2 * column + (sample & 1);
      if (heights[at] === 0) {
        bare++;
        continue;
      }
      const paint = paints[at];
      const across = ((sample & 1) - 0.5) / (2 * scale);
      const down = ((sample >> 1) - 0.5) / (2 * scale);
      const sun = this.#shadows.sunAt(x + across, y + down, heights[at]);
      // Faces square to the sun are held back, or leaves would glare.
      const light = 0.12 + Math.min(paint >>> 24, 150) * (0.002 + 0.0048 * sun);
      this.#add(paint & 255, (paint >> 8) & 255, (paint >> 16) & 255, 0.25, light);
    }
    if (bare > 0) this.#addGround(x, y, bare / 4, this.#shadows.sunAt(x, y, 0));
  }

  #addGround(x: number, y: number, share: number, sun: number): void {
    const ground = this.#ground;
    const { colour } = ground;
    const inland = this.#shore.at(x, y);
    const dry = clamp(0.5 + inland * this.scale, 0, 1);
    if (dry > 0) {
      ground.land(x, y, inland);
      this.#add(colour[0], colour[1], colour[2], share * dry, this.#sunOnSlope(x, y) * (0.16 + 0.84 * sun));
    }
    if (dry < 1) {
      ground.water(x, y, -inland);
      this.#add(colour[0], colour[1], colour[2], share * (1 - dry), 0.35 + 0.65 * sun);
    }
  }

  #sunOnSlope(x: number, y: number): number {
    const heights = this.#heights;
    const step = Math.max(0.5 / heights.density, 0.5 / this.scale);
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
