import { fileUnder } from '../../core/arrays.js';
import { gapToBounds } from '../../core/bounds.js';
import { BLOCKED, OPAQUE, type Cells } from '../../core/cells/cells.js';
import { TOUCH } from '../../core/cells/units.js';
import type { Bounds } from '../../core/change-log.js';
import { distance, type Point } from '../../core/point.js';
import type { SoundSpread } from '../../search/cells/acoustics.js';
import { Heap } from '../../search/heap.js';
import { hasTraits } from '../geometry/ground.js';
import { STEP_A, STEP_B, type Tiling } from '../geometry/tiling.js';
import { angleOf, FRINGE, holds, merged, overlapOf, spanOf, TURN, widthOf, type Wedge } from './wedges.js';

/** In cells. Sound from this near the line of a side only runs along it. */
const EDGE_ON = TOUCH / 100;

/** A place that sound spreads from, and how far it has come by there. */
interface Origin extends Point {
  cost: number;
}

/** One corner of a wall cell that has open cells on both sides. */
interface Bend extends Origin {
  readonly a: number;
  readonly b: number;
  readonly corner: number;
  /** Where the sound comes to it from. */
  from: Point;
  isClosed: boolean;
}

/** A cell that sound has entered, and has yet to leave. */
interface Lit {
  readonly a: number;
  readonly b: number;
  readonly wedges: Wedge[];
}

/**
 * A shortest way turns only at jutting corners, so this is Dijkstra's search over those. Each sweeps only the
 * wedge that it hides from the one before, by passing it from cell to cell through their sides.
 */
export class HexSpread implements SoundSpread {
  wasCut = false;
  readonly #tiling: Tiling;
  readonly #cells: Cells;
  readonly #bendByKey = new Map<number, Bend>();
  readonly #openBends = new Heap();
  readonly #litByCell = new Map<number, Lit>();
  /** Nearest first, so that the wedges that enter a cell by different sides go on as one. */
  readonly #openCells = new Heap();
  readonly #listenersByCell = new Map<number, Origin[]>();
  /** The box round the listeners. Sound that could not get to it within the reach is dropped. */
  #audience!: Bounds;
  private reach = 0;

  constructor(tiling: Tiling, cells: Cells) {
    this.#tiling = tiling;
    this.#cells = cells;
  }

  run(source: Point, listeners: readonly Point[], reach: number): number[] {
    const tiling = this.#tiling;
    const ears = listeners.map(({ x, y }) => ({ x, y, cost: Infinity }));
    const extreme = (pick: typeof Math.min, axis: keyof Point): number =>
      ears.reduce((best, ear) => pick(best, ear[axis]), ears[0][axis]);
    this.#audience = {
      left: extreme(Math.min, 'x'),
      top: extreme(Math.min, 'y'),
      right: extreme(Math.max, 'x'),
      bottom: extreme(Math.max, 'y'),
    };
    this.reach = reach;
    this.wasCut = false;
    this.#bendByKey.clear();
    this.#listenersByCell.clear();
    for (const ear of ears) {
      tiling.locate(ear.x, ear.y, 0);
      fileUnder(this.#listenersByCell, tiling.indexOf(tiling.a, tiling.b), ear);
    }
    const origin = { x: source.x, y: source.y, cost: 0 };
    tiling.locate(source.x, source.y, 0);
    this.#enter(origin, tiling.a, tiling.b, [[0, TURN]]);
    this.#sweep(origin);
    while (this.#openBends.size > 0) {
      const bend = this.#bendByKey.get(this.#openBends.pop()) as Bend;
      if (ears.every(({ cost }) => cost <= bend.cost)) this.#openBends.size = 0;
      else if (!bend.isClosed) this.#turn(bend);
    }
    return ears.map(({ cost }) => cost);
  }

  /** Sweeps from a corner, between straight on and the face that the sound bends towards. */
  #turn(bend: Bend): void {
    const { a, b, corner } = bend;
    bend.isClosed = true;
    const ahead = angleOf(bend.from, bend);
    const clockwise = spanOf(ahead - FRINGE, angleOf(bend, this.#cornerOf(a, b, corner + 1)) + FRINGE);
    const counter = spanOf(angleOf(bend, this.#cornerOf(a, b, corner + 5)) - FRINGE, ahead + FRINGE);
    const wedges = widthOf(clockwise) < widthOf(counter) ? clockwise : counter;
    // Sound that runs straight into the wall hides nothing.
    if (widthOf(wedges) > TURN / 2) return;
    for (const side of [corner, (corner + 5) % 6])
      this.#enter(bend, a + STEP_A[side], b + STEP_B[side], wedges);
    this.#sweep(bend);
  }

  #enter(origin: Origin, a: number, b: number, wedges: readonly Wedge[]): void {
    const tiling = this.#tiling;
    const cell = tiling.indexOf(a, b);
    const centre = { x: tiling.centreX(a), y: tiling.centreY(b) };
    const gap = distance(origin, centre);
    const lit = this.#litByCell.get(cell);
    if (lit) {
      lit.wedges.push(...wedges);
    } else if (
      origin.cost + gap + gapToBounds(this.#audience, centre.x, centre.y) - 2 * tiling.radius >
      this.reach
    ) {
      this.wasCut = true;
    } else {
      this.#litByCell.set(cell, { a, b, wedges: [...wedges] });
      this.#openCells.priority = gap;
      this.#openCells.push(cell);
    }
  }

  #sweep(origin: Origin): void {
    while (this.#openCells.size > 0) {
      const cell = this.#openCells.pop();
      const { a, b, wedges } = this.#litByCell.get(cell) as Lit;
      this.#litByCell.delete(cell);
      const light = wedges.length > 1 ? merged(wedges) : wedges;
      for (const ear of this.#listenersByCell.get(cell) ?? []) {
        if (holds(light, angleOf(origin, ear))) ear.cost = Math.min(ear.cost, this.#costTo(origin, ear));
      }
      this.#cross(origin, a, b, light);
    }
  }

  /** Takes the sound in an open cell to its jutting corners, and out through its far sides. */
  #cross(origin: Origin, a: number, b: number, light: readonly Wedge[]): void {
    const { normalX, normalY } = this.#tiling;
    let corner = this.#cornerOf(a, b, 0);
    let angle = angleOf(origin, corner);
    let wasWall = this.#isWall(a + STEP_A[5], b + STEP_B[5]);
    for (let side = 0; side < 6; side++) {
      const isWall = this.#isWall(a + STEP_A[side], b + STEP_B[side]);
      const next = this.#cornerOf(a, b, side + 1);
      const nextAngle = angleOf(origin, next);
      if (isWall !== wasWall && holds(light, angle)) {
        const wall = isWall ? side : (side + 5) % 6;
        this.#reachBend(origin, a + STEP_A[wall], b + STEP_B[wall], (side + (isWall ? 4 : 2)) % 6);
      }
      if (
        !isWall &&
        (corner.x - origin.x) * normalX[side] + (corner.y - origin.y) * normalY[side] >= EDGE_ON
      ) {
        const through = overlapOf(light, spanOf(angle, nextAngle));
        if (through.length > 0) this.#enter(origin, a + STEP_A[side], b + STEP_B[side], through);
      }
      corner = next;
      angle = nextAngle;
      wasWall = isWall;
    }
  }

  #isWall(a: number, b: number): boolean {
    return hasTraits(this.#tiling, this.#cells, a, b, BLOCKED | OPAQUE);
  }

  #reachBend(origin: Origin, a: number, b: number, corner: number): void {
    const { x, y } = this.#cornerOf(a, b, corner);
    const cost = this.#costTo(origin, { x, y });
    const key = 6 * ((b + 1) * (this.#tiling.columns + 2) + ((a + 1) >> 1)) + corner;
    if (cost >= (this.#bendByKey.get(key)?.cost ?? Infinity)) return;
    this.#bendByKey.set(key, { x, y, cost, a, b, corner, from: origin, isClosed: false });
    this.#openBends.priority = cost;
    this.#openBends.push(key);
  }

  #costTo(origin: Origin, place: Point): number {
    const cost = origin.cost + distance(origin, place);
    this.wasCut ||= cost > this.reach;
    return cost > this.reach ? Infinity : cost;
  }

  /** It comes out the same to the last bit from all three cells, so that no gap opens between wedges. */
  #cornerOf(a: number, b: number, index: number): Point {
    const { cornerX, cornerY, half, pitch, tip, shoulder } = this.#tiling;
    const corner = index % 6;
    const row = cornerY[corner] > 0 ? b + 1 : b;
    return { x: (a + Math.sign(cornerX[corner])) * half, y: row * pitch + (corner % 2 ? 0 : tip - shoulder) };
  }
}
