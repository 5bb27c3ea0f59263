import { clamp } from '../core/maths.js';
import { distance, setPoint } from '../core/plain-point.js';
import { copyPoint, toleranceAt, type Point } from '../core/point.js';
import type { NavSpace, PathOptions } from '../core/space.js';
import type { Tape } from '../core/tape.js';
import { optional, PLACE, SIZE } from '../core/tape-checks.js';
import { Course } from './course.js';

/** As a share of a leg. A plan starts this far behind the unit, so never just where its edge bridges another. */
const SETBACK = 1e-6;
/** A greedy search finds a straight run in a step or two for each edge in it. */
const MOST_EXPANSIONS = 16;

/**
 * Keeps a unit to the paths of a space that has no walls. It remembers the leg that the unit is on, since one that
 * has stepped aside may be nearer to some other edge.
 */
export class Track {
  /** How far others or physics may push the unit aside. It also aims this far ahead, which brings it back. */
  sway = 0;
  areaCosts: PathOptions['areaCosts'];
  /** What `locate` found: the nearest place on the leg, how far off the unit is, and how much of the leg is left. */
  readonly place: Point = { x: 0, y: 0 };
  offset = 0;
  legLeft = 0;
  /** It has no width, so only edits on a leg itself can shut that. */
  readonly radius = 0;
  #leg: readonly [Point, Point] | undefined;
  readonly #aim: Point = { x: 0, y: 0 };
  readonly #space: NavSpace;
  readonly #position: Point;

  constructor(space: NavSpace, position: Point) {
    this.#space = space;
    this.#position = position;
  }

  enter(from: Point, to: Point): void {
    this.#leg = [from, to];
  }

  leave(): void {
    this.#leg = undefined;
  }

  /** False if the unit is on no leg, and its place is then wherever it stands. */
  locate(): boolean {
    const position = this.#position;
    const leg = this.#leg;
    if (leg) placeOn(leg[0], leg[1], position, this.place);
    else setPoint(this.place, position);
    this.offset = distance(position, this.place);
    this.legLeft = leg ? distance(this.place, leg[1]) : 0;
    return leg !== undefined;
  }

  /** Where a unit that may be off its leg heads for, on its way to the end of that. It holds until the next call. */
  aim(end: Point): Point {
    const { place, sway } = this;
    if (!this.locate() || this.legLeft <= sway) return end;
    this.#aim.x = place.x + ((end.x - place.x) * sway) / this.legLeft;
    this.#aim.y = place.y + ((end.y - place.y) * sway) / this.legLeft;
    return this.#aim;
  }

  /** Where a plan starts: on the unit's own leg or, if that has shut, at an end of its edge. */
  footing(): Point {
    this.#review();
    if (!this.#leg) return this.#nearest(this.#position);
    const [from, to] = this.#leg;
    const start = this.#start();
    const nearest = this.#nearest(start);
    const isInLine = Math.abs(crossOf(from, to, nearest)) <= this.#tolerance() * distance(from, to);
    // Its edge has been taken away, but the way to the end of it is still better than one across country.
    return !isInLine && distance(this.#nearest(to), to) <= this.#tolerance() ? copyPoint(to) : nearest;
  }

  /** The length of a straight run, or Infinity unless open edges lead that way for all of it. */
  runCost(from: Point, to: Point): number {
    const search = this.#space.startSearch(from, to, {
      areaCosts: this.areaCosts,
      snap: 0,
      algorithm: 'greedy',
    });
    const path = search.step(MOST_EXPANSIONS);
    search.cancel();
    if (path?.status !== 'found') return Infinity;
    const [length] = Course.along(path).lengthFrom;
    return length <= distance(from, to) * (1 + 1e-9) + 2 * toleranceAt(to) ? length : Infinity;
  }

  /** Takes the leg from the unit's place to a point, if it is open. If not, the unit stays on the one that it has. */
  tryLegTo(to: Point): boolean {
    const isOnLeg = this.#review();
    const from = isOnLeg ? this.#start() : this.#nearest(this.#position);
    const isAstray = !isOnLeg && distance(from, this.#position) > this.sway + toleranceAt(from);
    if (isAstray || this.runCost(from, to) === Infinity) return false;
    this.enter(from, to);
    return true;
  }

  /**
   * Takes the unit on to the first points of a plan that began at its footing, now or a while ago. Returns the
   * point to head for, or -1 if the unit has since gone where the plan does not.
   */
  join(points: readonly Point[]): number {
    const isOnLeg = this.#review();
    const next = this.#nextOf(points);
    if (next > 0) this.enter(points[next - 1], points[next]);
    else if (next === 0 && isOnLeg) this.enter(copyPoint(this.place), points[0]);
    return next;
  }

  persist(tape: Tape): void {
    tape.fields(this, { sway: SIZE });
    const from = tape.value(this.#leg?.[0], optional(PLACE));
    this.#leg = from && [from, tape.value(this.#leg?.[1] ?? from, PLACE)];
  }

  #nextOf(points: readonly Point[]): number {
    const { place } = this;
    const tolerance = this.#tolerance();
    for (let next = 1; next < points.length; next++) {
      if (gapTo(points[next - 1], points[next], place) <= tolerance) return next;
    }
    const [first, second] = [points[0], points.at(1)];
    if (second && distance(place, first) <= this.sway) return 1;
    if (!this.#leg || distance(first, this.footing()) <= tolerance + this.sway) return 0;
    // Having walked on along its leg, it may go back only if the plan does, which shows that the edge is two-way.
    const [from, to] = this.#leg;
    const turnsBack =
      second && gapTo(from, to, first) <= tolerance && gapTo(place, second, first) <= tolerance;
    return turnsBack ? 0 : -1;
  }

  /** As `locate`, but a unit that has ended up much nearer to another edge leaves its leg. */
  #review(): boolean {
    const position = this.#position;
    this.locate();
    const excess = this.offset - this.sway - this.#tolerance();
    if (excess > 0 && excess > 2 * distance(position, this.#nearest(position))) this.leave();
    return this.locate();
  }

  /** Just behind the place that `locate` found, unless that is an end of the leg. */
  #start(): Point {
    const { x, y } = this.place;
    const from = this.#leg && this.legLeft > 0 ? this.#leg[0] : this.place;
    return { x: x + (from.x - x) * SETBACK, y: y + (from.y - y) * SETBACK };
  }

  #nearest(point: Point): Point {
    return this.#space.nearest(point, { areaCosts: this.areaCosts }) ?? copyPoint(point);
  }

  #tolerance(): number {
    return (this.#leg ? 2 * SETBACK * distance(...this.#leg) : 0) + toleranceAt(this.#position);
  }
}

function crossOf(from: Point, to: Point, { x, y }: Point): number {
  return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
}

/** Writes the place on a segment that is nearest to a point. */
function placeOn(from: Point, to: Point, { x, y }: Point, place: Point): void {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const share = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy) || 0, 0, 1);
  place.x = share < 1 ? from.x + dx * share : to.x;
  place.y = share < 1 ? from.y + dy * share : to.y;
}

function gapTo(from: Point, to: Point, point: Point): number {
  const place = { x: 0, y: 0 };
  placeOn(from, to, point, place);
  return distance(place, point);
}
