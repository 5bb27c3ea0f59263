import { describe } from '../../../core/errors.js';
import { clamp } from '../../../core/maths.js';
import type { Random } from '../../../core/random.js';
import type { Range } from '../../partition/range.js';
import type { Plan } from '../../plan/plan.js';
import { unsatisfiable } from '../../settings.js';
import { capacityOf, meanOf, type Site } from '../digging.js';
import { markKeys } from '../keys.js';
import { anneal, chooseDoors, faultsOf, findRoute, growTo, type Goal } from './arrange.js';
import { carve } from './carve.js';
import { Layout } from './layout.js';
import { nameRooms } from './naming.js';
import { needsOf, type Needs } from './needs.js';
import type { Rules } from './rules.js';

/** Work is counted in steps of annealing, and all else by about how many of them it is worth. */
const LEAST_WORK = 12e6;
const WORK_A_ROOM = 2500;
const STEPS_A_SLOT = 300;
const SETUP_A_SLOT = 20;
/** The first attempts aim for a handsome dungeon. Later ones take any that keeps the rules. */
const CHOOSY_ATTEMPTS = 8;

/** What one attempt sets out to build. */
interface Aim {
  columns: number;
  rows: number;
  rooms: number;
  route: number;
  goal: Goal;
}

/**
 * Each attempt lays a route and its doors, anneals the other rooms until the counts are right, and names rooms by
 * backtracking. The plan has all its marks. It gives up after bounded work.
 */
export function planOfRules(random: Random, site: Site, rules: Rules): Plan | undefined {
  const needs = needsOf(rules);
  checkFit(site, rules, needs);
  let work = LEAST_WORK + WORK_A_ROOM * usualRooms(site, rules, needs);
  for (let attempt = 0; work > 0; attempt++) {
    const isChoosy = attempt < CHOOSY_ATTEMPTS;
    const aim = aimOf(random, site, rules, needs, isChoosy);
    const layout = new Layout(aim.columns, aim.rows, rules.wishes);
    const slots = layout.depths.length;
    const effort = 1 + rules.wishes.length / 8;
    work -= SETUP_A_SLOT * slots * effort;
    const route = findRoute(layout, random, aim.route, !isChoosy && attempt % 4 === 0);
    if (!route) continue;
    layout.layRoute(route, chooseDoors(random, aim.route, rules.locks, isChoosy || random.chance(0.5)));
    growTo(layout, random, aim.rooms);
    work -= effort * anneal(layout, random, aim.goal, STEPS_A_SLOT * slots);
    if (faultsOf(layout, rules) > 0) continue;
    const namingSteps = SETUP_A_SLOT * slots * effort;
    const named = nameRooms(layout, random, rules.wishes, namingSteps);
    work -= namingSteps;
    if (!named) continue;
    work -= site.width * site.height;
    const plan = carve(layout, named, random, site);
    if (plan && (rules.locks === 0 || markKeys(plan))) return plan;
  }
  return undefined;
}

function checkFit(site: Site, { wishes }: Rules, needs: Needs): void {
  const map = `A map of ${site.width} × ${site.height}`;
  const capacity = capacityOf(site, site.leastSide);
  if (needs.rooms > capacity)
    throw unsatisfiable(`${map} holds ${capacity} rooms, but the rules need ${needs.rooms}. Make it larger.`);
  for (const { name, size, count } of wishes) {
    if (size && capacityOf(site, size.min) < count)
      throw unsatisfiable(`${map} is too small for ${describe(name)}. Make it larger, or that room smaller.`);
  }
}

/** As many as give the site its fill, if the rules allow. */
function usualRooms(site: Site, rules: Rules, needs: Needs): number {
  const side = meanOf(site.roomSize);
  const [width, height] = [site.width - 2, site.height - 2];
  const roomAndCorridor = Math.min(side, width) * Math.min(side, height) + side / 2;
  const comfortable = 0.85 * capacityOf(site, site.roomSize.min);
  const withKeyRooms = needs.route + needs.side + rules.locks;
  const roomy = Math.min(Math.max((width * height * site.fill) / roomAndCorridor, withKeyRooms), comfortable);
  const least = Math.max(needs.rooms, 2);
  return Math.min(Math.max(Math.round(roomy), least), rules.rooms.max, capacityOf(site, site.leastSide));
}

function aimOf(random: Random, site: Site, rules: Rules, needs: Needs, isChoosy: boolean): Aim {
  const within = (min: number, max: number): number => random.integer(Math.min(min, max), max);
  const usual = usualRooms(site, rules, needs);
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
