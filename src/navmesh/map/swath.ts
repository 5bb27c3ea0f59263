import type { Point } from '../../core/point.js';
import { next } from '../geometry/half-edges.js';
import { gapTo, lengthOf } from '../geometry/plane.js';
import type { Anchor } from './anchor.js';
import type { Floor } from './floor.js';

/**
 * The open triangles round a straight run, and the walls among them. It spreads only across open edges, so it
 * never gets through a wall however thin, nor between two that touch at a point.
 */
export class Swath {
  readonly floor: Floor;
  /** The first `triangleCount` and `wallCount` entries belong to the latest run. */
  readonly triangles: number[] = [];
  readonly walls: number[] = [];
  triangleCount = 0;
  wallCount = 0;
  length = 0;
  /** The start of the run, and its heading. */
  x = 0;
  y = 0;
  dx = 0;
  dy = 0;
  private stamp = 0;
  #stampByTriangle = new Float64Array(0);

  constructor(floor: Floor) {
    this.floor = floor;
  }

  /** Covers all within a margin of the run. It gives up, with false, at a wall nearer than the clearance. */
  cover(from: Anchor, to: Point, margin: number, clearance: number): boolean {
    const { factors, mesh } = this.floor;
    const { xs, ys, twins } = mesh;
    this.#begin(from, to);
    const { triangles, stamp, x, y, dx, dy } = this;
    const stamps = this.#stampByTriangle;
    const half = this.length / 2;
    const reach = half + margin;
    for (let at = 0; at < this.triangleCount; at++) {
      const first = 4 * triangles[at];
      // Each half-edge runs from a to b, measured along and across the run from its middle.
      let bx = (xs[first] - x) * dx + (ys[first] - y) * dy - half;
      let by = (ys[first] - y) * dx - (xs[first] - x) * dy;
      for (let edge = first; edge < first + 3; edge++) {
        const ax = bx;
        const ay = by;
        const end = next(edge);
        bx = (xs[end] - x) * dx + (ys[end] - y) * dy - half;
        by = (ys[end] - y) * dx - (xs[end] - x) * dy;
        const beyond = twins[edge] >> 2;
        // Only a side of the rectangle round the run, or the half-edge's own line, can part the two. One branch
        // for all these tests is far quicker than one each, since none can be predicted.
        const isSkipped =
          Number(stamps[beyond] === stamp) |
          (Number(ay > margin) & Number(by > margin)) |
          (Number(ay < -margin) & Number(by < -margin)) |
          (Number(ax > reach) & Number(bx > reach)) |
          (Number(ax < -reach) & Number(bx < -reach)) |
          Number(
            Math.abs(ax * (by - ay) - ay * (bx - ax)) >
              reach * Math.abs(by - ay) + margin * Math.abs(bx - ax),
          );
        if (isSkipped) continue;
        if (factors[beyond] < Infinity) {
          stamps[(triangles[this.triangleCount++] = beyond)] = stamp;
        } else {
          if (clearance > 0 && this.#gapTo(edge) < clearance) return false;
          this.walls[this.wallCount++] = edge;
        }
      }
    }
    return true;
  }

  reaches({ triangles }: Anchor): boolean {
    for (const triangle of triangles) if (this.#stampByTriangle[triangle] === this.stamp) return true;
    return false;
  }

  /** How far along the run a half-edge starts. */
  along(edge: number): number {
    const { xs, ys } = this.floor.mesh;
    return (xs[edge] - this.x) * this.dx + (ys[edge] - this.y) * this.dy;
  }

  /** How far to the left of the run a half-edge starts. */
  across(edge: number): number {
    const { xs, ys } = this.floor.mesh;
    return (ys[edge] - this.y) * this.dx - (xs[edge] - this.x) * this.dy;
  }

  /** The side of the run that a half-edge starts on: 1, -1, or 0 within the tolerance. */
  sideOf(edge: number): number {
    const across = this.across(edge);
    return Math.abs(across) <= this.floor.mesh.tolerance ? 0 : Math.sign(across);
  }

  /** How far along the run's line a half-edge crosses it. Its ends must be on opposite sides. */
  crossingOf(edge: number): number {
    const end = next(edge);
    const across = this.across(edge);
    const along = this.along(edge);
    return along + ((this.along(end) - along) * across) / (across - this.across(end));
  }

  #begin(from: Anchor, to: Point): void {
    const room = this.floor.factors.length;
    if (this.#stampByTriangle.length < room) this.#stampByTriangle = new Float64Array(room);
    this.stamp++;
    this.x = from.x;
    this.y = from.y;
    this.length = lengthOf(to.x - from.x, to.y - from.y);
    this.dx = this.length > 0 ? (to.x - from.x) / this.length : 1;
    this.dy = this.length > 0 ? (to.y - from.y) / this.length : 0;
    this.triangleCount = this.wallCount = 0;
    for (const triangle of from.triangles)
      this.#stampByTriangle[(this.triangles[this.triangleCount++] = triangle)] = this.stamp;
  }

  #gapTo(edge: number): number {
    const { length } = this;
    const ax = this.along(edge);
    const ay = this.across(edge);
    const bx = this.along(next(edge));
    const by = this.across(next(edge));
    if (ay * by < 0) {
      const crossing = this.crossingOf(edge);
      if (crossing >= 0 && crossing <= length) return 0;
    }
    return Math.min(
      lengthOf(Math.max(-ax, ax - length, 0), ay),
      lengthOf(Math.max(-bx, bx - length, 0), by),
      gapTo(ax, ay, bx, by, 0, 0),
      gapTo(ax, ay, bx, by, length, 0),
    );
  }
}
