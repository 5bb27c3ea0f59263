import { TOUCH } from '../../core/cells/units.js';
import { between, distance, type Point } from '../../core/point.js';
import type { CellRuler } from '../../search/cells/contracts.js';
import type { Polyline } from '../../search/cells/polyline.js';
import type { Route } from '../../search/cells/route.js';
import { isShortStep } from '../../search/cells/ruling.js';
import type { Tolls } from '../../search/cells/tolls.js';
import type { HexLattice } from '../lattice/lattice.js';
import { isOpenAt, mayEnter, readToll } from './ground.js';
import { Stroke } from './stroke.js';
import { strokeBetween, Walk } from './walk.js';

/** Even a unit with no radius is kept a little inside a cell, so that its cell is never in doubt. */
const INSIDE = 1 - 2e-6;
const MOST_PUSHES = 8;

/** Straight runs over hexagons, and where a disc can stand among them. */
export class HexRuler extends Stroke implements CellRuler {
  lattice!: HexLattice;
  cost = 0;
  readonly #walk = new Walk();

  isOpen(tolls?: Tolls): boolean {
    const { extent, walls } = this.lattice;
    if (!extent.contains(this.fromX, this.fromY) || !extent.contains(this.toX, this.toY)) return false;
    const isWalked = this.radius === 0 || tolls || walls.cells.oneWayCount > 0;
    return this.#discFits() && (!isWalked || this.walk(tolls, true));
  }

  walk(tolls: Tolls | undefined, checks: boolean): boolean {
    const { extent: tiling, walls } = this.lattice;
    const walk = this.#walk;
    this.tiling = tiling;
    walk.start(this);
    if (checks && !isOpenAt(tiling, walls, walk.a, walk.b)) return false;
    if (tolls) readToll(tiling, tolls, walk.a, walk.b);
    // Each stretch of one factor is priced whole, so even ground adds no rounding.
    let factor = tolls ? tolls.factor : 0;
    let priced = 0;
    let cost = 0;
    while (walk.next()) {
      const { a, b } = walk;
      if (checks && !(isOpenAt(tiling, walls, a, b) && mayEnter(tiling, walls.cells, a, b, walk.step)))
        return false;
      if (!tolls) continue;
      readToll(tiling, tolls, a, b);
      if (tolls.factor === factor) continue;
      cost += factor * (walk.share - priced);
      priced = walk.share;
      factor = tolls.factor;
    }
    const dx = this.toX - this.fromX;
    const dy = this.toY - this.fromY;
    this.cost = (cost + factor * (1 - priced)) * Math.sqrt(dx * dx + dy * dy);
    return true;
  }

  endAt(node: number): void {
    ({ x: this.toX, y: this.toY } = this.lattice.placeAt(node));
  }

  anchor(): number {
    const { lattice } = this;
    const { extent: tiling, pattern } = lattice;
    const centre = { x: this.toX, y: this.toY };
    if (!tiling.contains(centre.x, centre.y)) return -1;
    tiling.locate(centre.x, centre.y);
    if (!isOpenAt(tiling, lattice.walls, tiling.a, tiling.b)) return -1;
    const home = lattice.nodeOf(tiling.a * pattern.across, tiling.b * pattern.down);
    if (pattern.down === 1 && lattice.isFree(home) && isShortStep(this, home)) return home;
    const nearby: { node: number; gap: number }[] = [];
    const visit = (x: number, y: number): void => {
      const node = lattice.node(x, y);
      if (lattice.isFree(node)) nearby.push({ node, gap: distance(centre, lattice.placeAt(node)) });
    };
    lattice.visitRing({ centre, inner: 0, outer: lattice.stray, visit });
    return nearby.sort((a, b) => a.gap - b.gap).find(({ node }) => isShortStep(this, node))?.node ?? -1;
  }

  approach(x: number, y: number, mayStray: boolean): void {
    const { lattice } = this;
    const node = lattice.node(x, y);
    const home = lattice.placeAt(node);
    const target = { x: this.toX, y: this.toY };
    let place = mayStray
      ? lattice.extent.nearestIn(home.x, home.y, lattice.pattern.leeway * INSIDE, target)
      : home;
    if (this.radius > 0) {
      for (let pushes = 0, last; pushes < MOST_PUSHES && place !== last; pushes++)
        place = this.#pushedOut((last = place));
      ({ x: this.toX, y: this.toY } = place);
      const isNearer = distance(place, target) < distance(home, target);
      if (!isNearer || distance(place, home) > lattice.stray - TOUCH || !isShortStep(this, node))
        place = home;
    }
    ({ x: this.toX, y: this.toY } = place);
  }

  addRun({ xs, ys }: Route, turn: number, stretch: Polyline): void {
    const { x, y } = this.lattice.placeAt(this.lattice.node(xs[turn], ys[turn]));
    stretch.addIfNew(x, y);
  }

  /** Whether the unit's disc stays out of every wall along the run. */
  #discFits(): boolean {
    const { extent: tiling, walls } = this.lattice;
    if (this.radius === 0) return true;
    if (this.radius > tiling.width) return false;
    this.tiling = tiling;
    this.prepare();
    for (let b = this.firstRow; b <= this.lastRow; b++) {
      this.cut(b);
      for (let a = this.firstA; a <= this.lastA; a += 2) {
        if (!isOpenAt(tiling, walls, a, b) && this.overlaps(a, b)) return false;
      }
    }
    return true;
  }

  /** Where a disc goes when it is pushed out of the wall that it is deepest in. The same point if it is in none. */
  #pushedOut(place: Point): Point {
    const { extent: tiling, walls } = this.lattice;
    const disc = strokeBetween(tiling, place, place, this.radius);
    let least = this.radius - TOUCH / 2;
    let pushed = place;
    disc.prepare();
    for (let b = disc.firstRow; b <= disc.lastRow; b++) {
      disc.cut(b);
      for (let a = disc.firstA; a <= disc.lastA; a += 2) {
        if (isOpenAt(tiling, walls, a, b)) continue;
        const wall = tiling.nearestIn(tiling.centreX(a), tiling.centreY(b), 1, place);
        const gap = distance(wall, place);
        if (gap >= least || gap === 0) continue;
        least = gap;
        pushed = between(wall, place, this.radius / gap);
      }
    }
    return pushed;
  }
}
