import { doubled } from '../../core/arrays.js';
import type { Hop } from '../../core/link.js';
import type { Point } from '../../core/point.js';
import type { Ground } from '../build/patch.js';
import { next, previous } from '../geometry/half-edges.js';
import { gapTo, orient } from '../geometry/plane.js';
import type { Tiling } from '../geometry/tiling.js';

/** A triangle's spare slot among the twins holds this while it is part of the mesh. */
const LIVE = 1;
/** Along each side of a tile, on average. */
const HINTS_A_TILE = 12;
const SHORT_WALK = 16;

/**
 * Triangles that cover a rectangle, walls and all, and the links over them. The rectangle is a little larger than
 * the floor, so every triangle that can be walked or seen through has three neighbours.
 */
export class Mesh {
  readonly tiling: Tiling;
  /** Lengths under this count as nothing. */
  readonly tolerance: number;
  /** Where each half-edge starts. */
  xs = new Float64Array(256);
  ys = new Float64Array(256);
  twins = new Int32Array(256);
  grounds: Ground[] = [];
  /** Each list is replaced, never changed, when its tile is built again. */
  trianglesByTile: (readonly number[])[];
  /** Replaced, never changed. */
  hops: readonly Hop[] = [];
  /** Grows whenever anything above changes. */
  version = 0;
  /** Whether the point that was last located is inside its triangle, and not on an edge. */
  isInside = false;
  readonly #spare: number[] = [];
  /** For each square of an even grid: the triangle that was found there last, to start the next walk from. */
  readonly #hints: Int32Array;
  readonly #hintsAcross: number;

  constructor(tiling: Tiling, tolerance: number) {
    this.tiling = tiling;
    this.tolerance = tolerance;
    this.trianglesByTile = Array.from({ length: tiling.count }, () => []);
    this.#hintsAcross = Math.ceil(HINTS_A_TILE * Math.sqrt(tiling.count));
    this.#hints = new Int32Array((this.#hintsAcross + 1) * (this.#hintsAcross + 1)).fill(-1);
  }

  /** A copy that later edits leave alone. */
  frozen(): Mesh {
    const copy = new Mesh(this.tiling, this.tolerance);
    copy.xs = this.xs.slice();
    copy.ys = this.ys.slice();
    copy.twins = this.twins.slice();
    copy.grounds = this.grounds.slice();
    copy.trianglesByTile = this.trianglesByTile.slice();
    copy.hops = this.hops;
    return copy;
  }

  addTriangle(ground: Ground): number {
    const triangle = this.#spare.pop() ?? this.grounds.length;
    this.grounds[triangle] = ground;
    if (4 * triangle === this.twins.length) {
      this.xs = doubled(this.xs);
      this.ys = doubled(this.ys);
      this.twins = doubled(this.twins);
    }
    this.twins[4 * triangle + 3] = LIVE;
    return triangle;
  }

  clearTile(tile: number): void {
    for (const triangle of this.trianglesByTile[tile]) {
      this.twins[4 * triangle + 3] = 0;
      this.#spare.push(triangle);
    }
    this.trianglesByTile[tile] = [];
  }

  startOf(edge: number): Point {
    return { x: this.xs[edge], y: this.ys[edge] };
  }

  endOf(edge: number): Point {
    return this.startOf(next(edge));
  }

  gapTo(edge: number, point: Point): number {
    const { xs, ys } = this;
    const end = next(edge);
    return gapTo(xs[edge], ys[edge], xs[end], ys[end], point.x, point.y);
  }

  /** Exactly: positive if a point is on the same side of a half-edge as its triangle, and 0 if in line with it. */
  sideOf(edge: number, point: Point): number {
    const { xs, ys } = this;
    const end = next(edge);
    return orient(xs[edge], ys[edge], xs[end], ys[end], point.x, point.y);
  }

  /** A triangle that holds a point, or -1 if it is outside them all. Where several do, it may be any of them. */
  locate(point: Point): number {
    const { left, top, right, bottom } = this.tiling.bounds;
    if (!(point.x > left && point.x < right && point.y > top && point.y < bottom)) return -1;
    const side = this.#hintsAcross;
    const column = Math.floor(((point.x - left) / (right - left)) * side);
    const slot = Math.floor(((point.y - top) / (bottom - top)) * side) * (side + 1) + column;
    const hint = this.#hints[slot];
    const found = hint >= 0 && this.twins[4 * hint + 3] === LIVE ? this.#walk(hint, point, SHORT_WALK) : -1;
    return (this.#hints[slot] = found >= 0 ? found : this.#searchTile(point));
  }

  /** The triangles that can be reached from one by crossing the half-edges that pass a test. For small spreads. */
  spread(first: number, mayCross: (edge: number) => boolean): number[] {
    const triangles = [first];
    for (const triangle of triangles) {
      for (let edge = 4 * triangle; edge < 4 * triangle + 3; edge++) {
        const beyond = this.twins[edge] >> 2;
        if (beyond >= 0 && mayCross(edge) && !triangles.includes(beyond)) triangles.push(beyond);
      }
    }
    return triangles;
  }

  #searchTile(point: Point): number {
    const triangles = this.trianglesByTile[this.tiling.tileAt(point.x, point.y)];
    const found = this.#walk(triangles[triangles.length >> 1], point, triangles.length);
    if (found >= 0) return found;
    // A walk may circle among constrained edges.
    return triangles.find((triangle) => this.#walk(triangle, point, 1) >= 0) ?? -1;
  }

  /** Gives -1 if it does not come to the point in so many steps. */
  #walk(first: number, { x, y }: Point, steps: number): number {
    const { xs, ys, twins } = this;
    for (let edge = 4 * first, step = 0; step < steps; step++) {
      const b = next(edge);
      const c = previous(edge);
      const back = orient(xs[edge], ys[edge], xs[b], ys[b], x, y);
      const right = orient(xs[b], ys[b], xs[c], ys[c], x, y);
      const left = orient(xs[c], ys[c], xs[edge], ys[edge], x, y);
      if (back >= 0 && right >= 0 && left >= 0) {
        this.isInside = back > 0 && right > 0 && left > 0;
        return edge >> 2;
      }
      edge = twins[back < 0 ? edge : right < 0 ? b : c];
    }
    return -1;
  }
}
