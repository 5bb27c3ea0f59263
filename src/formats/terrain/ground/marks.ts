import type { Bounds } from '../../../core/change-log.js';
import { emptyField } from '../../../core/field.js';
import { clamp, cos, sin } from '../../../core/maths.js';
import type { Point } from '../../../core/point.js';
import { Random } from '../../../core/random.js';
import { eased } from '../../../level/terrain/eased.js';
import type { Terrain } from '../../../level/terrain/terrain.js';
import { reachOf, type Prop } from '../models/props.js';
import { Sheet } from './shore.js';

/** Samples in a metre. Any more would give trails the hard edges of paint. */
const MOST_DENSITY = 4;
const MOST_SHELTER_STEPS = 2048;
const SQUARE_METRES_FOR_A_CRACK = 3500;
const MOST_CRACKS = 2000;

/** A straight piece of a line on the ground, in metres. */
export interface Stroke {
  from: Point;
  to: Point;
  width: number;
}

/** How much of the sky the objects hide from the ground, from 0 to 1. */
export function shelterOf({ recipe }: Terrain, props: readonly Prop[], bounds: Bounds): Sheet {
  const sheet = blankSheet(recipe.size, Math.min(Math.ceil(recipe.size / 1.5), MOST_SHELTER_STEPS), bounds);
  const { width, height, values } = sheet.field;
  for (const prop of props) {
    if (prop.model.design.stance === 'moored') continue;
    const radius = 1.7 * reachOf(prop) * sheet.density;
    const strength = Math.min(0.6, 0.14 * prop.model.height * prop.scale[1], 0.6 * radius * radius);
    const [x, y] = [prop.object.x * sheet.density - sheet.left, prop.object.y * sheet.density - sheet.top];
    const reach = Math.max(radius, 1);
    for (let row = Math.max(0, Math.ceil(y - reach)); row < Math.min(height, y + reach); row++) {
      for (let column = Math.max(0, Math.ceil(x - reach)); column < Math.min(width, x + reach); column++) {
        const gap = Math.sqrt((column - x) * (column - x) + (row - y) * (row - y));
        values[row * width + column] +=
          (1 - values[row * width + column]) * strength * eased(1 - gap / reach);
      }
    }
  }
  return sheet;
}

/** Thin lines that wander and fork, as cracks in ice do. */
export function cracksOf({ recipe }: Terrain): Stroke[] {
  const { size, seed } = recipe;
  const strokes: Stroke[] = [];
  const random = new Random(seed).fork('cracks');
  const crack = (start: Point, bearing: number, steps: number, width: number): void => {
    for (let [from, left] = [start, steps]; left > 0; left--) {
      const [heading, length] = [bearing + random.between(-0.5, 0.5), random.between(2, 9)];
      const to = { x: from.x + length * cos(heading), y: from.y + length * sin(heading) };
      strokes.push({ from, to, width: width * Math.min(1, left / 4, (steps - left + 1) / 2) });
      if (random.chance(0.14)) crack(to, heading + random.pick([-1, 1]), left >> 1, 0.6 * width);
      from = to;
    }
  };
  for (let count = Math.min(MOST_CRACKS, (size * size) / SQUARE_METRES_FOR_A_CRACK); count > 0; count--) {
    const start = { x: random.between(0, size), y: random.between(0, size) };
    crack(start, random.between(0, 2 * Math.PI), random.integer(6, 22), random.between(0.15, 0.4));
  }
  return strokes;
}

/** They are wide enough to show, where the whole map is so many pixels a side. */
export function trailsOf({ recipe, trails }: Terrain, pixels: number): Stroke[] {
  const width = Math.max(0.6 * recipe.trailWidth, 0.8 / densityOf(recipe.size, pixels));
  return trails.flatMap((trail) => trail.slice(1).map((to, index) => ({ from: trail[index], to, width })));
}

/** How much of each pixel the strokes cover. */
export function strokedSheet({ recipe }: Terrain, strokes: Stroke[], pixels: number, bounds: Bounds): Sheet {
  const sheet = blankSheet(recipe.size, pixels, bounds);
  for (const each of strokes) stroke(sheet, each);
  return sheet;
}

function densityOf(size: number, steps: number): number {
  return Math.min(steps / size, MOST_DENSITY);
}

function blankSheet(size: number, steps: number, bounds: Bounds): Sheet {
  const density = densityOf(size, steps);
  const [left, top] = [Math.floor(bounds.left * density), Math.floor(bounds.top * density)];
  const [right, bottom] = [Math.ceil(bounds.right * density), Math.ceil(bounds.bottom * density)];
  return new Sheet(emptyField(right - left + 1, bottom - top + 1), size, { density, left, top });
}

/** A line too thin to fill a sample is fainter instead. */
function stroke({ field, density, left, top }: Sheet, { from, to, width }: Stroke): void {
  const [x, y] = [from.x * density - left, from.y * density - top];
  const [runX, runY] = [(to.x - from.x) * density, (to.y - from.y) * density];
  const reach = Math.max(1, (width * density + 1) / 2);
  const strength = Math.min(1, width * density);
  const right = Math.min(field.width, x + Math.max(runX, 0) + reach);
  const bottom = Math.min(field.height, y + Math.max(runY, 0) + reach);
  for (let row = Math.max(0, Math.ceil(y + Math.min(runY, 0) - reach)); row < bottom; row++) {
    for (let column = Math.max(0, Math.ceil(x + Math.min(runX, 0) - reach)); column < right; column++) {
      const along = clamp(((column - x) * runX + (row - y) * runY) / (runX * runX + runY * runY || 1), 0, 1);
      const [dx, dy] = [column - x - along * runX, row - y - along * runY];
      const cover = strength * Math.min(1, reach - Math.sqrt(dx * dx + dy * dy));
      if (cover > field.values[row * field.width + column]) field.values[row * field.width + column] = cover;
    }
  }
}
