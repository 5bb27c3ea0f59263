import type { Random } from '../../core/random.js';
import { checkBetween, checkWholeBetween } from '../../core/settings.js';
import { FLOOR, WALL, type Plan } from '../plan/plan.js';
import { unsatisfiable } from '../settings.js';
import { digChambers } from './chambers.js';
import { removeSpecks } from './regions.js';
import { digTunnels } from './tunnels.js';

export const SHORTEST_SIDE = 4;
export const FINISH_KEYS = ['minFloor', 'minChamber', 'minIsland', 'tunnelWidth'];
const LARGEST_SPECK = 1_000_000;

/** How rough rock is made playable. */
export interface FinishSettings {
  /** The least share of the whole map that is floor, from 0 to 0.75. Chambers are dug to reach it. Default 0.25. */
  minFloor?: number;
  /** A pocket of floor with fewer cells is filled in, rather than joined. Default 10. */
  minChamber?: number;
  /** An island of rock with fewer cells is cleared away. Default 4. */
  minIsland?: number;
  /** About how wide tunnels are, from 1 to 16 cells. Default 2.5. */
  tunnelWidth?: number;
}

/** Checks the settings, and gives what turns any plan of that size into one joined floor of two cells or more. */
export function finisherOf(
  width: number,
  height: number,
  { minFloor = 0.25, minChamber = 10, minIsland = 4, tunnelWidth = 2.5 }: FinishSettings,
): (plan: Plan, random: Random) => void {
  checkBetween('minFloor', minFloor, 0, 0.75);
  checkWholeBetween('minChamber', minChamber, 0, LARGEST_SPECK);
  checkWholeBetween('minIsland', minIsland, 0, LARGEST_SPECK);
  checkBetween('tunnelWidth', tunnelWidth, 1, 16);
  const fewest = Math.max(Math.ceil(minFloor * width * height), 2);
  const room = (width - 2) * (height - 2);
  if (fewest > room) {
    throw unsatisfiable(
      `A minFloor of ${minFloor} needs ${fewest} cells, but a map of ${width} × ${height} has ${room} inside its border. Lower minFloor, or make the map larger.`,
    );
  }
  // A tunnel as wide as the map would be straight.
  const fitting = Math.min(tunnelWidth, (Math.min(width, height) - 2) / 2);
  return (plan, random) => {
    removeSpecks(plan, FLOOR, minChamber);
    digChambers(plan, random, fewest);
    digTunnels(plan, random, fitting);
    removeSpecks(plan, WALL, minIsland);
  };
}
