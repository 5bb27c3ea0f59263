import { distance } from '../core/plain-point.js';
import type { Point } from '../core/point.js';
import { checkPathOptions, type PathOptions } from '../core/space.js';
import type { Tape } from '../core/tape.js';
import { BOUND, REVISION, SIZE } from '../core/tape-checks.js';
import type { Walls } from '../core/walls.js';
import { Course, persistCourse } from './course.js';
import { areSameOptions } from './order.js';

/** A unit joins another's course only if that is sure to cost at most this many times its own best. */
const MOST_DETOUR = 1.25;
const MOST_COURSES = 32;
/** How many of a course's first points a unit may join it at. */
const ENTRANCES = 3;
/** With a planner, the other units wait for these, since they will probably be able to join them. */
export const MOST_PENDING = 4;

interface Entry {
  readonly course: Course;
  readonly cost: number;
  readonly radius: number;
  readonly options: PathOptions;
}

/** The courses that have been planned to one goal, for other units with that goal to join. */
export class SharedCourses {
  /** How many plans are on their way. */
  pending = 0;
  #entries: Entry[] = [];
  #revision = -1;

  add(entry: Entry, revision: number): void {
    if (revision < this.#revision) return;
    if (revision > this.#revision) this.#entries = [];
    this.#revision = revision;
    if (this.#entries.unshift(entry) > MOST_COURSES) this.#entries.pop();
  }

  /** A course for a unit, and the point to join it at. The walls must be set to the unit's radius. */
  find(
    from: Point,
    options: PathOptions,
    walls: Walls,
    revision: number,
  ): { course: Course; next: number } | undefined {
    if (revision !== this.#revision || options.maxCost !== undefined) return undefined;
    for (const entry of this.#entries) {
      const { course, radius } = entry;
      const fits = course.isPartial ? radius === walls.radius : radius >= walls.radius;
      const next = fits && areSameOptions(entry.options, options) ? entranceTo(entry, from, walls) : -1;
      if (next >= 0) return { course, next };
    }
    return undefined;
  }

  persist(tape: Tape): void {
    this.#revision = tape.number(this.#revision, REVISION);
    this.#entries = tape.list(this.#entries, (entry) => ({
      course: persistCourse(tape, entry?.course) as Course,
      cost: tape.number(entry?.cost ?? 0, BOUND),
      radius: tape.number(entry?.radius ?? 0, SIZE),
      options: tape.value(entry?.options ?? {}, (_, options) => checkPathOptions(options)),
    }));
    tape.ensure(
      this.#entries.every(({ course }) => course instanceof Course),
      'a shared course is missing',
    );
  }
}

/** Whether a unit would have to turn back to pass through a point. */
function isBehind(points: readonly Point[], index: number, from: Point): boolean {
  const { x, y } = points[index];
  const onward = points.at(index + 1) ?? points[index];
  return (x - from.x) * (onward.x - x) + (y - from.y) * (onward.y - y) < 0;
}

function entranceTo({ course, cost, radius }: Entry, from: Point, walls: Walls): number {
  const { points, linkFrom, lengthFrom } = course;
  // The course's start could have come by way of this unit, so the unit's best is no less than the difference.
  let floor = radius === walls.radius ? cost - walls.runCost(points[0], from) : 0;
  if (walls.isEven)
    floor = Math.max(floor, (distance(from, points[points.length - 1]) * cost) / lengthFrom[0] || 0);
  let entrance = -1;
  let least = MOST_DETOUR * floor;
  for (let index = 0, rest = cost; index < Math.min(ENTRANCES, points.length) && floor > 0; index++) {
    if (index > 0) rest -= walls.runCost(points[index - 1], points[index]);
    const total = walls.runCost(from, points[index]) + rest;
    if (total <= least && rest > -Infinity && !isBehind(points, index, from))
      [entrance, least] = [index, total];
    if (linkFrom[index] !== undefined) break;
  }
  return entrance;
}
