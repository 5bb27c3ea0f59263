import { atan2, clamp } from '../../core/maths.js';
import { distance, type Point } from '../../core/point.js';
import type { LevelObject } from '../../level/objects.js';
import { Footprint } from '../../level/terrain/footprint.js';
import { entryOf, nextIdOf } from '../../level/terrain/objects.js';
import type { Terrain } from '../../level/terrain/terrain.js';

/** In metres. */
const BUCKET_SIZE = 6;
/** In metres. Footprints do not even touch, so rounding in an export cannot make them overlap. */
export const LEAST_GAP = 0.02;
/** Nothing this many cells from the start can touch the four cells round it, which its trails set out from. */
const START_CELLS = 2;

interface Claim {
  footprint: Footprint;
  clearance: number;
  /** Whether it is a way that must stay open, from which others need not keep their own clearance. */
  isWay: boolean;
}

/** The ground that is spoken for: objects, trails, and the spot where the player starts. */
export class Plot {
  readonly #terrain: Terrain;
  readonly #side: number;
  readonly #buckets: (Claim[] | undefined)[];
  #nextId: number;

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
    this.#side = Math.ceil(terrain.recipe.size / BUCKET_SIZE);
    this.#buckets = new Array<Claim[] | undefined>(this.#side * this.#side).fill(undefined);
    this.#nextId = nextIdOf(terrain);
    for (const object of terrain.level.objects) this.#claimFor(object);
    for (const trail of terrain.trails) this.keepTrailOpen(trail);
  }

  /** Nothing this far from the middle of a way can touch a cell that the way does. */
  get wayMargin(): number {
    return 1.45 * this.#terrain.level.cellWidth;
  }

  isFree(footprint: Footprint, clearance = 0): boolean {
    const reach = footprint.reach + clearance + LEAST_GAP;
    const [left, right] = [this.#bucketAt(footprint.x - reach), this.#bucketAt(footprint.x + reach)];
    const bottom = this.#bucketAt(footprint.y + reach);
    for (let row = this.#bucketAt(footprint.y - reach); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const claims = this.#buckets[row * this.#side + column];
        if (!claims) continue;
        for (const claim of claims) {
          const needed = claim.isWay ? claim.clearance : Math.max(claim.clearance, clearance, LEAST_GAP);
          if (claim.footprint.gapTo(footprint) < needed) return false;
        }
      }
    }
    return true;
  }

  /** Numbers the objects and adds them to the level. The first is the owner of the rest. */
  add(group: readonly LevelObject[]): void {
    for (const object of group) {
      object.id = this.#nextId++;
      if (object !== group[0]) object.properties.owner = group[0].id;
      this.#terrain.level.objects.push(object);
      this.#claimFor(object);
    }
  }

  keepOpen(footprint: Footprint, clearance: number): void {
    this.#claim({ footprint, clearance, isWay: true });
  }

  keepTrailOpen(trail: readonly Point[]): void {
    const clearance = Math.max(this.#terrain.recipe.trailWidth / 2, this.wayMargin);
    for (const leg of legsOf(trail)) this.keepOpen(leg, clearance);
  }

  #claimFor(object: LevelObject): void {
    const footprint = Footprint.of(object);
    if (object.type === 'start') this.keepOpen(footprint, START_CELLS * this.#terrain.level.cellWidth);
    else this.#claim({ footprint, clearance: entryOf(this.#terrain, object)?.clearance ?? 0, isWay: false });
  }

  #claim(claim: Claim): void {
    const { x, y } = claim.footprint;
    const reach = claim.footprint.reach + claim.clearance;
    const [left, right, bottom] = [x - reach, x + reach, y + reach].map((place) => this.#bucketAt(place));
    for (let row = this.#bucketAt(y - reach); row <= bottom; row++) {
      for (let column = left; column <= right; column++)
        (this.#buckets[row * this.#side + column] ??= []).push(claim);
    }
  }

  #bucketAt(place: number): number {
    return clamp(Math.floor(place / BUCKET_SIZE), 0, this.#side - 1);
  }
}

/** Each straight piece of a line, as a footprint with no width. */
export function legsOf(line: readonly Point[]): Footprint[] {
  return line.slice(1).map((to, index) => {
    const from = line[index];
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    return new Footprint(middle, 0, distance(from, to), 0, atan2(to.y - from.y, to.x - from.x));
  });
}
