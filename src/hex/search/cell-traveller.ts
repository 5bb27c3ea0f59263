import type { CellPath, CellPathOptions } from '../../core/cells/options.js';
import { checkCell } from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import type { Cell, Point } from '../../core/point.js';
import type { Path } from '../../core/space.js';
import { NO_STEP, ONE_STEP, type Ring } from '../../search/cells/contracts.js';
import { OCCUPIED } from '../../search/cells/flags.js';
import { CellTraveller } from '../../search/cells/queries/cell-traveller.js';
import type { Place } from '../../search/cells/queries/traveller.js';
import type { Tolls } from '../../search/cells/tolls.js';
import type { HexBoard } from '../board.js';
import { REGULAR_PITCH } from '../geometry/frame.js';
import type { HexRuler } from '../geometry/ruler.js';
import { stepsOver } from '../geometry/tiling.js';

/** Refuses the options of a cell query that mean nothing among hexagons. */
export function checkHexOptions({ size = 1, diagonalCost }: CellPathOptions): void {
  if (size !== 1)
    throw invalidArgument('size', size, '1 on a HexGrid (for a larger unit, give findPath a radius)');
  if (diagonalCost !== undefined)
    throw invalidArgument('diagonalCost', diagonalCost, 'left out: hexagons have no diagonals');
}

/** A unit that steps from hexagon to hexagon. Its places are in the regular tiling. */
export class HexTraveller extends CellTraveller<HexRuler> {
  declare readonly board: HexBoard;
  override readonly distance = stepsBetween;

  toPlace(name: string, cell: Cell): Place {
    checkCell(name, cell);
    const { regular } = this.board.frame;
    const x = regular.centreX(regular.aOf(cell.x, cell.y));
    return { x, y: regular.centreY(regular.bOf(cell.x, cell.y)), given: undefined };
  }

  nodeAt(place: Place): number {
    const node = this.#nodeUnder(place);
    return node >= 0 && this.lattice.isFree(node) ? node : -1;
  }

  refresh(): void {
    this.lattice = this.board.cellLattice(this.options.areaCosts);
  }

  setTolls(tolls: Tolls): void {
    this.lattice.setTolls(tolls, 1);
    tolls.update(this.options.areaCosts);
  }

  /** The cells that are so many steps away lie between a circle and the one that fits in their hexagon. */
  override visitRing(ring: Ring): void {
    const { lattice } = this;
    const { centre, inner, outer } = ring;
    const visit = (x: number, y: number): void => {
      if (stepsBetween(centre, lattice.placeAt(lattice.node(x, y))) <= outer) ring.visit(x, y);
    };
    lattice.visitRing({ centre, inner: inner * REGULAR_PITCH, outer, visit });
  }

  override occupy(isOn: boolean, from: Place, targets: readonly Place[]): void {
    const { lattice, board, options } = this;
    if (!options.blockedCells) return;
    for (const { x, y } of options.blockedCells) {
      if (board.cells.contains(x, y)) lattice.mark(lattice.centreOf(x, y), OCCUPIED, isOn);
    }
    for (const end of [from, ...targets]) {
      const node = this.#nodeUnder(end);
      if (node >= 0) lattice.mark(node, OCCUPIED, false);
    }
  }

  describe(): CellPath {
    const { lattice } = this;
    const { route } = this.board;
    const { xs, ys, arrivals } = route;
    const nodeAt = (turn: number): number => lattice.node(xs[turn], ys[turn]);
    const isPassedThrough = (turn: number): boolean =>
      turn > 0 &&
      arrivals[turn] === ONE_STEP &&
      arrivals[turn - 1] === ONE_STEP &&
      nodeAt(turn - 1) + nodeAt(turn + 1) === 2 * nodeAt(turn);
    const cells: Cell[] = [];
    const links: Path['links'] = [];
    for (let turn = route.length - 1; turn >= 0; turn--) {
      const hop = cells.length > 0 && arrivals[turn] === NO_STEP && route.hopTo(lattice, turn);
      if (hop) links.push({ index: cells.length - 1, id: hop.id });
      if (!(this.options.turnsOnly && isPassedThrough(turn))) cells.push(lattice.cellOf(nodeAt(turn)));
    }
    return { status: 'found', cells, links, cost: route.cost, expanded: 0 };
  }

  /** Free or not, or -1 off the map. */
  #nodeUnder({ x, y }: Place): number {
    const { regular } = this.board.frame;
    if (!regular.contains(x, y)) return -1;
    regular.locate(x, y);
    return regular.indexOf(regular.a, regular.b) < 0 ? -1 : this.lattice.nodeOf(regular.a, regular.b);
  }
}

/** As a turn-based game counts. Both places are centres, so rounding takes away only error. */
function stepsBetween(from: Point, to: Point): number {
  return Math.round(stepsOver(2 * (to.x - from.x), (to.y - from.y) / REGULAR_PITCH));
}
