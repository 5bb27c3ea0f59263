import { NO_STEP, type CellFrontier } from '../contracts.js';
import { Route } from '../route.js';
import { isShortStep } from '../ruling.js';
import type { Goal, Spot, Traveller } from './traveller.js';

/**
 * A route that was found while the map was changing, kept from slice to slice until all of it is open at once.
 * Its gaps are bridged one at a time, by searches that are short enough to outrun the edits.
 */
export class Draft extends Route {
  readonly #traveller: Traveller;
  #start: Spot;
  #goal: Goal;
  /** The turns on either side of the gap that is being bridged. Turns count from the goal. */
  #before = 0;
  #after = 0;
  #firstCutOff = 0;

  /** Copies the board's route. */
  constructor(traveller: Traveller, start: Spot, goal: Goal) {
    super();
    this.#traveller = traveller;
    this.#start = start;
    this.#goal = goal;
    this.#splice(0, 0, traveller.board.route, traveller.board.route.length);
  }

  /** Whether the unit can still stand at both ends, and the regions still join them. */
  hasEnds(): boolean {
    return this.#canUse(this.#start) && this.#canUse(this.#goal) && this.#isJoined(0);
  }

  /** Adds new ends. They join the old ones as if by links, and so count as gaps. */
  tie(start: Spot, goal: Goal): void {
    this.#insert(this.length, (this.#start = start));
    this.#insert(0, (this.#goal = goal));
  }

  hasGap(frontier: CellFrontier): boolean {
    return (this.#firstCutOff = frontier.reprice(this)) >= 0;
  }

  /** Where a patch for the gap that `hasGap` found should start. */
  beforeGap(): Spot {
    return this.#spotAt((this.#before = this.#firstCutOff + 1));
  }

  /** And where it should end. */
  afterGap(): Spot {
    this.#after = this.#firstCutOff;
    while (this.#after > 0 && !this.#isJoined(this.#after)) this.#after--;
    return this.#spotAt(this.#after);
  }

  /** Lays the board's route over the gap. */
  patch(): void {
    const { route } = this.#traveller.board;
    this.#splice(this.#after, this.#before, route, route.length - 1);
  }

  /** Becomes the board's route, and tells which goal that leads to. The draft is then spent. */
  adopt(): Goal {
    Object.assign(this.#traveller.board.route, this);
    return this.#goal;
  }

  #insert(turn: number, { node }: Spot): void {
    const { lattice } = this.#traveller;
    this.#splice(turn, turn, { xs: [lattice.xOf(node)], ys: [lattice.yOf(node)], arrivals: [NO_STEP] }, 1);
  }

  #splice(from: number, to: number, source: Pick<Route, 'xs' | 'ys' | 'arrivals'>, count: number): void {
    for (const key of ['xs', 'ys', 'arrivals'] as const) {
      const turns = this[key].slice(0, from).concat(source[key].slice(0, count), this[key].slice(to));
      Object.assign(this, { [key]: turns, length: turns.length });
    }
  }

  #spotAt(turn: number): Spot {
    const { lattice } = this.#traveller;
    const node = lattice.node(this.xs[turn], this.ys[turn]);
    return { node, place: lattice.placeAt(node) };
  }

  #isJoined(turn: number): boolean {
    const { lattice } = this.#traveller;
    const { node } = this.#spotAt(turn);
    return lattice.isFree(node) && lattice.regions.areJoined(node, this.#start.node);
  }

  #canUse({ node, place }: Spot): boolean {
    return this.#traveller.lattice.isFree(node) && isShortStep(this.#traveller.rulerTo(place), node);
  }
}
