import { clamp } from '../../core/maths.js';
import type { Random } from '../../core/random.js';
import { FLOOR, type Plan } from '../plan/plan.js';
import type { Box } from '../../core/box.js';
import { Brush } from './brush.js';

const SHORTEST_STRETCH = 12;
const WIDEST_CHAMBER = 7;

/**
 * Digs chambers until there are `fewest` cells of floor, which must fit inside the border. Each stretch of a long map
 * gets its share, so that the cave runs from end to end.
 */
export function digChambers(plan: Plan, random: Random, fewest: number): void {
  const [width, height] = [plan.width - 2, plan.height - 2];
  const widest = clamp(Math.min(width, height) / 2, 2, WIDEST_CHAMBER);
  const brush = new Brush(plan, random, FLOOR);
  for (const area of stretchesOf(width, height)) {
    const quota = Math.ceil((fewest * area.width * area.height) / (width * height));
    // Chambers spill into the next stretch, so the floor is counted again.
    for (let lack = lackIn(plan, area, quota); lack > 0; lack = lackIn(plan, area, quota)) {
      const enough = brush.painted + lack;
      while (brush.painted < enough)
        brush.blot(someWallIn(plan, area, random), widest, widest * random.between(0.6, 1));
    }
  }
}

/** The inside of the border, cut into near squares. */
function stretchesOf(width: number, height: number): Box[] {
  const length = Math.max(width, height);
  const count = Math.max(Math.floor(length / Math.max(Math.min(width, height), SHORTEST_STRETCH)), 1);
  return Array.from({ length: count }, (_, index) => {
    const [first, end] = [index, index + 1].map((cut) => 1 + Math.floor((cut * length) / count));
    return width > height
      ? { x: first, y: 1, width: end - first, height }
      : { x: 1, y: first, width, height: end - first };
  });
}

/** How many more cells of floor an area needs. */
function lackIn({ width, cells }: Plan, area: Box, quota: number): number {
  let lack = quota;
  for (let y = area.y; y < area.y + area.height && lack > 0; y++) {
    const first = y * width + area.x;
    for (let cell = first; cell < first + area.width; cell++) lack -= 1 - cells[cell];
  }
  return lack;
}

/** There must be one. */
function someWallIn({ width, cells }: Plan, area: Box, random: Random): number {
  const count = area.width * area.height;
  for (let place = random.integer(0, count - 1); ; place = (place + 1) % count) {
    const cell = (area.y + Math.floor(place / area.width)) * width + area.x + (place % area.width);
    if (cells[cell] !== FLOOR) return cell;
  }
}
