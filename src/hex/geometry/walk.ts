import type { Point } from '../../core/point.js';
import { Stroke } from './stroke.js';
import { NUDGE_X, NUDGE_Y, STEP_A, STEP_B, type Tiling } from './tiling.js';

const LEAST_SHARE = 1e-12;

/**
 * Follows a segment from cell to cell, always through a side. Along a border or through a corner it goes as if
 * nudged aside, so a run passes the same cells however it is cut up, and may pass one for no length at all.
 */
export class Walk {
  a = 0;
  b = 0;
  /** The step that led to this cell. */
  step = 0;
  /** The share of the segment that lies before this cell. */
  share = 0;
  #tiling!: Tiling;
  private x = 0;
  private y = 0;
  private dx = 0;
  private nudgeX = 0;
  /** For each pair of opposite sides: the one ahead, the share that a unit towards it takes, and the nudge's part. */
  readonly #exits = new Int32Array(3);
  readonly #rates = new Float64Array(3);
  readonly #nudges = new Float64Array(3);

  /** Starts in the first cell of a stroke's centre line. With a `hand` of -1, it is nudged the other way. */
  start({ tiling, fromX, fromY, toX, toY }: Stroke, hand = 1): void {
    const { normalX, normalY } = tiling;
    tiling.locate(fromX, fromY, hand);
    this.#tiling = tiling;
    this.a = tiling.a | 0;
    this.b = tiling.b | 0;
    this.x = fromX;
    this.y = fromY;
    this.dx = toX - fromX;
    this.nudgeX = hand * NUDGE_X;
    this.share = 0;
    for (let pair = 0; pair < 3; pair++) {
      const speed = (toX - fromX) * normalX[pair] + (toY - fromY) * normalY[pair];
      const side = speed < 0 ? pair + 3 : pair;
      this.#exits[pair] = side;
      this.#rates[pair] = 1 / Math.abs(speed);
      this.#nudges[pair] = hand * (NUDGE_X * normalX[side] + NUDGE_Y * normalY[side]);
    }
  }

  /** Moves on to the next cell. False if the segment ends in this one. */
  next(): boolean {
    const { normalX, normalY, depths, half, pitch, tip, shoulder } = this.#tiling;
    const x = this.x - this.a * half;
    const y = this.y - (this.b * pitch + tip);
    let soonest = 1;
    let share = 1;
    for (let pair = 0; pair < 3; pair++) {
      const side = this.#exits[pair];
      const gap = depths[side] - x * normalX[side] - y * normalY[side];
      const until = (gap - this.#nudges[pair]) * this.#rates[pair];
      if (!(until < soonest && until > -Infinity)) continue;
      soonest = until;
      share = gap * this.#rates[pair];
      this.step = side;
    }
    if (soonest === 1) return false;
    // Bricks have their slanted sides in line, so only the place of the crossing tells the two apart.
    if (tip === shoulder && STEP_B[this.step] !== 0) {
      const isRight = x + soonest * this.dx + this.nudgeX >= 0;
      this.step = STEP_B[this.step] > 0 ? (isRight ? 1 : 2) : isRight ? 5 : 4;
    }
    // Rounding must not give a length to a cell that is only brushed, since it may be very dear.
    if (share > this.share + LEAST_SHARE) this.share = share > 1 - LEAST_SHARE ? 1 : share;
    this.a += STEP_A[this.step];
    this.b += STEP_B[this.step];
    return true;
  }
}

/** A stretch of a segment that lies in one cell, between two shares of its length. */
export interface Passage {
  readonly a: number;
  readonly b: number;
  /** The step that enters the cell, or -1 for the first. */
  readonly step: number;
  readonly start: number;
  end: number;
}

/** A whole walk as a list, for where speed does not matter. */
export function passagesOf(stroke: Stroke, hand = 1): Passage[] {
  const walk = new Walk();
  walk.start(stroke, hand);
  const passages = [{ a: walk.a, b: walk.b, step: -1, start: 0, end: 1 }];
  while (walk.next()) {
    passages[passages.length - 1].end = walk.share;
    passages.push({ a: walk.a, b: walk.b, step: walk.step, start: walk.share, end: 1 });
  }
  return passages;
}

export function strokeBetween(tiling: Tiling, from: Point, to: Point, radius = 0): Stroke {
  const stroke = new Stroke();
  stroke.tiling = tiling;
  ({ x: stroke.fromX, y: stroke.fromY } = from);
  ({ x: stroke.toX, y: stroke.toY } = to);
  stroke.radius = radius;
  return stroke;
}
