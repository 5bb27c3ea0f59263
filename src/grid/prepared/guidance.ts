import { NO_STEP, TIE_BREAK } from '../../search/cells/contracts.js';
import { RING } from '../../search/cells/flags.js';
import type { Goal } from '../../search/cells/queries/traveller.js';
import { NEVER } from '../lattice/moves.js';
import type { Adviser, Frontier } from '../search/frontier.js';
import { LandmarkBound, type LandmarkTable } from './landmarks.js';
import { factorMaskOf, type Survey } from './survey.js';

/** A search that ends within this many nodes would spend more on setting up the landmarks than they could save. */
export const UNAIDED_NODES = 16;
const NODES_BETWEEN_REVIEWS = 16;
/** They must beat the plain estimate at the start by this many steps. */
export const LEAST_GAIN_STEPS = 2;
/** Where they may mislead, they are dropped once the trip has proved dearer than they said by this share of that gain. */
const PATIENCE = 0.12;
/** Every cell within `stopWithin` of a goal is a goal to the landmarks, so a wider reach goes without them. */
const WIDEST_REACH = 8;

/**
 * What a search can meet that the landmarks know nothing of: one-way moves that the map was prepared with, new
 * walls, or new ground that is dearer or one-way. Each may come with those before it.
 */
export type Hindrance = 'none' | 'one-way' | 'walls' | 'ground';

/** Landmarks make each node about half as slow again, so this lends them to a search only while they pay their way. */
export class Guidance implements Adviser {
  readonly #frontier: Frontier;
  readonly #bound: LandmarkBound;
  readonly #survey: Survey;
  #goals: readonly Goal[] = [];
  #hindrance: Hindrance = 'none';
  /** How many of the search's records are known to lie on the surveyed ground. */
  #checked = 0;
  private giveUpAt = Infinity;

  constructor(frontier: Frontier, table: LandmarkTable, survey: Survey) {
    this.#frontier = frontier;
    this.#survey = survey;
    this.#bound = new LandmarkBound(table, survey, frontier.lattice.width);
  }

  begin(goals: readonly Goal[], hindrance: Hindrance): void {
    this.#goals = goals;
    this.#hindrance = hindrance;
    this.#checked = 0;
    this.#frontier.adviser = this;
    this.#frontier.reviewAt = UNAIDED_NODES;
  }

  review(): void {
    const frontier = this.#frontier;
    const { estimate, memory } = frontier;
    const isOfUse =
      !(this.#hindrance === 'ground' && this.#hasMetOtherGround()) &&
      (estimate.sharpener ? memory.open.priorities[0] < this.giveUpAt : this.#aim());
    frontier.reviewAt =
      isOfUse && this.#hindrance !== 'none' ? frontier.expanded + NODES_BETWEEN_REVIEWS : -1;
    if (isOfUse === !!estimate.sharpener) return;
    estimate.sharpener = isOfUse ? this.#bound : undefined;
    this.#reorder();
  }

  /**
   * Such ground can make a trip dearer by any amount, or cut it off unknown to the regions. Stopping at its edge
   * wastes no more than the few nodes that the trip would have taken without it.
   */
  #hasMetOtherGround(): boolean {
    const { lattice, tolls, memory } = this.#frontier;
    const { factors } = this.#survey;
    const factorMask = factorMaskOf(this.#survey);
    for (; this.#checked < memory.count; this.#checked++) {
      const node = memory.nodes[this.#checked];
      const y = lattice.yOf(node);
      const x = node - lattice.node(0, y);
      tolls.read(x, y);
      if (tolls.factor > factors[(y * lattice.width + x) & factorMask]) return true;
      if (lattice.movesFrom(x, y) !== lattice.onward[NO_STEP * 256 + (lattice.flags[node] & RING)])
        return true;
    }
    return false;
  }

  /** Sets the bound up for the goals, and tells whether it is worth using. */
  #aim(): boolean {
    const { lattice, tolls, estimate, memory } = this.#frontier;
    const [bound, goals] = [this.#bound, this.#goals];
    const visit = (x: number, y: number): void => {
      if (lattice.isFree(lattice.node(x, y))) bound.addGoal(x, y);
    };
    bound.reset(tolls.sharesSteps);
    for (let index = 0; index < goals.length; index++) {
      const { node, centre, reach } = goals[index];
      if (reach > WIDEST_REACH) return false;
      bound.addGoal(lattice.xOf(node), lattice.yOf(node));
      if (reach > 0 && (index === 0 || centre !== goals[index - 1].centre))
        lattice.visitRing({ centre, inner: 0, outer: reach, visit });
    }
    const slant = lattice.rule === NEVER ? Infinity : tolls.lengths[1] / Math.SQRT2;
    // The ratio of the two lowest factors is the query's cheapest price for an area, or 1.
    bound.scale = (Math.min(tolls.lengths[0], slant) * tolls.lowest) / lattice.walls.cells.lowestFactor;

    const start = memory.nodes[0];
    estimate.measure(lattice.xOf(start), lattice.yOf(start));
    bound.measure(lattice.xOf(start), lattice.yOf(start));
    const gain = bound.value - estimate.value;
    this.giveUpAt = bound.value + PATIENCE * gain;
    const isOfUse = gain > LEAST_GAIN_STEPS * tolls.lowest * tolls.lengths[0];
    // The time spent on them may be wasted, so it is kept small.
    if (isOfUse && this.#hindrance !== 'none') bound.narrow(lattice.xOf(start), lattice.yOf(start));
    return isOfUse;
  }

  /** Gives the open nodes their priorities under the new estimate. A push touches no place past its own. */
  #reorder(): void {
    const { lattice, estimate, memory } = this.#frontier;
    const { open } = memory;
    const count = open.size;
    open.size = 0;
    for (let at = 0; at < count; at++) {
      const record = open.items[at];
      estimate.measure(lattice.xOf(memory.nodes[record]), lattice.yOf(memory.nodes[record]));
      open.priority = memory.costs[record] + estimate.value * TIE_BREAK;
      open.push(record);
    }
  }
}
