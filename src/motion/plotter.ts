import type { Cancellable, Guide, Planner } from '../core/planner.js';
import { copyPoint, type Point } from '../core/point.js';
import { copyPathOptions, NO_OPTIONS, type NavSpace, type Path, type PathOptions } from '../core/space.js';
import { Course } from './course.js';
import type { Progress } from './progress.js';
import { MOST_PENDING, type SharedCourses } from './shared-courses.js';

/** In radii, plus grains if the goal is inside a wall: how far a goal may be moved and still count as reached. */
const SNAP = 1.5;

/** A course that was open at a revision, and the point to head for first. It has no course if there is no way. */
export interface Plot {
  readonly course: Course | undefined;
  readonly revision: number;
  readonly next: number;
  /** Whether an edit covered its start while it was being planned, so that it tells nothing. */
  readonly isOvertaken?: boolean;
}

/** Gets one unit its courses: from other units, a search, a planner or a field. */
export class Plotter {
  readonly planner: Planner | undefined;
  /** Set by a crowd. Most orders to chase need no plan, so it is asked only when one does. */
  sharer: { coursesTo(goal: Point): SharedCourses } | undefined;
  #options: PathOptions = NO_OPTIONS;
  #request: Cancellable | undefined;
  readonly #space: NavSpace;
  readonly #progress: Progress;

  constructor(space: NavSpace, progress: Progress, planner: Planner | undefined) {
    this.#space = space;
    this.#progress = progress;
    this.planner = planner;
  }

  get options(): PathOptions {
    return this.#options;
  }

  get isWaiting(): boolean {
    return this.#request !== undefined;
  }

  /** The options also decide what is a wall to the unit. */
  setOptions(options: PathOptions, radius: number): void {
    const progress = this.#progress;
    const { areaCosts } = options;
    if (areaCosts || this.#options.areaCosts || radius !== progress.radius) {
      progress.radius = radius;
      progress.walls = this.#space.wallsFor({ radius, areaCosts });
    }
    if (progress.track) progress.track.areaCosts = areaCosts;
    this.#options = options;
  }

  /** The nearest place where the unit fits, which it walks to first if it has been pushed into a wall. */
  footing(): Point {
    const { position, track } = this.#progress;
    return track?.footing() ?? this.#nearest() ?? copyPoint(position);
  }

  search(goal: Point): Path {
    return this.#space.findPath(this.footing(), goal, this.#optionsFor(goal));
  }

  fromField(field: Guide): Plot {
    return this.#plotOf(field.pathFrom(this.footing()), this.#space.revision, undefined);
  }

  /** Undefined if it takes the planner. */
  atOnce(goal: Point): Plot | undefined {
    const { walls, position, radius } = this.#progress;
    const { revision } = this.#space;
    if (walls) walls.radius = radius;
    const shared = this.sharer?.coursesTo(goal);
    const joined = walls && shared?.find(position, this.#options, walls, revision);
    if (joined) return { course: joined.course, revision, next: joined.next };
    return this.planner ? undefined : this.#plotOf(this.search(goal), revision, shared);
  }

  /** False if others with the same goal are already asking, so that it had better wait and join them. */
  ask(goal: Point, onPlot: (plot: Plot) => void): boolean {
    const { planner } = this;
    // Without walls there is no telling whether a unit can step over to another's course.
    const shared = this.#progress.walls && this.sharer?.coursesTo(goal);
    if (!planner || (shared && shared.pending >= MOST_PENDING)) return false;
    const { revision } = this.#space;
    const to = copyPoint(goal);
    const settle = (): void => {
      if (shared) shared.pending--;
      this.#request = undefined;
    };
    const request = planner.plan(this.footing(), to, this.#optionsFor(to), (path) => {
      settle();
      const isOvertaken =
        path?.reason === 'start-blocked' &&
        this.#space.revision !== revision &&
        this.#nearest() !== undefined;
      // If the planner has failed, a unit that stood still for ever would be worse than one slow frame.
      onPlot({ ...this.#plotOf(path ?? this.search(to), revision, shared), isOvertaken });
    });
    if (shared) shared.pending++;
    this.#request = {
      cancel: () => {
        settle();
        request.cancel();
      },
    };
    return true;
  }

  cancel(): void {
    this.#request?.cancel();
  }

  #nearest(): Point | undefined {
    const { position, radius } = this.#progress;
    return this.#space.nearest(position, { radius, areaCosts: this.#options.areaCosts });
  }

  #plotOf(path: Path, revision: number, shared: SharedCourses | undefined): Plot {
    const course = path.status === 'unreachable' ? undefined : Course.along(path);
    if (course)
      shared?.add(
        { course, cost: path.cost, radius: this.#progress.radius, options: this.#options },
        revision,
      );
    return { course, revision, next: 0 };
  }

  #optionsFor(goal: Point): PathOptions {
    const { walls, radius } = this.#progress;
    const options = copyPathOptions(this.#options);
    let snap = Infinity;
    if (walls) {
      walls.radius = 0;
      snap = SNAP * (walls.runCost(goal, goal) < Infinity ? radius : radius + walls.grain);
    }
    options.radius = radius;
    options.snap ??= snap;
    options.partial ??= true;
    return options;
  }
}
