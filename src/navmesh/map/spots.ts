import { fileUnder } from '../../core/arrays.js';
import { gapToBounds, overlap } from '../../core/bounds.js';
import { between, distance, pulledIn, type Point } from '../../core/point.js';
import { Heap } from '../../search/heap.js';
import { GIVE } from '../build/rings.js';
import { boundsAround, extentOf, grown } from '../geometry/plane.js';
import { drawnInto, SKIN, type Anchor } from './anchor.js';
import { crossings, fencesOf, footOn, hullsOf, type Fence } from './fences.js';
import type { Mesh } from './mesh.js';
import type { Ruler } from './ruler.js';

/** In sizes of the map. From further off, rounding would hide which spot is nearest. */
const FURTHEST = 1e4;

/** Tells whether ground in some triangles is worth a look. */
export type Sieve = (triangles: readonly number[]) => boolean;

/** A point that is no further off than arithmetic can bear, in the same direction. */
export function withinSight(mesh: Mesh, point: Point): Point {
  const { bounds } = mesh.tiling;
  const middle = between({ x: bounds.left, y: bounds.top }, { x: bounds.right, y: bounds.bottom }, 0.5);
  return pulledIn(point, middle, FURTHEST * extentOf(bounds));
}

/**
 * Places where a disc can stand against a wall, nearest to a point first, and those that are equally near
 * together. Among them is the nearest of every piece of free ground that does not hold the point.
 */
export function* spotsNear(
  ruler: Ruler,
  point: Point,
  limit: number,
  sieve: Sieve,
): Generator<Anchor[], undefined> {
  const { tolerance } = ruler.floor.mesh;
  const prospects = new Prospects(ruler, point, sieve);
  let group: Anchor[] = [];
  let reach = limit;
  for (;;) {
    const candidate = prospects.nextWithin(reach + tolerance);
    if (candidate) {
      if (group.some((other) => distance(other, candidate.point) <= tolerance)) continue;
      const spot = spotAt(ruler, candidate.point, candidate.triangle);
      if (!spot || !sieve(spot.triangles)) continue;
      if (group.push(spot) === 1) reach = distance(candidate.point, point);
    } else if (group.length > 0) {
      yield group;
      group = [];
      reach = limit;
    } else {
      return;
    }
  }
}

/** The places on a circle where a disc can stand against a wall. */
export function spotsOnCircle(ruler: Ruler, centre: Point, radius: number, sieve: Sieve): Anchor[] {
  const { floor } = ruler;
  const circle = { centre, radius };
  const bounds = grown(boundsAround(centre), radius + ruler.radius);
  const spots: Anchor[] = [];
  for (const wall of floor.mesh.tiling.tilesIn(bounds).flatMap((tile) => floor.wallsIn(tile))) {
    if (floor.mesh.gapTo(wall, centre) > radius + ruler.radius || !sieve([wall >> 2])) continue;
    for (const point of fencesOf(floor, wall, ruler.radius).flatMap((fence) => crossings(fence, circle))) {
      const spot = ruler.standAt(point);
      if (spot) spots.push(spot);
    }
  }
  return spots;
}

/** Where two walls touch at a point, a unit on that point could leave by either side, so it stays on its own. */
function spotAt(ruler: Ruler, point: Point, triangle: number): Anchor | undefined {
  const { floor } = ruler;
  const { mesh } = floor;
  const spot = ruler.standAt(point);
  if (!spot || spot.triangles.length === 1) return spot;
  const sector = mesh.spread(spot.triangles[0], (edge) => spot.triangles.includes(mesh.twins[edge] >> 2));
  if (sector.length === spot.triangles.length) return spot;
  return ruler.standAt(drawnInto(mesh, triangle, point, 2 * SKIN * mesh.tolerance));
}

interface Candidate {
  readonly point: Point;
  readonly triangle: number;
}

/** Opens tiles into walls, walls into fences, and fences into their nearest points and their crossings, always the nearest next. */
class Prospects {
  readonly #ruler: Ruler;
  readonly #point: Point;
  readonly #sieve: Sieve;
  readonly #heap = new Heap();
  readonly #tasks: (() => Candidate | undefined)[] = [];
  readonly #tiles = new Set<number>();
  readonly #wallsByTile = new Map<number, number[]>();
  readonly #fencesByTile = new Map<number, Fence[]>();

  constructor(ruler: Ruler, point: Point, sieve: Sieve) {
    this.#ruler = ruler;
    this.#point = point;
    this.#sieve = sieve;
    const { tiling } = ruler.floor.mesh;
    const { left, top, right, bottom } = tiling.bounds;
    if (2 * ruler.radius < Math.min(right - left, bottom - top))
      this.#addTile(tiling.tileAt(point.x, point.y));
  }

  nextWithin(limit: number): Candidate | undefined {
    const heap = this.#heap;
    while (heap.size > 0 && heap.priorities[0] <= limit) {
      const candidate = this.#tasks[heap.pop()]();
      if (candidate) return candidate;
    }
    return undefined;
  }

  #add(gap: number, task: () => Candidate | undefined): void {
    this.#heap.priority = gap;
    this.#heap.push(this.#tasks.push(task) - 1);
  }

  #addTile(tile: number): void {
    if (tile < 0 || this.#tiles.has(tile)) return;
    this.#tiles.add(tile);
    const { floor, radius } = this.#ruler;
    const { tiling } = floor.mesh;
    this.#add(gapToBounds(tiling.boundsOf(tile), this.#point.x, this.#point.y) - radius, () => {
      for (const side of [0, 1, 2, 3]) this.#addTile(tiling.neighbour(tile, side));
      for (const wall of this.#wallsIn(tile)) this.#addWall(wall, tile);
      return undefined;
    });
  }

  #addWall(wall: number, tile: number): void {
    const { floor, radius } = this.#ruler;
    this.#add(floor.mesh.gapTo(wall, this.#point) - radius - floor.mesh.tolerance, () => {
      if (this.#sieve([wall >> 2]))
        for (const fence of fencesOf(floor, wall, radius)) this.#addFence(fence, tile);
      return undefined;
    });
  }

  #addFence(fence: Fence, tile: number): void {
    const point = footOn(fence, this.#point);
    this.#add(distance(point, this.#point), () => {
      if (this.#ruler.radius > 0) {
        if (hullsOf(fence).every((hull) => this.#isBuried(hull))) return undefined;
        this.#addCrossings(fence, tile);
      }
      return { point, triangle: fence.triangle };
    });
  }

  #wallsIn(tile: number): number[] {
    const walls = this.#wallsByTile.get(tile) ?? this.#ruler.floor.wallsIn(tile);
    this.#wallsByTile.set(tile, walls);
    return walls;
  }

  /** Whether one wall is too near all of a convex shape. A wide disc's fences mostly are, and cross very often. */
  #isBuried(hull: readonly Point[]): boolean {
    const { floor, radius } = this.#ruler;
    const { mesh } = floor;
    const reach = radius - GIVE * mesh.tolerance;
    for (const tile of mesh.tiling.tilesIn(grown(boundsAround(hull[0]), radius))) {
      for (const wall of this.#wallsIn(tile))
        if (mesh.gapTo(wall, hull[0]) < reach && hull.every((point) => mesh.gapTo(wall, point) < reach))
          return true;
    }
    return false;
  }

  /** A crossing is no nearer than either of its fences, so it can wait until both have come up. */
  #addCrossings(fence: Fence, home: number): void {
    const { floor, radius } = this.#ruler;
    const bounds = grown(fence.bounds, floor.mesh.tolerance);
    for (const tile of floor.mesh.tiling.tilesIn(grown(bounds, radius))) {
      for (const other of this.#fencesByTile.get(tile) ?? []) {
        if (!overlap(bounds, other.bounds)) continue;
        for (const point of crossings(fence, other))
          this.#add(distance(point, this.#point), () => ({ point, triangle: fence.triangle }));
      }
    }
    fileUnder(this.#fencesByTile, home, fence);
  }
}
