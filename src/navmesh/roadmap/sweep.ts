import { doubled } from '../../core/arrays.js';
import type { Bounds } from '../../core/change-log.js';
import { cos, sin } from '../../core/maths.js';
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
  readonly #floor: Floor;
  readonly #lookout: Lookout;
  /** Three half-edges for each cone: the one that it enters by, and two that start on its left and right rays. */
  #cones = new Int32Array(192);
  #size = 0;
  #origin!: Pivot;
  /** Legs from a corner end no further than the margin out from the line of the wall before it. */
  private normalX = 0;
  private normalY = 0;
  private readonly margin: number;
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

  run(origin: Pivot): void {
    const { mesh } = this.#floor;
    const lookout = this.#lookout;
    this.#aim(origin);
    for (const triangle of origin.triangles) {
      for (const post of lookout.postsByTriangle[triangle] ?? []) lookout.seePost(post, triangle);
      for (let edge = 4 * triangle; edge < 4 * triangle + 3; edge++) {
        this.#include(edge);
        lookout.seeVertex(edge);
        if (mesh.sideOf(edge, origin) > 0) this.#pass(edge, next(edge), edge);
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

  /** Takes a cone through one triangle. */
  #advance(): void {
    const { xs, ys } = this.#floor.mesh;
    const { x, y } = this.#origin;
    const cones = this.#cones;
    const right = cones[--this.#size];
    const left = cones[--this.#size];
    const entry = cones[--this.#size];
    const apex = previous(entry);
    const fromRight = orient(x, y, xs[right], ys[right], xs[apex], ys[apex]);
    const fromLeft = orient(x, y, xs[left], ys[left], xs[apex], ys[apex]);
    this.#include(apex);
    if (fromRight >= 0 && fromLeft <= 0) this.#lookout.seeVertex(apex);
    const posts = this.#lookout.postsByTriangle[entry >> 2];
    if (posts) this.#seePosts(posts, entry >> 2, left, right);
    if (fromRight > 0) this.#pass(next(entry), fromLeft < 0 ? apex : left, right);
    if (fromLeft < 0) this.#pass(apex, left, fromRight > 0 ? apex : right);
  }

  #seePosts(posts: readonly Pivot[], triangle: number, left: number, right: number): void {
    const { xs, ys } = this.#floor.mesh;
    const { x, y } = this.#origin;
    for (const post of posts) {
      if (orient(x, y, xs[right], ys[right], post.x, post.y) < 0) continue;
      if (orient(x, y, xs[left], ys[left], post.x, post.y) <= 0) this.#lookout.seePost(post, triangle);
    }
  }

  /** Sends a cone out of a triangle by one of its half-edges. */
  #pass(exit: number, left: number, right: number): void {
    const { factors, mesh } = this.#floor;
    const entry = mesh.twins[exit];
    const factor = factors[entry >> 2];
    if (factor === Infinity || (this.#isAside(exit) && this.#isAside(entry))) return;
    if (factor !== factors[exit >> 2] && this.#lookout.stopsAt(exit, this.#origin)) return;
    if (this.#size === this.#cones.length) this.#cones = doubled(this.#cones);
    const cones = this.#cones;
    cones[this.#size++] = entry;
    cones[this.#size++] = left;
    cones[this.#size++] = right;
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
