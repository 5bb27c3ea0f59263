import type { Bodies } from './bodies.js';
import type { Neighbours } from './neighbours.js';
import type { Surroundings } from './surroundings.js';

/**
 * A unit keeps this share of their touching distance clear of any that it gives way to, and backs off if that
 * one comes nearer. So a queue always has slack, and whoever leads can always be given room.
 */
export const PERSONAL_SPACE = 0.15;
/** The share of its speed at which a unit backs off from a leader that touches it. */
const RETREAT = 0.45;
/** A unit that is hemmed in, or hardly crowded, stands still rather than tremble at this share of its speed. */
const LEAST_MOVE = 0.02;
/** In radii. A unit at full speed keeps this far behind another, and closes a gap ever more slowly. */
const HEADWAY = 0.5;
/** In radii. It may sink this far into a wall, without which it could never enter a gap of just its own width. */
const WALL_GIVE = 0.02;
/** Units that were put closer than this share of touching may pass through each other on their way out. */
const TANGLED = 0.9;

/**
 * Finds the velocity nearest to a unit's intent that takes it into nothing. Each neighbour and wall limits the
 * speed in its own direction. Units move one at a time and standing still is always allowed, so there is always
 * an answer, and no crush can press two units together.
 */
export class Footwork {
  dt = 0;
  /** The result. */
  x = 0;
  y = 0;
  private retreatX = 0;
  private retreatY = 0;
  private speed = 0;
  /** Each limit is a direction's x and y, and the most speed in it. */
  readonly #limits = [0.5];
  #end = 0;

  choose(bodies: Bodies, neighbours: Neighbours, unit: number, walls: Surroundings | undefined): void {
    this.x = bodies.intentXs[unit];
    this.y = bodies.intentYs[unit];
    this.speed = bodies.speeds[unit];
    this.#limitByUnits(bodies, neighbours, unit);
    if (walls) this.#limitByWalls(bodies, unit, walls);
    this.#solve();
    const { retreatX, retreatY } = this;
    if (Math.abs(retreatX) + Math.abs(retreatY) <= LEAST_MOVE * this.speed) return;
    bodies.intentXs[unit] += retreatX;
    bodies.intentYs[unit] += retreatY;
    this.x += retreatX;
    this.y += retreatY;
    this.#solve();
  }

  /** Whether the result, having been changed, still takes the unit into nothing. */
  isWithinLimits(): boolean {
    const limits = this.#limits;
    for (let at = 0; at < this.#end; at += 3) {
      if (this.x * limits[at] + this.y * limits[at + 1] > limits[at + 2]) return false;
    }
    return true;
  }

  #limitByUnits(
    { xs, ys, radii }: Bodies,
    { units, firstSides, nextSides, yields }: Neighbours,
    unit: number,
  ): void {
    const limits = this.#limits;
    const { speed } = this;
    const x = xs[unit];
    const y = ys[unit];
    const radius = radii[unit];
    const headway = Math.max(speed * this.dt, HEADWAY * radius);
    const perGap = speed / headway;
    let end = 0;
    this.retreatX = this.retreatY = 0;
    for (let side = firstSides[unit]; side >= 0; side = nextSides[side]) {
      const other = units[side ^ 1];
      const dx = xs[other] - x;
      const dy = ys[other] - y;
      const touching = radius + radii[other];
      // A hair is always kept back, so that rounding never turns a near miss into an overlap.
      const least = touching * (1.000001 + yields[side] * PERSONAL_SPACE);
      if (dx * dx + dy * dy >= (least + headway) * (least + headway)) continue;
      const apart = Math.sqrt(dx * dx + dy * dy);
      if (apart < TANGLED * touching) continue;
      const normalX = dx / apart;
      const normalY = dy / apart;
      const room = apart - least;
      const intrusion = (room - Math.abs(room)) / 2;
      limits[end++] = normalX;
      limits[end++] = normalY;
      limits[end++] = (room - intrusion) * perGap;
      const retreat = (yields[side] * RETREAT * speed * intrusion) / (touching * PERSONAL_SPACE);
      this.retreatX += normalX * retreat;
      this.retreatY += normalY * retreat;
    }
    this.#end = end;
  }

  /** A wall that has been put on the unit also pushes it out. */
  #limitByWalls({ xs, ys, radii, leeways }: Bodies, unit: number, { faces, faceEnd }: Surroundings): void {
    const limits = this.#limits;
    const radius = (1 - WALL_GIVE) * radii[unit];
    let nearest = Infinity;
    for (let at = 0; at < faceEnd; at += 4) {
      const startX = faces[at] - xs[unit];
      const startY = faces[at + 1] - ys[unit];
      const alongX = faces[at + 2] - faces[at];
      const alongY = faces[at + 3] - faces[at + 1];
      const foot = -(startX * alongX + startY * alongY) / (alongX * alongX + alongY * alongY);
      const dx = startX + alongX * Math.min(Math.max(foot, 0), 1);
      const dy = startY + alongY * Math.min(Math.max(foot, 0), 1);
      const apart = Math.sqrt(dx * dx + dy * dy);
      const most = (apart - radius) / this.dt;
      if (apart < nearest) nearest = apart;
      if (most >= this.speed || apart === 0) continue;
      limits[this.#end++] = dx / apart;
      limits[this.#end++] = dy / apart;
      limits[this.#end++] = Math.max(most, 0);
      const excess = (this.x * dx + this.y * dy) / apart - most;
      if (apart > radius * (1 - 1e-6) || excess <= 0) continue;
      this.x -= (dx / apart) * excess;
      this.y -= (dy / apart) * excess;
    }
    leeways[unit] = nearest - radii[unit];
  }

  /** The best velocity under some limits lies on the edge of the next one, if it breaks that at all. */
  #solve(): void {
    const limits = this.#limits;
    const end = this.#end;
    const squared = this.x * this.x + this.y * this.y;
    const scale = squared > this.speed * this.speed ? this.speed / Math.sqrt(squared) : 1;
    const wantedX = this.x * scale;
    const wantedY = this.y * scale;
    let x = wantedX;
    let y = wantedY;
    for (let at = 0; at < end; at += 3) {
      const normalX = limits[at];
      const normalY = limits[at + 1];
      const most = limits[at + 2];
      if (x * normalX + y * normalY <= most) continue;
      let along = wantedY * normalX - wantedX * normalY;
      for (let earlier = 0; earlier < at; earlier += 3) {
        const slope = limits[earlier + 1] * normalX - limits[earlier] * normalY;
        const room = limits[earlier + 2] - most * (limits[earlier] * normalX + limits[earlier + 1] * normalY);
        if (along * slope > room && Math.abs(slope) > 1e-9) along = room / slope;
      }
      x = normalX * most - normalY * along;
      y = normalY * most + normalX * along;
    }
    const isPinned = (x !== wantedX || y !== wantedY) && Math.abs(x) + Math.abs(y) < LEAST_MOVE * this.speed;
    this.x = isPinned ? 0 : x;
    this.y = isPinned ? 0 : y;
  }
}
