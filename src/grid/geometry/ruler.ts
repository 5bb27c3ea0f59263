import type { Lattice } from '../lattice/lattice.js';
import type { Tolls } from '../search/tolls.js';
import { Capsule, TOUCH } from './capsule.js';
import type { Polyline } from './polyline.js';

/** Tells whether a unit can travel a straight run, and what the run costs. All is in cells. */
export class Ruler {
  lattice!: Lattice;
  radius = 0;
  fromX = 0;
  fromY = 0;
  toX = 0;
  toY = 0;
  /** The result of `walk`. */
  cost = 0;
  readonly #capsule = new Capsule();

  lay({ xs, ys }: Polyline, from: number, to: number): void {
    this.fromX = xs[from];
    this.fromY = ys[from];
    this.toX = xs[to];
    this.toY = ys[to];
  }

  /** Whether the run is open to the unit. With tolls, an open run is priced as well. */
  isOpen(tolls?: Tolls): boolean {
    if (this.radius <= TOUCH) return this.#walk(tolls, true);
    return (
      this.discFits() && ((!tolls && this.lattice.walls.cells.oneWayCount === 0) || this.#walk(tolls, true))
    );
  }

  /** Fills in the costs of a line that is known to be open. */
  price(line: Polyline, tolls: Tolls): void {
    line.costs[0] = 0;
    for (let index = 1; index < line.length; index++) {
      this.lay(line, index - 1, index);
      const dx = this.toX - this.fromX;
      const dy = this.toY - this.fromY;
      if (tolls.isUniform) this.cost = tolls.lowest * Math.sqrt(dx * dx + dy * dy);
      else this.#walk(tolls, false);
      line.costs[index] = line.costs[index - 1] + this.cost;
    }
  }

  /** Whether the unit's disc stays out of every wall along the run. */
  discFits(): boolean {
    const { walls } = this.lattice;
    const { width, height } = walls.cells;
    const capsule = this.#capsule;
    capsule.fromX = this.fromX;
    capsule.fromY = this.fromY;
    capsule.toX = this.toX;
    capsule.toY = this.toY;
    capsule.radius = this.radius - TOUCH;
    capsule.prepare();
    const { firstRow, lastRow } = capsule;
    if (firstRow < 0 || lastRow >= height) return false;
    for (let row = firstRow | 0; row <= lastRow; row++) {
      capsule.cut(row);
      if (capsule.left < 0 || capsule.right >= width) return false;
      const last = row * width + (capsule.right | 0);
      for (let cell = row * width + (capsule.left | 0); cell <= last; cell++) {
        if (!walls.isOpenCell(cell)) return false;
      }
    }
    return true;
  }

  /** Follows the centre line from cell to cell. Through an exact corner, the diagonal rule decides. */
  #walk(tolls: Tolls | undefined, checks: boolean): boolean {
    const { fromX, fromY, toX, toY } = this;
    const { walls, rules } = this.lattice;
    const { width, oneWayCount } = walls.cells;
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
    let walked = 0;
    let cost = 0;
    if (checks && !walls.isOpenCell(y * width + x)) return false;
    while (x !== endX || y !== endY) {
      const untilX = x === endX ? Infinity : (x + edgeX) * lengthPerX;
      const untilY = y === endY ? Infinity : (y + edgeY) * lengthPerY;
      const dx = untilX <= untilY + TOUCH ? stepX : 0;
      const dy = untilY <= untilX + TOUCH ? stepY : 0;
      if (tolls) {
        const until = dx !== 0 ? untilX : untilY;
        cost += (until - walked) * tolls.factorAt(y * width + x);
        walked = until;
      }
      x += dx;
      y += dy;
      if (!checks) continue;
      const cell = y * width + x;
      if (!walls.isOpenCell(cell) || (oneWayCount > 0 && !walls.allowsEntry(x, y, dx, dy))) return false;
      if (dx === 0 || dy === 0 || rules.diagonals === 'always') continue;
      const openSides = Number(walls.isOpenCell(cell - dx)) + Number(walls.isOpenCell(cell - dy * width));
      if (openSides < (rules.cutsCorners ? 1 : 2)) return false;
    }
    if (tolls) this.cost = cost + (length - walked) * tolls.factorAt(y * width + x);
    return true;
  }
}
