import { distance } from '../../core/point.js';
import { TOUCH } from '../geometry/capsule.js';
import { GOAL, type Lattice } from '../lattice/lattice.js';
import { ANY_NODE, nearestSpots, visitDisc, type NodeSet } from './nearest.js';
import type { Goal, Place, Spot, Traveller } from './traveller.js';

/** Where the unit starts. A snap goes to the nearest ground, and of equally near, to some that leads to `to`. */
export function findStart(traveller: Traveller, from: Place, to?: Place): Spot | undefined {
  const node = traveller.nodeAt(from);
  return node >= 0 ? { node, place: from } : snapStart(traveller, from, to);
}

function snapStart(traveller: Traveller, from: Place, to: Place | undefined): Spot | undefined {
  const { snap } = traveller.options;
  const spots = snap ? nearestSpots(traveller, from, snap / traveller.scale, ANY_NODE) : [];
  const goal = to ? traveller.nodeAt(to) : -1;
  return (
    spots.find((spot) => goal >= 0 && traveller.lattice.regions.areJoined(goal, spot.node)) ?? spots.at(0)
  );
}

/** The goals that would count as reaching a target, of those that can be reached. */
export function findGoals(
  traveller: Traveller,
  start: Spot,
  targets: readonly Place[],
  reachable: NodeSet,
): Goal[] {
  const { snap = 0, stopWithin = 0 } = traveller.options;
  const reach = stopWithin / traveller.scale;
  // Nearly always there is one goal, and pushing it on an empty array would reserve room for seventeen.
  const goals = new Array<Goal>(1);
  let count = 0;
  for (let target = 0; target < targets.length; target++) {
    const centre = targets[target];
    const node = traveller.nodeAt(centre);
    const limit = Math.max(reach, node < 0 ? snap / traveller.scale : 0);
    if (reach > 0 && distance(start.place, centre) <= reach) return [goalAt(start, target)];
    if (node >= 0 && reachable.includes(node)) {
      goals[count++] = { node, place: centre, centre, reach, target };
    } else if (limit > 0) {
      for (const { node, place } of nearestSpots(traveller, centre, limit, reachable)) {
        const isSnapped = distance(place, centre) > reach;
        goals[count++] = { node, place, centre: isSnapped ? place : centre, reach, target };
      }
    }
  }
  return count > 0 ? goals : [];
}

/** The spots that can be reached and come nearest to any target. */
export function findFallbacks(traveller: Traveller, targets: readonly Place[], reachable: NodeSet): Goal[] {
  let goals: Goal[] = [];
  let least = Infinity;
  targets.forEach((centre, target) => {
    for (const spot of nearestSpots(traveller, centre, least, reachable)) {
      const gap = distance(spot.place, centre);
      goals = (gap < least - TOUCH ? [] : goals).concat(goalAt(spot, target));
      least = gap;
    }
  });
  return goals;
}

export function goalAt({ node, place }: Spot, target: number): Goal {
  return { node, place, centre: place, reach: 0, target };
}

/** Marks the goals in the lattice for one slice of search, or clears them. Jumps then stop at them for free. */
export function markGoals(lattice: Lattice, goals: readonly Goal[], isOn: boolean): void {
  const mark = isOn ? setGoal : clearGoal;
  for (let index = 0; index < goals.length; index++) {
    const goal = goals[index];
    mark(lattice.xOf(goal.node), lattice.yOf(goal.node), lattice);
    if (goal.reach > 0) visitDisc(lattice, goal, mark);
  }
}

const goalMarker =
  (isOn: boolean) =>
  (x: number, y: number, lattice: Lattice): void => {
    if (lattice.mark(lattice.node(x, y), GOAL, isOn)) lattice.settle(x, y, x, y);
  };
const setGoal = goalMarker(true);
const clearGoal = goalMarker(false);
