import type { CellLattice } from './contracts.js';
import { OPEN } from './flags.js';

export const TILE_SHIFT = 5;
export const TILE = 1 << TILE_SHIFT;

/** The nodes of one tile that are joined without leaving it. */
interface Piece {
  /** Nodes that a step out of the tile, or a link, leads to. */
  readonly exits: number[];
  /** The latest flood that reached it. */
  flood: number;
}

interface Tile {
  /** Each open node's place in `pieces`, counted from 1. A tile of one piece needs none. */
  readonly labels: Uint16Array | undefined;
  readonly pieces: readonly Piece[];
}

/**
 * Which nodes are joined, taking every step and link to work both ways.
 *
 * The lattice is cut into tiles, and each tile into pieces. An edit discards the tiles that it touches, and
 * what was known about how pieces join. That is found again on demand by flooding the pieces, which are a
 * thousand times fewer than the nodes.
 */
export abstract class Regions<Lattice extends CellLattice = CellLattice> {
  protected readonly lattice: Lattice;
  protected readonly labels = new Uint16Array(TILE * TILE);
  protected tiles: (Tile | undefined)[] = [];
  /** Floods before this one are out of date. Those after it have each filled a region, but for the latest. */
  #firstFlood = 1;
  #lastFlood = 0;
  /** What the latest flood has yet to spread from. It pauses as soon as it has an answer. */
  #queue: Piece[] = [];
  #head = 0;

  constructor(lattice: Lattice) {
    this.lattice = lattice;
  }

  clear(): void {
    this.tiles = [];
    this.#forgetFloods();
  }

  discardTile(x: number, y: number): void {
    if (this.tiles.length > 0 && this.lattice.contains(x, y)) this.tiles[this.tileOf(x, y)] = undefined;
    this.#forgetFloods();
  }

  /** For two open nodes. The flood starts from the first, so that should be the likelier to be shut in. */
  areJoined(node: number, other: number): boolean {
    return this.#joins(this.#pieceAt(node), this.#pieceAt(other));
  }

  /** Whether the tile that holds (x, y) has any node joined to an open one; or for -1, any open node at all. */
  tileReaches(x: number, y: number, node: number): boolean {
    for (const piece of this.#tileAt(x, y).pieces) {
      if (node < 0 || this.#joins(piece, this.#pieceAt(node))) return true;
    }
    return false;
  }

  #joins(a: Piece, b: Piece): boolean {
    if (a.flood < this.#firstFlood) this.#spreadUntil(a);
    if (a.flood < this.#firstFlood) {
      a.flood = ++this.#lastFlood;
      this.#queue = [a];
      this.#head = 0;
    }
    if (a.flood === this.#lastFlood) this.#spreadUntil(b);
    return a.flood === b.flood;
  }

  #forgetFloods(): void {
    this.#firstFlood = this.#lastFlood + 1;
    this.#head = this.#queue.length;
  }

  #spreadUntil(wanted: Piece): void {
    while (wanted.flood < this.#firstFlood && this.#head < this.#queue.length) {
      for (const exit of this.#queue[this.#head++].exits) {
        const next = this.lattice.flags[exit] & OPEN ? this.#pieceAt(exit) : undefined;
        if (!next || next.flood === this.#lastFlood) continue;
        next.flood = this.#lastFlood;
        this.#queue.push(next);
      }
    }
  }

  #pieceAt(node: number): Piece {
    const x = this.lattice.xOf(node);
    const y = this.lattice.yOf(node);
    const { pieces, labels } = this.#tileAt(x, y);
    return pieces[labels ? labels[slotOf(x, y)] - 1 : 0];
  }

  #tileAt(x: number, y: number): Tile {
    const { width, height } = this.lattice;
    if (this.tiles.length === 0) this.tiles = new Array<undefined>(this.tileOf(width, height) + 1);
    return (this.tiles[this.tileOf(x, y)] ??= this.#cut(x & -TILE, y & -TILE));
  }

  #cut(left: number, top: number): Tile {
    const { lattice } = this;
    const labels = this.labels.fill(0);
    const pieces: Piece[] = [];
    for (let y = top; y < top + TILE && y < lattice.height; y++) {
      for (let x = left; x < left + TILE && x < lattice.width; x++) {
        if (labels[slotOf(x, y)] || !(lattice.flags[lattice.node(x, y)] & OPEN)) continue;
        pieces.push({ exits: this.fill(left, top, slotOf(x, y), pieces.length + 1), flood: 0 });
      }
    }
    return { pieces, labels: pieces.length > 1 ? labels.slice() : undefined };
  }

  /** Labels the piece that holds a slot of a tile, and returns its exits. */
  protected abstract fill(left: number, top: number, seed: number, label: number): number[];

  protected tileOf(x: number, y: number): number {
    return (y >> TILE_SHIFT) * ((this.lattice.width >> TILE_SHIFT) + 1) + (x >> TILE_SHIFT);
  }
}

export function slotOf(x: number, y: number): number {
  return ((y & (TILE - 1)) << TILE_SHIFT) | (x & (TILE - 1));
}

export function isInTile(x: number, y: number): boolean {
  return (x | y) >> TILE_SHIFT === 0;
}
