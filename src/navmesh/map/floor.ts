import type { Bounds } from '../../core/change-log.js';
import type { Point } from '../../core/point.js';
import type { Ground } from '../build/patch.js';
import { next, previous } from '../geometry/half-edges.js';
import { boundsOf, headingOf } from '../geometry/plane.js';
import type { Mesh } from './mesh.js';
import { TileWatch } from './tile-watch.js';

/** A mesh as one kind of traveller finds it: what each triangle costs, and so where the walls are. */
export class Floor {
  readonly mesh: Mesh;
  /** By triangle. Infinity is a wall. */
  factors = new Float64Array(0);
  /** The lowest factor. */
  least = 1;
  /** Whether every open triangle has that factor. */
  isEven = true;
  /** Round all the ground whose factor is below 1, if there is any. */
  bargains: Bounds | undefined;
  /** For `fleetingAnchorAt`. */
  readonly spareAnchor = { x: 0, y: 0, triangles: [0] };
  readonly #price: (ground: Ground) => number;
  readonly #watch: TileWatch;
  readonly #leastByTile: Float64Array;
  readonly #mostByTile: Float64Array;
  /** The x and y of two corners of the bounds of each tile's own bargains. */
  readonly #bargainsByTile: number[][] = [];

  constructor(mesh: Mesh, price: (ground: Ground) => number) {
    this.mesh = mesh;
    this.#price = price;
    this.#watch = new TileWatch(mesh);
    this.#leastByTile = new Float64Array(mesh.tiling.count);
    this.#mostByTile = new Float64Array(mesh.tiling.count);
  }

  catchUp(): void {
    const tiles = this.#watch.poll();
    if (tiles) this.#reprice(tiles);
  }

  isOpen(triangle: number): boolean {
    return this.factors[triangle] < Infinity;
  }

  /** The factor on the other side of a half-edge of an open triangle. */
  beyond(edge: number): number {
    return this.factors[this.mesh.twins[edge] >> 2];
  }

  /** The half-edges in a tile that have open ground on their left and a wall on their right. */
  wallsIn(tile: number): number[] {
    const walls = [];
    for (const triangle of this.mesh.trianglesByTile[tile]) {
      if (!this.isOpen(triangle)) continue;
      for (let edge = 4 * triangle; edge < 4 * triangle + 3; edge++)
        if (this.beyond(edge) === Infinity) walls.push(edge);
    }
    return walls;
  }

  /** Turns an open half-edge right about its start, as far as a wall. Gives -1 if there is none there. */
  wallFrom(first: number): number {
    let edge = first;
    while (this.beyond(edge) < Infinity) {
      edge = next(this.mesh.twins[edge]);
      if (edge === first) return -1;
    }
    return edge;
  }

  /**
   * The half-edges that leave the start of one, turning left from it until the factor beyond ends the sector.
   * The sector's other side is the half-edge before the last of them.
   */
  sectorFrom(first: number, endsSector: (factor: number) => boolean = isWall): number[] {
    const edges = [first];
    for (let side = previous(first); !endsSector(this.beyond(side)); side = previous(this.mesh.twins[side]))
      edges.push(this.mesh.twins[side]);
    return edges;
  }

  /** If the walls jut out where one starts: the headings of the wall before and of this one, and the sector. */
  jutAt(wall: number): { headings: [Point, Point]; sector: number[] } | undefined {
    const { mesh } = this;
    const sector = this.sectorFrom(wall);
    const side = previous(sector[sector.length - 1]);
    const after = mesh.endOf(wall);
    if (mesh.sideOf(side, after) >= 0) return undefined;
    const tip = mesh.startOf(wall);
    return { headings: [headingOf(mesh.startOf(side), tip), headingOf(tip, after)], sector };
  }

  /** Its closures would cost every call of `catchUp` an allocation, were they in there. */
  #reprice(tiles: readonly number[]): void {
    const room = this.mesh.twins.length / 4;
    if (this.factors.length < room) {
      const known = this.factors;
      this.factors = new Float64Array(room);
      this.factors.set(known);
    }
    for (const tile of tiles) this.#priceTile(tile);
    const least = this.#leastByTile.reduce((a, b) => Math.min(a, b));
    this.least = least < Infinity ? least : 1;
    this.isEven = this.#mostByTile.every((most) => most <= least);
    this.bargains = least < 1 ? boundsOf(this.#bargainsByTile) : undefined;
  }

  #priceTile(tile: number): void {
    const { grounds, trianglesByTile, xs, ys } = this.mesh;
    const corners = [];
    let least = Infinity;
    let most = 0;
    for (const triangle of trianglesByTile[tile]) {
      const factor = (this.factors[triangle] = this.#price(grounds[triangle]));
      least = Math.min(least, factor);
      if (factor < Infinity) most = Math.max(most, factor);
      for (let edge = 4 * triangle; factor < 1 && edge < 4 * triangle + 3; edge++)
        corners.push(xs[edge], ys[edge]);
    }
    this.#leastByTile[tile] = least;
    this.#mostByTile[tile] = most;
    const { left, top, right, bottom } = boundsOf([corners]);
    this.#bargainsByTile[tile] = least < 1 ? [left, top, right, bottom] : [];
  }
}

function isWall(factor: number): boolean {
  return factor === Infinity;
}
