import { TOUCH } from '../../../core/cells/units.js';
import { ANY_NODE, nearestSpots, spotTowards, type NodeSet } from './nearest.js';
import type { Goal, Place, Spot, Traveller } from './traveller.js';

/** In cells. No step goes further into a disc than this, and nor does the one from a start to its node. */
const RIM = 2;

/** Where the unit starts. A snap goes to the nearest ground, and of equally near, to some that leads to `to`. */
export function findStart(traveller: Traveller, from: Place, to?: Place): Spot | undefined {
  const node = traveller.nodeAt(from);
  const start = node >= 0 ? { node, place: from } : snapStart(traveller, from, to);
  traveller.startNode = start?.node ?? -1;
  return start;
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
    if (reach > 0 && traveller.distance(start.place, centre) <= reach) return [goalAt(start, target)];
    if (node >= 0 && reachable.includes(node)) {
      goals[count++] = { node, place: centre, centre, reach, target };
    } else if (limit > 0) {
      for (const { node, place } of nearestSpots(traveller, centre, limit, reachable)) {
        const isSnapped = traveller.distance(place, centre) > reach;
        goals[count++] = { node, place, centre: isSnapped ? place : centre, reach, target };
      }
    }
  }
  if (count === 0) return [];
  return reach > 0 ? withNooks(traveller, start, goals, reachable) : goals;
}

/**
 * Adds the spots that are within a goal's reach although their node is not, where no step leads nearer: up
 * against the far side of a wall, say. Each follows its goal, and shares its centre.
 */
function withNooks(traveller: Traveller, start: Spot, goals: readonly Goal[], reachable: NodeSet): Goal[] {
  const { lattice, stray } = traveller;
  const all: Goal[] = [];
  for (const goal of goals) {
    const { centre, reach } = goal;
    // Snapping may have brought the goal within reach of the start.
    if (traveller.distance(start.place, centre) <= reach) return [goalAt(start, goal.target)];
    const visit = (x: number, y: number): void => {
      if (lattice.leadsTo(x, y, centre)) return;
      const spot = spotTowards(traveller, centre, x, y, reachable);
      if (spot && traveller.distance(spot.place, centre) <= reach) all.push({ ...goal, ...spot });
    };
    const isNew = centre !== all.at(-1)?.centre;
    all.push(goal);
    if (isNew && stray > 0)
      traveller.visitRing({ centre, inner: reach + TOUCH / 1000, outer: reach + stray, visit });
  }
  return all;
}

/** The spots that can be reached and come nearest to any target. */
export function findFallbacks(traveller: Traveller, targets: readonly Place[], reachable: NodeSet): Goal[] {
  let goals: Goal[] = [];
  let least = Infinity;
  targets.forEach((centre, target) => {
    for (const spot of nearestSpots(traveller, centre, least, reachable)) {
      const gap = traveller.distance(spot.place, centre);
      if (gap < least - TOUCH) goals = [];
      goals.push(goalAt(spot, target));
      least = gap;
    }
  });
  return goals;
}

export function goalAt({ node, place }: Spot, target: number): Goal {
  return { node, place, centre: place, reach: 0, target };
}

/** Marks the goals in the lattice for one slice of search, or clears them. */
export function markGoals(traveller: Traveller, goals: readonly Goal[], isOn: boolean): void {
  for (let index = 0; index < goals.length; index++) {
    const goal = goals[index];
    traveller.lattice.markGoal(goal.node, isOn);
    if (goal.reach > 0 && (index === 0 || goal.centre !== goals[index - 1].centre))
      markWaysIn(traveller, goal, isOn);
  }
}

/** A search starts outside a goal's reach, so it can only come in over the rim or by a link. */
function markWaysIn(traveller: Traveller, { centre, reach }: Goal, isOn: boolean): void {
  const { lattice } = traveller;
  const visit = (x: number, y: number): void => lattice.markGoal(lattice.node(x, y), isOn);
  traveller.visitRing({ centre, inner: reach - RIM, outer: reach, visit });
  for (const [{ fromX, fromY }] of lattice.walls.cells.hopsByCell.values()) {
    const node = lattice.centreOf(fromX, fromY);
    if (traveller.distance(centre, lattice.placeAt(node)) <= reach + TOUCH / 1000)
      lattice.markGoal(node, isOn);
  }
}
