import type { Cells } from '../../core/cells/cells.js';
import type { Point } from '../../core/point.js';
import type { SoundSpread } from '../../search/cells/acoustics.js';
import { CLOSED, SearchMemory } from '../../search/memory.js';
import { isWall } from './walls.js';

/** Every wedge is widened by this slope, so that rounding loses nothing on its edges. */
const FRINGE = 1e-7;

/**
 * The shortest ways round walls from one spot to many, in cells. Such a way turns only at jutting corners, so this
 * is Dijkstra's search over those, and each sweeps only the wedge that it hides from the one before.
 */
export class Spread implements SoundSpread {
  wasCut = false;
  readonly #cells: Cells;
  /** Its nodes are the corners of cells. A record's parent is a node, or -1 for the source. */
  readonly #memory = new SearchMemory();
  /** One more than the first listener in each cell, and than the next in the same cell as each listener. */
  readonly #firstByCell: Int32Array;
  #nextByListener: number[] = [];
  #listeners: readonly Point[] = [];
  #distances: number[] = [];
  #node = -1;
  private reach = 0;
  /** Where the sweep starts, and how far the sound has come by there. */
  private x = 0;
  private y = 0;
  private cost = 0;
  /** The wedges still to sweep, each as its next band and two slopes. */
  readonly #wedges: number[] = [];

  constructor(cells: Cells) {
    this.#cells = cells;
    this.#firstByCell = new Int32Array(cells.traits.length);
  }

  run(source: Point, listeners: readonly Point[], reach: number): number[] {
    const { width, height } = this.#cells;
    const memory = this.#memory;
    const homes = listeners.map(({ x, y }) => Math.floor(y) * width + Math.floor(x));
    this.#listeners = listeners;
    this.#distances = listeners.map(() => Infinity);
    this.#nextByListener = homes.map((home, listener) => {
      const next = this.#firstByCell[home];
      this.#firstByCell[home] = listener + 1;
      return next;
    });
    memory.reset((width + 1) * (height + 1));
    this.reach = reach;
    this.wasCut = false;
    this.#node = -1;
    this.x = source.x;
    this.y = source.y;
    this.cost = 0;
    for (let side = 0; side < 4; side++) this.#sweep(side > 1, side & 1 ? 1 : -1, -1, 1);
    while (memory.open.size > 0) this.#turn(memory.open.pop(), source);
    for (const home of homes) this.#firstByCell[home] = 0;
    return this.#distances;
  }

  /** Sweeps from a corner, between straight on and the face that the sound bends towards. */
  #turn(record: number, source: Point): void {
    const cells = this.#cells;
    const { nodes, parents, costs, arrivals } = this.#memory;
    if (arrivals[record] === CLOSED) return;
    arrivals[record] = CLOSED;
    const stride = cells.width + 1;
    const parent = parents[record];
    const x = nodes[record] % stride;
    const y = Math.floor(nodes[record] / stride);
    const dx = x - (parent < 0 ? source.x : parent % stride);
    const dy = y - (parent < 0 ? source.y : Math.floor(parent / stride));
    const wallX = isWall(cells, x, y) || isWall(cells, x, y - 1) ? 1 : -1;
    const wallY = isWall(cells, x, y) || isWall(cells, x - 1, y) ? 1 : -1;
    if (dx * wallX * dy * wallY > 0) return;
    this.#node = nodes[record];
    this.x = x;
    this.y = y;
    this.cost = costs[record];
    const isUpright = dy * wallY > dx * wallX;
    const along = Math.abs(isUpright ? dy : dx);
    const across = Math.abs(isUpright ? dx : dy);
    const ahead = isUpright ? wallY : wallX;
    const aside = isUpright ? -wallX : -wallY;
    this.#sweep(isUpright, ahead, 0, aside * Math.min(across / along, 1));
    if (across > along) this.#sweep(!isUpright, aside, ahead, (ahead * along) / across);
  }

  /** Follows the rays between two slopes along an axis, u, one band of cells at a time. The other axis is v. */
  #sweep(isUpright: boolean, step: number, slope: number, otherSlope: number): void {
    const wedges = this.#wedges;
    const fromU = isUpright ? this.y : this.x;
    const fromV = isUpright ? this.x : this.y;
    wedges.push(
      step > 0 ? Math.floor(fromU) : Math.ceil(fromU) - 1,
      Math.min(slope, otherSlope) - FRINGE,
      Math.max(slope, otherSlope) + FRINGE,
    );
    while (wedges.length > 0) {
      const high = wedges.pop() as number;
      const low = wedges.pop() as number;
      const u = (wedges.pop() as number) | 0;
      const edge = step > 0 ? u + 1 : u;
      const far = (edge - fromU) * step;
      const near = Math.max(far - 1, 0);
      const least = Math.max(low, -high, 0);
      if (this.cost + near * Math.sqrt(1 + least * least) > this.reach) {
        this.wasCut = true;
        continue;
      }
      const last = Math.floor(fromV + Math.max(high * near, high * far) + FRINGE);
      for (let v = Math.floor(fromV + Math.min(low * near, low * far) - FRINGE); v <= last; v++) {
        const start = v;
        while (v <= last && !this.#isWall(isUpright, u, v)) v++;
        if (v === start || (near === 0 && (start > fromV || v < fromV))) continue;
        // The rays that enter this run of open cells, and those that also come out of it.
        const lowIn = near > 0 ? Math.max(low, (start - fromV) / near) : low;
        const highIn = near > 0 ? Math.min(high, (v - fromV) / near) : high;
        if (lowIn >= highIn) continue;
        const lowOut = Math.max(lowIn, (start - fromV) / far);
        const highOut = Math.min(highIn, (v - fromV) / far);
        if (lowOut < highOut) wedges.push(u + step, lowOut, highOut);
        let wallsBefore = 1 + Number(this.#isWall(isUpright, u + step, start - 1));
        for (let at = start; at <= v; at++) {
          const wallsAfter = Number(at === v) + Number(this.#isWall(isUpright, u + step, at));
          if (wallsBefore + wallsAfter === 1 && (at - fromV) / far >= lowIn && (at - fromV) / far <= highIn)
            this.#reachCorner(isUpright ? at : edge, isUpright ? edge : at);
          wallsBefore = wallsAfter;
          if (at === v) break;
          const cell = isUpright ? u * this.#cells.width + at : at * this.#cells.width + u;
          for (let next = this.#firstByCell[cell]; next > 0; next = this.#nextByListener[next - 1]) {
            const { x, y } = this.#listeners[next - 1];
            const rise = ((isUpright ? x : y) - fromV) / (((isUpright ? y : x) - fromU) * step);
            const isAhead = ((isUpright ? y : x) - fromU) * step >= 0;
            if (isAhead && !(rise < lowIn || rise > highIn)) this.#reachListener(next - 1);
          }
        }
      }
    }
  }

  #isWall(isUpright: boolean, u: number, v: number): boolean {
    return isWall(this.#cells, isUpright ? v : u, isUpright ? u : v);
  }

  #reachCorner(x: number, y: number): void {
    const memory = this.#memory;
    const cost = this.#costTo(x, y);
    const node = y * (this.#cells.width + 1) + x;
    let record = memory.recordOf(node);
    if (cost === Infinity || (record >= 0 && memory.costs[record] <= cost)) return;
    if (record < 0) record = memory.add(node);
    memory.costs[record] = memory.open.priority = cost;
    memory.parents[record] = this.#node;
    memory.arrivals[record] = 0;
    memory.open.push(record);
  }

  #reachListener(listener: number): void {
    const { x, y } = this.#listeners[listener];
    this.#distances[listener] = Math.min(this.#distances[listener], this.#costTo(x, y));
  }

  #costTo(x: number, y: number): number {
    const cost = this.cost + Math.sqrt((x - this.x) * (x - this.x) + (y - this.y) * (y - this.y));
    if (cost <= this.reach) return cost;
    this.wasCut = true;
    return Infinity;
  }
}
