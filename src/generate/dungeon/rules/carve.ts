import type { Cell } from '../../../core/point.js';
import type { Random } from '../../../core/random.js';
import type { Range } from '../../partition/range.js';
import { cellOf, middleOf, solidPlan, type Plan, type Room } from '../../plan/plan.js';
import { walkFrom } from '../../plan/walks.js';
import type { Box } from '../../../core/box.js';
import {
  anyCellIn,
  boxBetween,
  digCorridor,
  digRoom,
  HEADINGS,
  isRock,
  roomOver,
  wallOf,
  type Site,
} from '../digging.js';
import { detoursOf, indexOf, markEndRooms } from '../places.js';
import type { Layout } from './layout.js';
import type { Wish } from './rules.js';

/** A column or a row of plots. */
interface Band {
  from: number;
  size: number;
}

/** Turns a layout into cells, if its rooms fit and its route is the shortest walk too. */
export function carve(
  layout: Layout,
  named: Map<number, Wish>,
  random: Random,
  site: Site,
): Plan | undefined {
  const plots = plotsOf(layout, named, random, site);
  if (!plots) return undefined;
  const plan = solidPlan(site.width, site.height);
  const rooms: Room[] = [];
  plots.forEach((plot, slot) => {
    const wish = named.get(slot);
    const room = roomOver(random, middleOf(plot), wish?.size ?? site.roomSize, plot);
    rooms[slot] = Object.assign(room, wish && { name: wish.name });
    digRoom(plan, room);
  });

  const { zones, route } = layout;
  plots.forEach((plot, slot) => {
    for (const side of [0, 1].filter((side) => layout.isLinked(slot, side))) {
      const next = slot + layout.offsets[side];
      const corridor = corridorBetween(plan, random, [rooms[slot], rooms[next]], plot, side);
      digCorridor(plan, corridor);
      if (zones[slot] === zones[next]) continue;
      const door = zones[slot] > zones[next] ? corridor[0] : corridor[corridor.length - 1];
      plan.marks.push({ type: 'door', ...door, properties: { lock: Math.max(zones[slot], zones[next]) } });
    }
  });
  plan.marks.sort((a, b) => Number(a.properties?.lock) - Number(b.properties?.lock));
  if (route.length === 1) return markEndRooms(plan) ? plan : undefined;

  const [start, exit] = [route[0], route[route.length - 1]].map((slot) => middleOf(rooms[slot]));
  plan.marks.unshift({ type: 'start', ...start }, { type: 'exit', ...exit });
  if (layout.loops === 0) return plan;
  // A way through more rooms may yet take fewer steps. It would pass a side room's corner, at the least.
  const detours = detoursOf(plan, walkFrom(plan, indexOf(plan, start)).steps);
  const onRoute = new Set(route);
  const isPassed = ({ x, y, width, height }: Room): boolean => {
    for (let first = y * plan.width + x, row = 0; row < height; row++, first += plan.width)
      if (detours.subarray(first, first + width).includes(0)) return true;
    return false;
  };
  return rooms.some((room, slot) => !onRoute.has(slot) && isPassed(room)) ? undefined : plan;
}

/** By slot, the ground that its room may take. A wall lies between any two. */
function plotsOf(
  layout: Layout,
  named: Map<number, Wish>,
  random: Random,
  { width, height, roomSize, leastSide }: Site,
): Map<number, Box> | undefined {
  const slots = layout.slots();
  const bandsAlong = (axis: keyof Cell, length: number): Band[] | undefined => {
    const sizes: Range[] = [];
    for (const slot of slots) {
      const { min, max } = named.get(slot)?.size ?? { min: leastSide, max: roomSize.max };
      const band = (sizes[cellOf(layout, slot)[axis]] ??= { min, max });
      band.min = Math.max(band.min, min);
      band.max = Math.max(band.max, 2 * max + 2);
    }
    return shareOut(random, length, sizes);
  };
  const [columns, rows] = [bandsAlong('x', width), bandsAlong('y', height)];
  if (!columns || !rows) return undefined;
  return new Map(
    slots.map((slot) => {
      const { x, y } = cellOf(layout, slot);
      return [slot, { x: columns[x].from, y: rows[y].from, width: columns[x].size, height: rows[y].size }];
    }),
  );
}

/** Bands as even as their sizes allow, in the middle of a length. The list has holes for bands with no room. */
function shareOut(random: Random, length: number, sizes: Range[]): Band[] | undefined {
  const bands = sizes.map(({ min, max }) => ({ from: 0, size: min, max }));
  let spare = bands.reduce((rest, { size }) => rest - size - 1, length - 1);
  if (spare < 0) return undefined;
  let growing = random.shuffle(Object.values(bands));
  for (let level = 1; spare > 0 && growing.length > 0; level++) {
    growing = growing.filter(({ size, max }) => size < max);
    for (const band of growing.filter(({ size }) => size < level).slice(0, spare)) {
      band.size++;
      spare--;
    }
  }
  let from = 1 + (spare >> 1);
  bands.forEach((band) => {
    band.from = from;
    from += band.size + 1;
  });
  return bands;
}

/**
 * From the wall of a room to that of its eastern or southern neighbour. Both cover the middle of their plots, so a
 * straight corridor always exists. One may jog between the plots if it touches nothing there.
 */
function corridorBetween(plan: Plan, random: Random, [room, next]: Room[], plot: Box, side: number): Cell[] {
  const [along, across, extent] =
    side === 0 ? (['x', 'y', 'height'] as const) : (['y', 'x', 'width'] as const);
  const [near, far] = [wallOf(room, HEADINGS[side]), wallOf(next, HEADINGS[side + 2])];
  const [from, to] = [anyCellIn(random, near), anyCellIn(random, far)];
  const line = wallOf(plot, HEADINGS[side])[along];
  const jog = [from, to].map((end) => ({ ...end, [along]: line }));
  if (random.chance(0.5) && isRock(plan, boxBetween(jog[0], jog[1]), 1)) return [from, ...jog, to];
  const last = Math.min(near[across] + near[extent], far[across] + far[extent]) - 1;
  from[across] = to[across] = random.integer(Math.max(near[across], far[across]), last);
  return [from, to];
}
