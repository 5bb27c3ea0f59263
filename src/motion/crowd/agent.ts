import { checkPoint } from '../../core/checks.js';
import { PolkuError } from '../../core/errors.js';
import { atan2, clamp } from '../../core/maths.js';
import type { Guide } from '../../core/planner.js';
import { distance, setPoint } from '../../core/plain-point.js';
import { copyPoint, type Point } from '../../core/point.js';
import { checkPathOptions, NO_OPTIONS, type Path, type PathOptions } from '../../core/space.js';
import type { Tape } from '../../core/tape.js';
import { SHARE, wholeWithin, within } from '../../core/tape-checks.js';
import { persistCourse, type Course } from '../course.js';
import type { MoverOptions } from '../mover.js';
import type { SharedCourses } from '../shared-courses.js';
import { Unit } from '../unit.js';
import { Berth, BRIEF_STALL, LONG_STALL } from './berth.js';
import { FIXTURE, TANGLE } from './bodies.js';
import type { Party } from './parties.js';
import type { Stage } from './stage.js';
import { Surroundings } from './surroundings.js';

// Lengths are in the unit's radii, and times in how long it takes to walk one.
const AT_POINT = 0.05;
const ON_POINT = 1e-10;
/** A unit beside a wall thinks again when it has walked this far. */
const LEASH = 1;
/** How far along its course a unit looks to tell which stream it is in. */
const BEARING = 16;
/** A unit that has hardly moved for this long draws a new rank, so no stand-off lasts. */
const PATIENCE = 8;
/** A unit that has been held up this long by one that cannot move is blocked. */
const GIVE_UP = 60;
/** A unit slides along walls, so it heads for a point as soon as this share of it has a clear run. */
const CLEARANCE = 0.9;
/** Where there are no walls, a unit that has stepped aside heads for its edge this far ahead. */
const SWAY = 3;
const EARLIEST_TURN = 10;

export const DEFAULT_RADIUS = 0.5;

/** One unit of a crowd. It decides where to head next; the crowd's passes over `Bodies` do the moving. */
export class Agent extends Unit {
  /** Its row in the crowd's bodies, or -1 once it has been removed. */
  row: number;
  readonly surroundings = new Surroundings();
  readonly #stage: Stage;
  readonly #berth: Berth;
  readonly #bearing: Point = { x: 0, y: 0 };
  readonly #lastVelocity: Point = { x: 0, y: 0 };
  /** Where it last looked ahead, and on which course. */
  readonly #lookout: Point = { x: 0, y: 0 };
  #sharers: Party | undefined;
  #course: Course | undefined;
  private rank: number;
  private lastThought: number;
  private lastLook = 0;

  constructor(stage: Stage, options: MoverOptions) {
    super(stage, options, DEFAULT_RADIUS);
    this.#stage = stage;
    this.#berth = new Berth(stage.gatherings, this.position, this.radius);
    const { progress, plotter } = this.navigator;
    plotter.sharer = this;
    progress.clearance = CLEARANCE;
    if (progress.track) progress.track.sway = SWAY * this.radius;
    this.rank = stage.random.next();
    this.lastThought = stage.clock;
    this.row = stage.bodies.count;
    stage.bodies = stage.bodies.withNewRow();
    this.wake();
  }

  override moveTo(goal: Point, options: PathOptions = NO_OPTIONS): void {
    // A refused order must not even pass its time.
    checkPoint('goal', goal);
    checkPathOptions(options);
    this.#checkPresent();
    const { navigator } = this;
    const { course } = navigator.progress;
    this.#passTime();
    super.moveTo(goal, options);
    if (this.#sharers?.isBoundFor(goal) === false) this.#stopSharing();
    if (navigator.progress.course !== course || navigator.isExpecting || navigator.hasNews) this.wake();
  }

  override follow(route: readonly Point[] | Path): void {
    this.#checkPresent();
    super.follow(route);
    this.#stopSharing();
    this.wake();
  }

  override followField(field: Guide): void {
    this.#checkPresent();
    const { course } = this.navigator.progress;
    super.followField(field);
    if (this.navigator.progress.course === course && !this.navigator.hasNews) return;
    this.#stopSharing();
    this.wake();
  }

  override setPosition(point: Point): void {
    super.setPosition(point);
    this.surroundings.isStale = true;
    this.#berth.leave();
    this.wake();
  }

  override stop(): void {
    this.keepHeading();
    super.stop();
    this.#stopSharing();
    this.#berth.join(undefined);
    this.wake();
  }

  /** Writes its row afresh: where it is heading and how fast, and for how long that holds. */
  think(): void {
    const { navigator, gait, surroundings, position, radius, row } = this;
    const { bodies, dt, clock } = this.#stage;
    this.#passTime();
    navigator.update();
    // The crowd wakes every unit if its steps more than double.
    surroundings.range = (1 + LEASH) * radius + 2 * gait.topSpeed * dt;
    if (surroundings.update(navigator)) bodies.leeways[row] = 0;
    if (navigator.isUnderway) this.#berth.leave();

    const point = surroundings.escape ?? (navigator.status === 'moving' ? this.#nextPoint() : undefined);
    const target = point ?? this.#berth.wayHome(bodies.encounters[row]) ?? position;
    const gap = distance(position, target);
    const isMoving = navigator.status === 'moving' && gait.topSpeed > 0;
    gait.remaining = isMoving && !surroundings.escape ? this.wayLeft() : gap;
    gait.dt = dt;
    gait.setPace();
    const toStop = Math.min(gap, gait.remaining);
    gait.pace = Math.min(gait.pace, toStop / dt / (point ? 1 : 4));

    const isSteady = gait.pace === (target === position ? 0 : gait.topSpeed) && !navigator.isExpecting;
    const isTurning =
      this.traits.turnRate < Infinity && (gait.pace > 0 || this.velocity.x !== 0 || this.velocity.y !== 0);
    const leeway = surroundings.faceEnd === 0 ? Infinity : Math.max(bodies.leeways[row], 0);
    const leash = LEASH * radius + Math.min(surroundings.slack, leeway);
    const untilStop = gap > 0 ? toStop - 2 * gait.topSpeed * dt : AT_POINT * radius;
    bodies.leashes[row] = isSteady && !isTurning ? Math.min(leash, untilStop) : 0;
    bodies.wakeTimes[row] =
      clock + ((bodies.encounters[row] ? BRIEF_STALL : PATIENCE) * radius) / gait.topSpeed;
    bodies.targetXs[row] = target.x;
    bodies.targetYs[row] = target.y;
    bodies.paces[row] = gait.pace;
    bodies.bearingXs[row] = isMoving ? this.#bearing.x : 0;
    bodies.bearingYs[row] = isMoving ? this.#bearing.y : 0;
    bodies.ranks[row] = isMoving ? this.rank : Infinity;
    const concedes = isMoving && this.#berth.stall > PATIENCE && bodies.encounters[row] === 0;
    bodies.concessions[row] = concedes ? Math.sign(this.rank - 0.5) : 0;
    bodies.parties[row] = this.#berth.party?.id ?? -1 - row;
    const mayBeOneWay = navigator.progress.walls?.isEven === false && !surroundings.escape;
    bodies.cautions[row] = mayBeOneWay ? 2 : Number(surroundings.faceEnd > 0);
  }

  /** With no turn rate it faces the way that it moves, which is worked out only when asked. */
  override get heading(): number {
    const { x, y } = this.velocity.x !== 0 || this.velocity.y !== 0 ? this.velocity : this.#lastVelocity;
    return this.traits.turnRate === Infinity && (x !== 0 || y !== 0) ? atan2(y, x) : this.gait.heading;
  }

  get isTangled(): boolean {
    return (this.#stage.bodies.encounters[this.row] & TANGLE) !== 0;
  }

  get isAmongFellows(): boolean {
    return this.#berth.isAmongFellows;
  }

  slipThrough(seconds: number): void {
    this.#stage.bodies.ghostTimes[this.row] = seconds;
  }

  /** Units share plans by their goal. They gather by where their courses end, which may be short of that. */
  coursesTo(goal: Point): SharedCourses {
    this.#sharers = this.#stage.parties.swap(this.#sharers, goal);
    return (this.#sharers as Party).courses;
  }

  /** Call before its velocity becomes 0, so that it goes on facing that way. */
  keepHeading(): void {
    const { velocity } = this;
    if (velocity.x !== 0 || velocity.y !== 0) setPoint(this.#lastVelocity, velocity);
  }

  override persist(tape: Tape): void {
    super.persist(tape);
    const { progress } = this.navigator;
    const { radii, speeds, count } = this.#stage.bodies;
    const row = (this.row = tape.number(this.row, wholeWithin(0, count - 1)));
    tape.ensure(radii[row] === this.radius && speeds[row] === this.speed, 'a unit does not match its row');
    this.surroundings.persist(tape, progress.walls);
    this.#berth.persist(tape);
    tape.point(this.#bearing);
    tape.point(this.#lastVelocity);
    tape.point(this.#lookout);
    this.#sharers = this.#stage.parties.persistParty(tape, this.#sharers);
    this.#course = persistCourse(tape, this.#course);
    this.rank = tape.number(this.rank, SHARE);
    this.lastThought = tape.number(this.lastThought, within(0, this.#stage.clock));
    this.lastLook = tape.number(this.lastLook);
  }

  protected override wake(): void {
    const { row, position, velocity } = this;
    const { bodies } = this.#stage;
    if (row < 0) return;
    bodies.xs[row] = position.x;
    bodies.ys[row] = position.y;
    bodies.velocityXs[row] = velocity.x;
    bodies.velocityYs[row] = velocity.y;
    bodies.radii[row] = this.radius;
    bodies.speeds[row] = this.gait.topSpeed;
    bodies.leashes[row] = 0;
  }

  #passTime(): void {
    const { gait } = this;
    const elapsed = (gait.dt = this.#stage.clock - this.lastThought);
    if (elapsed === 0) return;
    this.lastThought = this.#stage.clock;
    this.navigator.planAge += elapsed;
    this.#berth.elapsed = (elapsed * gait.topSpeed) / this.radius;
    this.#berth.passTime();
    if (this.traits.turnRate < Infinity) gait.turnTowards(this.velocity);
  }

  #nextPoint(): Point | undefined {
    const { navigator, position, radius, gait } = this;
    const { progress } = navigator;
    const berth = this.#berth;
    if (progress.course !== this.#course || distance(position, this.#lookout) > (LEASH * radius) / 2) {
      this.#lookRound();
    } else if ((this.lastThought - this.lastLook) * gait.topSpeed >= PATIENCE * radius) {
      this.lastLook = this.lastThought;
      this.rank = this.#stage.random.next();
    }
    if (progress.meetsShutLeg()) navigator.replan();
    if (!progress.course) return undefined;
    berth.wayLeft = this.wayLeft();
    berth.noteProgress();
    if (progress.next + 1 < progress.course.points.length) this.#passPoint(progress.course);
    this.#stopIfDone(progress.course);
    const { track } = progress;
    // No wall would stop it from setting foot on a shut leg.
    if (track && progress.meetsShutLeg()) navigator.replan();
    const { target } = progress;
    // The nearest part of its edge may be under a fixture, which would hold it there.
    const isAtFixture = this.#stage.bodies.encounters[this.row] & FIXTURE;
    return target && track && !isAtFixture ? track.aim(target) : target;
  }

  #stopIfDone(course: Course): void {
    const { navigator, position, radius } = this;
    const berth = this.#berth;
    const encounters = this.#stage.bodies.encounters[this.row];
    const end = course.points[course.points.length - 1];
    const isThere = this.wayLeft() <= AT_POINT * radius;
    if (
      course.takesNoLinkAfter(navigator.progress.next) &&
      (isThere || berth.isAsNearAsItGets(end, encounters))
    ) {
      navigator.finish();
      if (!navigator.isUnderway)
        berth.settle(isThere && this.traits.stopDistance > 0 ? copyPoint(position) : end);
    } else if (encounters & FIXTURE) {
      if (berth.stall > GIVE_UP) navigator.finish(true);
    } else if (berth.stall > LONG_STALL && encounters === 0) {
      berth.restart();
      navigator.checkFooting(CLEARANCE, false);
    }
  }

  #lookRound(): void {
    const { navigator, position } = this;
    const { progress } = navigator;
    const { course, next } = progress;
    const isNew = course !== this.#course;
    if (isNew) {
      this.#berth.join(course?.points.at(-1));
      this.#berth.restart();
    }
    this.#course = course;
    setPoint(this.#lookout, position);
    this.lastLook = this.lastThought;
    progress.lookAhead();
    // A new straight run has just been tried, and in the open a unit cannot find its way shut before it next looks.
    const isTried = progress.next !== next || (isNew && course?.points.length === 1);
    if (!isTried && this.#stage.bodies.cautions[this.row] > 0) navigator.checkFooting();
    progress.findBearing(BEARING, this.#bearing);
  }

  /** Others may be standing on a point, so a unit that is held up passes it at a little distance. */
  #passPoint({ points, linkFrom }: Course): void {
    const { position, radius } = this;
    const { progress } = this.navigator;
    const { stall } = this.#berth;
    const { track } = progress;
    const gap = distance(position, points[progress.next]);
    const onward = points[progress.next + 1];
    const isFar = track?.locate()
      ? track.legLeft > this.#turningDistance(track.offset)
      : gap > (stall > BRIEF_STALL ? 2 : AT_POINT) * radius;
    if (isFar) return;
    if (linkFrom[progress.next] === undefined) {
      // A leg between one-way cells may be open only from the very point.
      if (gap <= ON_POINT * radius || progress.canRun(onward, CLEARANCE / 2)) progress.pass();
    } else if (this.#stage.bodies.isVacant(onward, this.row, stall > LONG_STALL)) {
      progress.pass();
      setPoint(position, onward);
      this.leapCount++;
      this.wake();
      this.surroundings.isStale = true;
      this.surroundings.update(this.navigator);
      this.#stage.bodies.leeways[this.row] = 0;
    }
  }

  /**
   * A unit that is beside its edge turns short of a waypoint, so that lanes do not merge at every corner. One that
   * is held up turns the earlier the longer it waits, as no wall keeps those behind it from hemming the corner in.
   */
  #turningDistance(offset: number): number {
    const { radius, gait } = this;
    // A unit that is only slow to speed up has lost no ground.
    const lost = (this.#berth.stall * gait.pace) / gait.topSpeed;
    if (lost > BRIEF_STALL / 2) return Math.min(SWAY + lost / 2, EARLIEST_TURN) * radius;
    return clamp(2 * offset, AT_POINT * radius, SWAY * radius);
  }

  #stopSharing(): void {
    this.#sharers = this.#stage.parties.swap(this.#sharers, undefined);
  }

  #checkPresent(): void {
    if (this.row < 0)
      throw new PolkuError('unknown-id', 'This unit has been removed from its crowd. Add a new one.');
  }
}
