import { checkPoint } from '../core/checks.js';
import { invalidArgument, PolkuError } from '../core/errors.js';
import type { MoverStatus } from '../core/mover.js';
import type { Guide, Planner } from '../core/planner.js';
import { distance, setPoint } from '../core/plain-point.js';
import { copyPoint, type Point } from '../core/point.js';
import {
  checkPathOptions,
  copyPathOptions,
  NO_OPTIONS,
  type NavSpace,
  type Path,
  type PathOptions,
} from '../core/space.js';
import type { Tape } from '../core/tape.js';
import { FLAG, oneOf, optional, REVISION, SIZE, STATUS, wholeWithin } from '../core/tape-checks.js';
import type { Walls } from '../core/walls.js';
import { Course, persistCourse } from './course.js';
import { checkServes, type Traits } from './mover.js';
import { areSameOptions, courseFrom } from './order.js';
import { Plotter, type Plot } from './plotter.js';
import { Progress } from './progress.js';

/** A goal that moves by this share of the way to it is a new order, and does not wait for the repath interval. */
const NEW_ORDER = 0.25;

/** Orders with no options share these, which then stay in the processor's cache. */
const PLAIN = /* @__PURE__ */ copyPathOptions(NO_OPTIONS);

/** What a unit gets from outside. */
export interface Host {
  readonly space: NavSpace;
  readonly planner: Planner | undefined;
  newPoint(): Point;
  /** These, or equal ones that another unit has. */
  share(traits: Traits): Traits;
  /** Units may be given the same walls, so each sets their radius before it uses them. */
  wallsFor(radius: number): Walls | undefined;
}

/** Keeps a unit supplied with a course for its order. How the unit then moves is its owner's affair. */
export class Navigator {
  readonly space: NavSpace;
  readonly progress: Progress;
  readonly plotter: Plotter;
  status: MoverStatus = 'idle';
  /** The seconds since the last plan, which the owner advances. */
  planAge = 0;
  readonly #goal: Point = { x: 0, y: 0 };
  readonly #plannedGoal: Point = { x: 0, y: 0 };
  readonly #traits: Traits;
  #source: 'goal' | 'route' | Guide | undefined;
  /** What is left of a caller's route while the unit is on a detour that does not get back to it. */
  #restOfRoute: { course: Course; next: number } | undefined;
  #wantsPlan = false;
  #revision = -1;
  #reported: MoverStatus | undefined;

  constructor(host: Host, position: Point, traits: Traits) {
    const { space, planner } = host;
    this.space = space;
    this.#traits = traits;
    this.progress = new Progress(space, position, traits.radius, host.wallsFor(traits.radius));
    this.plotter = new Plotter(space, this.progress, planner);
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
    return this.#wantsPlan || this.plotter.isWaiting;
  }

  moveTo(goal: Point, options: PathOptions): void {
    checkPoint('goal', goal);
    checkPathOptions(options);
    const isSameKind = this.#source === 'goal' && areSameOptions(options, this.plotter.options);
    const hasMoved = goal.x !== this.#goal.x || goal.y !== this.#goal.y;
    setPoint(this.#goal, goal);
    if (!isSameKind) {
      this.#begin('goal', options === NO_OPTIONS ? PLAIN : copyPathOptions(options));
      this.#plan();
    } else if (hasMoved) {
      this.#chase();
    } else {
      this.#retryIfEdited();
    }
  }

  follow(route: readonly Point[] | Path): void {
    const course = courseFrom(route);
    this.#begin('route', NO_OPTIONS);
    this.progress.isLiteral = true;
    // A path that was not found is a dead end, but an empty list asks for nothing.
    if (course || !Array.isArray(route)) this.#adopt({ course, revision: this.space.revision, next: 0 });
    this.progress.checkedUpTo = -1;
  }

  followField(field: Guide): void {
    checkServes('field', field, this.space);
    const { radius = 0, areaCosts } = field.options;
    if (radius < this.#traits.radius) {
      throw invalidArgument("The field's radius", radius, `at least the unit's, ${this.#traits.radius}`);
    }
    if (this.#source === field) {
      this.#retryIfEdited();
    } else {
      this.#begin(field, { areaCosts });
      this.#plan();
    }
  }

  stop(): void {
    this.#cancel();
    this.#source = this.#reported = this.#restOfRoute = this.progress.course = undefined;
    this.status = 'idle';
  }

  /** Call when the unit has been put this far from where it was. */
  relocate(leap: number): void {
    const { progress } = this;
    const isNudge = leap <= progress.radius + (progress.walls?.grain ?? 0);
    if (!isNudge) progress.track?.leave();
    if (!this.isUnderway) this.#source = undefined;
    else if (this.#source === 'route') progress.checkedUpTo = progress.next - 1;
    else if (isNudge) this.checkFooting(progress.clearance);
    else this.#plan();
  }

  /** Call once a step. It catches up with edits, and makes any plan that is due. */
  update(): void {
    const { progress, space } = this;
    if (this.#revision !== space.revision && this.status === 'moving') {
      const isSpoilt = progress.isSpoilt(space.changesSince(this.#revision));
      this.#revision = space.revision;
      // An edit may also have opened the way to a goal that was out of reach.
      if (this.#source === 'route' ? this.#restOfRoute : progress.course?.isPartial) this.#wantsPlan = true;
      if (isSpoilt) this.replan();
    }
    this.#planIfDue();
  }

  /** Call now and then for a unit that others may push. It goes back a point, or plans again, only if it must. */
  checkFooting(share = 0.5, mayGoBack = true): void {
    const { progress } = this;
    const { course, next } = progress;
    if (!course || progress.canRun(course.points[next], share)) return;
    // A unit that is in a wall, and on its way to the first point, is already getting out.
    if (next === 0 && !progress.canRun(progress.position, share)) return;
    if (mayGoBack && progress.canGoByLastPoint(share)) progress.next--;
    else this.replan();
  }

  /** Call when the way ahead is shut. */
  replan(): void {
    if (this.#source !== 'route') {
      this.progress.course = undefined;
      this.status = 'planning';
    }
    if (!this.plotter.isWaiting) this.#plan();
  }

  /** Call when the unit has come to the end of its course, or can get no further along it. */
  finish(hasGivenUp = false): void {
    const { progress } = this;
    const isShort = hasGivenUp || progress.course?.isPartial !== false;
    progress.course = undefined;
    this.status = this.isExpecting ? 'planning' : isShort ? 'blocked' : 'arrived';
  }

  /** Calls back if the unit has newly arrived or been blocked. */
  report(): void {
    if (!this.hasNews) return;
    this.#reported = this.status;
    if (this.status === 'arrived') this.#traits.onArrive();
    else this.#traits.onBlocked();
  }

  /** Not for a unit with a planner. */
  persist(tape: Tape): void {
    if (typeof this.#source === 'object') {
      throw new PolkuError(
        'invalid-state',
        'A unit that follows a flow field cannot be saved, since the field is not. Use moveTo or follow.',
      );
    }
    tape.fields(this, { status: STATUS, planAge: SIZE });
    tape.point(this.#goal);
    tape.point(this.#plannedGoal);
    this.#source = tape.value(this.#source, oneOf('goal', 'route', undefined));
    const rest = persistCourse(tape, this.#restOfRoute?.course);
    this.#restOfRoute = rest && {
      course: rest,
      next: tape.number(this.#restOfRoute?.next ?? 0, wholeWithin(0, rest.points.length - 1)),
    };
    this.#wantsPlan = tape.value(this.#wantsPlan, FLAG);
    this.#revision = tape.number(this.#revision, REVISION);
    this.#reported = tape.value(this.#reported, optional(STATUS));
    const options = tape.value(this.plotter.options, (_, saved) => checkPathOptions(saved));
    const radius = tape.number(this.progress.radius, SIZE);
    if (tape.isLoading) this.plotter.setOptions(options, radius);
    this.progress.persist(tape);
    tape.ensure(this.status !== 'moving' || !!this.progress.course, 'a moving unit has no course');
  }

  #begin(source: 'goal' | 'route' | Guide, options: PathOptions): void {
    this.stop();
    this.plotter.setOptions(options, options.radius ?? this.#traits.radius);
    this.#source = source;
    this.progress.isLiteral = !this.#traits.lookAhead || options.smooth === false;
  }

  #retryIfEdited(): void {
    if (this.status !== 'blocked' || this.#revision === this.space.revision) return;
    this.#wantsPlan = true;
    this.#planIfDue();
  }

  #planIfDue(): void {
    const isDue = this.planAge >= this.#traits.repathInterval || this.status === 'planning';
    if (this.#wantsPlan && isDue && !this.plotter.isWaiting) this.#plan();
  }

  #chase(): void {
    const { progress, plotter } = this;
    const goal = this.#goal;
    const { stopDistance } = this.#traits;
    const { stopWithin = 0, maxCost, smooth } = plotter.options;
    const gap = distance(progress.position, goal);
    const isNewOrder =
      distance(goal, this.#plannedGoal) > NEW_ORDER * Math.max(gap, stopDistance, stopWithin);
    const isDirect = this.status !== 'planning' && progress.walls?.isEven && progress.canRun(goal, 1);
    if (isNewOrder) this.#reported = undefined;
    if (this.status === 'arrived' && (gap <= stopWithin || (isDirect && gap <= stopDistance))) {
      if (isNewOrder) setPoint(this.#plannedGoal, goal);
      return;
    }
    const mayPatch = stopWithin === 0 && maxCost === undefined && smooth !== false;
    const isCurrent = this.#revision === this.space.revision;
    const points = mayPatch && (isDirect ? [copyPoint(goal)] : isCurrent && progress.stretchedTo(goal));
    if (points) {
      this.#cancel();
      setPoint(this.#plannedGoal, goal);
      this.#adopt({
        course: new Course({ points, links: [] }, false),
        revision: this.space.revision,
        next: 0,
      });
    } else if (isNewOrder) {
      this.#plan();
    } else {
      this.#wantsPlan = true;
      if (this.status === 'arrived') this.status = 'planning';
    }
  }

  #plan(): void {
    const { plotter, progress } = this;
    const source = this.#source;
    this.#cancel();
    this.planAge = 0;
    if (source === 'route') {
      this.#detour();
      return;
    }
    setPoint(this.#plannedGoal, this.#goal);
    const plot = typeof source === 'object' ? plotter.fromField(source) : plotter.atOnce(this.#goal);
    if (plot) {
      this.#adopt(plot);
      progress.setOut();
      return;
    }
    if (!progress.course) this.status = 'planning';
    const from = copyPoint(progress.position);
    this.#wantsPlan = !plotter.ask(this.#goal, (late) => {
      this.#wantsPlan ||= late.isOvertaken === true;
      if (late.isOvertaken) return;
      this.#adopt(late);
      if (distance(from, progress.position) === 0) progress.setOut();
      else if (!progress.rejoin()) this.replan();
    });
  }

  /** Finds a way to the next point of a caller's route. */
  #detour(): void {
    const { progress } = this;
    const { course, next } = this.#restOfRoute ?? progress;
    if (!course) return;
    const detour = this.plotter.search(course.points[next]);
    const { revision } = this.space;
    this.#restOfRoute = detour.status === 'found' ? undefined : { course, next };
    this.#adopt({
      course: detour.status === 'unreachable' ? undefined : course.withDetour(detour, next),
      revision,
      next: 0,
    });
    progress.checkedUpTo = detour.points.length - 1;
    progress.setOut();
  }

  #adopt({ course, revision, next }: Plot): void {
    const { progress } = this;
    this.#revision = revision;
    progress.course = course;
    progress.next = next;
    progress.checkedUpTo = Infinity;
    this.status = course ? 'moving' : 'blocked';
    // A unit that is blocked again on the same order, or has arrived again without moving, has no news.
    if (course && !course.isPartial && progress.measure() > 0) this.#reported = undefined;
  }

  #cancel(): void {
    this.plotter.cancel();
    this.#wantsPlan = false;
  }
}
