import { anchorAt } from './anchor.js';
import type { Floor } from './floor.js';
import { TileWatch } from './tile-watch.js';

const UNSEEN = -1;

/** The open ground of one tile, in pieces that are joined within it. */
interface Survey {
  /** A piece has the number of its first triangle. */
  readonly pieces: number[];
  /** The half-edges that led to open ground in other tiles. Any that an edit opens later are in that tile's list. */
  readonly seams: number[];
}

/**
 * Which open triangles are joined, by ground or by links in either direction. It is found when first asked for, and
 * after an edit only the tiles that were built again are flooded.
 */
export class Regions {
  readonly #floor: Floor;
  readonly #watch: TileWatch;
  readonly #surveysByTile: Survey[] = [];
  #pieceByTriangle = new Int32Array(0);
  /** A piece that each has been merged into, or itself. */
  #owners = new Int32Array(0);

  constructor(floor: Floor) {
    this.#floor = floor;
    this.#watch = new TileWatch(floor.mesh);
  }

  areJoined(some: readonly number[], others: readonly number[]): boolean {
    const tiles = this.#watch.poll();
    if (tiles) this.#catchUp(tiles);
    for (const one of some)
      for (const other of others) if (this.#ownerOf(one) === this.#ownerOf(other)) return true;
    return false;
  }

  #ownerOf(triangle: number): number {
    const owners = this.#owners;
    let piece = this.#pieceByTriangle[triangle];
    while (owners[piece] !== piece) piece = owners[piece] = owners[owners[piece]];
    return piece;
  }

  #merge(triangle: number, other: number): void {
    this.#owners[this.#ownerOf(triangle)] = this.#ownerOf(other);
  }

  #catchUp(tiles: readonly number[]): void {
    const floor = this.#floor;
    const { mesh, factors } = floor;
    if (this.#owners.length < factors.length) {
      const known = this.#pieceByTriangle;
      this.#pieceByTriangle = new Int32Array(factors.length);
      this.#pieceByTriangle.set(known);
      this.#owners = new Int32Array(factors.length);
    }
    for (const tile of tiles) this.#surveysByTile[tile] = this.#survey(mesh.trianglesByTile[tile]);
    for (const { pieces } of this.#surveysByTile) for (const piece of pieces) this.#owners[piece] = piece;
    for (const { seams } of this.#surveysByTile)
      for (const edge of seams)
        if (floor.beyond(edge) < Infinity) this.#merge(edge >> 2, mesh.twins[edge] >> 2);
    for (const { from, to } of mesh.hops) {
      const [entry, exit] = [anchorAt(floor, from), anchorAt(floor, to)];
      if (!entry || !exit) continue;
      for (const triangle of [...entry.triangles, ...exit.triangles])
        this.#merge(triangle, entry.triangles[0]);
    }
  }

  #survey(triangles: readonly number[]): Survey {
    const { factors, mesh } = this.#floor;
    const { twins } = mesh;
    const pieceByTriangle = this.#pieceByTriangle;
    const pieces = [];
    const seams = [];
    const waiting = [];
    for (const triangle of triangles) if (factors[triangle] < Infinity) pieceByTriangle[triangle] = UNSEEN;
    for (const piece of triangles) {
      if (pieceByTriangle[piece] !== UNSEEN) continue;
      pieces.push((pieceByTriangle[piece] = piece));
      for (let triangle: number | undefined = piece; triangle !== undefined; triangle = waiting.pop()) {
        for (let edge = 4 * triangle; edge < 4 * triangle + 3; edge++) {
          const beyond: number = twins[edge] >> 2;
          // A tile that has yet to be surveyed may match by a stale number, but will then list the seam itself.
          if (pieceByTriangle[beyond] === piece || factors[beyond] === Infinity) continue;
          if (pieceByTriangle[beyond] === UNSEEN) {
            pieceByTriangle[beyond] = piece;
            waiting.push(beyond);
          } else {
            seams.push(edge);
          }
        }
      }
    }
    return { pieces, seams };
  }
}
