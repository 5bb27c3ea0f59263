import { checkFields } from '../core/binary/checks.js';
import { checkEach } from '../core/checks.js';
import type { Bounds } from '../core/change-log.js';
import { distance } from '../core/plain-point.js';
import type { Point } from '../core/point.js';
import { checkWholeBetween } from '../core/settings.js';
import type { Path } from '../core/space.js';
import type { Tape } from '../core/tape.js';
import { FLAG } from '../core/tape-checks.js';
import type { Walls } from '../core/walls.js';

/** What tells whether a leg is open: a unit's walls, or its track. */
type Ground = Readonly<Pick<Walls, 'radius' | 'runCost'>>;

/** A caller's own route may have links past its end, so a saved one is held only to what is cheap to store. */
const LAST_LINK_INDEX = 1 << 20;

const NO_LINKS: readonly (number | undefined)[] = [];

/** A way to walk. It never changes, so that units can share one. */
export class Course {
  readonly points: readonly Point[];
  /** The id of the link that leaves each point, where one does. */
  readonly linkFrom: readonly (number | undefined)[];
  /** The length of the walk from each point to the end. */
  readonly lengthFrom: number[];
  /** It ends short of the goal. */
  readonly isPartial: boolean;
  readonly #lastLink: number;

  constructor({ points, links }: Pick<Path, 'points' | 'links'>, isPartial: boolean) {
    this.points = points;
    this.isPartial = isPartial;
    this.linkFrom = links.length > 0 ? idsByPoint(points, links) : NO_LINKS;
    this.#lastLink = links.at(-1)?.index ?? -1;
    this.lengthFrom = points.map(() => 0);
    for (let index = points.length - 2; index >= 0; index--) {
      const leg = this.linkFrom[index] === undefined ? distance(points[index], points[index + 1]) : 0;
      this.lengthFrom[index] = this.lengthFrom[index + 1] + leg;
    }
  }

  static along(path: Path): Course {
    return new Course(path, path.status !== 'found');
  }

  takesNoLinkAfter(index: number): boolean {
    return index > this.#lastLink;
  }

  /** This course with a detour in place of everything up to and including a point. */
  withDetour(detour: Path, index: number): Course {
    if (detour.status !== 'found') return Course.along(detour);
    const offset = detour.points.length - 1 - index;
    const links = this.linkFrom.flatMap((id, from) =>
      id === undefined || from < index ? [] : { index: from + offset, id },
    );
    const points = [...detour.points, ...this.points.slice(index + 1)];
    return new Course({ points, links: [...detour.links, ...links] }, this.isPartial);
  }

  /** Whether edits have shut a leg after a point, or touched a link there. Undefined stands for any edits. */
  isSpoiltAfter(first: number, changes: readonly Bounds[] | undefined, ground: Ground): boolean {
    const { points } = this;
    for (let index = first; index + 1 < points.length; index++) {
      const from = points[index];
      const to = points[index + 1];
      const margin = ground.radius;
      if (this.linkFrom[index] !== undefined) {
        if (touches(changes, from, from, margin) || touches(changes, to, to, margin)) return true;
      } else if (touches(changes, from, to, margin) && ground.runCost(from, to) === Infinity) {
        return true;
      }
    }
    return false;
  }
}

function idsByPoint(points: readonly Point[], links: Path['links']): (number | undefined)[] {
  const ids: (number | undefined)[] = points.map(() => undefined);
  for (const { index, id } of links) ids[index] = id;
  return ids;
}

export function persistCourse(tape: Tape, course: Course | undefined): Course | undefined {
  return tape.shared(Course, course, (saved) => {
    const points = tape.list(saved?.points ?? [], (point) => {
      const copy = { x: point?.x ?? 0, y: point?.y ?? 0 };
      tape.point(copy);
      return copy;
    });
    tape.ensure(points.length > 0, 'a course has no points');
    const links = tape.value(
      saved?.linkFrom.flatMap((id, index) => (id === undefined ? [] : { index, id })) ?? [],
      (_, loaded) => checkEach('links', loaded, checkLink),
    );
    const isPartial = tape.value(saved?.isPartial ?? false, FLAG);
    return saved ?? new Course({ points, links }, isPartial);
  });
}

function checkLink(name: string, link: Path['links'][number]): void {
  checkFields(name, link, ['index', 'id']);
  checkWholeBetween(`${name}.index`, link.index, 0, LAST_LINK_INDEX);
}

/** Whether any change is within a margin of the rectangle that two points span. */
export function touches(changes: readonly Bounds[] | undefined, a: Point, b: Point, margin: number): boolean {
  if (!changes) return true;
  for (const { left, top, right, bottom } of changes) {
    const isAside = Math.max(a.x, b.x) + margin < left || Math.min(a.x, b.x) - margin > right;
    if (!isAside && Math.max(a.y, b.y) + margin >= top && Math.min(a.y, b.y) - margin <= bottom) return true;
  }
  return false;
}
