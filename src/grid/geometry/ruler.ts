import { TOUCH } from '../../core/cells/units.js';
import type { Lattice } from '../lattice/lattice.js';
import { directionOf, NO_CUTTING } from '../lattice/moves.js';
import type { Tolls } from '../search/tolls.js';
import { Capsule } from './capsule.js';
import type { Polyline } from './polyline.js';

/** Tells whether a unit can travel a straight run, and what the run costs. All is in cells. */
export class Ruler extends Capsule {
  lattice!: Lattice;
  /** The price of the latest run that was walked with tolls. */
  cost = 0;

  lay({ xs, ys }: Polyline, from: number, to: number): void {
    this.fromX = xs[from];
    this.fromY = ys[from];
    this.toX = xs[to];
    this.toY = ys[to];
  }

  /** Whether the run is open to the unit. With tolls, an open run is priced as well. */
  isOpen(tolls?: Tolls): boolean {
    const isWalked = this.radius === 0 || tolls || this.lattice.walls.cells.oneWayCount > 0;
    return this.discFits() && (!isWalked || this.#walk(tolls, true));
  }

  /** Fills in the costs of a line that is known to be open. */
  price(line: Polyline, tolls: Tolls): void {
    for (let index = 1; index < line.length; index++) {
      this.lay(line, index - 1, index);
      this.#walk(tolls, false);
      line.costs[index] = line.costs[index - 1] + this.cost;
    }
  }

  /** Whether the unit's disc stays out of every wall along the run. */
  discFits(): boolean {
    const { walls } = this.lattice;
    if (this.radius === 0) return true;
    this.inset = TOUCH;
    this.prepare();
    // A huge disc would overflow the integers below.
    if (this.radius > walls.cells.width) return false;
    for (let row = this.firstRow | 0; row <= this.lastRow; row++) {
      if (!this.cut(row)) continue;
      for (let column = this.firstColumn | 0; column <= this.lastColumn; column++) {
        if (!walls.isOpen(column, row)) return false;
      }
    }
    return true;
  }

  /** Follows the centre line from cell to cell. Through an exact corner, the diagonal rule decides. */
  #walk(tolls: Tolls | undefined, checks: boolean): boolean {
    const { fromX, fromY, toX, toY } = this;
    const { walls, rule } = this.lattice;
    const length = Math.sqrt((toX - fromX) * (toX - fromX) + (toY - fromY) * (toY - fromY));
    const stepX = toX > fromX ? 1 : -1;
    const stepY = toY > fromY ? 1 : -1;
    const lengthPerX = length / (toX - fromX);
    const lengthPerY = length / (toY - fromY);
    // A cell's far edge is its own coordinate going back, and one more going forward.
    const edgeX = (stepX > 0 ? 1 : 0) - fromX;
    const edgeY = (stepY > 0 ? 1 : 0) - fromY;
    const endX = toX | 0;
    const endY = toY | 0;
    let x = fromX | 0;
    let y = fromY | 0;
    if (checks && !walls.isOpen(x, y)) return false;
    tolls?.read(x, y);
    let factor = tolls ? tolls.factor : 0;
    // Each change of factor corrects the price of all that is left, so even ground adds no rounding.
    this.cost = factor * length;
    while (x !== endX || y !== endY) {
      const untilX = x === endX ? Infinity : (x + edgeX) * lengthPerX;
      const untilY = y === endY ? Infinity : (y + edgeY) * lengthPerY;
      const dx = untilX <= untilY + TOUCH ? stepX : 0;
      const dy = untilY <= untilX + TOUCH ? stepY : 0;
      x += dx;
      y += dy;
      if (checks) {
        if (!walls.isOpen(x, y) || !walls.allowsEntry(x, y, directionOf(dx, dy))) return false;
        const brushed = dx && dy ? Number(!walls.isOpen(x - dx, y)) + Number(!walls.isOpen(x, y - dy)) : 0;
        if (brushed >= Math.max(rule, NO_CUTTING)) return false;
      }
      if (!tolls) continue;
      tolls.read(x, y);
      this.cost += (tolls.factor - factor) * (length - (dx ? untilX : untilY));
      factor = tolls.factor;
    }
    return true;
  }
}
