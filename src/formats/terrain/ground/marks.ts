import { emptyField } from '../../../core/field.js';
import { clamp, cos, sin } from '../../../core/maths.js';
import type { Point } from '../../../core/point.js';
import { Random } from '../../../core/random.js';
import { eased } from '../../../level/terrain/eased.js';
import type { Terrain } from '../../../level/terrain/terrain.js';
import type { Workshop } from '../models/models.js';
import { propOf, reachOf } from '../models/props.js';
import { Sheet } from './shore.js';

const MOST_SAMPLES = 2049;
const SQUARE_METRES_FOR_A_CRACK = 3500;
const MOST_CRACKS = 2000;

/** How much of the sky the objects hide from the ground, from 0 to 1. */
export function shelterOf({ recipe, level }: Terrain, workshop: Workshop): Sheet {
  const sheet = blankSheet(recipe.size, Math.ceil(recipe.size / 1.5));
  const { width, values } = sheet.field;
  for (const object of level.objects) {
    const prop = propOf(object, workshop);
    if (!prop || prop.model.design.stance === 'moored') continue;
    const radius = 1.7 * reachOf(prop) * sheet.density;
    const strength = Math.min(0.6, 0.14 * prop.model.height * prop.scale[1], 0.6 * radius * radius);
    const [x, y] = [object.x * sheet.density, object.y * sheet.density];
    const reach = Math.max(radius, 1);
    for (let row = Math.max(0, Math.ceil(y - reach)); row < Math.min(width, y + reach); row++) {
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
export function cracksOf({ recipe }: Terrain, pixels: number): Sheet {
  const { size, seed } = recipe;
  const sheet = blankSheet(size, pixels);
  const random = new Random(seed).fork('cracks');
  const crack = (start: Point, bearing: number, steps: number, width: number): void => {
    for (let [from, left] = [start, steps]; left > 0; left--) {
      const [heading, length] = [bearing + random.between(-0.5, 0.5), random.between(2, 9)];
      const to = { x: from.x + length * cos(heading), y: from.y + length * sin(heading) };
      stroke(sheet, from, to, width * Math.min(1, left / 4, (steps - left + 1) / 2));
      if (random.chance(0.14)) crack(to, heading + random.pick([-1, 1]), left >> 1, 0.6 * width);
      from = to;
    }
  };
  for (let count = Math.min(MOST_CRACKS, (size * size) / SQUARE_METRES_FOR_A_CRACK); count > 0; count--) {
    const start = { x: random.between(0, size), y: random.between(0, size) };
    crack(start, random.between(0, 2 * Math.PI), random.integer(6, 22), random.between(0.15, 0.4));
  }
  return sheet;
}

/** How much of each pixel the trails cover. */
export function trailsOf({ recipe, trails }: Terrain, pixels: number): Sheet {
  const sheet = blankSheet(recipe.size, pixels);
  const width = Math.max(0.6 * recipe.trailWidth, 0.8 / sheet.density);
  for (const trail of trails)
    for (let index = 1; index < trail.length; index++) stroke(sheet, trail[index - 1], trail[index], width);
  return sheet;
}

function blankSheet(size: number, steps: number): Sheet {
  const side = Math.min(steps + 1, MOST_SAMPLES);
  return new Sheet(emptyField(side, side), size);
}

/** A line too thin to fill a sample is fainter instead. */
function stroke({ field, density }: Sheet, from: Point, to: Point, width: number): void {
  const [x, y] = [from.x * density, from.y * density];
  const [runX, runY] = [to.x * density - x, to.y * density - y];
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
