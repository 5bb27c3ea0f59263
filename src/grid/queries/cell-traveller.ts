import type { Cell } from '../../core/point.js';
import type { Path } from '../../core/space.js';
import type { Board } from '../board.js';
import type { Lattice } from '../lattice/lattice.js';
import type { Route } from '../search/route.js';
import type { Tolls } from '../search/tolls.js';
import type { CellPath, CellPathOptions } from './options.js';
import type { Spot, Traveller } from './traveller.js';

/** A square unit that steps from cell to cell. Its nodes are the cells themselves. */
export class CellTraveller implements Traveller<CellPath> {
  readonly board: Board;
  readonly options: CellPathOptions;
  readonly pitch = 1;
  readonly stray = 0;
  lattice!: Lattice;
  readonly #size: number;
  readonly #from: Cell;
  readonly #targets: readonly Cell[];
  #closedCount = 0;

  constructor(board: Board, from: Cell, targets: readonly Cell[], options: CellPathOptions) {
    this.board = board;
    this.options = options;
    this.#size = options.size ?? 1;
    this.#from = from;
    this.#targets = targets;
  }

  refresh(): void {
    this.lattice = this.board.latticeFor(this.#size, 0, this.options.areaCosts);
  }

  setTolls(tolls: Tolls): void {
    tolls.straight = 1;
    tolls.diagonal = this.options.diagonalCost ?? Math.SQRT2;
    tolls.leaveShare = 0;
    tolls.price(this.options.areaCosts);
  }

  costLimit(): number {
    return this.options.maxCost ?? Infinity;
  }

  block(isOn: boolean): void {
    const { lattice } = this;
    const { blockedCells } = this.options;
    const closed = this.board.closedNodes;
    for (; this.#closedCount > 0; this.#closedCount -= 2) {
      lattice.flipForSearch(closed[this.#closedCount - 2], closed[this.#closedCount - 1]);
    }
    if (!isOn || !blockedCells) return;
    for (let index = 0; index < blockedCells.length; index++) {
      const cell = blockedCells[index];
      if (this.#isExempt(cell) || !this.board.cells.contains(cell.x, cell.y)) continue;
      for (let y = Math.max(cell.y - this.#size + 1, 0) | 0; y <= cell.y; y++) {
        for (let x = Math.max(cell.x - this.#size + 1, 0) | 0; x <= cell.x; x++) {
          if (!lattice.isOpen(x, y)) continue;
          lattice.flipForSearch(x, y);
          closed[this.#closedCount++] = x;
          closed[this.#closedCount++] = y;
        }
      }
    }
  }

  isBlocked(x: number, y: number): boolean {
    const { blockedCells } = this.options;
    if (blockedCells)
      for (const cell of blockedCells) if (this.#covers(x, y, cell) && !this.#isExempt(cell)) return true;
    return false;
  }

  nodeX(cell: Cell): number {
    return cell.x;
  }

  nodeY(cell: Cell): number {
    return cell.y;
  }

  pointOf(node: number): Cell {
    return { x: node % this.lattice.width, y: (node / this.lattice.width) | 0 };
  }

  nodeAt({ x, y }: Cell): number {
    return this.lattice.isOpen(x, y) ? (y * this.lattice.width + x) | 0 : -1;
  }

  canUse({ point }: Spot): boolean {
    return this.nodeAt(point) >= 0;
  }

  approach(node: number): Cell {
    return this.pointOf(node);
  }

  describe(route: Route): CellPath {
    const { turnsOnly } = this.options;
    let count = 0;
    for (let turn = 0; turn < route.length; turn++) count += turnsOnly ? 1 : route.steps(turn);
    const cells = new Array<Cell>(count);
    const links: Path['links'] = [];
    for (let turn = 0, index = 0; turn < route.length; turn++) {
      const x = route.x(turn);
      const y = route.y(turn);
      if (route.link(turn) !== 0) links.push({ index: index - 1, id: route.link(turn) });
      const steps = turnsOnly ? 1 : route.steps(turn);
      if (steps > 1) {
        const dx = Math.sign(x - route.x(turn - 1));
        const dy = Math.sign(y - route.y(turn - 1));
        for (let back = steps - 1; back > 0; back--) cells[index++] = { x: x - dx * back, y: y - dy * back };
      }
      cells[index++] = { x, y };
    }
    return { status: 'found', cells, links, cost: route.cost, expanded: 0 };
  }

  fail(reason: Path['reason']): CellPath {
    return { status: 'unreachable', reason, cells: [], links: [], cost: Infinity, expanded: 0 };
  }

  #isExempt(cell: Cell): boolean {
    for (const { x, y } of this.#targets) if (this.#covers(x, y, cell)) return true;
    return this.#covers(this.#from.x, this.#from.y, cell);
  }

  #covers(x: number, y: number, cell: Cell): boolean {
    return cell.x >= x && cell.x < x + this.#size && cell.y >= y && cell.y < y + this.#size;
  }
}
