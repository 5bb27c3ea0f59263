import { cellOf, TOUCH } from '../../core/cells/units.js';
import { clamp } from '../../core/maths.js';
import type { CellRuler } from '../../search/cells/contracts.js';
import type { Polyline } from '../../search/cells/polyline.js';
import type { Route } from '../../search/cells/route.js';
import { isShortStep } from '../../search/cells/ruling.js';
import type { Tolls } from '../../search/cells/tolls.js';
import { allowsEntry } from '../lattice/ground.js';
import type { Lattice } from '../lattice/lattice.js';
import { directionOf, NO_CUTTING, STEP_X, STEP_Y } from '../lattice/moves.js';
import { Capsule } from './capsule.js';

/** In cells. Even a unit with no radius is put this far from a wall, so that its cell is never in doubt. */
const LEAST_CLEARANCE = 1e-6;
const MOST_PUSHES = 8;

/** Straight runs over square cells, and where a disc can stand among them. */
export class Ruler extends Capsule implements CellRuler {
  lattice!: Lattice;
  cost = 0;

  isOpen(tolls?: Tolls): boolean {
    const isWalked = this.radius === 0 || tolls || this.lattice.walls.cells.oneWayCount > 0;
    return this.discFits() && (!isWalked || this.walk(tolls, true));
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
  walk(tolls: Tolls | undefined, checks: boolean): boolean {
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
        if (!walls.isOpen(x, y) || !allowsEntry(walls, x, y, directionOf(dx, dy))) return false;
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

  endAt(node: number): void {
    const { lattice } = this;
    this.toX = lattice.placeOf(lattice.xOf(node));
    this.toY = lattice.placeOf(lattice.yOf(node));
  }

  anchor(): number {
    const { lattice, toX, toY } = this;
    // A disc no wider than a cell can always step straight to the centre of the cell that it is in.
    const reach = 2 * lattice.shift;
    const nearX = cellOf(reach ? 2 * toX + 0.5 : toX);
    const nearY = cellOf(reach ? 2 * toY + 0.5 : toY);
    let anchor = -1;
    let least = Infinity;
    for (let y = nearY - reach; y <= nearY + reach; y++) {
      for (let x = nearX - reach; x <= nearX + reach; x++) {
        const dx = lattice.placeOf(x) - toX;
        const dy = lattice.placeOf(y) - toY;
        const isNearer = dx * dx + dy * dy < least && lattice.contains(x, y);
        if (!isNearer || !lattice.isFree(lattice.node(x, y)) || !isShortStep(this, lattice.node(x, y)))
          continue;
        anchor = lattice.node(x, y);
        least = dx * dx + dy * dy;
      }
    }
    return anchor;
  }

  approach(x: number, y: number, mayStray: boolean): void {
    const { lattice, toX, toY } = this;
    const homeX = lattice.placeOf(x);
    const homeY = lattice.placeOf(y);
    const leeway = mayStray ? 0.5 - LEAST_CLEARANCE : 0;
    this.toX = clamp(toX, homeX - leeway, homeX + leeway);
    this.toY = clamp(toY, homeY - leeway, homeY + leeway);
    if (this.radius === 0) return;

    for (let pushes = 0; pushes < MOST_PUSHES && this.#pushOut(); pushes++);
    const dx = this.toX - homeX;
    const dy = this.toY - homeY;
    const isNearer = 2 * (dx * (toX - homeX) + dy * (toY - homeY)) > dx * dx + dy * dy;
    if (!isNearer || Math.abs(dx) + Math.abs(dy) > 1 || !isShortStep(this, lattice.node(x, y))) {
      this.toX = homeX;
      this.toY = homeY;
    }
  }

  addRun(route: Route, turn: number, stretch: Polyline): void {
    const arrival = route.arrivals[turn];
    const { xs, ys } = stretch;
    const { shift } = this.lattice;
    const corner = this.lattice.placeOf(0);
    for (let back = route.stepsTo(turn) - 1; back >= 0; back--) {
      const at = stretch.length;
      xs[at] = corner + (route.xs[turn] - Math.imul(STEP_X[arrival], back)) / (1 + shift);
      ys[at] = corner + (route.ys[turn] - Math.imul(STEP_Y[arrival], back)) / (1 + shift);
      if (at === 0 || xs[at] !== xs[at - 1] || ys[at] !== ys[at - 1]) stretch.length++;
    }
  }

  /** Pushes the disc at the ruler's end out of the wall that it is deepest in. False if it is in none. */
  #pushOut(): boolean {
    const { toX, toY, radius } = this;
    let least = radius - TOUCH / 2;
    let awayX = 0;
    let awayY = 0;
    for (let y = cellOf(toY - radius); y < toY + radius; y++) {
      for (let x = cellOf(toX - radius); x < toX + radius; x++) {
        const dx = toX - clamp(toX, x, x + 1);
        const dy = toY - clamp(toY, y, y + 1);
        const gap = Math.sqrt(dx * dx + dy * dy);
        if (gap >= least || gap === 0 || this.lattice.walls.isOpen(x, y)) continue;
        least = gap;
        awayX = dx / gap;
        awayY = dy / gap;
      }
    }
    this.toX += awayX * (radius - least);
    this.toY += awayY * (radius - least);
    return awayX !== 0 || awayY !== 0;
  }
}
