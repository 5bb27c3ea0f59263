import { lowestBit } from '../../core/maths.js';
import { OPEN } from './bit-lines.js';
import type { Lattice } from './lattice.js';

/** The side of a tile in nodes, chosen so that one of its rows is one word. */
export const TILE = 32;

/** The nodes of one tile that are joined without leaving it. Pieces group into regions by union-find. */
export class Piece {
  readonly left: number;
  readonly top: number;
  readonly rows = new Int32Array(TILE);
  neighbours: Piece[] | undefined;
  /** On a leader: every piece of its region follows it. */
  isComplete = false;
  lastFlood = 0;
  #follows: Piece = this;
  #era = 0;

  /** Grows the piece from one open node, a whole row at a time. */
  constructor(lattice: Lattice, x: number, y: number) {
    const { rows } = this;
    const squeezes = lattice.rules.diagonals === 'always';
    this.left = x & -TILE;
    this.top = y & -TILE;
    const height = Math.min(lattice.height - this.top, TILE);
    const openIn = (row: number): number =>
      lattice.rows.word(OPEN, lattice.rows.position(this.top + row, this.left));
    rows[y % TILE] = 1 << x;
    for (let pending = 1 << y; pending !== 0;) {
      const row = lowestBit(pending);
      pending &= pending - 1;
      const filled = (rows[row] = fillRuns(rows[row], openIn(row)));
      const reach = squeezes ? filled | (filled << 1) | (filled >>> 1) : filled;
      for (let next = row - 1; next <= row + 1; next += 2) {
        const gained = next >= 0 && next < height ? reach & openIn(next) & ~rows[next] : 0;
        if (gained === 0) continue;
        rows[next] |= gained;
        pending |= 1 << next;
      }
    }
  }

  /** For a node of this piece's tile. */
  holds(x: number, y: number): boolean {
    return ((this.rows[y & (TILE - 1)] >>> x) & 1) === 1;
  }

  /** The piece that stands for all those known, in this era, to be joined to this one. */
  leader(era: number): Piece {
    if (this.#era !== era) {
      this.#era = era;
      this.#follows = this;
      this.isComplete = false;
    }
    let leader = this.#follows;
    while (leader.#follows !== leader) leader = leader.#follows = leader.#follows.#follows;
    return (this.#follows = leader);
  }

  follow(leader: Piece): void {
    this.#follows = leader;
  }

  /** Stale leaders may still point here, and must not keep a chain of discarded pieces alive. */
  discard(): void {
    this.neighbours = undefined;
    this.#follows = this;
  }

  /** The pieces of other tiles that are one step away. */
  findNeighbours(lattice: Lattice): Piece[] {
    const found: Piece[] = [];
    // Under the other rules, a diagonal step joins nothing that two straight steps do not.
    const sway = lattice.rules.diagonals === 'always' ? 1 : 0;
    const cross = (x: number, y: number, dx: number, dy: number): void => {
      if (!this.holds(x, y)) return;
      for (let aside = -sway; aside <= sway; aside++) {
        const toX = x + dx + aside * dy;
        const toY = y + dy + aside * dx;
        if (!lattice.isOpen(toX, toY)) continue;
        const piece = lattice.regions.pieceAt(toX, toY);
        if (!found.includes(piece)) found.push(piece);
      }
    };
    const { left, top } = this;
    for (let along = 0; along < TILE; along++) {
      cross(left + along, top, 0, -1);
      cross(left + along, top + TILE - 1, 0, 1);
      cross(left, top + along, -1, 0);
      cross(left + TILE - 1, top + along, 1, 0);
    }
    return found;
  }
}

/** Extends the seed bits to the whole runs of open bits that they lie in, doubling the stride each round. */
function fillRuns(seeds: number, open: number): number {
  for (let stride = 1, up = open, down = open; stride < TILE; stride *= 2) {
    seeds |= (up & (seeds << stride)) | (down & (seeds >>> stride));
    up &= up << stride;
    down &= down >>> stride;
  }
  return seeds;
}
