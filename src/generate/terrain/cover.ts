import { emptyField, type Field } from '../../core/field.js';
import type { Random } from '../../core/random.js';
import { resizeField } from '../../core/resize.js';
import type { Range } from '../../level/terrain/catalogue.js';
import { Footprint } from '../../level/terrain/footprint.js';
import { gradientOf } from '../../level/terrain/ground.js';
import type { Cover, CoverRule } from '../../level/terrain/recipe.js';
import type { Terrain } from '../../level/terrain/terrain.js';
import { slopeField } from '../field/slope.js';
import { Land, patchesOf } from './land.js';
import { legsOf } from './plot.js';
import { eased } from './stage.js';

/** Gives a row of values, which lasts until it is asked for another. */
type Rows = (row: number) => Float32Array;
/** Multiplies a row of weights by how well a condition holds there. */
type Condition = (weights: Float32Array, row: number) => void;

/** Works out how strongly covers lie on a terrain, a row at a time, so that no rule needs a field of its own. */
export class Coverage {
  readonly #terrain: Terrain;
  readonly #side: number;
  readonly #heights: Rows;
  readonly #gradients: Rows;
  readonly #shore: Rows;
  readonly #forest: Rows;
  #trails: Rows | undefined;

  constructor(terrain: Terrain) {
    const { recipe, heights } = terrain;
    const side = recipe.surfaceResolution;
    const { shore, forest } = new Land(terrain);
    const kept = Math.min(side, heights.width);
    const relief = kept < heights.width ? resizeField(heights, kept, kept) : heights;
    this.#terrain = terrain;
    this.#side = side;
    this.#heights = rowsOf(heights, side);
    this.#gradients = rowsOf(slopeField(relief, recipe.size / (kept - 1)), side);
    this.#shore = rowsOf({ ...shore, values: shore.values.map(Math.abs) }, side);
    this.#forest = rowsOf(forest, side);
  }

  /** From 0 to 1: the most that any of its rules gives. */
  of({ where = [] }: Cover, random: Random): Field {
    const side = this.#side;
    const field = emptyField(side, side);
    const weights = new Float32Array(side);
    where.forEach((rule, index) => {
      const conditions = this.#conditionsOf(rule, random.fork(index));
      for (let row = 0; row < side; row++) {
        weights.fill(rule.strength ?? 1);
        for (const condition of conditions) condition(weights, row);
        raise(field.values.subarray(row * side), weights);
      }
    });
    return field;
  }

  #conditionsOf(
    { on = 'land', slope, height, shore, forest, near, trail, patches }: CoverRule,
    random: Random,
  ): Condition[] {
    const { size, trailWidth } = this.#terrain.recipe;
    const conditions = [
      ...limits(this.#gradients, slope, 2, (degrees) => gradientOf(Math.min(degrees, 89.9))),
      ...limits(this.#heights, height, 0.05),
      ...limits(this.#shore, shore, 0.5),
      ...limits(this.#forest, forest, 0.1),
    ];
    // The least float above 0 is land already, so that the waterline is sharp.
    if (on !== 'both')
      conditions.push(on === 'land' ? ramp(this.#heights, 0, 1e-46) : ramp(this.#heights, 1e-46, 0));
    if (patches)
      conditions.push(
        ramp(rowsOf(patchesOf(size, patches.size, patches.share, 0.6, random), this.#side), 0, 1),
      );
    if (near) {
      const objects = this.#terrain.level.objects.filter(({ type }) => near.types.includes(type));
      const footprints = objects.map((object) => Footprint.of(object));
      conditions.push(ramp(this.#halo(footprints, near.distance), 0, 1));
    }
    if (trail !== undefined) {
      this.#trails ??= this.#halo(this.#terrain.trails.flatMap(legsOf), trailWidth / 2);
      conditions.push(trail ? ramp(this.#trails, 0, 1) : ramp(this.#trails, 1, 0));
    }
    return conditions;
  }

  /** 1 near the footprints, a half at a distance from them, and 0 well beyond. */
  #halo(footprints: readonly Footprint[], distance: number): Rows {
    const side = this.#side;
    const spacing = this.#terrain.recipe.size / (side - 1);
    const fade = Math.max(distance, spacing);
    const field = emptyField(side, side);
    for (const footprint of footprints) {
      const reach = footprint.reach + distance + fade / 2;
      const first = (middle: number): number => Math.max(Math.ceil((middle - reach) / spacing), 0);
      const last = (middle: number): number => Math.min(Math.floor((middle + reach) / spacing), side - 1);
      const [left, right, bottom] = [first(footprint.x), last(footprint.x), last(footprint.y)];
      for (let row = first(footprint.y); row <= bottom; row++) {
        for (let column = left; column <= right; column++) {
          const at = row * side + column;
          if (field.values[at] === 1) continue;
          const within = 0.5 + (distance - footprint.distanceTo(column * spacing, row * spacing)) / fade;
          field.values[at] = Math.max(field.values[at], Math.min(within, 1));
        }
      }
    }
    return rowsOf(field, side);
  }
}

/** Each end fades over a fifth of its value and a margin, on both sides. An end at 0 or below is no limit. */
function limits(
  rows: Rows,
  { min = 0, max }: Range = {},
  margin: number,
  convert = (value: number) => value,
): Condition[] {
  const past = (limit: number, sign: number): number => convert(limit + sign * (limit / 5 + margin));
  return [
    ...(min > 0 ? [ramp(rows, past(min, -1), past(min, 1))] : []),
    ...(max === undefined ? [] : [ramp(rows, past(max, 1), past(max, -1))]),
  ];
}

/** Holds not at all at one value, and fully at another. */
function ramp(rows: Rows, none: number, full: number): Condition {
  const scale = 1 / (full - none || 1e-9);
  return (weights, row) => fade(weights, rows(row), none, scale);
}

function fade(weights: Float32Array, values: Float32Array, none: number, scale: number): void {
  for (let index = 0; index < weights.length; index++)
    weights[index] *= eased((values[index] - none) * scale);
}

function raise(values: Float32Array, least: Float32Array): void {
  for (let index = 0; index < least.length; index++)
    if (least[index] > values[index]) values[index] = least[index];
}

/** The rows of a square field as if it had another side. Each of its own is stretched once, when it is come to. */
function rowsOf({ width, values }: Field, side: number): Rows {
  if (width === side) return (row) => values.subarray(row * side, (row + 1) * side);
  const step = (width - 1) / (side - 1);
  const [above, below, result] = [0, 1, 2].map(() => new Float32Array(side));
  const stretch = (row: number, into: Float32Array): void => {
    for (let column = 0; column < side; column++) {
      const left = Math.min((column * step) | 0, width - 2);
      const share = column * step - left;
      into[column] = values[row * width + left] * (1 - share) + values[row * width + left + 1] * share;
    }
  };
  let stretched = -2;
  return (row) => {
    const top = Math.min((row * step) | 0, width - 2);
    if (top === stretched + 1) above.set(below);
    else if (top !== stretched) stretch(top, above);
    if (top !== stretched) stretch(top + 1, below);
    stretched = top;
    const share = row * step - top;
    for (let column = 0; column < side; column++)
      result[column] = above[column] * (1 - share) + below[column] * share;
    return result;
  };
}
