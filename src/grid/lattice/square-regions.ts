import { lowestBit } from '../../core/maths.js';
import { LINKED, OPEN } from '../../search/cells/flags.js';
import { isInTile, Regions, slotOf, TILE, TILE_SHIFT } from '../../search/cells/regions.js';
import type { Lattice } from './lattice.js';
import { ALWAYS, STEP_X, STEP_Y, STRAIGHT_DIRECTIONS } from './moves.js';

/** The regions of a lattice of squares. */
export class SquareRegions extends Regions<Lattice> {
  readonly #pending = new Uint16Array(TILE * TILE);

  /** Call after a node has opened or closed. */
  noteFlip(x: number, y: number): void {
    if (this.tiles.length === 0 || this.#absorbFlip(x, y)) return;
    for (let direction = 0; direction < 8; direction++) {
      this.discardTile(x + STEP_X[direction], y + STEP_Y[direction]);
    }
  }

  protected fill(left: number, top: number, seed: number, label: number): number[] {
    const { lattice, labels } = this;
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
    const { lattice } = this;
    const node = lattice.node(x, y);
    if ((x + 1) % TILE < 2 || (y + 1) % TILE < 2) return false;
    const ring = lattice.ringOf(node, OPEN);
    const arcStarts = ring & ~((ring << 1) | (ring >> 7));
    if (arcStarts & (arcStarts - 1) || !(ring & STRAIGHT_DIRECTIONS)) return false;
    const way = lowestBit(ring & STRAIGHT_DIRECTIONS);
    const labels = this.tiles[this.tileOf(x, y)]?.labels;
    if (labels) labels[slotOf(x, y)] = labels[slotOf(x + STEP_X[way], y + STEP_Y[way])];
    return true;
  }
}
