import { emptyField, uniformField, valueAt, type Field } from '../../core/field.js';
import { atan2, clamp } from '../../core/maths.js';
import type { Point } from '../../core/point.js';
import { Random } from '../../core/random.js';
import { isWithin, type CatalogueEntry } from '../../level/terrain/catalogue.js';
import { eased } from '../../level/terrain/eased.js';
import type { Footprint } from '../../level/terrain/footprint.js';
import { spacingOf, type Terrain } from '../../level/terrain/terrain.js';
import { distanceField } from '../field/distance.js';
import { valueAtShare } from '../field/threshold.js';
import { noiseField } from '../noise/noise-field.js';
import { seedFrom } from './stage.js';

/** In metres, between the samples of the distance to the shore. */
const SHORE_SPACING = 2;
/** In metres, from one thicket to the next. */
const THICKET_SIZE = 90;
const CLEARING_SHARE = 0.38;

/** What a terrain's heights mean for things that stand on it. It is out of date once the waterline moves. */
export class Land {
  readonly size: number;
  /** In metres from the waterline: above 0 on land, and below on water. */
  readonly shore: Field;
  /** From 0 in clearings to 1 in thickets. */
  readonly forest: Field;
  readonly #heights: Field;
  readonly #spacing: number;

  constructor(terrain: Terrain) {
    const { heights, recipe } = terrain;
    this.size = recipe.size;
    this.#heights = heights;
    this.#spacing = spacingOf(terrain, heights);
    this.shore = shoreOf(heights, recipe.size);
    const random = new Random(recipe.seed).fork('forest');
    this.forest = patchesOf(
      recipe.size,
      Math.min(THICKET_SIZE, recipe.size / 2),
      1 - CLEARING_SHARE,
      0.4,
      random,
    );
  }

  valueAt(field: Field, x: number, y: number): number {
    const scale = (field.width - 1) / this.size;
    return valueAt(field, x * scale, y * scale);
  }

  heightAt(x: number, y: number): number {
    return this.valueAt(this.#heights, x, y);
  }

  /** Whether all four samples round a point agree, so that it holds however an engine reads between them. */
  isSurely(on: 'land' | 'water', x: number, y: number): boolean {
    if (!(x >= 0 && y >= 0 && x <= this.size && y <= this.size)) return false;
    const { width, values } = this.#heights;
    const column = Math.min(Math.floor(x / this.#spacing), width - 2);
    const at = Math.min(Math.floor(y / this.#spacing), width - 2) * width + column;
    return on === 'land'
      ? values[at] > 0 && values[at + 1] > 0 && values[at + width] > 0 && values[at + width + 1] > 0
      : values[at] + values[at + 1] + values[at + width] + values[at + width + 1] === 0;
  }

  /** The unit vector that leads inland, or none where no way does. */
  inlandAt({ x, y }: Point): Point | undefined {
    const reach = (2 * this.size) / (this.shore.width - 1);
    const across = this.valueAt(this.shore, x + reach, y) - this.valueAt(this.shore, x - reach, y);
    const down = this.valueAt(this.shore, x, y + reach) - this.valueAt(this.shore, x, y - reach);
    const length = Math.sqrt(across * across + down * down);
    return length > 0 ? { x: across / length, y: down / length } : undefined;
  }

  /** Whether a spot is within an entry's limits. */
  suits({ height, shore, slope }: CatalogueEntry, x: number, y: number): boolean {
    return (
      (!shore || isWithin(shore, Math.abs(this.valueAt(this.shore, x, y)))) &&
      (!height || isWithin(height, this.heightAt(x, y))) &&
      (!slope || isWithin(slope, this.#slopeAt(x, y)))
    );
  }

  /** Whether all of a footprint is on the map, and on land or on water. */
  bears(on: 'land' | 'water', footprint: Footprint): boolean {
    const length = footprint.halfLength + footprint.radius;
    const width = footprint.halfWidth + footprint.radius;
    const rows = Math.ceil((2 * length) / this.#spacing);
    const columns = Math.ceil((2 * width) / this.#spacing);
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        const { x, y } = footprint.pointAt(
          length * ((2 * row) / rows - 1),
          width * ((2 * column) / columns - 1),
        );
        if (!this.isSurely(on, x, y)) return false;
      }
    }
    return true;
  }

  /** In degrees. */
  #slopeAt(x: number, y: number): number {
    const half = Math.max(this.#spacing, 1) / 2;
    const across = this.heightAt(x + half, y) - this.heightAt(x - half, y);
    const down = this.heightAt(x, y + half) - this.heightAt(x, y - half);
    return (atan2(Math.sqrt(across * across + down * down), 2 * half) * 180) / Math.PI;
  }
}

/** 1 in patches of about a size, which cover a share of the map, and 0 between. `blur` is in units of noise. */
export function patchesOf(mapSize: number, size: number, share: number, blur: number, random: Random): Field {
  if (share === 0 || share === 1) return uniformField(share);
  const side = clamp(Math.ceil((12 * mapSize) / size) + 1, 17, 1025);
  const frequency = mapSize / (side - 1) / size;
  const field = noiseField({
    kind: 'perlin',
    seed: seedFrom(random),
    width: side,
    height: side,
    frequency,
    octaves: 3,
  });
  const { values } = field;
  const level = valueAtShare(field, 1 - share);
  for (let index = 0; index < values.length; index++)
    values[index] = eased(0.5 + (values[index] - level) / blur);
  return field;
}

function shoreOf(heights: Field, size: number): Field {
  const side = Math.min(clamp(Math.ceil(size / SHORE_SPACING) + 1, 129, 1025), heights.width);
  const step = (heights.width - 1) / (side - 1);
  const isLand = new Uint8Array(side * side);
  const waterline = emptyField(side, side);
  for (let row = 0, index = 0; row < side; row++) {
    for (let column = 0; column < side; column++, index++) {
      isLand[index] = valueAt(heights, column * step, row * step) > 0 ? 1 : 0;
      if (column > 0 && isLand[index] !== isLand[index - 1])
        waterline.values[index] = waterline.values[index - 1] = 1;
      if (row > 0 && isLand[index] !== isLand[index - side])
        waterline.values[index] = waterline.values[index - side] = 1;
    }
  }
  const shore = distanceField(waterline);
  const { values } = shore;
  const spacing = size / (side - 1);
  for (let index = 0; index < values.length; index++)
    values[index] = (isLand[index] ? spacing : -spacing) * (Math.min(values[index], 1e6) + 0.5);
  return shore;
}
