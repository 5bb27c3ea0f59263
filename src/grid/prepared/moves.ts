import { NO_STEP } from '../../search/cells/contracts.js';
import { NEVER, onwardTable, STEP_X, STEP_Y } from '../lattice/moves.js';

/** What an index needs to know of a grid besides its cells. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly rule: number;
}

const OPEN_RING = 0xff;

/** For each direction, the difference between the numbers of a cell and its neighbour. */
export function offsetsOf({ width }: Layout): Int32Array {
  return Int32Array.from({ length: 8 }, (_, direction) => STEP_Y[direction] * width + STEP_X[direction]);
}

/** For each floor cell, the set of directions in which its neighbour is floor too. */
export function ringsOf({ width, height }: Layout, walls: Uint8Array): Uint8Array {
  const rings = new Uint8Array(walls.length);
  // A column's three cells, from the top, as bits. Three such columns slide along the row.
  const ringByColumns = new Uint8Array(512).map((_, bits) => {
    let ring = 0;
    for (let direction = 0; direction < 8; direction++)
      ring |= ((bits >> (3 * STEP_X[direction] + STEP_Y[direction] + 4)) & 1) << direction;
    return bits & 16 ? ring : 0;
  });
  for (let y = 0; y < height; y++) {
    let columns = 0;
    for (let x = 0, cell = y * width; x <= width; x++, cell++) {
      columns >>= 3;
      if (x < width) {
        const above = y > 0 ? walls[cell - width] : 1;
        const below = y + 1 < height ? walls[cell + width] : 1;
        columns |= (7 ^ (above | (walls[cell] << 1) | (below << 2))) << 6;
      }
      if (x > 0) rings[cell - 1] = ringByColumns[columns];
    }
  }
  return rings;
}

/** For each ring, the set of directions that may be stepped in. */
export function movesByRing(rule: number): Uint8Array {
  return onwardTable(rule).slice(NO_STEP * 256);
}

/** For each ring, 1 if a shortest path may have to turn there in a way that it would not on open ground. */
export function cornersByRing(rule: number): Uint8Array {
  const onward = onwardTable(rule);
  return movesByRing(rule).map((moves, ring) => {
    for (let arrival = 0; arrival < 8; arrival += rule === NEVER ? 2 : 1) {
      const canArrive = moves & (1 << (arrival ^ 4));
      if (canArrive && onward[arrival * 256 + ring] & ~onward[arrival * 256 + OPEN_RING]) return 1;
    }
    return 0;
  });
}
