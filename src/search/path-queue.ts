import { checkCallback, checkFinite, checkObject, checkPoint } from '../core/checks.js';
import { invalidArgument, PolkuError } from '../core/errors.js';
import type { Cancellable, Planner } from '../core/planner.js';
import { copyPoint, type Point } from '../core/point.js';
import {
  checkPathOptions,
  checkSpace,
  copyPathOptions,
  NO_OPTIONS,
  type NavSpace,
  type Path,
  type PathOptions,
  type Search,
} from '../core/space.js';
import { keyOf, PathCache } from './path-cache.js';
import { Budget } from './path-queue-budget.js';
import { Line, type Ranked } from './path-queue-line.js';

/** In expansions: the charge for taking up a request, which is work even if it needs no search. */
const REQUEST_CHARGE = 16;
/** Each search under way holds memory by the size of the map. An overdue request may make one more. */
const MOST_SEARCHES = 3;
/** After this many steps a request is overdue. Those are served oldest first, from a share of every step. */
const PATIENCE = 30;
const OVERDUE_SHARE = 1 / 4;

/** The settings of a `PathQueue`. With both budgets, a step ends when either runs out. */
export interface PathQueueOptions {
  /** How many nodes a step may examine. Default 2,000, or no limit if `milliseconds` is given. */
  expansions?: number;
  /** How long a step may take, callbacks included. It needs a `clock`. */
  milliseconds?: number;
  /** Gives the time in milliseconds, such as `() => performance.now()`. */
  clock?: () => number;
  /** Answers repeated requests without a search. */
  cache?: PathCache;
}

/** The settings of one request to a `PathQueue`. */
export interface PathRequestOptions extends PathOptions {
  /** Higher is served sooner. Default 0. */
  priority?: number;
  /** Called once, from within a later `step`, unless the request is cancelled first. */
  onPath?: (path: Path) => void;
}

/** A request in a `PathQueue`. */
export interface PathRequest {
  /** It is 'done' whether or not a route was found. A search that throws leaves it 'cancelled'. */
  readonly status: 'pending' | 'done' | 'cancelled';
  /** Set once the status is 'done'. */
  readonly path: Path | undefined;
  /** Does nothing unless the request is pending. */
  cancel(): void;
}

interface Job extends Ranked {
  readonly from: Point;
  readonly to: Point;
  readonly options: PathOptions;
  readonly dueAt: number;
  readonly handle: { -readonly [Key in keyof PathRequest]: PathRequest[Key] };
  readonly onPath: ((path: Path) => void) | undefined;
  onFailure?: () => void;
  search?: Search;
  /** Of the space, when the search began. */
  revision?: number;
}

/** Finds paths for many requests, a little in each frame, within one budget. */
export class PathQueue implements Planner {
  /** The space that it searches, which may be edited while requests are pending. */
  readonly space: NavSpace;
  readonly #budget: Budget;
  readonly #cache: PathCache | undefined;
  /** Every pending request, oldest first. */
  readonly #jobs = new Set<Job>();
  readonly #line = new Line<Job>();
  /** Those of the line whose search has begun. */
  readonly #underway = new Line<Job>();
  /** During a step, the requests that its callbacks make. They wait, or a step might never run out of work. */
  #latecomers: Job[] | undefined;
  #steps = 0;
  #tickets = 0;
  /** The request whose search the budget has been timing. */
  #pacedTicket = -1;

  constructor(space: NavSpace, options: PathQueueOptions = NO_OPTIONS) {
    checkSpace(space);
    checkObject('options', options);
    const { cache } = options;
    if (cache !== undefined && !(cache instanceof PathCache && cache.space === space)) {
      throw invalidArgument('cache', cache, 'a PathCache for the same space');
    }
    this.space = space;
    this.#budget = new Budget(options);
    this.#cache = cache;
  }

  /** How many requests are pending. */
  get size(): number {
    return this.#jobs.size;
  }

  /** Asks for what `findPath` would give. Poll the result, or pass `onPath`. */
  request(from: Point, to: Point, options: PathRequestOptions = NO_OPTIONS): PathRequest {
    return this.#enqueue(from, to, options).handle;
  }

  /** @internal */
  plan(from: Point, to: Point, options: PathOptions, onPath: (path: Path | undefined) => void): Cancellable {
    const job = this.#enqueue(from, to, { ...options, onPath });
    job.onFailure = () => onPath(undefined);
    return job.handle;
  }

  /**
   * Spends one budget, and returns how many expansions it was charged. Call it once a frame. If a callback
   * throws, the step ends with that error, and the other requests go on in the next.
   */
  step(): number {
    if (this.#latecomers) {
      throw new PolkuError(
        'invalid-argument',
        'step was called from a callback of the same queue. Call it once a frame.',
      );
    }
    const budget = this.#budget;
    budget.renew();
    this.#steps++;
    const latecomers: Job[] = (this.#latecomers = []);
    try {
      while (budget.hasRoom) {
        const overdue = budget.sliceWithin(OVERDUE_SHARE) > 0 ? this.#mostOverdue() : undefined;
        const job = overdue ?? (this.#underway.length < MOST_SEARCHES ? this.#line : this.#underway).first;
        if (!job) break;
        if (job.ticket !== this.#pacedTicket) budget.shortenSlices();
        this.#pacedTicket = job.search ? job.ticket : -1;
        budget.charge(this.#serve(job, budget.sliceWithin(overdue ? OVERDUE_SHARE : 1)));
      }
    } finally {
      this.#latecomers = undefined;
      for (const job of latecomers) if (this.#jobs.has(job)) this.#line.add(job);
    }
    return budget.spent;
  }

  #enqueue(from: Point, to: Point, options: PathRequestOptions): Job {
    checkPoint('from', from);
    checkPoint('to', to);
    checkPathOptions(options);
    const { priority = 0, onPath } = options;
    checkFinite('priority', priority);
    if (onPath !== undefined) checkCallback('onPath', onPath);
    const job: Job = {
      from: copyPoint(from),
      to: copyPoint(to),
      options: copyPathOptions(options),
      priority,
      ticket: this.#tickets++,
      dueAt: this.#steps + PATIENCE,
      handle: { status: 'pending', path: undefined, cancel: () => this.#close(job, undefined) },
      onPath,
    };
    this.#jobs.add(job);
    if (this.#latecomers) this.#latecomers.push(job);
    else this.#line.add(job);
    return job;
  }

  #mostOverdue(): Job | undefined {
    const oldest = this.#jobs.values().next().value;
    return oldest && oldest.dueAt < this.#steps ? oldest : undefined;
  }

  /** Works on a request for one slice, and returns the charge: at least 1, and at most the slice. */
  #serve(job: Job, slice: number): number {
    const fee = job.search ? 0 : Math.min(REQUEST_CHARGE, slice);
    const before = job.search?.expanded ?? 0;
    let path: Path | undefined;
    try {
      path = this.#advance(job, slice - fee);
    } catch (error) {
      // Left in the line, a search that throws would stop every step from now on.
      this.#close(job, undefined);
      job.onFailure?.();
      throw error;
    }
    if (!path) return slice;
    const charge = Math.max(fee + (job.search?.expanded ?? 0) - before, 1);
    const { onPath } = job;
    this.#close(job, path);
    onPath?.(path);
    return charge;
  }

  #advance(job: Job, expansions: number): Path | undefined {
    const { space } = this;
    const { from, to, options } = job;
    if (!job.search) {
      const known = this.#cache?.recall(keyOf(from, to, options));
      if (known) return known;
      job.search = space.startSearch(from, to, options);
      job.revision = space.revision;
      this.#underway.add(job);
    }
    const path = job.search.step(expansions);
    // A search that has lived through an edit gives an open path, but perhaps not the one that findPath would.
    if (path && job.revision === space.revision) this.#cache?.remember(keyOf(from, to, options), path);
    return path;
  }

  #close(job: Job, path: Path | undefined): void {
    if (!this.#jobs.delete(job)) return;
    this.#line.remove(job);
    this.#underway.remove(job);
    job.search?.cancel();
    job.search = undefined;
    job.handle.status = path ? 'done' : 'cancelled';
    job.handle.path = path;
  }
}
