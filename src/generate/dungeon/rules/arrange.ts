import type { Random } from '../../../core/random.js';
import { distanceTo, type Range } from '../../partition/range.js';
import type { Layout } from './layout.js';

/** The chance at first of keeping an edit that makes a layout worse by one. */
const HEAT = 0.25;

export interface Goal extends Record<'rooms' | 'loops' | 'deadEnds', Range> {
  mostBareZones?: number;
}

/** A way through so many slots that never crosses itself, if it finds one. */
export function findRoute(
  layout: Layout,
  random: Random,
  length: number,
  isTight: boolean,
): number[] | undefined {
  const { offsets, depths, width } = layout;
  const seen = new Uint8Array(depths.length);
  const waysFrom = (slot: number): number[] =>
    offsets.map((offset) => slot + offset).filter((next) => layout.isEmpty(next) && !seen[next]);
  // From a corner, and always to the slot with the fewest ways on, a walk can take in the whole lattice.
  let start = isTight ? random.pick([width + 1, depths.length - width - 2]) : 0;
  while (!layout.isEmpty(start)) start = random.integer(0, depths.length - 1);
  const route = [start];
  while (route.length > 0 && route.length < length) {
    const slot = route[route.length - 1];
    seen[slot] = 1;
    const ways = random.shuffle(waysFrom(slot));
    if (isTight) ways.sort((a, b) => waysFrom(a).length - waysFrom(b).length);
    if (ways.length > 0) route.push(ways[0]);
    else route.pop();
  }
  return route.length > 0 ? route : undefined;
}

/** The steps of a route that have a door before them: one in each of equal stretches, or anywhere. */
export function chooseDoors(random: Random, length: number, locks: number, isEven: boolean): Set<number> {
  const steps = Array.from({ length: length - 1 }, (_, index) => index + 1);
  if (!isEven) return new Set(random.shuffle(steps).slice(0, locks));
  const shift = random.next();
  return new Set(steps.slice(0, locks).map((door) => Math.floor((door * length) / (locks + 1) + shift)));
}

/** Adds side rooms until there are so many rooms in all: first one for each key, and then at random. */
export function growTo(layout: Layout, random: Random, rooms: number): void {
  const wallsOf = (slot: number): number[] => [0, 1, 2, 3].map((side) => 4 * slot + side);
  for (const wall of random.shuffle(layout.route.flatMap(wallsOf))) {
    const [slot, side] = [wall >> 2, wall & 3];
    if (layout.rooms < rooms && layout.isInBareZone(slot) && layout.isEmpty(slot + layout.offsets[side]))
      layout.toggle(slot, side);
  }
  const walls = layout.slots().flatMap(wallsOf);
  while (layout.rooms < rooms && walls.length > 0) {
    const index = random.integer(0, walls.length - 1);
    const [slot, side] = [walls[index] >> 2, walls[index] & 3];
    walls[index] = walls[walls.length - 1];
    walls.pop();
    const next = slot + layout.offsets[side];
    if (layout.isEmpty(next) && layout.toggle(slot, side)) walls.push(...wallsOf(next));
  }
}

export function faultsOf(layout: Layout, { rooms, loops, deadEnds, mostBareZones = Infinity }: Goal): number {
  const counts = distanceTo(rooms, layout.rooms) + distanceTo(loops, layout.loops);
  const bareZones = Math.max(layout.bareZones - mostBareZones, 0);
  return counts + distanceTo(deadEnds, layout.deadEnds) + bareZones + layout.shortage;
}

/** Simulated annealing: it toggles links at random, and keeps harmful edits ever more rarely. Gives the steps taken. */
export function anneal(layout: Layout, random: Random, goal: Goal, steps: number): number {
  let faults = faultsOf(layout, goal);
  let step = 0;
  for (; step < steps && faults > 0; step++) {
    const wall = Math.floor(random.next() * 4 * layout.depths.length);
    if (!layout.toggle(wall >> 2, wall & 3)) continue;
    const after = faultsOf(layout, goal);
    const left = 1 - step / steps;
    let isKept = true;
    for (let harm = after - faults; harm > 0 && isKept; harm--)
      isKept = random.next() < HEAT * left * left * left;
    if (isKept) faults = after;
    else layout.toggle(wall >> 2, wall & 3);
  }
  return step;
}
