import type { Random } from '../../core/random.js';
import type { Plan } from '../plan/plan.js';
import { ahead, anyCellIn, digCorridor, HEADINGS, isRock, tunnelLength, wallOf } from './digging.js';

const TRIES_A_WALL = 3;

/** Gives a share of the rooms one more corridor, from a wall that has none to whatever lies straight ahead. */
export function addLoops(plan: Plan, random: Random, share: number, longest: number): void {
  let wanted = Math.round(share * plan.rooms.length);
  for (const room of random.shuffle(plan.rooms)) {
    if (wanted === 0) return;
    const firstSide = random.integer(0, 3);
    for (let tried = 0; tried < 4 * TRIES_A_WALL; tried++) {
      const heading = HEADINGS[(firstSide + tried) % 4];
      const wall = wallOf(room, heading);
      if (!isRock(plan, wall, 0)) continue;
      const mouth = anyCellIn(random, wall);
      const length = tunnelLength(plan, mouth, heading, longest);
      if (length === Infinity) continue;
      digCorridor(plan, [mouth, ahead(mouth, heading, length - 1)]);
      wanted--;
      break;
    }
  }
}
