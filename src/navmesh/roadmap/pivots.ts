import { doubled } from '../../core/arrays.js';
import type { Bounds } from '../../core/change-log.js';
import type { Hop } from '../../core/link.js';
import { holds } from '../geometry/plane.js';
import { anchorAt } from '../map/anchor.js';
import type { Floor } from '../map/floor.js';
import { cornerAt } from './corners.js';
import { Pivot } from './pivot.js';
import { postsOf, trianglesBeside } from './posts.js';

const UNKNOWN = 0;
const NO_CORNER = -1;

/** How many numbers each pair of ids has in `facings`. */
export const FACING = 3;

/** The pivots of one roadmap, numbered. A corner is made when it is first seen. */
export class Pivots {
  /** An id is used again after its pivot has gone. */
  readonly byId: (Pivot | undefined)[] = [];
  postsByTriangle: (Pivot[] | undefined)[] = [];
  /** Each corner's `outwardX`, `outwardY` and `leastCosine`, where a sweep can read them with no cache miss. */
  facings = new Float64Array(64 * FACING);
  readonly landings = new Map<Hop, Pivot>();
  readonly #floor: Floor;
  readonly #radius: number;
  readonly #isWeighted: boolean;
  readonly #spareIds: number[] = [];
  readonly #entries = new Map<Hop, Pivot>();
  readonly #cornersByWall = new Map<number, Pivot>();
  readonly #postsByEdge = new Map<number, Pivot[]>();
  /** Two more than the id of the corner at the start of each half-edge. */
  #cornerByEdge = new Int32Array(0);

  constructor(floor: Floor, radius: number, isWeighted: boolean) {
    this.#floor = floor;
    this.#radius = radius;
    this.#isWeighted = isWeighted;
  }

  /** The id of the left-hand pivot at the start of an open half-edge, or -1 if no corner is there. */
  cornerAt(edge: number): number {
    if (this.#cornerByEdge[edge] === UNKNOWN) this.#cornerByEdge[edge] = this.#findCorner(edge) + 2;
    return this.#cornerByEdge[edge] - 2;
  }

  /** Makes anew every pivot in some rectangles. Gives the pivots that have gone, as well as new ends of links. */
  renew(changes: readonly Bounds[]): Pivot[] {
    const floor = this.#floor;
    const { mesh } = floor;
    const isStale = (pivot: Pivot): boolean => changes.some((bounds) => holds(bounds, pivot));
    const touched: Pivot[] = [];
    for (const [wall, corner] of this.#cornersByWall)
      if (isStale(corner) && this.#cornersByWall.delete(wall)) touched.push(corner, corner.mate);
    for (const [edge, posts] of this.#postsByEdge)
      if (posts.some(isStale) && this.#postsByEdge.delete(edge)) touched.push(...posts);
    const hops = new Set(mesh.hops);
    for (const ends of [this.#entries, this.landings])
      for (const [hop, end] of ends)
        if ((!hops.has(hop) || isStale(end)) && ends.delete(hop)) touched.push(end);
    for (const { id } of touched) {
      this.byId[id] = undefined;
      if (id % 2 === 0) this.#spareIds.push(id);
    }
    if (this.#cornerByEdge.length === mesh.twins.length) this.#cornerByEdge.fill(UNKNOWN);
    else this.#cornerByEdge = new Int32Array(mesh.twins.length);
    for (const hop of hops) touched.push(...this.#addEnds(hop));
    if (this.#isWeighted)
      for (const tile of new Set(changes.flatMap((bounds) => mesh.tiling.tilesIn(bounds))))
        this.#addPosts(tile);
    this.#filePosts();
    return touched;
  }

  /** Each takes a pair of ids, and the second is for a corner's mate. */
  #add(pivot: Pivot): Pivot {
    const { mate } = pivot;
    const id = this.#spareIds.pop() ?? this.byId.length;
    this.byId[id] = pivot;
    this.byId[id + 1] = mate === pivot ? undefined : mate;
    mate.id = id + 1;
    pivot.id = id;
    if (FACING * (id >> 1) === this.facings.length) this.facings = doubled(this.facings);
    this.facings.set([pivot.outwardX, pivot.outwardY, pivot.leastCosine], FACING * (id >> 1));
    return pivot;
  }

  #findCorner(edge: number): number {
    const wall = this.#floor.wallFrom(edge);
    if (wall < 0) return NO_CORNER;
    const corner = this.#cornersByWall.get(wall) ?? cornerAt(this.#floor, wall, this.#radius);
    if (!corner) return NO_CORNER;
    if (corner.id < 0) this.#cornersByWall.set(wall, this.#add(corner));
    return corner.id;
  }

  #addEnds(hop: Hop): Pivot[] {
    const added = [];
    for (const ends of [this.#entries, this.landings]) {
      const isLanding = ends === this.landings;
      const anchor = ends.has(hop) ? undefined : anchorAt(this.#floor, isLanding ? hop.to : hop.from);
      if (!anchor) continue;
      const end = this.#add(new Pivot(anchor, anchor.triangles));
      end.isLanding = isLanding;
      end.hop = isLanding ? undefined : hop;
      ends.set(hop, end);
      added.push(end);
    }
    return added;
  }

  #addPosts(tile: number): void {
    const floor = this.#floor;
    for (const triangle of floor.mesh.trianglesByTile[tile]) {
      for (let edge = 4 * triangle; edge < 4 * triangle + 3 && floor.isOpen(triangle); edge++) {
        const posts = this.#postsByEdge.has(edge) ? [] : postsOf(floor, edge);
        if (posts.length > 0)
          this.#postsByEdge.set(
            edge,
            posts.map((post) => this.#add(post)),
          );
      }
    }
  }

  /** Each list is in an order that owes nothing to past edits, so that ties always fall the same way. */
  #filePosts(): void {
    const posts = [
      ...this.#entries.values(),
      ...this.landings.values(),
      ...[...this.#postsByEdge.values()].flat(),
    ];
    const hopOf = new Map([...this.#entries, ...this.landings].map(([hop, end]) => [end, hop.id]));
    posts.sort((a, b) => a.x - b.x || a.y - b.y || (hopOf.get(a) ?? 0) - (hopOf.get(b) ?? 0));
    this.postsByTriangle = new Array<Pivot[] | undefined>(posts.length > 0 ? this.#floor.factors.length : 0);
    for (const post of posts)
      for (const triangle of trianglesBeside(this.#floor, post))
        (this.postsByTriangle[triangle] ??= []).push(post);
  }
}
