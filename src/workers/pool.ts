import { checkCount, checkObject } from '../core/checks.js';
import { invalidArgument, PolkuError } from '../core/errors.js';
import type { Mirror, QueryName, Trip } from '../core/mirror.js';
import type { Cancellable, Planner } from '../core/planner.js';
import type { Cell, Point } from '../core/point.js';
import { checkSpace, NO_OPTIONS, type NavSpace, type Path, type PathOptions } from '../core/space.js';
import type { CellPath, CellPathOptions } from '../core/cells/options.js';
import type { Grid } from '../grid/grid.js';
import { setIndex, type IndexTables } from '../grid/prepared/grid-index.js';
import { checkPreparable, preparationOf, type Preparation } from '../grid/prepared/prepare.js';
import type { CellGrid } from '../search/cells/cell-grid.js';
import { Dispatcher } from './dispatcher.js';
import type { Job } from './member.js';
import { MIRRORS } from './mirrors.js';
import { coreCount } from './runtime.js';
import { checkSignal, SignalWatcher } from './signals.js';

/** Each worker holds a copy of the map, so a machine with many cores does not get one for each unasked. */
const LARGEST_DEFAULT_SIZE = 4;

/** The settings of a pool. */
export interface WorkerPoolOptions {
  /** How many workers. By default one fewer than there are cores, but from 1 to 4. */
  size?: number;
}

/** What a request to a pool takes besides the options of its query. */
export interface Abortable {
  /** Aborting it rejects the request at once, with the signal's reason. */
  signal?: AbortSignal;
}

/**
 * Finds paths on Web Workers or on Node's worker threads. Go on editing the space as usual: a request sees it
 * as it was at the call, or later. Movers can take the pool as their `planner`.
 */
export class WorkerPool<Space extends NavSpace = NavSpace> implements Planner {
  /** The very space that it was given. Edit it as usual, and the workers' copies follow. */
  readonly space: Space;
  /** The most workers that run at once. */
  readonly size: number;
  readonly #mirror: Mirror;
  readonly #dispatcher: Dispatcher;
  readonly #signals = new SignalWatcher();

  constructor(space: Space, options: WorkerPoolOptions = NO_OPTIONS) {
    checkSpace(space);
    checkObject('options', options);
    const { size = Math.max(Math.min(coreCount() - 1, LARGEST_DEFAULT_SIZE), 1) } = options;
    checkCount('size', size);
    const mirror = MIRRORS.find((candidate) => candidate.serves(space));
    if (!mirror) throw invalidArgument('space', space, 'a space made by the same copy of Polku as the pool');
    this.space = space;
    this.size = size;
    this.#mirror = mirror;
    this.#dispatcher = new Dispatcher(space, mirror, size);
  }

  /** What the space's own `findPath` gives. What that would throw, this rejects with. */
  findPath(from: Point, to: Point, options: PathOptions & Abortable = NO_OPTIONS): Promise<Path> {
    return this.#request('findPath', from, to, options) as Promise<Path>;
  }

  /** What the grid's own `findCellPath` gives. What that would throw, this rejects with. */
  findCellPath(
    this: WorkerPool<CellGrid>,
    from: Cell,
    to: Cell,
    options: CellPathOptions & Abortable = NO_OPTIONS,
  ): Promise<CellPath> {
    return this.#request('findCellPath', from, to, options) as Promise<CellPath>;
  }

  /** As `prepareGrid`, but built on a worker. The grid can be searched and edited meanwhile. */
  async prepareGrid(this: WorkerPool<Grid>): Promise<Preparation> {
    const grid = this.space;
    checkPreparable(grid);
    const tables = await new Promise((resolve, reject) =>
      this.#dispatcher.submit({ task: 'prepare', deaths: 0, resolve, reject }),
    );
    setIndex(grid.board, tables as IndexTables | undefined);
    return preparationOf(grid);
  }

  /** Stops the workers. Pending and later requests reject with the code 'closed'. */
  close(): void {
    this.#dispatcher.close();
  }

  /** @internal */
  plan(from: Point, to: Point, options: PathOptions, onPath: (path: Path | undefined) => void): Cancellable {
    let isCancelled = false;
    // From a microtask, the callback cannot run before this returns, nor upset the pool by throwing.
    const deliver = (path: Path | undefined): void =>
      queueMicrotask(() => {
        if (!isCancelled) onPath(path);
      });
    const job: Job = {
      task: { query: 'findPath', trip: this.#pack('findPath', from, to, options) },
      deaths: 0,
      resolve: (path) => deliver(path as Path),
      reject: () => deliver(undefined),
    };
    this.#dispatcher.submit(job);
    return {
      cancel: () => {
        isCancelled = true;
        this.#dispatcher.withdraw(job);
      },
    };
  }

  #pack(query: QueryName, from: Point, to: Point, options: PathOptions): Trip {
    const remote = this.#mirror.queries[query];
    if (remote) return remote.pack(from, to, options);
    throw new PolkuError('invalid-argument', `A ${this.#mirror.kind} has no ${query}. Use findPath.`);
  }

  async #request(
    query: QueryName,
    from: Point,
    to: Point,
    options: PathOptions & Abortable,
  ): Promise<unknown> {
    const trip = this.#pack(query, from, to, options);
    const { signal } = options;
    if (signal !== undefined) checkSignal(signal);
    if (signal?.aborted) throw signal.reason;
    let endWatch: (() => void) | undefined;
    try {
      return await new Promise((resolve, reject) => {
        const job: Job = { task: { query, trip }, deaths: 0, resolve, reject };
        endWatch =
          signal &&
          this.#signals.watch(signal, () => {
            if (this.#dispatcher.withdraw(job)) job.reject(signal.reason);
          });
        this.#dispatcher.submit(job);
      });
    } finally {
      endWatch?.();
    }
  }
}
