import { cos, sin, withinHalfTurn } from '../../core/maths.js';
import type { Random } from '../../core/random.js';
import type { LevelObject } from '../../level/objects.js';
import type { CatalogueEntry, Companion, Kind, Limits } from '../../level/terrain/catalogue.js';
import { Footprint } from '../../level/terrain/footprint.js';
import { objectOf, type Pose } from '../../level/terrain/objects.js';
import type { Terrain } from '../../level/terrain/terrain.js';
import type { Land } from './land.js';
import { LEAST_GAP, Plot } from './plot.js';

/** For each companion, each a little further off than the last. */
const COMPANION_TRIES = 24;

export function footprintOf({ footprint }: CatalogueEntry, pose: Pose): Footprint {
  const { scale, rotation } = pose;
  return 'radius' in footprint
    ? new Footprint(pose, footprint.radius * scale)
    : new Footprint(pose, 0, footprint.length * scale, footprint.width * scale, rotation);
}

/** Finds out what can stand where. It adds nothing itself: pass its answers to `plot.add`. */
export class Placer {
  readonly land: Land;
  readonly plot: Plot;
  readonly #terrain: Terrain;
  readonly #random: Random;

  constructor(terrain: Terrain, land: Land, random: Random) {
    this.land = land;
    this.plot = new Plot(terrain);
    this.#terrain = terrain;
    this.#random = random;
  }

  scaleFor({ scale }: CatalogueEntry): number {
    const [min, max] = endsOf(scale);
    return min + this.#random.next() * (max - min);
  }

  fits(entry: CatalogueEntry, footprint: Footprint): boolean {
    return (
      this.plot.isFree(footprint, entry.clearance) &&
      this.land.suits(entry, footprint.x, footprint.y) &&
      this.land.bears(entry.on ?? 'land', footprint)
    );
  }

  /** An object and its companions, if all have room. */
  groupAt({ name, entry }: Kind, pose: Pose): LevelObject[] | undefined {
    if (!this.fits(entry, footprintOf(entry, pose))) return undefined;
    return this.withCompanions(objectOf(0, name, entry, pose), entry);
  }

  /** The companions keep off `ways`, the legs of a trail that is not in the plot yet. */
  withCompanions(
    owner: LevelObject,
    { companions = [] }: CatalogueEntry,
    ways: readonly Footprint[] = [],
  ): LevelObject[] | undefined {
    const group = [owner];
    for (const companion of companions) {
      const [least, most] = endsOf(companion.count);
      const wanted = this.#random.integer(least, most);
      const firstAngle = this.#random.between(0, 2 * Math.PI);
      for (let index = 0; index < wanted; index++) {
        const object = this.#companionFor(
          group,
          companion,
          firstAngle + (2 * Math.PI * index) / wanted,
          ways,
        );
        if (object) group.push(object);
        else if (index < least) return undefined;
      }
    }
    return group;
  }

  #companionFor(
    group: LevelObject[],
    companion: Companion,
    angle: number,
    ways: readonly Footprint[],
  ): LevelObject | undefined {
    const entry = this.#terrain.recipe.catalogue[companion.entry];
    const others = group.map((object) => Footprint.of(object));
    for (let attempt = 0; attempt < COMPANION_TRIES; attempt++) {
      const gap = (companion.gap ?? 0.5) + LEAST_GAP + (attempt * this.plot.wayMargin) / COMPANION_TRIES;
      const pose = this.#poseNear(group[0], entry, companion, gap, angle + attempt * 0.55);
      const footprint = footprintOf(entry, pose);
      const isClear =
        others.every((other) => other.gapTo(footprint) >= LEAST_GAP) &&
        ways.every((way) => way.gapTo(footprint) >= this.plot.wayMargin);
      if (isClear && this.fits(entry, footprint)) return objectOf(0, companion.entry, entry, pose);
    }
    return undefined;
  }

  #poseNear(
    owner: LevelObject,
    entry: CatalogueEntry,
    { position }: Companion,
    gap: number,
    angle: number,
  ): Pose {
    const base = Footprint.of(owner);
    const scale = this.scaleFor(entry);
    let [bearing, rotation, slide] = [angle, angle + Math.PI, 0];
    if (position === 'front') [bearing, rotation] = [owner.rotation, owner.rotation + Math.PI];
    if (position === 'beside') {
      [bearing, rotation] = [owner.rotation + (this.#random.pick([-1, 1]) * Math.PI) / 2, owner.rotation];
      slide = this.#random.between(-0.7, 0.7) * base.halfLength;
    }
    const [towardsX, towardsY] = [cos(bearing), sin(bearing)];
    const own = footprintOf(entry, { x: 0, y: 0, rotation, scale });
    const away = base.extentAlong(towardsX, towardsY) + gap + own.extentAlong(towardsX, towardsY);
    const { x, y } = base.pointAt(slide, 0);
    return { x: x + away * towardsX, y: y + away * towardsY, rotation: withinHalfTurn(rotation), scale };
  }
}

/** An end that is left out is 1, or the other end if that is nearer. */
function endsOf({ min, max }: Limits = {}): [number, number] {
  return [min ?? Math.min(1, max ?? 1), max ?? Math.max(1, min ?? 1)];
}
