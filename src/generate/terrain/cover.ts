import { emptyField, type Field } from '../../core/field.js';
import type { Random } from '../../core/random.js';
import { resizeField } from '../../core/resize.js';
import type { Limits } from '../../level/terrain/catalogue.js';
import { eased } from '../../level/terrain/eased.js';
import { Footprint } from '../../level/terrain/footprint.js';
import { gradientOf } from '../../level/terrain/ground.js';
import type { Cover, CoverRule } from '../../level/terrain/recipe.js';
import type { Terrain } from '../../level/terrain/terrain.js';
import { slopeField } from '../field/slope.js';
import { patchesOf, type Land } from './land.js';
import { legsOf } from './plot.js';

/** Holds not at all where a field has one value, and fully where it has another. */
interface Condition {
  field: Field;
  none: number;
  full: number;
}

/** Below the least float, so that all land is past it and the waterline is sharp. */
const TRACE = 1e-46;

/** Works out how strongly covers lie on a terrain. */
export class Coverage {
  readonly #terrain: Terrain;
  readonly #side: number;
  readonly #gradients: Field;
  readonly #shore: Field;
  readonly #forest: Field;
  #trails: Field | undefined;

  constructor(terrain: Terrain, { shore, forest }: Land) {
    const { recipe, heights } = terrain;
    const side = recipe.surfaceResolution;
    const relief = side < heights.width ? resizeField(heights, side, side) : heights;
    this.#terrain = terrain;
    this.#side = side;
    this.#gradients = slopeField(relief, recipe.size / (relief.width - 1));
    this.#shore = { ...shore, values: shore.values.map(Math.abs) };
    this.#forest = forest;
  }

  /** From 0 to 1: the most that any of its rules gives. */
  of({ where = [] }: Cover, random: Random): Field {
    const side = this.#side;
    const field = emptyField(side, side);
    const row = new Row(side);
    where.forEach((rule, index) => {
      const conditions = this.#conditionsOf(rule, random.fork(index));
      for (let y = 0; y < side; y++) {
        row.begin(y, rule.strength ?? 1);
        for (const condition of conditions) row.apply(condition);
        row.raise(field.values);
      }
    });
    return field;
  }

  /** Those that rule out the most come first, since the rest skip what is ruled out. */
  #conditionsOf(rule: CoverRule, random: Random): Condition[] {
    const { on = 'land', near, trail, patches } = rule;
    const { heights, level, recipe, trails } = this.#terrain;
    const trailCondition = (none: number, full: number): Condition => {
      this.#trails ??= this.#halo(trails.flatMap(legsOf), recipe.trailWidth / 2);
      return { field: this.#trails, none, full };
    };
    const conditions = trail ? [trailCondition(0, 1)] : [];
    if (near) {
      const objects = level.objects.filter(({ type }) => near.types.includes(type));
      const field = this.#halo(
        objects.map((object) => Footprint.of(object)),
        near.distance,
      );
      conditions.push({ field, none: 0, full: 1 });
    }
    conditions.push(
      ...limits(this.#gradients, rule.slope, 2, (degrees) => gradientOf(Math.min(degrees, 89.9))),
    );
    if (on === 'land') conditions.push({ field: heights, none: 0, full: TRACE });
    if (on === 'water') conditions.push({ field: heights, none: TRACE, full: 0 });
    conditions.push(
      ...limits(heights, rule.height, 0.05),
      ...limits(this.#shore, rule.shore, 0.5),
      ...limits(this.#forest, rule.forest, 0.1),
    );
    if (patches)
      conditions.push({
        field: patchesOf(recipe.size, patches.size, patches.share, 0.6, random),
        none: 0,
        full: 1,
      });
    if (trail === false) conditions.push(trailCondition(1, 0));
    return conditions;
  }

  /** 1 near the footprints, a half at a distance from them, and 0 well beyond. */
  #halo(footprints: readonly Footprint[], distance: number): Field {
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
    return field;
  }
}

/** Each end fades over a fifth of its value and a margin, on both sides. A `min` of 0 or below is no limit. */
function limits(
  field: Field,
  { min = 0, max }: Limits = {},
  margin: number,
  convert = (value: number) => value,
): Condition[] {
  const past = (limit: number, sign: number): number => convert(limit + sign * (limit / 5 + margin));
  return [
    ...(min > 0 ? [{ field, none: past(min, -1), full: past(min, 1) }] : []),
    ...(max === undefined ? [] : [{ field, none: past(max, 1), full: past(max, -1) }]),
  ];
}

/** The weights of one rule along one row. It lists only the columns where they are still above 0. */
class Row {
  readonly #side: number;
  readonly #columns: Int32Array;
  readonly #weights: Float32Array;
  readonly #allColumns: Int32Array;
  #count = 0;
  #y = 0;

  constructor(side: number) {
    this.#side = side;
    this.#columns = new Int32Array(side);
    this.#weights = new Float32Array(side);
    this.#allColumns = this.#columns.map((_, column) => column);
  }

  begin(y: number, strength: number): void {
    this.#y = y;
    this.#count = this.#side;
    this.#columns.set(this.#allColumns);
    this.#weights.fill(strength);
  }

  apply({ field: { width, values }, none, full }: Condition): void {
    const [side, columns, weights, count] = [this.#side, this.#columns, this.#weights, this.#count];
    const step = (width - 1) / (side - 1);
    const top = Math.min(Math.floor(this.#y * step), width - 2);
    const down = this.#y * step - top;
    const scale = 1 / (full - none || 1e-9);
    const start = this.#y * side;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const column = columns[index];
      const value =
        width === side ? values[start + column] : between(values, width, column * step, top, down);
      const share = (value - none) * scale;
      if (share <= 0) continue;
      weights[kept] = weights[index] * eased(share);
      columns[kept++] = column;
    }
    this.#count = kept;
  }

  raise(values: Float32Array): void {
    const [columns, weights, count, start] = [
      this.#columns,
      this.#weights,
      this.#count,
      this.#y * this.#side,
    ];
    for (let index = 0; index < count; index++) {
      const at = start + columns[index];
      if (weights[index] > values[at]) values[at] = weights[index];
    }
  }
}

/** As `valueAt`, with the row worked out already. */
function between(values: Float32Array, width: number, x: number, top: number, down: number): number {
  const left = Math.min(x | 0, width - 2);
  const across = x - left;
  const at = top * width + left;
  const above = values[at] * (1 - across) + values[at + 1] * across;
  return above * (1 - down) + (values[at + width] * (1 - across) + values[at + width + 1] * across) * down;
}
