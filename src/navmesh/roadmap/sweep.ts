import { doubled } from '../../core/arrays.js';
import type { Bounds } from '../../core/change-log.js';
import { cos, sin } from '../../core/maths.js';
import type { Point } from '../../core/point.js';
import { next, previous } from '../geometry/half-edges.js';
import { orient } from '../geometry/plane.js';
import type { Floor } from '../map/floor.js';
import type { Pivot } from './pivot.js';

/** Is told what a sweep sees, perhaps more than once. */
export interface Lookout {
  /** The pivots other than corners that are in or beside each triangle. */
  readonly postsByTriangle: readonly (readonly Pivot[] | undefined)[];
  /** Whether to stop at a half-edge that has a different cost beyond it. */
  stopsAt(edge: number, origin: Pivot): boolean;
  /** The start of an open half-edge. */
  seeVertex(edge: number): void;
  seePost(post: Pivot, triangle: number): void;
}

/**
 * Finds all that can be seen from a pivot, by triangular expansion (Bungiu and others, 2014). A cone of sight
 * always has some width, so none gets between two walls that touch. What is in line beyond a corner may be
 * missed, but it is seen from that corner in turn.
 */
export class Sweep {
  /** Whether its reach has hidden anything from the latest sweep. */
  wasCut = false;
  readonly #floor: Floor;
  readonly #lookout: Lookout;
  /** Three half-edges for each cone: the one that it goes out by, and two that start on its left and right rays. */
  #cones = new Int32Array(192);
  #size = 0;
  #origin!: Pivot;
  #focus: Point | undefined;
  /** Legs from a corner end no further than the margin out from the line of the wall before it. */
  private normalX = 0;
  private normalY = 0;
  private readonly margin: number;
  private reach = Infinity;
  private left = 0;
  private top = 0;
  private right = 0;
  private bottom = 0;

  constructor(floor: Floor, radius: number, lookout: Lookout) {
    this.#floor = floor;
    this.#lookout = lookout;
    this.margin = 2 * radius + floor.mesh.tolerance;
  }

  /** It holds every triangle of the latest sweep. */
  get bounds(): Bounds {
    return { left: this.left, top: this.top, right: this.right, bottom: this.bottom };
  }

  /** It may miss what is further off than the reach, counting the way on from there to the focus if there is one. */
  run(origin: Pivot, reach: number, focus?: Point): void {
    const { mesh } = this.#floor;
    const lookout = this.#lookout;
    this.reach = reach;
    this.wasCut = false;
    this.#focus = focus;
    this.#aim(origin);
    for (const triangle of origin.triangles) {
      for (const post of lookout.postsByTriangle[triangle] ?? []) lookout.seePost(post, triangle);
      for (let edge = 4 * triangle; edge < 4 * triangle + 3; edge++) {
        this.#include(edge);
        lookout.seeVertex(edge);
        if (mesh.sideOf(edge, origin) > 0 && this.#mayPass(edge)) this.#defer(edge, next(edge), edge);
      }
    }
    while (this.#size > 0) this.#advance();
  }

  #aim(origin: Pivot): void {
    const { hand, outwardX, outwardY, range } = origin;
    const out = hand === 0 ? 0 : cos(range);
    const left = hand === 0 ? 0 : -hand * sin(range);
    this.normalX = out * outwardX - left * outwardY;
    this.normalY = out * outwardY + left * outwardX;
    this.#origin = origin;
    this.left = this.right = origin.x;
    this.top = this.bottom = origin.y;
  }

  /** Takes a cone on until it stops. Where a vertex splits it, the right part waits. */
  #advance(): void {
    const { xs, ys, twins } = this.#floor.mesh;
    const { x, y } = this.#origin;
    const lookout = this.#lookout;
    const { postsByTriangle } = lookout;
    let right = this.#cones[--this.#size];
    const left = this.#cones[--this.#size];
    let exit = this.#cones[--this.#size];
    do {
      const entry = twins[exit];
      const apex = previous(entry);
      const posts = postsByTriangle.length > 0 ? postsByTriangle[entry >> 2] : undefined;
      if (posts) this.#seePosts(posts, entry >> 2, left, right);
      this.#include(apex);
      const fromRight = orient(x, y, xs[right], ys[right], xs[apex], ys[apex]);
      exit = apex;
      if (fromRight < 0) continue;
      const fromLeft = orient(x, y, xs[left], ys[left], xs[apex], ys[apex]);
      if (fromLeft <= 0) lookout.seeVertex(apex);
      if (fromLeft >= 0) {
        exit = next(entry);
      } else if (fromRight > 0) {
        if (this.#mayPass(next(entry))) this.#defer(next(entry), apex, right);
        right = apex;
      }
    } while (this.#mayPass(exit));
  }

  #seePosts(posts: readonly Pivot[], triangle: number, left: number, right: number): void {
    const { xs, ys } = this.#floor.mesh;
    const { x, y } = this.#origin;
    for (const post of posts) {
      if (orient(x, y, xs[right], ys[right], post.x, post.y) < 0) continue;
      if (orient(x, y, xs[left], ys[left], post.x, post.y) <= 0) this.#lookout.seePost(post, triangle);
    }
  }

  /** Whether sight goes out of a triangle by one of its half-edges. */
  #mayPass(exit: number): boolean {
    const { factors, mesh, isEven } = this.#floor;
    const entry = mesh.twins[exit];
    const factor = factors[entry >> 2];
    if (factor === Infinity || (this.#origin.hand !== 0 && this.#isAside(exit) && this.#isAside(entry)))
      return false;
    if (this.reach < Infinity && this.#isOutOfReach(exit)) {
      this.wasCut = true;
      return false;
    }
    return isEven || factor === factors[exit >> 2] || !this.#lookout.stopsAt(exit, this.#origin);
  }

  #defer(exit: number, left: number, right: number): void {
    if (this.#size === this.#cones.length) this.#cones = doubled(this.#cones);
    const cones = this.#cones;
    cones[this.#size++] = exit;
    cones[this.#size++] = left;
    cones[this.#size++] = right;
  }

  #isOutOfReach(edge: number): boolean {
    const { mesh } = this.#floor;
    return mesh.gapTo(edge, this.#origin) + (this.#focus ? mesh.gapTo(edge, this.#focus) : 0) > this.reach;
  }

  #isAside(edge: number): boolean {
    const { xs, ys } = this.#floor.mesh;
    const { x, y } = this.#origin;
    return (xs[edge] - x) * this.normalX + (ys[edge] - y) * this.normalY > this.margin;
  }

  #include(edge: number): void {
    const { xs, ys } = this.#floor.mesh;
    if (xs[edge] < this.left) this.left = xs[edge];
    if (xs[edge] > this.right) this.right = xs[edge];
    if (ys[edge] < this.top) this.top = ys[edge];
    if (ys[edge] > this.bottom) this.bottom = ys[edge];
  }
}
