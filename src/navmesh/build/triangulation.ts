import type { Bounds } from '../../core/change-log.js';
import { next, previous } from '../geometry/half-edges.js';
import { extentOf, grown, orient } from '../geometry/plane.js';

/** Far above the rounding of the circle test, so that every flip is a true gain and flipping must end. */
const MARGIN = 1e-12;

/**
 * A constrained Delaunay triangulation of distinct points, inside a frame of four more that come after them.
 * Which side of a line a point is on is always decided exactly.
 */
export class Triangulation {
  readonly xs: number[];
  readonly ys: number[];
  /** The vertex that each half-edge leaves. */
  readonly origins: Int32Array;
  /** -1 on the frame. */
  readonly twins: Int32Array;
  /** For each half-edge that may not be flipped, the caller's mark. Otherwise 0. */
  readonly marks: Int32Array;
  triangleCount = 2;
  /** A half-edge that leaves each vertex. */
  readonly #edgeByVertex: Int32Array;
  /** The half-edges that may not be Delaunay. */
  readonly #doubtful: number[] = [];

  constructor(xs: readonly number[], ys: readonly number[], bounds: Bounds) {
    const count = xs.length;
    const { left, top, right, bottom } = grown(bounds, extentOf(bounds));
    this.xs = xs.concat(left, right, right, left);
    this.ys = ys.concat(top, top, bottom, bottom);
    const slots = 4 * (2 * count + 2);
    const columns = new Int32Array(3 * slots + count + 4);
    this.origins = columns.subarray(0, slots);
    this.twins = columns.subarray(slots, 2 * slots).fill(-1);
    this.marks = columns.subarray(2 * slots, 3 * slots);
    this.#edgeByVertex = columns.subarray(3 * slots);
    this.origins.set([count, count + 1, count + 2, 0, count + 2, count + 3, count]);
    this.#join(2, 6, 0);
    let near = 0;
    for (const vertex of insertionOrder(xs, ys, bounds)) {
      this.#insert(vertex, near);
      near = this.#edgeByVertex[vertex];
    }
  }

  /**
   * Makes an edge from one vertex towards another, as far as the first vertex that is on the way, and gives its
   * half-edge. It must cross no marked edge.
   */
  edgeTowards(from: number, to: number): number {
    const { origins, twins } = this;
    for (let edge = this.#edgeByVertex[from]; ; edge = twins[previous(edge)]) {
      const side = this.#orient(from, origins[next(edge)], to);
      if (side < 0 || this.#orient(from, origins[previous(edge)], to) >= 0) continue;
      if (side === 0) return edge;
      return this.#edgeBetween(from, this.#clearWay(from, to, next(edge)));
    }
  }

  mark(edge: number, mark: number): void {
    this.marks[edge] = this.marks[this.twins[edge]] = mark;
  }

  /** Flips the edges that have been disturbed until they are Delaunay again. */
  settle(): void {
    for (let edge; (edge = this.#doubtful.pop()) !== undefined;)
      if (this.twins[edge] >= 0 && this.marks[edge] === 0 && this.#isTooLong(edge)) this.#flip(edge);
  }

  #insert(vertex: number, near: number): void {
    const { origins, twins } = this;
    const first = this.#locate(vertex, near) & ~3;
    const second = 4 * this.triangleCount++;
    const third = 4 * this.triangleCount++;
    const [a, b, c] = [origins[first], origins[first + 1], origins[first + 2]];
    this.#join(second, twins[first + 1], 0);
    this.#join(third, twins[first + 2], 0);
    this.#set(first, a, b, vertex);
    this.#set(second, b, c, vertex);
    this.#set(third, c, a, vertex);
    this.#join(first + 1, second + 2, 0);
    this.#join(second + 1, third + 2, 0);
    this.#join(third + 1, first + 2, 0);
    this.#doubtful.push(first, second, third);
    // A vertex on an edge leaves a triangle with no area, which flipping that edge removes.
    if (this.#orient(a, b, vertex) === 0) this.#flip(first);
    else if (this.#orient(b, c, vertex) === 0) this.#flip(second);
    else if (this.#orient(c, a, vertex) === 0) this.#flip(third);
    this.settle();
  }

  /** A half-edge of a triangle that holds a vertex. Walking may circle where rounding has spared a flip. */
  #locate(vertex: number, edge: number): number {
    const { origins, twins, triangleCount } = this;
    const isBeyond = (side: number): boolean => this.#orient(origins[side], origins[next(side)], vertex) < 0;
    for (let step = 0; ; step++) {
      if (step >= triangleCount) edge = 4 * (step - triangleCount);
      if (isBeyond(next(edge))) edge = twins[next(edge)];
      else if (isBeyond(previous(edge))) edge = twins[previous(edge)];
      else if (isBeyond(edge)) edge = twins[edge];
      else return edge;
    }
  }

  /** Flips away the edges that cross a line, as in Sloan 1993. Gives the first vertex on the line. */
  #clearWay(from: number, to: number, first: number): number {
    const { origins, twins } = this;
    // Flips renumber half-edges, so these are kept by their two vertices.
    const crossing = [];
    for (let edge = first; ;) {
      crossing.push(origins[edge], origins[next(edge)]);
      const twin = twins[edge];
      const side = this.#orient(from, to, origins[previous(twin)]);
      edge = side > 0 ? next(twin) : previous(twin);
      if (side !== 0) continue;
      to = origins[edge];
      break;
    }
    for (let at = 0; at < crossing.length; at += 2) {
      const edge = this.#edgeBetween(crossing[at], crossing[at + 1]);
      const near = origins[previous(edge)];
      const far = origins[previous(twins[edge])];
      if (this.#isConvex(edge)) {
        this.#doubtful.push(edge);
        this.#flip(edge);
        const sides = Math.sign(this.#orient(from, to, near)) * Math.sign(this.#orient(from, to, far));
        if (sides < 0) crossing.push(near, far);
      } else {
        crossing.push(crossing[at], crossing[at + 1]);
      }
    }
    return to;
  }

  #edgeBetween(from: number, to: number): number {
    const { origins, twins } = this;
    // Only a vertex inside the frame has triangles all round it.
    if (from >= this.xs.length - 4) return twins[this.#edgeBetween(to, from)];
    let edge = this.#edgeByVertex[from];
    while (origins[next(edge)] !== to) edge = twins[previous(edge)];
    return edge;
  }

  #isConvex(edge: number): boolean {
    const { origins, twins } = this;
    const near = origins[previous(edge)];
    const far = origins[previous(twins[edge])];
    return this.#orient(near, origins[edge], far) > 0 && this.#orient(far, origins[next(edge)], near) > 0;
  }

  /** Whether the vertex beyond an edge is clearly inside the circle round the edge's own triangle. */
  #isTooLong(edge: number): boolean {
    const { origins, xs, ys } = this;
    const far = origins[previous(this.twins[edge])];
    const ax = xs[origins[edge]] - xs[far];
    const ay = ys[origins[edge]] - ys[far];
    const bx = xs[origins[next(edge)]] - xs[far];
    const by = ys[origins[next(edge)]] - ys[far];
    const cx = xs[origins[previous(edge)]] - xs[far];
    const cy = ys[origins[previous(edge)]] - ys[far];
    const a = ax * ax + ay * ay;
    const b = bx * bx + by * by;
    const c = cx * cx + cy * cy;
    const depth = a * (bx * cy - by * cx) + b * (cx * ay - cy * ax) + c * (ax * by - ay * bx);
    return depth > 0 && depth > MARGIN * Math.sqrt(a * b * c * (a + b + c));
  }

  /** Replaces an edge by the other diagonal of its two triangles, under the same two half-edges. */
  #flip(edge: number): void {
    const { origins, twins, marks } = this;
    const twin = twins[edge];
    const [a, b] = [origins[edge], origins[twin]];
    const [near, far] = [origins[previous(edge)], origins[previous(twin)]];
    const [ab, ba] = [twins[next(edge)], twins[next(twin)]];
    const [abMark, baMark] = [marks[next(edge)], marks[next(twin)]];
    this.#join(next(edge), twins[previous(edge)], marks[previous(edge)]);
    this.#join(next(twin), twins[previous(twin)], marks[previous(twin)]);
    this.#join(previous(edge), ba, baMark);
    this.#join(previous(twin), ab, abMark);
    this.#set(edge, far, near, a);
    this.#set(twin, near, far, b);
    this.#doubtful.push(next(edge), previous(edge), next(twin), previous(twin));
  }

  #set(edge: number, a: number, b: number, c: number): void {
    this.origins[(this.#edgeByVertex[a] = edge)] = a;
    this.origins[(this.#edgeByVertex[b] = next(edge))] = b;
    this.origins[(this.#edgeByVertex[c] = previous(edge))] = c;
  }

  #join(edge: number, twin: number, mark: number): void {
    this.twins[edge] = twin;
    this.marks[edge] = mark;
    if (twin >= 0) this.twins[twin] = edge;
  }

  #orient(a: number, b: number, c: number): number {
    const { xs, ys } = this;
    return orient(xs[a], ys[a], xs[b], ys[b], xs[c], ys[c]);
  }
}

/**
 * Rounds of doubling size, each a spread sample taken along a snake. Samples keep the flips few even among
 * points in a row or a circle, and the snake keeps the walks short.
 */
function insertionOrder(xs: readonly number[], ys: readonly number[], { top, bottom }: Bounds): number[] {
  const bands = Math.sqrt(xs.length) / 3;
  const bandOf = ys.map((y) => Math.floor(((y - top) / (bottom - top)) * bands));
  const snake = [...xs.keys()].sort(
    (a, b) => bandOf[a] - bandOf[b] || (bandOf[a] & 1 ? xs[b] - xs[a] : xs[a] - xs[b]) || ys[a] - ys[b],
  );
  const order = [];
  for (let stride = 1 << (31 - Math.clz32(snake.length)); stride > 0; stride >>= 1)
    for (let at = stride - 1; at < snake.length; at += 2 * stride) order.push(snake[at]);
  return order;
}
