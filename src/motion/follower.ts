import { checkCallback, checkFlag, checkNonNegative, checkObject, checkPoint } from '../core/checks.js';
import { distance, setPoint } from '../core/plain-point.js';
import { copyPoint, type Point } from '../core/point.js';
import type { Planner } from '../core/planner.js';
import { checkSpace, type NavSpace } from '../core/space.js';
import type { Tape } from '../core/tape.js';
import { BOUND, REVISION } from '../core/tape-checks.js';
import type { Course } from './course.js';
import { checkServes, type MoverOptions } from './mover.js';
import type { Host } from './navigator.js';
import { Unit } from './unit.js';

/** A link that a follower has come to. */
export interface LinkCrossing {
  /** What `addLink` or `addCellLink` returned for it. */
  readonly id: number;
  /** The end that the follower has come to, in world units. */
  readonly from: Point;
  /** The far end, where `resume` puts it. */
  readonly to: Point;
}

/** The settings of a `Follower`. Its radius is 0 by default. */
export interface FollowerOptions extends MoverOptions {
  /** A `PathQueue` or a worker pool. By default the follower plans at once. */
  planner?: Planner;
  /** Waits at the start of each link until `resume` is called. By default it crosses in no time. */
  pauseAtLinks?: boolean;
  /** Called from `step` when the follower starts to wait at a link. */
  onLink?: (link: LinkCrossing) => void;
}

/** In grains: how near a body that the game's physics moves must come to a point. */
const NEAR = 0.05;
/** Physics lets a body sink a little into walls, so only this share of it need be clear. */
const BODY_CLEARANCE = 0.9;
/** In seconds at top speed: how soon a body that is knocked off an edge means to be back on it. */
const BODY_SWAY = 0.5;

/** One unit that walks paths. It keeps out of walls, but not out of other units: that takes a `Crowd`. */
export class Follower extends Unit {
  // Only the user's view is read-only: the methods below write them as a `Unit`'s.
  /** A live view: copy it to keep it. */
  declare readonly position: Readonly<Point>;
  /** In units a second. A live view: copy it to keep it. */
  declare readonly velocity: Readonly<Point>;
  readonly #pausesAtLinks: boolean;
  readonly #onLink: FollowerOptions['onLink'];
  /** The revision at which it last stood clear of the walls, or was made. */
  #clearRevision: number;
  #link: LinkCrossing | undefined;
  #linkCourse: Course | undefined;
  /** Where the unit last looked ahead. */
  readonly #lookout: Point = { x: Infinity, y: 0 };

  constructor(space: NavSpace, options: FollowerOptions) {
    checkSpace(space);
    checkObject('options', options);
    const { planner, pauseAtLinks = false, onLink } = options;
    const host: Host = {
      space,
      planner,
      newPoint: () => ({ x: 0, y: 0 }),
      share: (traits) => traits,
      wallsFor: (radius) => space.wallsFor({ radius }),
    };
    super(host, options, 0);
    if (planner !== undefined) checkServes('planner', planner, space);
    checkFlag('pauseAtLinks', pauseAtLinks);
    if (onLink !== undefined) checkCallback('onLink', onLink);
    this.#pausesAtLinks = pauseAtLinks;
    this.#onLink = onLink;
    this.#clearRevision = space.revision;
  }

  /** The link that it is waiting at, if any. Its status is then still 'moving'. */
  get link(): LinkCrossing | undefined {
    return this.#linkCourse === this.navigator.progress.course ? this.#link : undefined;
  }

  /** Crosses the link that it is waiting at. */
  resume(): void {
    const { link } = this;
    if (!link) return;
    this.#link = undefined;
    setPoint(this.position, link.to);
    this.leapCount++;
    this.navigator.progress.pass();
  }

  /** While it waits at a link, this only shows it part of the way across. */
  override setPosition(point: Point): void {
    checkPoint('point', point);
    if (this.link) setPoint(this.position, point);
    else super.setPosition(point);
  }

  /**
   * Moves on by `dt` seconds. If the game's physics owns the position, pass the body, and then give it
   * `velocity`. Such a follower waits at every link, until the body is at the far end or `resume` is called.
   */
  step(dt: number, body?: Point): void {
    checkNonNegative('dt', dt);
    if (body !== undefined) checkPoint('body', body);
    const { navigator, gait, velocity }: Unit = this;
    const { track } = navigator.progress;
    if (body) this.#takePosition(body);
    navigator.progress.clearance = body ? BODY_CLEARANCE : 1;
    if (track) track.sway = body ? gait.topSpeed * Math.max(BODY_SWAY, dt) : 0;
    navigator.planAge += dt;
    const wasWaiting = this.link;
    if (!wasWaiting) navigator.update();
    velocity.x = velocity.y = 0;
    gait.dt = dt;
    if (navigator.status === 'moving' && !wasWaiting) {
      this.#lookAhead(body !== undefined);
      if (body) this.#steer();
      else this.#walk();
      gait.turnTowards(velocity);
    }
    if (!body && !navigator.isUnderway) this.#getOutOfWalls();
    if (navigator.status !== 'moving' || this.link) gait.pace = velocity.x = velocity.y = 0;
    if (this.link && !wasWaiting) this.#onLink?.(this.link);
    navigator.report();
  }

  /**
   * Not for one that is waiting at a link.
   * @internal
   */
  override persist(tape: Tape): void {
    super.persist(tape);
    this.#clearRevision = tape.number(this.#clearRevision, REVISION);
    tape.point(this.#lookout, BOUND);
  }

  #takePosition(body: Point): void {
    const { link, navigator } = this;
    const position: Point = this.position;
    if (link && distance(body, link.to) <= this.#tolerance() + this.radius) this.resume();
    position.x = body.x;
    position.y = body.y;
    // A body that has been knocked well away from where it stopped can be sent to the same goal again.
    const leap = distance(position, this.#lookout);
    if (!navigator.isUnderway && leap > this.radius + this.#tolerance() / NEAR) navigator.relocate(leap);
  }

  /** A unit that stands still shuffles out of a wall that is put on it, and keeps its status. */
  #getOutOfWalls(): void {
    const { navigator, position, gait }: Unit = this;
    const { space, progress, plotter } = navigator;
    if (this.#clearRevision === space.revision) return;
    const footing = progress.canRun(position, 1) ? position : plotter.footing();
    const gap = distance(position, footing);
    const share = (gait.topSpeed * gait.dt) / gap;
    if (share < 1) {
      position.x += (footing.x - position.x) * share;
      position.y += (footing.y - position.y) * share;
    } else {
      setPoint(position, footing);
      this.#clearRevision = space.revision;
    }
  }

  /** Looks again after every half a grain. A body may also have been pushed to where its way is shut. */
  #lookAhead(hasBody: boolean): void {
    const { navigator, position }: Unit = this;
    const { progress } = navigator;
    if (distance(position, this.#lookout) < (progress.walls?.grain ?? 0) / 2) return;
    this.#lookout.x = position.x;
    this.#lookout.y = position.y;
    progress.lookAhead();
    if (hasBody) navigator.checkFooting();
  }

  /** Moves exactly along the course, so that the unit keeps the clearance that was planned. */
  #walk(): void {
    const { navigator, gait, position, velocity }: Unit = this;
    const { progress } = navigator;
    if (progress.meetsShutLeg()) navigator.replan();
    this.setPace();
    let stride = gait.pace * gait.dt;
    while (progress.course && !this.link) {
      const target = progress.course.points[progress.next];
      const gap = distance(position, target);
      const toGo = this.wayLeft();
      const length = Math.min(stride, gap, toGo);
      if (length > 0) {
        velocity.x = ((target.x - position.x) / gap) * gait.pace;
        velocity.y = ((target.y - position.y) / gap) * gait.pace;
        position.x += ((target.x - position.x) / gap) * length;
        position.y += ((target.y - position.y) / gap) * length;
      }
      stride -= length;
      if (gap - length <= 1e-9 * gap) {
        setPoint(position, target);
        this.#pass(progress.course, this.#pausesAtLinks);
      } else {
        if (toGo - length <= 1e-9 * toGo) navigator.finish();
        return;
      }
    }
  }

  /** Aims at the next point, and never so fast as to overshoot it in this step. */
  #steer(): void {
    const { navigator, gait, position, velocity }: Unit = this;
    const { progress } = navigator;
    if (progress.meetsShutLeg()) navigator.replan();
    while (progress.course && !this.link) {
      const target = progress.course.points[progress.next];
      const gap = distance(position, target);
      if (gap <= this.#tolerance()) {
        this.#pass(progress.course, true);
      } else if (this.wayLeft() <= this.#tolerance()) {
        navigator.finish();
      } else {
        this.setPace();
        const speed = Math.min(gait.pace, Math.min(gap, gait.remaining) / gait.dt);
        const aim = progress.track?.aim(target) ?? target;
        const reach = distance(position, aim);
        velocity.x = ((aim.x - position.x) / reach) * speed;
        velocity.y = ((aim.y - position.y) / reach) * speed;
        return;
      }
    }
  }

  #pass(course: Course, waitsAtLinks: boolean): void {
    const { navigator } = this;
    const { progress } = navigator;
    const { points, linkFrom } = course;
    const id = linkFrom[progress.next];
    if (progress.next + 1 === points.length) {
      navigator.finish();
    } else if (id === undefined) {
      progress.pass();
      if (progress.meetsShutLeg()) navigator.replan();
    } else {
      this.#linkCourse = course;
      this.#link = { id, from: copyPoint(points[progress.next]), to: copyPoint(points[progress.next + 1]) };
      if (!waitsAtLinks) this.resume();
    }
  }

  #tolerance(): number {
    return NEAR * (this.navigator.progress.walls?.grain ?? this.gait.topSpeed);
  }
}
