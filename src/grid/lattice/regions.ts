import { lowestBit } from '../../core/maths.js';
import { LINKED, OPEN } from './flags.js';
import type { Lattice } from './lattice.js';
import { ALWAYS, STEP_X, STEP_Y, STRAIGHT_DIRECTIONS } from './moves.js';

const TILE_SHIFT = 5;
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
export class Regions {
  readonly #lattice: Lattice;
  readonly #labels = new Uint16Array(TILE * TILE);
  readonly #pending = new Uint16Array(TILE * TILE);
  #tiles: (Tile | undefined)[] = [];
  /** Floods before this one are out of date. Those after it have each filled a region, but for the latest. */
  #firstFlood = 1;
  #lastFlood = 0;
  /** What the latest flood has yet to spread from. It pauses as soon as it has an answer. */
  #queue: Piece[] = [];
  #head = 0;

  constructor(lattice: Lattice) {
    this.#lattice = lattice;
  }

  clear(): void {
    this.#tiles = [];
    this.#forgetFloods();
  }

  /** Call after a node has opened or closed. */
  noteFlip(x: number, y: number): void {
    if (this.#tiles.length === 0 || this.#absorbFlip(x, y)) return;
    for (let direction = 0; direction < 8; direction++) {
      this.discardTile(x + STEP_X[direction], y + STEP_Y[direction]);
    }
  }

  discardTile(x: number, y: number): void {
    if (this.#tiles.length > 0 && this.#lattice.contains(x, y)) this.#tiles[this.#tileOf(x, y)] = undefined;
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
        const next = this.#lattice.flags[exit] & OPEN ? this.#pieceAt(exit) : undefined;
        if (!next || next.flood === this.#lastFlood) continue;
        next.flood = this.#lastFlood;
        this.#queue.push(next);
      }
    }
  }

  #pieceAt(node: number): Piece {
    const x = this.#lattice.xOf(node);
    const y = this.#lattice.yOf(node);
    const { pieces, labels } = this.#tileAt(x, y);
    return pieces[labels ? labels[slotOf(x, y)] - 1 : 0];
  }

  #tileAt(x: number, y: number): Tile {
    const { width, height } = this.#lattice;
    if (this.#tiles.length === 0) this.#tiles = new Array<undefined>(this.#tileOf(width, height) + 1);
    return (this.#tiles[this.#tileOf(x, y)] ??= this.#cut(x & -TILE, y & -TILE));
  }

  #cut(left: number, top: number): Tile {
    const lattice = this.#lattice;
    const labels = this.#labels.fill(0);
    const pieces: Piece[] = [];
    for (let y = top; y < top + TILE && y < lattice.height; y++) {
      for (let x = left; x < left + TILE && x < lattice.width; x++) {
        if (labels[slotOf(x, y)] || !(lattice.flags[lattice.node(x, y)] & OPEN)) continue;
        pieces.push({ exits: this.#fill(left, top, slotOf(x, y), pieces.length + 1), flood: 0 });
      }
    }
    return { pieces, labels: pieces.length > 1 ? labels.slice() : undefined };
  }

  /** Labels the piece that holds a slot of a tile, and returns its exits. */
  #fill(left: number, top: number, seed: number, label: number): number[] {
    const lattice = this.#lattice;
    const labels = this.#labels;
    const pending = this.#pending;
    const exits: number[] = [];
    pending[0] = seed;
    labels[seed] = label;
    for (let count = 1; count > 0;) {
      const x = pending[--count] & (TILE - 1);
      const y = pending[count] >> TILE_SHIFT;
      const node = lattice.node(left + x, top + y);
      const ring = lattice.ringOf(node, OPEN) * 0x101;
      // A diagonal step joins nothing that two straight steps do not, unless it squeezes between two walls.
      const squeezes = lattice.rule === ALWAYS ? ~((ring << 1) | (ring >> 1)) : 0;
      for (let ways = ring & (STRAIGHT_DIRECTIONS | squeezes) & 0xff; ways !== 0; ways &= ways - 1) {
        const way = lowestBit(ways);
        const dx = STEP_X[way];
        const dy = STEP_Y[way];
        if (isInTile(x + dx, y + dy)) {
          const slot = slotOf(x + dx, y + dy);
          if (!labels[slot]) labels[(pending[count++] = slot)] = label;
        } else if ((~ring >> way) & 0b110 || !isInTile(x - dy, y + dx)) {
          // Of the exits that lie side by side, this keeps only the last.
          exits.push(node + dy * lattice.stride + dx);
        }
      }
      if (!(lattice.flags[node] & LINKED)) continue;
      for (const hop of lattice.hopsFrom(node)) exits.push(lattice.centreOf(hop.toX, hop.toY));
    }
    return exits;
  }

  /** Inside a tile, a node whose open neighbours form one unbroken arc can neither join nor part anything. */
  #absorbFlip(x: number, y: number): boolean {
    const lattice = this.#lattice;
    const node = lattice.node(x, y);
    if ((x + 1) % TILE < 2 || (y + 1) % TILE < 2) return false;
    const ring = lattice.ringOf(node, OPEN);
    const arcStarts = ring & ~((ring << 1) | (ring >> 7));
    if (arcStarts & (arcStarts - 1) || !(ring & STRAIGHT_DIRECTIONS)) return false;
    const way = lowestBit(ring & STRAIGHT_DIRECTIONS);
    const labels = this.#tiles[this.#tileOf(x, y)]?.labels;
    if (labels) labels[slotOf(x, y)] = labels[slotOf(x + STEP_X[way], y + STEP_Y[way])];
    return true;
  }

  #tileOf(x: number, y: number): number {
    return (y >> TILE_SHIFT) * ((this.#lattice.width >> TILE_SHIFT) + 1) + (x >> TILE_SHIFT);
  }
}

function slotOf(x: number, y: number): number {
  return ((y & (TILE - 1)) << TILE_SHIFT) | (x & (TILE - 1));
}

function isInTile(x: number, y: number): boolean {
  return (x | y) >> TILE_SHIFT === 0;
}
