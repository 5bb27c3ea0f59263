import type { CellPath } from '../core/cells/options.js';
import { checkCell } from '../core/checks.js';
import type { Cell } from '../core/point.js';
import type { Path } from '../core/space.js';
import { NO_STEP } from '../search/cells/contracts.js';
import { OCCUPIED } from '../search/cells/flags.js';
import { CellTraveller } from '../search/cells/queries/cell-traveller.js';
import type { Place } from '../search/cells/queries/traveller.js';
import type { Tolls } from '../search/cells/tolls.js';
import type { Ruler } from './geometry/ruler.js';
import { STEP_X, STEP_Y } from './lattice/moves.js';

/** A square unit that steps from cell to cell. Its nodes are the cells themselves. */
export class SquareTraveller extends CellTraveller<Ruler> {
  toPlace(name: string, cell: Cell): Place {
    checkCell(name, cell);
    return { x: cell.x + 0.5, y: cell.y + 0.5, given: undefined };
  }

  nodeAt({ x, y }: Place): number {
    const { lattice } = this;
    return lattice.contains(x, y) && lattice.isFree(lattice.node(x | 0, y | 0))
      ? lattice.node(x | 0, y | 0)
      : -1;
  }

  refresh(): void {
    this.lattice = this.board.latticeFor(this.options.size ?? 1, 0, this.options.areaCosts);
  }

  setTolls(tolls: Tolls): void {
    tolls.lengths[0] = 1;
    tolls.lengths[1] = this.options.diagonalCost ?? Math.SQRT2;
    tolls.sharesSteps = false;
    tolls.update(this.options.areaCosts);
  }

  override occupy(isOn: boolean, from: Place, targets: readonly Place[]): void {
    const { lattice } = this;
    const { blockedCells, size = 1 } = this.options;
    if (!blockedCells) return;
    for (let index = 0; index < blockedCells.length; index++) {
      const cell = blockedCells[index];
      let isExempt = !lattice.contains(cell.x, cell.y) || covers(from, size, cell);
      for (const target of targets) isExempt ||= covers(target, size, cell);
      if (isExempt) continue;
      const left = Math.max(cell.x - size + 1, 0) | 0;
      const top = Math.max(cell.y - size + 1, 0) | 0;
      for (let y = top; y <= cell.y; y++) {
        for (let x = left; x <= cell.x; x++) lattice.mark(lattice.node(x, y), OCCUPIED, isOn);
      }
      lattice.settle(left - 1, top - 1, (cell.x + 1) | 0, (cell.y + 1) | 0);
    }
  }

  describe(): CellPath {
    const { route } = this.board;
    const { xs, ys, arrivals } = route;
    const { turnsOnly } = this.options;
    // Counting first spares the garbage of an array that grows.
    let count = 0;
    for (let turn = 0; turn < route.length; turn++) count += turnsOnly ? 1 : route.stepsTo(turn);
    const cells = new Array<Cell>(count);
    const links: Path['links'] = [];
    count = 0;
    for (let turn = route.length - 1; turn >= 0; turn--) {
      const arrival = arrivals[turn];
      const hop = count > 0 && arrival === NO_STEP && route.hopTo(this.lattice, turn);
      if (hop) links.push({ index: count - 1, id: hop.id });
      for (let back = turnsOnly ? 0 : route.stepsTo(turn) - 1; back >= 0; back--) {
        cells[count++] = {
          x: xs[turn] - Math.imul(STEP_X[arrival], back),
          y: ys[turn] - Math.imul(STEP_Y[arrival], back),
        };
      }
    }
    return { status: 'found', cells, links, cost: route.cost, expanded: 0 };
  }
}

/** Whether a unit, whose top left cell has this centre, stands on a cell. */
function covers(centre: Place, size: number, { x, y }: Cell): boolean {
  return x + 1 > centre.x && x + 1 < centre.x + size && y + 1 > centre.y && y + 1 < centre.y + size;
}
