import { clamp, lowestBit } from '../../core/maths.js';
import { isInTile, Regions, slotOf, TILE, TILE_SHIFT } from '../../search/cells/regions.js';
import type { HexLattice } from './lattice.js';

/** In nodes. A tile's exits lie one step outside it, and are thinned by steps from there. */
const TWO_STEPS = 6;

/** The regions of a lattice among hexagons. */
export class HexRegions extends Regions<HexLattice> {
  /** Call when a node's steps or links have changed. */
  noteChange(x: number, y: number): void {
    if (this.tiles.length === 0) return;
    const { width, height } = this.lattice;
    for (let corner = 0; corner < 4; corner++) {
      this.discardTile(
        clamp(x + (corner & 1 ? TWO_STEPS : -TWO_STEPS), 0, width - 1),
        clamp(y + (corner & 2 ? TWO_STEPS : -TWO_STEPS), 0, height - 1),
      );
    }
  }

  protected fill(left: number, top: number, seed: number, label: number): number[] {
    const { lattice, labels } = this;
    const { stepA, stepB } = lattice.pattern;
    const pending = [seed];
    const exits = new Set<number>();
    const linked: number[] = [];
    labels[seed] = label;
    for (let slot = pending.pop(); slot !== undefined; slot = pending.pop()) {
      const b = top + (slot >> TILE_SHIFT);
      const a = lattice.aAt(left + (slot & (TILE - 1)), b);
      const node = lattice.nodeOf(a, b);
      for (let ways = this.#joinsFrom(node); ways !== 0; ways &= ways - 1) {
        const way = lowestBit(ways);
        const x = (a + stepA[way]) >> 1;
        const y = b + stepB[way];
        if (!isInTile(x - left, y - top)) {
          exits.add(node + lattice.offsets[way]);
        } else if (!labels[slotOf(x, y)]) {
          labels[slotOf(x, y)] = label;
          pending.push(slotOf(x, y));
        }
      }
      for (const hop of lattice.hopsFrom(node)) linked.push(lattice.centreOf(hop.toX, hop.toY));
    }
    return [...exits].filter((exit) => !this.#leadsOn(exit, exits)).concat(linked);
  }

  /** The steps from a node that can be taken one way or the other. */
  #joinsFrom(node: number): number {
    const { moves, offsets, walls } = this.lattice;
    let ways = moves[node];
    for (let way = 0; walls.cells.oneWayCount > 0 && way < offsets.length; way++) {
      const back = (way + offsets.length / 2) % offsets.length;
      if (moves[node + offsets[way]] & (1 << back)) ways |= 1 << way;
    }
    return ways;
  }

  /** Of the exits that lie side by side in one tile, only the last is needed. */
  #leadsOn(exit: number, exits: ReadonlySet<number>): boolean {
    const { lattice } = this;
    const tileOf = (node: number): number => this.tileOf(lattice.xOf(node), lattice.yOf(node));
    return lattice.offsets.some(
      (offset, way) =>
        offset > 0 &&
        lattice.moves[exit] & (1 << way) &&
        exits.has(exit + offset) &&
        tileOf(exit + offset) === tileOf(exit),
    );
  }
}
