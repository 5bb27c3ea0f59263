import { lowestBit } from '../../core/maths.js';
import type { Hop } from '../map/links.js';
import { OPEN } from './bit-lines.js';
import type { Lattice } from './lattice.js';
import { moveRules, STEP_X, STEP_Y, STRAIGHT_DIRECTIONS } from './moves.js';
import { Piece, TILE } from './piece.js';

const NO_PIECES: readonly Piece[] = [];

/**
 * Which nodes are joined, taking every step and link to work both ways.
 *
 * The lattice is cut into tiles, and each tile into connected pieces. An edit discards at most the pieces of
 * one tile, and what was known about how pieces join. That is found again on demand by a flood from both ends
 * over the pieces, which are a thousand times fewer than the nodes.
 */
export class Regions {
  readonly #lattice: Lattice;
  readonly #tilesAcross: number;
  #piecesByTile: (readonly Piece[])[] = [];
  #hops: readonly Hop[] = [];
  readonly #hopsByTile = new Map<number, Hop[]>();
  /** What a piece knows about its region counts only if it was learnt in this era. */
  #era = 1;
  #lastFlood = 0;
  readonly #queues: [Piece[], Piece[]] = [[], []];

  constructor(lattice: Lattice) {
    this.#lattice = lattice;
    this.#tilesAcross = Math.ceil(lattice.width / TILE);
  }

  clear(): void {
    this.#piecesByTile = [];
  }

  syncLinks(): void {
    const lattice = this.#lattice;
    if (this.#hops === lattice.links.hops) return;
    this.#hops = lattice.links.hops;
    this.#hopsByTile.clear();
    for (const hop of this.#hops) {
      const tile = this.#tileOf(lattice.centreOf(hop.fromX), lattice.centreOf(hop.fromY));
      const hops = this.#hopsByTile.get(tile);
      if (hops) hops.push(hop);
      else this.#hopsByTile.set(tile, [hop]);
    }
    this.#era++;
  }

  /** Call after a node has opened or closed. */
  noteFlip(x: number, y: number): void {
    if (this.#piecesByTile.length === 0 || this.#absorbFlip(x, y)) return;
    const tile = this.#tileOf(x, y);
    for (const piece of this.#piecesByTile[tile]) piece.discard();
    this.#piecesByTile[tile] = NO_PIECES;
    for (let direction = 0; direction < 8; direction++) {
      const beside = tile + STEP_Y[direction] * this.#tilesAcross + STEP_X[direction];
      if (beside < 0 || beside >= this.#piecesByTile.length) continue;
      for (const piece of this.#piecesByTile[beside]) piece.neighbours = undefined;
    }
    this.#era++;
  }

  /** The piece that holds an open node. */
  pieceAt(x: number, y: number): Piece {
    if (this.#piecesByTile.length === 0) this.#survey(x, y);
    const known = this.#knownPieceAt(x, y);
    if (known) return known;
    const piece = new Piece(this.#lattice, x, y);
    const tile = this.#tileOf(x, y);
    this.#piecesByTile[tile] = this.#piecesByTile[tile].concat(piece);
    return piece;
  }

  areJoined(a: Piece, b: Piece): boolean {
    const leaderA = a.leader(this.#era);
    const leaderB = b.leader(this.#era);
    return leaderA === leaderB || (!leaderA.isComplete && !leaderB.isComplete && this.#flood(a, b));
  }

  /** Of the 32 nodes from (left, y), where `left` is the edge of a tile, those joined to a piece. */
  joinedBits(home: Piece, left: number, y: number): number {
    const { rows } = this.#lattice;
    // Once a region is complete, no piece that is yet to be made can belong to it.
    let unknown = home.leader(this.#era).isComplete ? 0 : rows.word(OPEN, rows.position(y, left));
    while (unknown !== 0) unknown &= ~this.pieceAt(left + lowestBit(unknown), y).rows[y % TILE];
    let joined = 0;
    for (const piece of this.#piecesByTile[this.#tileOf(left, y)]) {
      if (piece.rows[y % TILE] !== 0 && this.areJoined(home, piece)) joined |= piece.rows[y % TILE];
    }
    return joined;
  }

  /** Maps out the first region asked about in one go, so that later queries find it ready. */
  #survey(x: number, y: number): void {
    const tileCount = this.#tilesAcross * Math.ceil(this.#lattice.height / TILE);
    this.#piecesByTile = new Array<readonly Piece[]>(tileCount).fill(NO_PIECES);
    this.#flood(this.pieceAt(x, y), undefined);
  }

  /** Spreads from both pieces in turn until they meet, or the smaller region runs out. */
  #flood(a: Piece, b: Piece | undefined): boolean {
    const [fromA, fromB] = this.#queues;
    const flood = (this.#lastFlood += 2);
    const leaderA = a.leader(this.#era);
    const leaderB = b?.leader(this.#era);
    let lengthA = this.#enqueue(a, leaderA, flood, fromA, 0);
    let lengthB = b && leaderB ? this.#enqueue(b, leaderB, flood + 1, fromB, 0) : 0;
    for (let head = 0; head < lengthA; head++) {
      lengthA = this.#spread(fromA[head], flood, fromA, lengthA);
      if (!b) continue;
      if (a.leader(this.#era) === b.leader(this.#era)) return true;
      if (head === lengthB) {
        b.leader(this.#era).isComplete = true;
        return false;
      }
      lengthB = this.#spread(fromB[head], flood + 1, fromB, lengthB);
      if (a.leader(this.#era) === b.leader(this.#era)) return true;
    }
    a.leader(this.#era).isComplete = true;
    return false;
  }

  /** Queues the unvisited pieces that a step or a link leads to, and returns the queue's new length. */
  #spread(piece: Piece, flood: number, queue: Piece[], length: number): number {
    const lattice = this.#lattice;
    const leader = piece.leader(this.#era);
    piece.neighbours ??= piece.findNeighbours(lattice);
    for (const next of piece.neighbours) length = this.#enqueue(next, leader, flood, queue, length);
    if (this.#hops.length === 0) return length;
    for (const hop of this.#hopsByTile.get(this.#tileOf(piece.left, piece.top)) ?? []) {
      const x = lattice.centreOf(hop.toX);
      const y = lattice.centreOf(hop.toY);
      if (piece.holds(lattice.centreOf(hop.fromX), lattice.centreOf(hop.fromY)) && lattice.isOpen(x, y)) {
        length = this.#enqueue(this.pieceAt(x, y), leader, flood, queue, length);
      }
    }
    return length;
  }

  #enqueue(piece: Piece, leader: Piece, flood: number, queue: Piece[], length: number): number {
    if (piece.lastFlood === flood) return length;
    piece.lastFlood = flood;
    piece.leader(this.#era).follow(leader);
    queue[length] = piece;
    return length + 1;
  }

  /** Inside a tile, a node whose open neighbours form one unbroken arc can neither join nor part anything. */
  #absorbFlip(x: number, y: number): boolean {
    const lattice = this.#lattice;
    if ((x + 1) % TILE < 2 || (y + 1) % TILE < 2 || lattice.isLinked(x, y)) return false;
    const ring = moveRules('always').moves[lattice.rows.neighbourhood(lattice.rows.position(y, x))];
    const arcStarts = ring & ~((ring << 1) | (ring >> 7));
    if ((arcStarts & (arcStarts - 1)) !== 0 || (ring & STRAIGHT_DIRECTIONS) === 0) return false;
    const direction = lowestBit(ring & STRAIGHT_DIRECTIONS);
    const piece = this.#knownPieceAt(x + STEP_X[direction], y + STEP_Y[direction]);
    if (piece) piece.rows[y % TILE] ^= 1 << x;
    return true;
  }

  #knownPieceAt(x: number, y: number): Piece | undefined {
    for (const piece of this.#piecesByTile[this.#tileOf(x, y)]) if (piece.holds(x, y)) return piece;
    return undefined;
  }

  #tileOf(x: number, y: number): number {
    return (y >> 5) * this.#tilesAcross + (x >> 5);
  }
}
