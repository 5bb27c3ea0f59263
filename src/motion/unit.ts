import { checkNonNegative, checkPoint } from '../core/checks.js';
import type { Mover, MoverStatus } from '../core/mover.js';
import type { Guide } from '../core/planner.js';
import { distance, setPoint } from '../core/plain-point.js';
import type { Point } from '../core/point.js';
import { NO_OPTIONS, type Path, type PathOptions } from '../core/space.js';
import type { Tape } from '../core/tape.js';
import { Gait, traitsOf, type MoverOptions, type Traits } from './mover.js';
import { Navigator, type Host } from './navigator.js';

/** What a follower and a member of a crowd have in common: all but the way that they move. */
export abstract class Unit implements Mover {
  readonly position: Point;
  readonly velocity: Point;
  readonly radius: number;
  /** @internal */
  readonly traits: Traits;
  /** @internal */
  readonly gait: Gait;
  /** @internal */
  readonly navigator: Navigator;
  /**
   * How often it has been put somewhere instead of walking there, so that a trail can tell the two apart.
   * @internal
   */
  leapCount = 0;

  /** @internal */
  constructor(host: Host, options: MoverOptions, defaultRadius: number) {
    this.traits = host.share(traitsOf(options, defaultRadius));
    this.position = host.newPoint();
    setPoint(this.position, options.position);
    this.velocity = host.newPoint();
    this.radius = this.traits.radius;
    this.gait = new Gait(options, this.traits);
    this.navigator = new Navigator(host, this.position, this.traits);
  }

  get heading(): number {
    return this.gait.heading;
  }

  get status(): MoverStatus {
    return this.navigator.status;
  }

  get remainingDistance(): number {
    return this.wayLeft();
  }

  get speed(): number {
    return this.gait.topSpeed;
  }

  set speed(speed: number) {
    checkNonNegative('speed', speed);
    this.gait.topSpeed = speed;
    this.wake?.();
  }

  moveTo(goal: Point, options: PathOptions = NO_OPTIONS): void {
    this.navigator.moveTo(goal, options);
  }

  follow(route: readonly Point[] | Path): void {
    this.navigator.follow(route);
  }

  followField(field: Guide): void {
    this.navigator.followField(field);
  }

  setPosition(point: Point): void {
    checkPoint('point', point);
    const leap = distance(point, this.position);
    if (leap === 0) return;
    setPoint(this.position, point);
    this.leapCount++;
    this.navigator.relocate(leap);
  }

  stop(): void {
    this.navigator.stop();
    this.gait.pace = this.velocity.x = this.velocity.y = 0;
  }

  /**
   * The length of the walk to where the unit will stop. One that cannot reach its goal goes all the way.
   * @internal
   */
  wayLeft(): number {
    const { progress } = this.navigator;
    const { stopDistance } = this.traits;
    // What lies beyond a link is not near, however short the walk.
    const stopsShort =
      progress.course?.isPartial === false && progress.course.takesNoLinkAfter(progress.next);
    return Math.max(progress.measure() - (stopsShort ? stopDistance : 0), 0);
  }

  /**
   * Tells a unit that thinks only now and then that something has changed.
   * @internal
   */
  protected wake?(): void;

  /**
   * All but its traits, which it was made with.
   * @internal
   */
  persist(tape: Tape): void {
    tape.point(this.position);
    tape.point(this.velocity);
    this.gait.persist(tape);
    this.navigator.persist(tape);
  }

  /** @internal */
  setPace(): void {
    this.gait.remaining = this.wayLeft();
    this.gait.setPace();
  }
}
