import { describe } from '../../../core/errors.js';
import type { Random } from '../../../core/random.js';
import type { Plan } from '../../plan/plan.js';
import { unsatisfiable } from '../../settings.js';
import { capacityOf, type Site } from '../digging.js';
import { markKeys } from '../keys.js';
import { aimOf, usualRooms, type Aim, type Task } from './aim.js';
import { anneal, chooseDoors, faultsOf, findRoute, growTo } from './arrange.js';
import { carve } from './carve.js';
import { Layout } from './layout.js';
import { nameRooms } from './naming.js';
import { needsOf } from './needs.js';
import type { Rules } from './rules.js';

/** Work is counted in steps of annealing, and all else by about how many of them it is worth. */
const LEAST_WORK = 12e6;
const MOST_WORK = 30e6;
const WORK_A_ROOM = 2500;
const STEPS_A_SLOT = 300;
const SETUP_A_SLOT = 20;
const CELLS_A_STEP = 4;
/** The first attempts aim for a handsome dungeon. Later ones take any that keeps the rules. */
const CHOOSY_ATTEMPTS = 16;
/** On a small lattice, so many of those give up at once on a route that leaves a key no side room. */
const FUSSY_ATTEMPTS = 8;
const FUSSY_SLOTS = 1000;

/**
 * Each attempt lays a route and its doors, anneals the other rooms until the counts are right, and names rooms by
 * backtracking. The plan has all its marks. It gives up after bounded work.
 */
export function planOfRules(random: Random, site: Site, rules: Rules): Plan | undefined {
  const task = { site, rules, needs: needsOf(rules) };
  checkFit(task);
  const search = new Search(random, task);
  return search.run(true, CHOOSY_ATTEMPTS) ?? search.run(false, Infinity);
}

class Search {
  readonly #random: Random;
  readonly #task: Task;
  /** Each wish makes a step dearer. */
  readonly #effort: number;
  #work = 0;

  constructor(random: Random, task: Task) {
    this.#random = random;
    this.#task = task;
    this.#effort = 1 + task.rules.wishes.length / 8;
  }

  run(isChoosy: boolean, attempts: number): Plan | undefined {
    const usual = usualRooms(this.#task);
    this.#work = Math.min(LEAST_WORK + WORK_A_ROOM * (isChoosy ? usual : this.#task.needs.rooms), MOST_WORK);
    for (let attempt = 0; attempt < attempts && this.#work > 0; attempt++) {
      // On a large map, what work is left has to pay for several more attempts.
      const rooms = isChoosy ? usual : Math.min(usual, Math.ceil(this.#work / WORK_A_ROOM / 4));
      const aim = aimOf(this.#random, this.#task, rooms, isChoosy);
      const layout = this.#arrange(aim, isChoosy, attempt);
      const plan = layout && this.#build(layout);
      if (plan) return plan;
    }
    return undefined;
  }

  #arrange(aim: Aim, isChoosy: boolean, attempt: number): Layout | undefined {
    const [random, rules] = [this.#random, this.#task.rules];
    const layout = new Layout(aim.columns, aim.rows, rules.wishes);
    const slots = layout.depths.length;
    const route = findRoute(layout, random, aim.route, !isChoosy && attempt % 4 === 0);
    this.#spend(SETUP_A_SLOT * slots);
    if (!route) return undefined;
    layout.layRoute(route, chooseDoors(random, aim.route, rules.locks, isChoosy || random.chance(0.5)));
    growTo(layout, random, aim.rooms);
    if (isChoosy && attempt < FUSSY_ATTEMPTS && slots < FUSSY_SLOTS && layout.bareZones > 0) return undefined;
    const goal = isChoosy ? { ...aim.goal, mostBareZones: layout.bareZones } : aim.goal;
    this.#spend(anneal(layout, random, goal, Math.min(STEPS_A_SLOT * slots, MOST_WORK / this.#effort)));
    return faultsOf(layout, rules) === 0 ? layout : undefined;
  }

  #build(layout: Layout): Plan | undefined {
    const random = this.#random;
    const { site, rules } = this.#task;
    const steps = SETUP_A_SLOT * layout.depths.length;
    const named = nameRooms(layout, random, rules.wishes, steps * this.#effort);
    this.#spend(steps);
    if (!named) return undefined;
    const plan = carve(layout, named, random, site);
    this.#work -= (site.width * site.height) / CELLS_A_STEP;
    return plan && (rules.locks === 0 || markKeys(plan)) ? plan : undefined;
  }

  #spend(steps: number): void {
    this.#work -= steps * this.#effort;
  }
}

function checkFit({ site, rules, needs }: Task): void {
  const map = `A map of ${site.width} × ${site.height}`;
  const capacity = capacityOf(site, site.leastSide);
  if (needs.rooms > capacity)
    throw unsatisfiable(`${map} holds ${capacity} rooms, but the rules need ${needs.rooms}. Make it larger.`);
  for (const { name, size, count } of rules.wishes) {
    if (size && capacityOf(site, size.min) < count)
      throw unsatisfiable(`${map} is too small for ${describe(name)}. Make it larger, or that room smaller.`);
  }
}
