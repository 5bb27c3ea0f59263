import { GIVE } from '../build/rings.js';
import { angleOf } from './corners.js';
import type { Pivot } from './pivot.js';

/** The straight leg from one pivot to another, which touches the circle of each that is a corner. */
export class Tangent {
  length = 0;
  /** Its heading. */
  dx = 0;
  dy = 0;
  /** The angles at which it leaves the first and comes to the second. */
  leave = 0;
  arrive = 0;
  /** Where it ends. */
  x = 0;
  y = 0;
  private readonly radius: number;
  private readonly give: number;

  constructor(radius: number, tolerance: number) {
    this.radius = radius;
    this.give = GIVE * tolerance;
  }

  /** False if there is no such leg, or if it would run into the walls of either corner. */
  fit(from: Pivot, to: Pivot): boolean {
    const { radius } = this;
    const x = to.x - from.x;
    const y = to.y - from.y;
    const square = x * x + y * y;
    const shift = (to.hand - from.hand) * radius;
    const rest = square - shift * shift;
    if (square === 0) return from.hand === 0 && to.hand === 0 && this.#stay(to);
    if (rest < -2 * Math.abs(shift) * this.give) return false;
    const length = rest > 0 ? Math.sqrt(rest) : 0;
    const scale = rest > 0 ? 1 / square : 1 / Math.sqrt(square * shift * shift);
    const dx = (length * x + shift * y) * scale;
    const dy = (length * y - shift * x) * scale;
    if (from.hand * (dy * from.outwardX - dx * from.outwardY) < from.leastCosine) return false;
    if (to.hand * (dy * to.outwardX - dx * to.outwardY) < to.leastCosine) return false;
    this.leave = from.hand === 0 ? 0 : angleOf(from, from.hand * dy, -from.hand * dx);
    this.arrive = to.hand === 0 ? 0 : angleOf(to, to.hand * dy, -to.hand * dx);
    this.length = length;
    this.dx = dx;
    this.dy = dy;
    this.x = to.x + to.hand * radius * dy;
    this.y = to.y - to.hand * radius * dx;
    return Math.abs(this.leave) <= from.range && Math.abs(this.arrive) <= to.range;
  }

  #stay({ x, y }: Pivot): true {
    this.length = this.dx = this.dy = this.leave = this.arrive = 0;
    this.x = x;
    this.y = y;
    return true;
  }
}
