import { distance, type Point } from '../../core/point.js';
import type { Piece } from '../lattice/piece.js';
import { nearestSpots } from './nearest.js';
import type { Goal, Spot, Traveller } from './traveller.js';

export function pieceOf({ lattice }: Traveller, node: number): Piece {
  return lattice.regions.pieceAt(node % lattice.width, (node / lattice.width) | 0);
}

/** Where the unit starts. A snap goes to the nearest ground, and of equally near, to some that leads to `to`. */
export function findStart(traveller: Traveller, from: Point, to: Point | undefined): Spot | undefined {
  const node = traveller.nodeAt(from);
  if (node >= 0) return { node, point: from };
  const { snap } = traveller.options;
  return snap ? chooseStart(traveller, nearestSpots(traveller, from, snap), to) : undefined;
}

function chooseStart(traveller: Traveller, spots: Spot[], to: Point | undefined): Spot | undefined {
  const goal = to && spots.length > 1 ? traveller.nodeAt(to) : -1;
  const { regions } = traveller.lattice;
  const leadsThere = ({ node }: Spot): boolean =>
    regions.areJoined(pieceOf(traveller, node), pieceOf(traveller, goal));
  return (goal >= 0 ? spots.find(leadsThere) : undefined) ?? spots.at(0);
}

/** The goals that would count as reaching a target, less those that the regions rule out. */
export function findGoals(traveller: Traveller, start: Spot, targets: readonly Point[]): Goal[] {
  const { snap = 0, stopWithin: reach = 0 } = traveller.options;
  const home = pieceOf(traveller, start.node);
  // Nearly always there is one goal, and pushing it on an empty array would reserve room for seventeen.
  const goals = new Array<Goal>(targets.length);
  let count = 0;
  for (let target = 0; target < targets.length; target++) {
    const centre = targets[target];
    const node = traveller.nodeAt(centre);
    if (reach > 0 && distance(start.point, centre) <= reach) {
      return [{ node: start.node, point: start.point, centre, reach, target }];
    } else if (node >= 0 && traveller.lattice.regions.areJoined(home, pieceOf(traveller, node))) {
      goals[count++] = { node, point: centre, centre, reach, target };
    } else if (reach > 0 || (node < 0 && snap > 0)) {
      for (const spot of nearestSpots(traveller, centre, Math.max(reach, node < 0 ? snap : 0), home)) {
        const isSnapped = distance(spot.point, centre) > reach;
        goals[count++] = {
          node: spot.node,
          point: spot.point,
          centre: isSnapped ? spot.point : centre,
          reach,
          target,
        };
      }
    }
  }
  if (count < goals.length) goals.length = count;
  return goals;
}

/** The spots joined to the start that come nearest to any target. */
export function findFallbacks(traveller: Traveller, start: Spot, targets: readonly Point[]): Goal[] {
  const home = pieceOf(traveller, start.node);
  let goals: Goal[] = [];
  let least = Infinity;
  for (const centre of targets) least = Math.min(least, distance(traveller.pointOf(start.node), centre));
  for (let target = 0; target < targets.length; target++) {
    const limit = least + traveller.stray * traveller.pitch;
    for (const spot of nearestSpots(traveller, targets[target], limit, home)) {
      const gap = distance(spot.point, targets[target]);
      if (goals.length > 0 && gap > least * (1 + 1e-12)) continue;
      if (goals.length === 0 || gap < least * (1 - 1e-12)) goals = [exactly(spot, target)];
      else goals.push(exactly(spot, target));
      least = gap;
    }
  }
  return goals;
}

export function exactly({ node, point }: Spot, target: number): Goal {
  return { node, point, centre: point, reach: 0, target };
}

/** Whether the unit could stand at, or near enough to, any target, were there a way to get there. */
export function hasOpenTarget(traveller: Traveller, targets: readonly Point[]): boolean {
  const limit = Math.max(traveller.options.snap ?? 0, traveller.options.stopWithin ?? 0);
  for (const target of targets) {
    if (traveller.nodeAt(target) >= 0 || (limit > 0 && nearestSpots(traveller, target, limit).length > 0))
      return true;
  }
  return targets.length === 0;
}
