import { checkPoint } from '../core/checks.js';
import type { Cancellable, Guide, Planner } from '../core/planner.js';
import { copyPoint, distance, type Point } from '../core/point.js';
import {
  checkPathOptions,
  copyPathOptions,
  NO_OPTIONS,
  type NavSpace,
  type Path,
  type PathOptions,
} from '../core/space.js';
import type { Walls } from '../core/walls.js';
import { Course } from './course.js';
import { checkServes, type MoverStatus, type Traits } from './mover.js';
import { areSameOptions, courseFrom } from './order.js';
import { Progress } from './progress.js';
import { MOST_PENDING, type SharedCourses } from './shared-courses.js';

/** A goal that moves by this share of the way to it is a new order, and does not wait for the repath interval. */
const NEW_ORDER = 0.25;
/** In radii, plus grains if the goal is inside a wall: how far a goal may be moved and still count as reached. */
const SNAP = 1.5;

/** Keeps a unit supplied with a course to its goal. How the unit then moves is its owner's affair. */
export class Navigator {
  readonly space: NavSpace;
  readonly progress: Progress;
  status: MoverStatus = 'idle';
  /** Set by a crowd, for units with the same goal. */
  shared: SharedCourses | undefined;
  /** The seconds since the last plan, which the owner advances. */
  planAge = 0;
  readonly goal: Point = { x: 0, y: 0 };
  readonly #plannedGoal: Point = { x: 0, y: 0 };
  readonly #traits: Traits;
  readonly #planner: Planner | undefined;
  #source: 'goal' | 'route' | Guide | undefined;
  #options: PathOptions = NO_OPTIONS;
  #request: Cancellable | undefined;
  #wantsPlan = false;
  #revision = -1;
  #reported: MoverStatus | undefined;

  constructor(space: NavSpace, position: Point, traits: Traits, planner: Planner | undefined) {
    this.space = space;
    this.#traits = traits;
    this.#planner = planner;
    this.progress = new Progress(position, traits.radius, space.wallsFor({ radius: traits.radius }));
  }

  get isUnderway(): boolean {
    return this.status === 'moving' || this.status === 'planning';
  }

  /** Whether `report` has anything to tell. */
  get hasNews(): boolean {
    return this.status !== this.#reported && (this.status === 'arrived' || this.status === 'blocked');
  }

  /** Whether it is waiting for a plan, or for the time to make one. */
  get isExpecting(): boolean {
    return this.#wantsPlan || this.#request !== undefined;
  }

  moveTo(goal: Point, options: PathOptions): void {
    checkPoint('goal', goal);
    checkPathOptions(options);
    const isSameKind = this.#source === 'goal' && areSameOptions(options, this.#options);
    const hasMoved = goal.x !== this.goal.x || goal.y !== this.goal.y;
    this.goal.x = goal.x;
    this.goal.y = goal.y;
    if (!isSameKind) {
      this.#begin('goal', copyPathOptions(options));
      this.#plan();
    } else if (hasMoved) {
      this.#chase();
    } else if (this.status === 'blocked' && this.#revision !== this.space.revision) {
      this.#wantsPlan = true;
    }
  }

  follow(route: readonly Point[] | Path): void {
    const course = courseFrom(route);
    this.#begin('route', NO_OPTIONS);
    this.progress.isLiteral = true;
    this.#adopt(course, this.space.revision);
  }

  followField(field: Guide): void {
    checkServes('field', field, this.space);
    if (this.#source === field && (this.status !== 'blocked' || this.#revision === this.space.revision))
      return;
    if (this.#source !== field) this.#begin(field, NO_OPTIONS);
    this.#plan();
  }

  stop(): void {
    this.#cancel();
    this.#source = this.#reported = this.progress.course = undefined;
    this.status = 'idle';
  }

  /** Call when the unit has been put somewhere else. */
  relocate(): void {
    if (!this.isUnderway) this.#source = undefined;
    else if (this.#source !== 'route') this.#plan();
  }

  /** Call once a step. It catches up with edits, and makes any plan that is due. */
  update(): void {
    const { progress, space } = this;
    if (this.#revision !== space.revision && this.status === 'moving') {
      const isSpoilt = progress.isSpoilt(space.changesSince(this.#revision));
      this.#revision = space.revision;
      // An edit may also have opened the way to a goal that was out of reach.
      if (progress.course?.isPartial && this.#source !== 'route') this.#wantsPlan = true;
      if (isSpoilt) this.replan();
    }
    const isDue = this.planAge >= this.#traits.repathInterval || this.status === 'planning';
    if (this.#wantsPlan && isDue && !this.#request) this.#plan();
  }

  /** Call now and then for a unit that others may push. It goes back a point, or plans again, only if it must. */
  checkFooting(share = 0.5): void {
    const { progress } = this;
    const { course, next } = progress;
    if (!course || progress.canRun(course.points[next], share)) return;
    // A unit that is in a wall, and on its way to the first point, is already getting out.
    if (next === 0 && !progress.canRun(progress.position, share)) return;
    if (progress.canGoByLastPoint(share)) progress.next--;
    else this.replan();
  }

  /** Call when the way ahead is shut. */
  replan(): void {
    const { progress } = this;
    const { course, next } = progress;
    if (this.#source === 'route' && course) {
      const goal = course.points[next];
      const detour = this.space.findPath(this.#footing(), goal, this.#optionsFor(goal));
      this.#adopt(
        detour.status === 'unreachable' ? undefined : course.withDetour(detour, next),
        this.space.revision,
      );
      progress.checkedUpTo = detour.points.length - 1;
      this.planAge = 0;
    } else {
      progress.course = undefined;
      this.status = 'planning';
      if (!this.#request) this.#plan();
    }
  }

  /** Call when the unit has come to the end of its course. */
  finish(): void {
    const { progress } = this;
    const isPartial = progress.course?.isPartial ?? true;
    progress.course = undefined;
    this.status = this.isExpecting ? 'planning' : isPartial ? 'blocked' : 'arrived';
  }

  /** Calls back if the unit has newly arrived or been blocked. */
  report(): void {
    if (!this.hasNews) return;
    this.#reported = this.status;
    if (this.status === 'arrived') this.#traits.onArrive();
    else this.#traits.onBlocked();
  }

  #begin(source: 'goal' | 'route' | Guide, options: PathOptions): void {
    const { progress } = this;
    const { radius = this.#traits.radius, areaCosts } = options;
    if (areaCosts || this.#options.areaCosts || radius !== progress.radius) {
      progress.radius = radius;
      progress.walls = this.space.wallsFor({ radius, areaCosts });
    }
    this.stop();
    this.#source = source;
    this.#options = options;
    progress.isLiteral = !this.#traits.lookAhead || options.smooth === false;
  }

  #chase(): void {
    const { goal, progress } = this;
    const { position, walls } = progress;
    const { stopWithin = 0, maxCost, smooth } = this.#options;
    const gap = distance(position, goal);
    const isDirect = this.status !== 'planning' && walls?.isEven && progress.canRun(goal, 1);
    if (this.status === 'arrived' && (gap <= stopWithin || (isDirect && gap <= this.#traits.stopDistance)))
      return;
    if (isDirect && stopWithin === 0 && maxCost === undefined && smooth !== false) {
      this.#cancel();
      this.#adopt(new Course({ points: [copyPoint(goal)], links: [] }, false), this.space.revision);
    } else if (distance(goal, this.#plannedGoal) > NEW_ORDER * gap && (this.planAge > 0 || !this.#planner)) {
      if (this.status === 'blocked') this.#reported = undefined;
      this.#plan();
    } else {
      this.#wantsPlan = true;
      if (this.status === 'arrived') this.status = 'planning';
    }
  }

  #plan(): void {
    const { space, goal, shared, progress } = this;
    const { revision } = space;
    this.#cancel();
    this.planAge = 0;
    Object.assign(this.#plannedGoal, goal);
    if (typeof this.#source === 'object') {
      this.#receive(this.#source.pathFrom(this.#footing()), revision, undefined);
      return;
    }
    const joined =
      progress.walls &&
      shared?.find(progress.position, this.#options, this.#fullWalls(progress.walls), revision);
    if (joined) {
      this.#adopt(joined.course, revision, joined.next);
    } else if (!this.#planner) {
      this.#receive(space.findPath(this.#footing(), goal, this.#optionsFor(goal)), revision, shared);
    } else {
      if (!progress.course) this.status = 'planning';
      if (shared && shared.pending >= MOST_PENDING) this.#wantsPlan = true;
      else this.#ask(this.#planner, shared);
    }
  }

  #ask(planner: Planner, shared: SharedCourses | undefined): void {
    const { space } = this;
    const { revision } = space;
    const from = this.#footing();
    const goal = copyPoint(this.goal);
    const options = this.#optionsFor(goal);
    const settle = (): void => {
      if (shared) shared.pending--;
      this.#request = undefined;
    };
    const request = planner.plan(from, goal, options, (path) => {
      settle();
      // If the planner has failed, a unit that stood still for ever would be worse than one slow frame.
      this.#receive(path ?? space.findPath(from, goal, options), revision, shared);
      if (this.status === 'moving' && distance(from, this.#footing()) > 0 && !this.progress.rejoin())
        this.replan();
    });
    if (shared) shared.pending++;
    this.#request = {
      cancel: () => {
        settle();
        request.cancel();
      },
    };
  }

  #receive(path: Path, revision: number, shared: SharedCourses | undefined): void {
    const course = path.status === 'unreachable' ? undefined : Course.along(path);
    if (course)
      shared?.add(
        { course, cost: path.cost, radius: this.progress.radius, options: this.#options },
        revision,
      );
    this.#adopt(course, revision);
  }

  #adopt(course: Course | undefined, revision: number, next = 0): void {
    const { progress } = this;
    this.#revision = revision;
    progress.start(course, next);
    progress.checkedUpTo = this.#source === 'route' ? -1 : Infinity;
    this.status = course ? 'moving' : 'blocked';
    // A plan that leaves the unit where it stands is no news.
    if (course && progress.measure() > 0) this.#reported = undefined;
  }

  #cancel(): void {
    this.#request?.cancel();
    this.#wantsPlan = false;
  }

  /** The nearest place to the unit where it fits, which it walks to first if it has been pushed into a wall. */
  #footing(): Point {
    const { position, radius } = this.progress;
    return (
      this.space.nearest(position, { radius, areaCosts: this.#options.areaCosts }) ?? copyPoint(position)
    );
  }

  #optionsFor(goal: Point): PathOptions {
    const { walls, radius } = this.progress;
    const options = this.#options;
    let snap = Infinity;
    if (walls) {
      walls.radius = 0;
      snap = SNAP * (walls.runCost(goal, goal) < Infinity ? radius : radius + walls.grain);
    }
    return { ...options, radius, snap: options.snap ?? snap, partial: options.partial ?? true };
  }

  #fullWalls(walls: Walls): Walls {
    walls.radius = this.progress.radius;
    return walls;
  }
}
