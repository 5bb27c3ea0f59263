import { clamp } from '../../../core/maths.js';
import type { Random } from '../../../core/random.js';
import type { Range } from '../../partition/range.js';
import { capacityOf, meanOf, type Site } from '../digging.js';
import type { Goal } from './arrange.js';
import type { Needs } from './needs.js';
import type { Rules } from './rules.js';

export interface Task {
  site: Site;
  rules: Rules;
  needs: Needs;
}

/** What one attempt sets out to build. */
export interface Aim {
  columns: number;
  rows: number;
  rooms: number;
  route: number;
  goal: Goal;
}

/** As many as give the site its fill, if the rules allow. */
export function usualRooms({ site, rules, needs }: Task): number {
  const side = meanOf(site.roomSize);
  const [width, height] = [site.width - 2, site.height - 2];
  const roomAndCorridor = Math.min(side, width) * Math.min(side, height) + side / 2;
  const comfortable = 0.85 * capacityOf(site, site.roomSize.min);
  const withKeyRooms = needs.route + needs.side + rules.locks;
  const roomy = Math.min(Math.max((width * height * site.fill) / roomAndCorridor, withKeyRooms), comfortable);
  const least = Math.max(needs.rooms, 2);
  return Math.min(Math.max(Math.round(roomy), least), rules.rooms.max, capacityOf(site, site.leastSide));
}

export function aimOf(random: Random, { site, rules, needs }: Task, usual: number, isChoosy: boolean): Aim {
  const within = (min: number, max: number): number => random.integer(Math.min(min, max), max);
  const mostRooms = Math.min(rules.rooms.max, capacityOf(site, site.leastSide));
  const isOpen = rules.rooms.max > mostRooms;
  const rooms = isChoosy
    ? within(isOpen ? usual : needs.rooms, isOpen ? usual : mostRooms)
    : within(needs.rooms, Math.min(Math.max(usual, 2 * needs.rooms + 4), mostRooms));

  const longest = Math.max(Math.min(rules.route.max, rooms - needs.side), needs.route);
  const shortest = Math.min(Math.max(needs.route, 2), longest);
  // A random walk that keeps off itself reaches about this far, which is half of ten rooms and a third of a hundred.
  const handsome = Math.round(Math.sqrt(rooms * Math.sqrt(rooms)) * random.between(0.8, 1.2));
  const isLine = rules.deadEnds.max === 0 && rules.loops.max === 0;
  const wantsHandsome = isChoosy && rules.route.max === Infinity;
  const route = isLine
    ? longest
    : wantsHandsome
      ? clamp(handsome, shortest, longest)
      : within(shortest, longest);

  const deadEnds = { min: needs.deadEnds, max: rules.deadEnds.max };
  const goal = { rooms: rules.rooms, loops: rules.loops, deadEnds };
  if (isChoosy) {
    const { min, max } = rules.loops;
    const loops = max <= rooms ? within(min, max) : Math.max(Math.round(site.loops * (rooms - route)), min);
    Object.assign(goal, { rooms: exactly(rooms), loops: exactly(loops) });
  }
  const slots = rooms * (isChoosy ? random.between(1, 1.15) : random.between(1, 2.5));
  return { ...latticeOf(site, slots, isChoosy ? 1 : random.between(0.6, 1.6)), rooms, route, goal };
}

function exactly(count: number): Range {
  return { min: count, max: count };
}

/** About so many slots, in the shape of the map, stretched by a factor. */
function latticeOf(
  { width, height, leastSide }: Site,
  slots: number,
  stretch: number,
): Pick<Aim, 'columns' | 'rows'> {
  const [mostColumns, mostRows] = [width, height].map((length) => Math.floor((length - 1) / (leastSide + 1)));
  const wanted = clamp(Math.round(stretch * Math.sqrt((slots * height) / width)), 1, mostRows);
  const columns = clamp(Math.ceil(slots / wanted), 1, mostColumns);
  return { columns, rows: clamp(Math.ceil(slots / columns), 1, mostRows) };
}
