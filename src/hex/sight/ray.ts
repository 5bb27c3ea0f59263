import { OPAQUE, type Cells } from '../../core/cells/cells.js';
import { TOUCH } from '../../core/cells/units.js';
import { between, copyPoint, distance, pulledIn, type Point } from '../../core/point.js';
import type { RayHit } from '../../core/sight.js';
import type { HexBoard } from '../board.js';
import type { HexFrame } from '../geometry/frame.js';
import { hasTraits } from '../geometry/ground.js';
import { Stroke } from '../geometry/stroke.js';
import { STEP_A, STEP_B } from '../geometry/tiling.js';
import { strokeBetween } from '../geometry/walk.js';

/** In cells: how near a face the point of a hit must be to count as on it. */
const ON_FACE = 1e-8;

/** Sight lines among hexagons. A cell blocks one that touches it anywhere but at an end. */
export class Rays {
  readonly #frame: HexFrame;
  readonly #cells: Cells;
  readonly #ray = new Stroke();

  constructor({ frame, cells }: HexBoard) {
    this.#frame = frame;
    this.#cells = cells;
    this.#ray.tiling = frame.tiling;
  }

  isClear(from: Point, to: Point): boolean {
    const frame = this.#frame;
    const { tiling } = frame;
    const ray = this.#ray;
    // Always going from the same end makes the answer the same both ways, to the last bit.
    const isSwapped = from.y > to.y || (from.y === to.y && from.x > to.x);
    ray.fromX = frame.column(isSwapped ? to : from);
    ray.fromY = frame.row(isSwapped ? to : from);
    ray.toX = frame.column(isSwapped ? from : to);
    ray.toY = frame.row(isSwapped ? from : to);
    if (!tiling.contains(ray.fromX, ray.fromY) || !tiling.contains(ray.toX, ray.toY)) return false;
    // A lone point is all ends, so it is clear if it touches any cell that is.
    const isDot = ray.fromX === ray.toX && ray.fromY === ray.toY;
    ray.prepare();
    for (let b = ray.firstRow; b <= ray.lastRow; b++) {
      ray.cut(b);
      for (let a = ray.firstA; a <= ray.lastA; a += 2) {
        if (this.#isOpaque(a, b) !== isDot && ray.crosses(a, b, true)) return isDot;
      }
    }
    return !isDot;
  }

  cast(from: Point, to: Point): RayHit | undefined {
    if (this.isClear(from, to)) return undefined;
    const frame = this.#frame;
    const { tiling } = frame;
    const length = distance(from, to);
    const heading = { x: length ? (to.x - from.x) / length : 1, y: length && (to.y - from.y) / length };
    const back = { x: 0 - heading.x, y: 0 - heading.y };
    const start = frame.toPlace(from);
    if (!tiling.contains(start.x, start.y)) return { point: copyPoint(from), normal: back, distance: 0 };
    const end = frame.toPlace(pulledIn(to, from, (tiling.width + tiling.height + 2) * frame.cellSize));
    const place = between(start, end, this.#shareBeforeHit(strokeBetween(tiling, start, end)));
    const reach = Math.min(distance(start, place) * frame.cellSize, length);
    const normals = this.#normalsAt(place).map(({ x, y }) =>
      tiling.isFlat ? { x: y + 0, y: x + 0 } : { x: x + 0, y: y + 0 },
    );
    const facing = ({ x, y }: Point): number => x * heading.x + y * heading.y;
    return {
      point: { x: from.x + reach * heading.x, y: from.y + reach * heading.y },
      normal: normals.sort((a, b) => facing(a) - facing(b)).at(0) ?? back,
      distance: reach,
    };
  }

  /** Takes the rows in the ray's own order, and stops at one that it reaches only after a hit. */
  #shareBeforeHit(ray: Stroke): number {
    const { tiling, fromY, toY } = ray;
    const isUpward = toY < fromY;
    let least = 1;
    ray.prepare();
    for (let count = 0; count <= ray.lastRow - ray.firstRow; count++) {
      const b = isUpward ? ray.lastRow - count : ray.firstRow + count;
      const ahead = (isUpward ? fromY - tiling.centreY(b) : tiling.centreY(b) - fromY) - tiling.tip;
      if (ahead > least * Math.abs(toY - fromY) + TOUCH) break;
      ray.cut(b);
      for (let a = ray.firstA; a <= ray.lastA; a += 2) {
        if (!this.#isOpaque(a, b) || !ray.crosses(a, b, true)) continue;
        const entries = STEP_A.map((_, side) => {
          const before = this.#heightOver(a, b, side, ray.fromX, fromY);
          return before > TOUCH ? before / (before - this.#heightOver(a, b, side, ray.toX, toY)) : 0;
        });
        least = Math.min(least, Math.max(...entries));
      }
    }
    return least;
  }

  /** Of the faces at a place that lie between an opaque cell and a clear one. */
  #normalsAt({ x, y }: Point): Point[] {
    const { tiling } = this.#frame;
    const holds = (a: number, b: number): boolean =>
      STEP_A.every((_, side) => this.#heightOver(a, b, side, x, y) <= ON_FACE);
    const normals: Point[] = [];
    tiling.locate(x, y);
    for (let around = 0; around <= 6; around++) {
      const a = tiling.a + (STEP_A.at(around) ?? 0);
      const b = tiling.b + (STEP_B.at(around) ?? 0);
      if (!this.#isOpaque(a, b) || !holds(a, b)) continue;
      for (let side = 0; side < 6; side++) {
        const [nextA, nextB] = [a + STEP_A[side], b + STEP_B[side]];
        if (!this.#isOpaque(nextA, nextB) && holds(nextA, nextB))
          normals.push({ x: tiling.normalX[side], y: tiling.normalY[side] });
      }
    }
    return normals;
  }

  /** How far a place is outside the line of one side of a cell. */
  #heightOver(a: number, b: number, side: number, x: number, y: number): number {
    const { tiling } = this.#frame;
    return (
      (x - tiling.centreX(a)) * tiling.normalX[side] +
      (y - tiling.centreY(b)) * tiling.normalY[side] -
      tiling.depths[side]
    );
  }

  #isOpaque(a: number, b: number): boolean {
    return hasTraits(this.#frame.tiling, this.#cells, a, b, OPAQUE);
  }
}
