import { clipped, gapToBounds } from '../../core/bounds.js';
import { BLOCKED, OPAQUE, type Cells } from '../../core/cells/cells.js';
import { TOUCH } from '../../core/cells/units.js';
import { distance, type Point } from '../../core/point.js';
import { CellAcoustics, type SoundSpread } from '../../search/cells/acoustics.js';
import type { HexBoard } from '../board.js';
import { hasTraits } from '../geometry/ground.js';
import type { Stroke } from '../geometry/stroke.js';
import type { Tiling } from '../geometry/tiling.js';
import { passagesOf, strokeBetween, type Passage } from '../geometry/walk.js';
import { HexSpread } from './spread.js';

/** A spot is kept a little inside its cell, so that it is on one side of every wall. */
const INSIDE = 1 - TOUCH / 2;

/** How sound moves among hexagons. */
export class HexAcoustics extends CellAcoustics {
  readonly #tiling: Tiling;
  readonly #cells: Cells;

  constructor({ frame, cells }: HexBoard) {
    super(frame);
    this.#tiling = frame.tiling;
    this.#cells = cells;
  }

  protected spotNear(place: Point): Point | undefined {
    const tiling = this.#tiling;
    if (gapToBounds(tiling.bounds(0), place.x, place.y) > 1) return undefined;
    const spotIn = (a: number, b: number): Point =>
      tiling.nearestIn(tiling.centreX(a), tiling.centreY(b), INSIDE, place);
    tiling.locate(place.x, place.y);
    if (!this.#isWall(tiling.a, tiling.b)) return spotIn(tiling.a, tiling.b);
    const disc = strokeBetween(tiling, place, place, 1);
    let nearest: Point | undefined;
    disc.prepare();
    for (let b = disc.firstRow; b <= disc.lastRow; b++) {
      disc.cut(b);
      for (let a = disc.firstA; a <= disc.lastA; a += 2) {
        if (this.#isWall(a, b)) continue;
        const spot = spotIn(a, b);
        if (distance(spot, place) < (nearest ? distance(nearest, place) : 1)) nearest = spot;
      }
    }
    return nearest;
  }

  protected isClear(from: Point, to: Point): boolean {
    return this.countWalls(from, to) === 0;
  }

  /** To graze a wall is not to pass through it, so a line must be in one whichever way it is nudged. */
  protected countWalls(from: Point, to: Point): number {
    const ends = clipped(this.#tiling.bounds(2), from, to);
    if (!ends) return 1;
    const line = strokeBetween(this.#tiling, ...ends);
    const one = this.#wallsAlong(line, 1);
    const other = one.length > 0 ? this.#wallsAlong(line, -1) : [];
    const length = distance(...ends);
    let count = 0;
    for (let [at, otherAt] = [0, 0]; at < one.length && otherAt < other.length;) {
      const shared =
        Math.min(one[at].end, other[otherAt].end) - Math.max(one[at].start, other[otherAt].start);
      if (shared === 1 || shared * length > 8 * TOUCH) count++;
      if (one[at].end < other[otherAt].end) at++;
      else otherAt++;
    }
    return count;
  }

  protected createSpread(): SoundSpread {
    return new HexSpread(this.#tiling, this.#cells);
  }

  /** The stretches of a line that are in walls. */
  #wallsAlong(line: Stroke, hand: number): Passage[] {
    const walls: Passage[] = [];
    for (const passage of passagesOf(line, hand)) {
      if (!this.#isWall(passage.a, passage.b)) continue;
      const last = walls.at(-1);
      if (last?.end === passage.start) last.end = passage.end;
      else walls.push(passage);
    }
    return walls;
  }

  #isWall(a: number, b: number): boolean {
    return hasTraits(this.#tiling, this.#cells, a, b, BLOCKED | OPAQUE);
  }
}
