import { Grid, Random } from 'polku';
import { at } from '../../support/geometry.js';

export const ACROSS = [at(1, 1), at(62, 62)] as const;

/** Rooms seven cells wide, with a door in most walls. */
export function rooms({ side = 64, isMuddy = false } = {}) {
  const random = new Random('rooms');
  const grid = new Grid({ width: side, height: side });
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const costFactor = isMuddy ? 1 + (((x >> 3) * 7 + (y >> 3) * 3) % 5) : 1;
      grid.setCell(at(x, y), x % 8 && y % 8 ? { costFactor } : { walkable: false });
    }
  }
  for (let line = 8; line < side; line += 8) {
    for (let start = 0; start < side; start += 8) {
      if (random.chance(0.75)) grid.setCell(at(line, start + random.integer(1, 7)), {});
      if (random.chance(0.75)) grid.setCell(at(start + random.integer(1, 7), line), {});
    }
  }
  return grid;
}
