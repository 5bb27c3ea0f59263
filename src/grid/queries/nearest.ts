import { lowestBit } from '../../core/maths.js';
import { distance, type Point } from '../../core/point.js';
import { TOUCH } from '../geometry/capsule.js';
import { OPEN } from '../lattice/bit-lines.js';
import { TILE, type Piece } from '../lattice/piece.js';
import type { Spot, Traveller } from './traveller.js';

/** The spots that tie for nearest to a point, within a limit. With a `home`, only those joined to it count. */
export function nearestSpots(traveller: Traveller, point: Point, limit: number, home?: Piece): Spot[] {
  const { lattice, pitch, stray } = traveller;
  const { width, height, rows, regions } = lattice;
  const centreX = traveller.nodeX(point);
  const centreY = traveller.nodeY(point);
  const tolerance = TOUCH * pitch;
  let spots: Spot[] = [];
  let least = limit;
  // Rows are read outwards and the circle shrinks as spots turn up, so the work goes by the answer's distance.
  let reach = limit / pitch + stray + TOUCH;
  const firstRow = Math.min(Math.max(Math.round(centreY), 0), height - 1) | 0;
  for (let turn = 0; turn < 2 * height && turn / 2 <= reach + 1; turn++) {
    const y = firstRow + (turn % 2 === 0 ? -turn >> 1 : (turn + 1) >> 1);
    const dy = y - centreY;
    if (y < 0 || y >= height || Math.abs(dy) > reach) continue;
    const halfWidth = Math.sqrt(reach * reach - dy * dy);
    const right = Math.min(centreX + halfWidth, width - 1);
    for (let left = Math.min(Math.max(centreX - halfWidth, 0), width) & -TILE; left <= right; left += TILE) {
      let bits = rows.word(OPEN, rows.position(y, left));
      if (home && bits !== 0) bits = regions.joinedBits(home, left, y);
      while (bits !== 0) {
        const x = left + nearestBit(bits, Math.min(Math.max(Math.round(centreX - left), 0), TILE - 1) | 0);
        bits ^= 1 << x;
        if ((x - centreX) * (x - centreX) + dy * dy > reach * reach || traveller.isBlocked(x, y)) continue;
        const node = y * width + x;
        const spot = traveller.approach(node, point);
        const gap = distance(spot, point);
        if (gap > least + tolerance) continue;
        if (gap < least - tolerance) spots = [{ node, point: spot }];
        else spots.push({ node, point: spot });
        least = Math.min(least, gap);
        reach = least / pitch + stray + 2 * TOUCH;
      }
    }
  }
  return spots;
}

/** A set bit that is the first at or above `index`, or else the last below it. */
function nearestBit(bits: number, index: number): number {
  const above = bits & (-1 << index);
  return above !== 0 ? lowestBit(above) : 31 - Math.clz32(bits);
}
