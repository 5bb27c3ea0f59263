import { clamp } from '../../core/maths.js';
import type { Point } from '../../core/point.js';
import type { Random } from '../../core/random.js';
import { cellOf, type Plan } from '../plan/plan.js';

/** How far the middle of a stretch may stray to the side: as a share of its length, and in cells. */
const SWAY = 0.35;
const MOST_SWAY = 8;

/** Paints winding strokes of uneven width, and never the border. Cells are at whole coordinates. */
export class Brush {
  /** How many cells it has changed. */
  painted = 0;
  readonly #plan: Plan;
  readonly #random: Random;
  readonly #ground: number;
  /** The share of its width that the stroke has now. */
  private swell = 1;

  constructor(plan: Plan, random: Random, ground: number) {
    this.#plan = plan;
    this.#random = random;
    this.#ground = ground;
  }

  /** The cells of a stroke are joined 4-way, and include both ends. */
  stroke(from: Point, to: Point, width: number): void {
    this.swell = 1;
    this.#wind(this.#inside(from.x, from.y), this.#inside(to.x, to.y), width / 2);
  }

  /** A stroke from a cell in any direction, to at most `reach` along each axis. */
  blot(cell: number, reach: number, width: number): void {
    const from = cellOf(this.#plan, cell);
    // Within the map, or strokes would run flat along the border.
    const least = this.#inside(from.x - reach, from.y - reach);
    const most = this.#inside(from.x + reach, from.y + reach);
    const [x, y] = [this.#random.between(least.x, most.x), this.#random.between(least.y, most.y)];
    this.stroke(from, { x, y }, width);
  }

  /** Midpoint displacement, which bends a stroke at every scale. */
  #wind(from: Point, to: Point, radius: number): void {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.sqrt(dx * dx + dy * dy);
    if (length < 1) {
      this.#paint(Math.round(from.x), Math.round(from.y));
      this.#paint(Math.round(to.x), Math.round(from.y));
      this.#paint(Math.round(to.x), Math.round(to.y));
      this.swell = clamp(this.swell + this.#random.between(-0.1, 0.1), 0.7, 1.15);
      this.#dab(to, radius * this.swell);
      return;
    }
    const sway = this.#random.between(-1, 1) * Math.min(SWAY, MOST_SWAY / length);
    const middle = this.#inside(from.x + dx / 2 - dy * sway, from.y + dy / 2 + dx * sway);
    this.#wind(from, middle, radius);
    this.#wind(middle, to, radius);
  }

  #dab(centre: Point, radius: number): void {
    const least = this.#inside(centre.x - radius, centre.y - radius);
    const most = this.#inside(centre.x + radius, centre.y + radius);
    for (let y = Math.ceil(least.y); y <= most.y; y++) {
      for (let x = Math.ceil(least.x); x <= most.x; x++) {
        if ((x - centre.x) * (x - centre.x) + (y - centre.y) * (y - centre.y) <= radius * radius)
          this.#paint(x, y);
      }
    }
  }

  #paint(x: number, y: number): void {
    const { width, cells } = this.#plan;
    this.painted += cells[y * width + x] ^ this.#ground;
    cells[y * width + x] = this.#ground;
  }

  #inside(x: number, y: number): Point {
    return { x: clamp(x, 1, this.#plan.width - 2), y: clamp(y, 1, this.#plan.height - 2) };
  }
}
