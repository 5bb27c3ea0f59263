import { slide, type Grid, type HexGrid, type Point } from 'polku';
import type { NavMesh } from 'polku/navmesh';
import { distance } from './geometry.js';
import type { Plan } from './plan.js';

export type Space = Grid | HexGrid | NavMesh;

/** In paces: the radius of the player and of a zombie. */
const BODY_RADIUS = 0.36;
/** Enough to hold the largest horde loosely. On a wider level, it is those nearest the start. */
const MOST_SPOTS = 24_000;
/** Ground with this many spots is roomy enough to start on, with no need to look for more. */
const ROOMY = 3000;
const NEIGHBOURS = [0, 1, -1].flatMap((x) => [0, 1, -1].map((y) => ({ x, y }))).slice(1);
const SQUARES_IN_A_ROW = 2 ** 24;

/** A space, and the ground on it that is played on. It is surveyed with every door open, and serves many games. */
export class Arena {
  readonly space: Space;
  readonly plan: Plan;
  readonly pace: number;
  readonly radius: number;
  readonly start: Point;
  /** Places that the player can walk to: one in each square of a pace. */
  readonly spots: readonly Point[];

  constructor(space: Space, plan: Plan) {
    this.space = space;
    this.plan = plan;
    this.pace = plan.pace;
    this.radius = BODY_RADIUS * plan.pace;
    const start = plan.start ? space.nearest(plan.start, { radius: this.radius }) : this.#openPlace();
    if (!start) throw new Error('This level has no ground to stand on. Make some in the Edit tab.');
    this.start = start;
    this.spots = this.#spotsFrom(start, MOST_SPOTS);
  }

  hasRoomAt(point: Point, radius = this.radius): boolean {
    // A body that has slid along a wall touches it, give or take rounding.
    return this.space.nearest(point, { radius: radius * 0.999, snap: 0 }) !== undefined;
  }

  /** A number for the square that holds a point. */
  squareAt({ x, y }: Point): number {
    const { origin, pace } = this.plan;
    return Math.floor((y - origin.y) / pace) * SQUARES_IN_A_ROW + Math.floor((x - origin.x) / pace);
  }

  middleOfSquare({ x, y }: Point): Point {
    const { origin, pace } = this.plan;
    const middle = (at: number, first: number): number =>
      first + (Math.floor((at - first) / pace) + 0.5) * pace;
    return { x: middle(x, origin.x), y: middle(y, origin.y) };
  }

  /** Each spot is slid to from another, which proves them joined without a search on any kind of space. */
  #spotsFrom(first: Point, most: number): Point[] {
    const { space, pace, radius } = this;
    const spots = [first];
    const taken = new Set([this.squareAt(first)]);
    for (let next = 0; next < spots.length && spots.length < most; next++) {
      const middle = this.middleOfSquare(spots[next]);
      for (const { x, y } of NEIGHBOURS) {
        const goal = { x: middle.x + x * pace, y: middle.y + y * pace };
        if (taken.has(this.squareAt(goal))) continue;
        const reached = slide(space, spots[next], goal, radius);
        if (taken.has(this.squareAt(reached))) continue;
        taken.add(this.squareAt(reached));
        spots.push(reached);
      }
    }
    return spots;
  }

  /** On the widest ground that the samples find, and clear of the walls if there is such a place near. */
  #openPlace(): Point | undefined {
    const seen = new Set<number>();
    let widest: Point[] = [];
    for (const sample of this.plan.samples) {
      const place = this.space.nearest(sample, { radius: this.radius });
      if (!place) return undefined;
      if (seen.has(this.squareAt(place))) continue;
      const spots = this.#spotsFrom(place, ROOMY);
      for (const spot of spots) seen.add(this.squareAt(spot));
      if (spots.length > widest.length) widest = spots;
      if (widest.length >= ROOMY) break;
    }
    const doors = this.plan.doors.map(({ position }) => position);
    const isOpen = (spot: Point): boolean =>
      this.hasRoomAt(spot, 1.4 * this.pace) && doors.every((door) => distance(door, spot) > 2 * this.pace);
    return widest.find(isOpen) ?? widest[0];
  }
}
