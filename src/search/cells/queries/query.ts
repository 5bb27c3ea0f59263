import { checkLimit } from '../../../core/checks.js';
import { NO_OPTIONS, type Path, type Search } from '../../../core/space.js';
import { EXHAUSTED, PAUSED, ROUNDING, type CellFrontier } from '../contracts.js';
import type { FrontierSource } from '../pool.js';
import { Draft } from './draft.js';
import { findFallbacks, findGoals, findStart, goalAt, markGoals } from './ends.js';
import { ANY_NODE } from './nearest.js';
import type { Goal, Outcome, Place, Spot, Traveller } from './traveller.js';

/** After this many fresh starts, a search carries on through edits and checks its route at the end. */
const MOST_RESTARTS = 2;
/** After this many, it patches a route that edits have shut. A new search gives a better one, but takes longer. */
const MOST_RETRIES = 3;
/** Smoothing makes a route cheaper, so a point query searches this many times past its `maxCost`. */
const SMOOTHING_GAIN = 2;

/**
 * One request, from its ends to its answer. It searches for the goals that the regions allow. If that fails
 * and the caller would settle for less, it floods all that can be reached, and chooses its goals again.
 */
export class Query<Result extends Outcome> implements Search<Result> {
  /** Which target the result leads to, or -1. */
  target = -1;
  expanded = 0;
  /** Where search memory comes from. A trace swaps in a source that keeps it. */
  frontiers: FrontierSource;
  readonly traveller: Traveller<Result>;
  readonly #from: Place;
  readonly #targets: readonly Place[];
  #frontier: CellFrontier | undefined;
  #result: Result | undefined;
  #isCancelled = false;
  #start!: Spot;
  /** Empty during a flood. */
  #goals!: readonly Goal[];
  #hasFlooded = false;
  /** Why the targets themselves are out of reach, once that is known. */
  #reason: Path['reason'];
  #revision = -1;
  #starts = 0;
  /** Whether the map has changed since the latest start. */
  #isStale = false;
  /** Set once a stale search has failed. Later ones take single steps and revisit edits, so miss no opening. */
  #isThorough = false;
  /** The route that a stale search found. While there is one, the frontier is searching for a patch. */
  #draft: Draft | undefined;
  /** Whether the grid's index may spare the latest search. Asking it counts as examining one node. */
  #mayLookUp = false;

  constructor(traveller: Traveller<Result>, from: Place, targets: readonly Place[]) {
    this.traveller = traveller;
    this.#from = from;
    this.#targets = targets;
    this.frontiers = traveller.board.frontiers;
  }

  step(expansions: number): Result | undefined {
    checkLimit('expansions', expansions);
    if (this.#result || this.#isCancelled) return this.#result;
    const { traveller } = this;
    const { revision } = traveller.board.changes;
    const lastSeen = this.#revision;
    const isEdited = lastSeen !== revision;
    const stopAt = this.expanded + expansions;
    this.#revision = revision;
    if (isEdited) traveller.refresh();
    traveller.occupy?.(true, this.#from, this.#targets);
    try {
      if (isEdited) this.#catchUp(lastSeen);
      while (this.#frontier) {
        if (this.#mayLookUp && stopAt - this.expanded >= 1) {
          this.#lookUp(this.#frontier);
          continue;
        }
        const record = this.#advance(this.#frontier, stopAt - this.expanded);
        if (record === PAUSED) break;
        this.#conclude(this.#frontier, record);
      }
    } finally {
      traveller.occupy?.(false, this.#from, this.#targets);
    }
    return this.#result;
  }

  cancel(): void {
    this.#isCancelled = true;
    if (this.#frontier) this.frontiers.give(this.#frontier);
    this.#frontier = undefined;
  }

  run(): Result {
    return this.step(Infinity) as Result;
  }

  /** As `run`, where the traveller is not used again. Both are kept, without the caller's options or the result. */
  runAndRetire(): Result {
    const result = this.run();
    this.#result = undefined;
    this.traveller.options = NO_OPTIONS;
    this.traveller.board.keepAlive(this);
    return result;
  }

  /** Whether the status would be 'found'. Unless some move is one-way, the regions alone can tell. */
  canArrive(): boolean {
    const { board, options } = this.traveller;
    this.step(board.cells.oneWayCount > 0 || options.maxCost !== undefined ? Infinity : 0);
    this.cancel();
    return !this.#reason;
  }

  /** Whether a node can be reached, as far as the search knows so far. */
  includes(node: number): boolean {
    if (this.#frontier && this.#hasFlooded) return this.#frontier.memory.recordOf(node) >= 0;
    return this.traveller.lattice.regions.areJoined(node, this.#start.node);
  }

  #catchUp(lastSeen: number): void {
    const frontier = this.#frontier;
    if (!frontier || this.#starts <= MOST_RESTARTS) {
      this.#begin();
      return;
    }
    this.#isStale = true;
    frontier.lattice = this.traveller.lattice;
    this.traveller.setTolls(frontier.tolls);
    if (this.#isThorough) frontier.revisit(this.traveller, lastSeen);
    // The gap may open again before its patch is found, as a door does.
    if (this.#draft?.hasEnds() && !this.#draft.hasGap(frontier)) this.#deliver(frontier, this.#draft.adopt());
  }

  /** Chooses the ends afresh. A draft, if one is given, is tied to them in place of a new search. */
  #begin(draft?: Draft): void {
    const { traveller } = this;
    this.#starts++;
    this.#draft = draft;
    this.#isStale = !!draft;
    this.#hasFlooded = false;
    const start = findStart(traveller, this.#from, this.#targets.at(0));
    if (start) {
      this.#start = start;
      this.#chooseGoals('no-route');
    } else {
      this.#fail('start-blocked');
    }
  }

  #chooseGoals(reason: Path['reason']): void {
    const { traveller } = this;
    const targets = this.#targets;
    this.#reason = undefined;
    this.#goals = findGoals(traveller, this.#start, targets, this);
    if (this.#goals.length === 0) {
      const isOpen = targets.length === 0 || findGoals(traveller, this.#start, targets, ANY_NODE).length > 0;
      this.#reason = isOpen ? reason : 'goal-blocked';
      if (traveller.options.partial) this.#goals = findFallbacks(traveller, targets, this);
    }
    if (this.#goals.length === 0) this.#fail(this.#reason);
    else if (this.#draft) this.#draft.tie(this.#start, this.#goals[0]);
    else this.#search(this.#start);
  }

  #search({ node, place }: Spot): void {
    const { traveller } = this;
    const { lattice, options } = traveller;
    const { algorithm = 'auto', heuristicWeight = 1, maxCost = Infinity } = options;
    const frontier = (this.#frontier ??= this.frontiers.take());
    const { estimate, tolls } = frontier;
    traveller.setTolls(tolls);
    const isExact = this.#hasFlooded || this.#draft;
    const choice = this.#goals.length === 0 ? 'dijkstra' : isExact ? 'auto' : algorithm;
    const weight = isExact ? 1 : heuristicWeight;
    frontier.start(lattice, node, this.#isThorough && choice === 'auto' ? 'astar' : choice, weight);
    frontier.limit = maxCost * ROUNDING;
    if (maxCost < Infinity && traveller.stray > 0 && !this.#hasFlooded) {
      // A run of no length reads the factor under the start.
      const ruler = traveller.rulerTo(place);
      ruler.fromX = place.x;
      ruler.fromY = place.y;
      ruler.walk(tolls, false);
      frontier.limit = SMOOTHING_GAIN * maxCost + 3 * traveller.scale * tolls.factor;
    }
    const goals = this.#goals;
    for (let index = 0; index < goals.length; index++) estimate.addGoal(lattice, goals[index]);
    if (goals.length > 0 && traveller.board.cells.hopsByCell.size > 0) estimate.addShortcuts(lattice);
    const isAssisted = choice === 'auto' && weight === 1 && !this.#isStale;
    this.#mayLookUp = isAssisted && !!traveller.board.index?.assist(frontier, traveller, goals);
  }

  #lookUp(frontier: CellFrontier): void {
    const goal = this.#goals[0];
    this.#mayLookUp = false;
    if (this.#isStale || !this.traveller.board.index?.findRoute(frontier, this.#start.node, goal.node))
      return;
    this.expanded++;
    this.#deliver(frontier, goal);
  }

  #advance(frontier: CellFrontier, budget: number): number {
    markGoals(this.traveller, this.#goals, true);
    this.expanded -= frontier.expanded;
    try {
      return frontier.advance(budget);
    } finally {
      // The lattice is shared, so the marks must go even if memory runs out.
      markGoals(this.traveller, this.#goals, false);
      this.expanded += frontier.expanded;
    }
  }

  #conclude(frontier: CellFrontier, record: number): void {
    if (record !== EXHAUSTED) this.#arrive(frontier, record);
    else if (this.#isInDoubt()) this.#retry();
    else if (this.#goals.length > 0) this.#fallBack(frontier.wasCut);
    else this.#chooseGoals(this.#reason);
  }

  /** Whether a failure may be due only to edits that the search saw too early or too late. */
  #isInDoubt(): boolean {
    // The goals of a patch, or of a search after a flood, were chosen on an earlier map.
    const hasOwnGoals = !!this.#draft || (this.#hasFlooded && this.#goals.length > 0);
    const hasStart = this.traveller.lattice.isFree(this.#start.node);
    return this.#isStale && (!this.#isThorough || hasOwnGoals || !hasStart);
  }

  #retry(): void {
    this.#isThorough = true;
    this.#begin();
  }

  #arrive(frontier: CellFrontier, record: number): void {
    const { traveller } = this;
    frontier.trace(traveller.board.route, record);
    const goal =
      this.#goals.length > 1
        ? goalServedBy(traveller, this.#goals, frontier.memory.nodes[record])
        : this.#goals[0];
    this.#draft?.patch();
    if (this.#isStale) this.#mend(frontier, (this.#draft ??= new Draft(traveller, this.#start, goal)));
    else this.#deliver(frontier, goal);
  }

  /** Delivers the draft if it is open, or else sets out to bridge its first gap. */
  #mend(frontier: CellFrontier, draft: Draft): void {
    const mayPatch = this.#starts > MOST_RETRIES;
    if (!draft.hasEnds()) this.#begin(mayPatch ? draft : undefined);
    if (!this.#draft || this.#result) return;
    if (!draft.hasGap(frontier)) {
      this.#deliver(frontier, draft.adopt());
    } else if (mayPatch) {
      this.#goals = [goalAt(draft.afterGap(), 0)];
      this.#search(draft.beforeGap());
    } else {
      this.#begin();
    }
  }

  /** Answers with the board's route. */
  #deliver(frontier: CellFrontier, goal: Goal): void {
    const { traveller } = this;
    const budget = (traveller.options.maxCost ?? Infinity) * ROUNDING;
    this.#draft = undefined;
    const result = traveller.describe(
      frontier.tolls,
      this.#start,
      goal,
      this.#hasFlooded ? budget : Infinity,
    );
    const reason = this.#reason ?? result.reason;
    if (result.cost > budget * ROUNDING) {
      if (this.#isInDoubt()) this.#retry();
      else this.#fallBack(true);
    } else if (reason && !traveller.options.partial) {
      this.#fail(reason);
    } else {
      if (reason) Object.assign(result, { status: 'partial', reason });
      this.target = goal.target;
      this.#finish(result);
    }
  }

  /** The regions allowed the goals, but one-way moves, blocked cells or `maxCost` did not. */
  #fallBack(wasTooDear: boolean): void {
    const { partial, snap, algorithm = 'auto', heuristicWeight = 1 } = this.traveller.options;
    const isRough = algorithm === 'bfs' || algorithm === 'greedy' || heuristicWeight > 1;
    this.#reason ??= wasTooDear ? 'max-cost' : 'no-route';
    if (!this.#hasFlooded && (partial || snap || (wasTooDear && isRough))) {
      this.#hasFlooded = true;
      this.#goals = [];
      this.#search(this.#start);
    } else {
      this.#fail(this.#reason);
    }
  }

  #fail(reason: Path['reason']): void {
    this.#finish(this.traveller.fail(reason));
  }

  #finish(result: Result): void {
    result.expanded = this.expanded;
    this.#reason = result.reason;
    this.#result = result;
    this.cancel();
  }
}

/** The goal that a marked node belongs to. */
function goalServedBy(traveller: Traveller, goals: readonly Goal[], node: number): Goal {
  const place = traveller.lattice.placeAt(node);
  const gapTo = (goal: Goal): number => (goal.node === node ? -1 : traveller.distance(goal.centre, place));
  return goals.reduce((best, goal) => (gapTo(goal) < gapTo(best) ? goal : best));
}
