import type { Bounds } from '../core/change-log.js';
import { distance } from '../core/plain-point.js';
import { copyPoint, type Point } from '../core/point.js';
import type { NavSpace } from '../core/space.js';
import type { Tape } from '../core/tape.js';
import { FLAG, SHARE, wholeWithin, within } from '../core/tape-checks.js';
import type { Walls } from '../core/walls.js';
import { persistCourse, touches, type Course } from './course.js';
import { Track } from './track.js';

/** Summing the same run in two ways gives costs within this ratio. */
const ROUNDING = 1 + 1e-9;
/** How many points a unit may have passed while it waited for a plan. */
const REJOIN_POINTS = 6;
/** A course may be stretched to a moved goal while it is at most this many times as long as the straight line. */
const MOST_STRETCH = 1.2;

/** How far along its course a unit is, and what it can reach from where it stands. */
export class Progress {
  /** The unit's own, live. */
  readonly position: Point;
  radius: number;
  walls: Walls | undefined;
  /** A unit has this if it has no walls. */
  readonly track: Track | undefined;
  course: Course | undefined;
  /** The point that the unit is heading for. */
  next = 0;
  /** No point may be skipped. */
  isLiteral = false;
  /** The legs to the points after this one are a caller's own, and may be shut. */
  checkedUpTo = Infinity;
  /** The share of its radius that the unit needs clear. One that slides along walls can do with less. */
  clearance = 1;

  constructor(space: NavSpace, position: Point, radius: number, walls: Walls | undefined) {
    this.position = position;
    this.radius = radius;
    this.walls = walls;
    this.track = this.walls ? undefined : new Track(space, position);
  }

  get target(): Point | undefined {
    return this.course?.points[this.next];
  }

  /** Call for a plan that starts at the unit's footing. On a track it need not step back there first. */
  setOut(): void {
    const { course, track } = this;
    if (!course || !track) return;
    const firstLeg = course.points.slice(0, Math.min(this.checkedUpTo, 1) + 1);
    this.next = Math.max(track.join(firstLeg), 0);
  }

  /** Heads for the point after the next. */
  pass(): void {
    const { course, track } = this;
    const next = ++this.next;
    // Until a leg of a caller's own is known to be open, the unit counts as standing at its start.
    if (course)
      track?.enter(course.points[next - 1], course.points[next > this.checkedUpTo ? next - 1 : next]);
  }

  /** The length of the walk that is left. */
  measure(): number {
    const { course, next } = this;
    return course ? distance(this.position, course.points[next]) + course.lengthFrom[next] : 0;
  }

  /** Writes the way to the place on the course that is some radii further on, as a share of that distance. */
  findBearing(radii: number, bearing: Point): void {
    const { course, position } = this;
    let from = position;
    let left = radii * this.radius;
    bearing.x = bearing.y = 0;
    for (let index = this.next; course && index < course.points.length && left > 0; index++) {
      const to = course.points[index];
      const length = distance(from, to);
      const share = length > left ? left / length : 1;
      bearing.x += (to.x - from.x) * share;
      bearing.y += (to.y - from.y) * share;
      left = course.linkFrom[index] === undefined ? left - length : 0;
      from = to;
    }
    // An order may give a radius of 0.
    bearing.x /= radii * this.radius || 1;
    bearing.y /= radii * this.radius || 1;
  }

  /** Whether a disc of a share of the unit's radius can go straight to a point. */
  canRun(to: Point, share: number): boolean {
    if (!this.walls) return true;
    this.walls.radius = share * this.radius;
    return this.walls.runCost(this.position, to) < Infinity;
  }

  /** Whether the point before the next is in plain reach, and still more or less on the way. */
  canGoByLastPoint(share: number): boolean {
    const { course, next, position } = this;
    if (!course || next === 0 || this.isLiteral || course.linkFrom[next - 1] !== undefined) return false;
    const last = course.points[next - 1];
    const detour =
      distance(position, last) +
      distance(last, course.points[next]) -
      distance(position, course.points[next]);
    return detour < 2 * this.radius + distance(position, last) / 4 && this.canRun(last, share);
  }

  /** Skips the points that lie before one that can be reached directly for no more. */
  lookAhead(): void {
    const { course, walls, position } = this;
    if (!course || !walls || this.isLiteral) return;
    const { points, linkFrom } = course;
    walls.radius = this.clearance * this.radius;
    for (; this.next + 1 < points.length && linkFrom[this.next] === undefined; this.next++) {
      const corner = points[this.next];
      const direct = walls.runCost(position, points[this.next + 1]);
      if (direct === Infinity) return;
      if (walls.isEven) continue;
      if (
        direct >
        ROUNDING * (walls.runCost(position, corner) + walls.runCost(corner, points[this.next + 1]))
      )
        return;
    }
  }

  /** What is left of the course, with its end moved or carried on to a goal, if that is sure to be a good way. */
  stretchedTo(goal: Point): Point[] | undefined {
    const { course, walls, next, position } = this;
    if (!course || course.isPartial || this.isLiteral || !walls?.isEven) return undefined;
    const { points, lengthFrom } = course;
    const most = MOST_STRETCH * distance(position, goal) - this.measure();
    walls.radius = this.radius;
    for (let last = Math.max(points.length - 2, next); last < points.length; last++) {
      const isShort = distance(points[last], goal) - lengthFrom[last] <= most;
      if (isShort && walls.runCost(points[last], goal) < Infinity)
        return [...points.slice(next, last + 1), copyPoint(goal)];
    }
    return undefined;
  }

  /** Heads for the furthest of the course's first points that can be reached directly. False if none can. */
  rejoin(): boolean {
    const { course, track } = this;
    if (course && track) {
      const next = track.join(course.points.slice(0, REJOIN_POINTS + 1));
      this.next = Math.max(next, 0);
      return next >= 0;
    }
    if (!course || !this.walls) return true;
    const firstLink = course.linkFrom.findIndex((id) => id !== undefined);
    const last = Math.min(firstLink < 0 ? course.points.length - 1 : firstLink, REJOIN_POINTS);
    // On uneven ground the first leg is as far as is safe, since a longer run may be the dearer.
    for (let index = this.walls.isEven ? last : Math.min(last, 1); index >= 0; index--) {
      if (!this.canRun(course.points[index], this.clearance)) continue;
      this.next = index;
      return true;
    }
    return false;
  }

  /** Whether edits have shut the way ahead. A caller's own legs are looked at only as the unit comes to them. */
  isSpoilt(changes: readonly Bounds[] | undefined): boolean {
    const { course, next, walls, track } = this;
    if (!course) return false;
    const target = course.points[next];
    const isTouched = track?.locate()
      ? touches(changes, track.place, target, 0)
      : touches(changes, this.position, target, this.radius);
    if (isTouched && !this.#canTakeLegTo(target)) return true;
    if (walls) walls.radius = this.radius;
    const ground = walls ?? track;
    if (ground && this.checkedUpTo === Infinity) return course.isSpoiltAfter(next, changes, ground);
    this.checkedUpTo = Math.min(this.checkedUpTo, next);
    return false;
  }

  /** Whether the unit has come to a leg of a caller's own that is shut. It tells only once. */
  meetsShutLeg(): boolean {
    if (!this.course || this.next <= this.checkedUpTo) return false;
    this.checkedUpTo = this.next;
    return !this.#canTakeLegTo(this.course.points[this.next]);
  }

  persist(tape: Tape): void {
    this.course = persistCourse(tape, this.course);
    const next = wholeWithin(0, this.course && this.course.points.length - 1);
    tape.fields(this, { next, isLiteral: FLAG, checkedUpTo: within(-1, Infinity), clearance: SHARE });
    this.track?.persist(tape);
  }

  #canTakeLegTo(point: Point): boolean {
    return this.track ? this.track.tryLegTo(point) : this.canRun(point, this.clearance);
  }
}
