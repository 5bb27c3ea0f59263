import type { Bounds, ChangeLog } from '../../core/change-log.js';
import { LINKED } from '../map/cells.js';
import type { Links } from '../map/links.js';
import { BitLines, OPEN, SEAM } from './bit-lines.js';
import type { Footprint } from './footprint.js';
import { STEP_X, STEP_Y, type MoveRules } from './moves.js';
import { Regions } from './regions.js';
import type { Walls } from './walls.js';

/**
 * Where one kind of unit can stand, as bits. Sizes, radii and forbidden areas are all settled here, so every
 * search sees a plain map for a point-sized unit. Node (x, y) is numbered `y * width + x`.
 */
export class Lattice {
  readonly walls: Walls;
  readonly footprint: Footprint;
  readonly rules: MoveRules;
  readonly links: Links;
  /** Shifting a node's coordinates right by this gives its cell's. */
  readonly shift: number;
  readonly width: number;
  readonly height: number;
  readonly rows: BitLines;
  readonly columns: BitLines;
  readonly regions: Regions;
  openCount = 0;
  seamCount = 0;
  readonly #changes: ChangeLog;
  #revision = -1;

  constructor(walls: Walls, footprint: Footprint, rules: MoveRules, links: Links, changes: ChangeLog) {
    this.walls = walls;
    this.footprint = footprint;
    this.rules = rules;
    this.links = links;
    this.#changes = changes;
    this.shift = footprint.shift;
    this.width = walls.cells.width << this.shift;
    this.height = walls.cells.height << this.shift;
    this.rows = new BitLines(this.height, this.width, rules.cutsCorners);
    this.columns = new BitLines(this.width, this.height, rules.cutsCorners);
    this.regions = new Regions(this);
  }

  isOpen(x: number, y: number): boolean {
    const isInside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return isInside && this.rows.bit(OPEN, this.rows.position(y, x)) === 1;
  }

  /** The coordinate of the node at a cell's centre. */
  centreOf(cellCoordinate: number): number {
    return (cellCoordinate << this.shift) + this.shift;
  }

  /** Where a node's coordinate lies, in cells from the grid's corner. */
  placeOf(coordinate: number): number {
    return this.shift ? coordinate / 2 : coordinate + 0.5;
  }

  cellOf(x: number, y: number): number {
    return (y >> this.shift) * this.walls.cells.width + (x >> this.shift);
  }

  /** The cell whose factor prices a step: the one entered, or the one that a half step lies in. */
  cellUnderStep(x: number, y: number, dx: number, dy: number): number {
    if (this.shift === 0) return (y + dy) * this.width + x + dx;
    return ((2 * y + dy) >> 2) * this.walls.cells.width + ((2 * x + dx) >> 2);
  }

  isLinked(x: number, y: number): boolean {
    const isCentre = (x & y & this.shift) === this.shift;
    return isCentre && (this.walls.cells.traits[this.cellOf(x, y)] & LINKED) !== 0;
  }

  /** The set of directions that can be stepped in from a node. */
  movesFrom(x: number, y: number): number {
    const position = this.rows.position(y, x);
    const moves = this.rules.moves[this.rows.neighbourhood(position)];
    const nearOneWay = this.walls.cells.oneWayCount > 0 && this.rows.bit(SEAM, position) === 1;
    return nearOneWay ? this.#withoutWrongWays(x, y, moves) : moves;
  }

  /** Opens a closed node or closes an open one behind the regions' back, so it must soon be flipped again. */
  flipForSearch(x: number, y: number): void {
    this.#flip(OPEN, x, y);
    this.#refreshHalts(x, y, x, y);
  }

  /** Catches up with the grid's edits. */
  sync(): void {
    if (this.#revision === this.#changes.revision) return;
    const { width, height } = this.walls.cells;
    const changes = this.#revision < 0 ? undefined : this.#changes.since(this.#revision);
    this.#revision = this.#changes.revision;
    // Past the area of the whole map, starting afresh is the cheaper way.
    let nodesLeft = this.width * this.height;
    if (!changes?.every((cells) => (nodesLeft -= this.#refresh(cells)) >= 0)) {
      this.regions.clear();
      this.#refresh({ left: 0, top: 0, right: width - 1, bottom: height - 1 });
    }
    this.regions.syncLinks();
  }

  /** Works out afresh every node that these cells can affect, and returns how many that was. */
  #refresh(changed: Bounds): number {
    const { walls, footprint, shift } = this;
    const { cells } = walls;
    const hasSeams = (cells.factorMask | cells.areaMask | cells.oneWayCount | this.links.hops.length) !== 0;
    const margin = Math.max(footprint.reach, hasSeams || this.seamCount > 0 ? 1 : 0);
    const left = Math.max(changed.left - margin, 0) << shift;
    const top = Math.max(changed.top - margin, 0) << shift;
    const right = (Math.min(changed.right + margin + 1, cells.width) << shift) - 1;
    const bottom = (Math.min(changed.bottom + margin + 1, cells.height) << shift) - 1;
    if (footprint.reach > 0) {
      footprint.survey(walls, { left, top, right, bottom }, (x, y, fits) => this.#set(x, y, fits, hasSeams));
    } else {
      for (let y = top; y <= bottom; y++) {
        for (let x = left; x <= right; x++) this.#set(x, y, walls.isOpenCell(y * cells.width + x), hasSeams);
      }
    }
    this.#refreshHalts(left, top, right, bottom);
    return (right - left + 1) * (bottom - top + 1);
  }

  #set(x: number, y: number, isOpen: boolean, hasSeams: boolean): void {
    const position = this.rows.position(y, x);
    if (isOpen !== (this.rows.bit(OPEN, position) === 1)) {
      this.#flip(OPEN, x, y);
      this.openCount += isOpen ? 1 : -1;
      this.regions.noteFlip(x, y);
    }
    const isSeam = isOpen && hasSeams && this.walls.isSeam(x >> this.shift, y >> this.shift);
    if (isSeam !== (this.rows.bit(SEAM, position) === 1)) {
      this.#flip(SEAM, x, y);
      this.seamCount += isSeam ? 1 : -1;
    }
  }

  #flip(plane: number, x: number, y: number): void {
    this.rows.flip(plane, this.rows.position(y, x));
    this.columns.flip(plane, this.columns.position(x, y));
  }

  #refreshHalts(left: number, top: number, right: number, bottom: number): void {
    this.rows.refreshAround(top, bottom, left, right);
    this.columns.refreshAround(left, right, top, bottom);
  }

  #withoutWrongWays(x: number, y: number, moves: number): number {
    const { walls, shift } = this;
    for (let direction = 0; direction < 8; direction++) {
      if (!(moves & (1 << direction))) continue;
      const dx = STEP_X[direction];
      const dy = STEP_Y[direction];
      // A half step can clip a third cell on its way.
      const viaX = shift ? (2 * x + dx) >> 2 : x;
      const viaY = shift ? (2 * y + dy) >> 2 : y;
      const toX = (x + dx) >> shift;
      const toY = (y + dy) >> shift;
      const isAllowed =
        walls.allowsEntry(viaX, viaY, viaX - (x >> shift), viaY - (y >> shift)) &&
        walls.allowsEntry(toX, toY, toX - viaX, toY - viaY);
      if (!isAllowed) moves ^= 1 << direction;
    }
    return moves;
  }
}
