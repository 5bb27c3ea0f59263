import type { Cells, Hop } from '../../core/cells/cells.js';
import { TOUCH } from '../../core/cells/units.js';
import type { Bounds, ChangeLog } from '../../core/change-log.js';
import { highestBit, lowestBit } from '../../core/maths.js';
import type { Point } from '../../core/point.js';
import type { CellWalls } from '../../search/cells/cell-walls.js';
import { NO_STEP, type CellLattice, type Ring } from '../../search/cells/contracts.js';
import { GOAL, LINKED, OCCUPIED, OPEN, RING, SEAM, UNSETTLED } from '../../search/cells/flags.js';
import { TILE } from '../../search/cells/regions.js';
import type { Tolls } from '../../search/cells/tolls.js';
import type { Footprint } from './footprint.js';
import { allowsEntry, isSeamAt } from './ground.js';
import { Lanes } from './lanes.js';
import { onwardTable, STEP_X, STEP_Y } from './moves.js';
import { SquareRegions } from './square-regions.js';

/** Settling a wide map in strips keeps the lanes of a strip's columns in the processor's cache. */
const STRIP = 64;

const NO_HOPS: readonly Hop[] = [];

/**
 * Where one kind of unit can stand. Sizes, radii and forbidden areas are all dealt with here, so every search
 * sees a plain map for a point-sized unit. A border of closed nodes spares them any bounds check.
 */
export class Lattice implements CellLattice {
  readonly walls: CellWalls;
  /** The diagonal rule, and the table of moves that follows from it. */
  readonly rule: number;
  readonly onward: Uint8Array;
  /** Shifting a node's coordinates right by this gives its cell's. */
  readonly shift: number;
  readonly width: number;
  readonly height: number;
  /** The difference between the numbers of two nodes, one above the other. */
  readonly stride: number;
  readonly extent: Cells;
  readonly stray: number;
  readonly flags: Uint16Array;
  readonly lanes: Lanes;
  readonly regions: SquareRegions;
  seamCount = 0;
  readonly #footprint: Footprint;
  #revision = -Infinity;

  constructor(walls: CellWalls, footprint: Footprint, rule: number) {
    this.#footprint = footprint;
    this.walls = walls;
    this.rule = rule;
    this.onward = onwardTable(rule);
    this.shift = footprint.shift;
    this.width = walls.cells.width << this.shift;
    this.height = walls.cells.height << this.shift;
    this.extent = walls.cells;
    this.stray = this.shift ? 1.5 : 0.75;
    this.stride = this.width + 2;
    this.flags = new Uint16Array(this.stride * (this.height + 2));
    this.lanes = new Lanes(this.width, this.height);
    this.regions = new SquareRegions(this);
  }

  node(x: number, y: number): number {
    return (Math.imul(y + 1, this.stride) + x + 1) | 0;
  }

  xOf(node: number): number {
    return (node % this.stride) - 1;
  }

  yOf(node: number): number {
    return ((node / this.stride) | 0) - 1;
  }

  centreOf(x: number, y: number): number {
    const { shift } = this;
    return this.node((x << shift) + shift, (y << shift) + shift);
  }

  /** Where a node's coordinate lies, in cells from the grid's corner. */
  placeOf(coordinate: number): number {
    return this.shift ? coordinate / 2 : coordinate + 0.5;
  }

  placeAt(node: number): Point {
    return { x: this.placeOf(this.xOf(node)), y: this.placeOf(this.yOf(node)) };
  }

  /** The coordinate of the cell that prices a step along one axis: the one entered, or that a half step is in. */
  under(coordinate: number, step: number): number {
    return ((coordinate << this.shift) + step) >> (2 * this.shift);
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  isFree(node: number): boolean {
    return (this.flags[node] & (OPEN | OCCUPIED)) === OPEN;
  }

  hopsFrom(node: number): readonly Hop[] {
    const x = this.xOf(node) >> this.shift;
    const y = this.yOf(node) >> this.shift;
    return (node === this.centreOf(x, y) && this.walls.cells.hopsFrom(x, y)) || NO_HOPS;
  }

  /** The set of directions that can be stepped in from a node. */
  movesFrom(x: number, y: number): number {
    const flags = this.flags[this.node(x, y)];
    let moves = this.onward[NO_STEP * 256 + (flags & RING)];
    if (this.walls.cells.oneWayCount === 0 || !(flags & SEAM)) return moves;
    for (let rest = moves; rest !== 0; rest &= rest - 1) {
      const direction = lowestBit(rest);
      const dx = STEP_X[direction];
      const dy = STEP_Y[direction];
      // A half step can clip a third cell on its way.
      const isAllowed =
        this.#allowsEntry(x, y, this.under(x, dx), this.under(y, dy), direction) &&
        this.#allowsEntry(x, y, (x + dx) >> this.shift, (y + dy) >> this.shift, direction);
      if (!isAllowed) moves ^= 1 << direction;
    }
    return moves;
  }

  /** The directions in which a node's neighbour has OPEN, and no other flag of the mask. */
  ringOf(node: number, mask: number): number {
    const { flags, stride } = this;
    return (
      Number((flags[node + 1] & mask) === OPEN) |
      (Number((flags[node + stride + 1] & mask) === OPEN) << 1) |
      (Number((flags[node + stride] & mask) === OPEN) << 2) |
      (Number((flags[node + stride - 1] & mask) === OPEN) << 3) |
      (Number((flags[node - 1] & mask) === OPEN) << 4) |
      (Number((flags[node - stride - 1] & mask) === OPEN) << 5) |
      (Number((flags[node - stride] & mask) === OPEN) << 6) |
      (Number((flags[node - stride + 1] & mask) === OPEN) << 7)
    );
  }

  /** Quarters the lattice again and again, the nearest quarter first, and drops the squares that miss the ring. */
  visitRing(ring: Ring, left = 0, top = 0, size = 2 << highestBit(this.width | this.height)): void {
    const pitch = 1 / (1 + this.shift);
    const span = (size - 1) * pitch;
    const x = ring.centre.x - this.placeOf(0) - left * pitch;
    const y = ring.centre.y - this.placeOf(0) - top * pitch;
    const dx = Math.max(-x, x - span, 0);
    const dy = Math.max(-y, y - span, 0);
    const gap = Math.sqrt(dx * dx + dy * dy);
    const isMissed = gap > ring.outer + TOUCH / 1000 || gap + span * Math.SQRT2 < ring.inner;
    if (isMissed || !this.contains(left, top) || (size === TILE && ring.skipsTile?.(left, top))) return;
    if (size === 1) ring.visit(left, top);
    const half = size >> 1;
    const nearest = Number(2 * x > span) + 2 * Number(2 * y > span);
    for (let turn = 0; turn < 4 && half > 0; turn++) {
      const quarter = turn ^ nearest;
      this.visitRing(ring, left + (quarter & 1) * half, top + (quarter >> 1) * half, half);
    }
  }

  leadsTo(x: number, y: number, centre: Point): boolean {
    const moves = this.movesFrom(x, y);
    const dx = centre.x - this.placeOf(x);
    const dy = centre.y - this.placeOf(y);
    return [dx, dy, -dx, -dy].some((ahead, side) => ahead > 0.5 && moves & (1 << (2 * side)));
  }

  setTolls(tolls: Tolls, scale: number): void {
    tolls.lengths[0] = scale / (1 + this.shift);
    tolls.lengths[1] = tolls.lengths[0] * Math.SQRT2;
    // A step between centres is half in each cell; a half step is all in one.
    tolls.sharesSteps = this.shift === 0;
  }

  /** Jumps then stop at the goal for free. */
  markGoal(node: number, isOn: boolean): void {
    const x = this.xOf(node);
    const y = this.yOf(node);
    if (this.mark(node, GOAL, isOn)) this.settle(x, y, x, y);
  }

  /** Sets or clears a flag, and tells whether that changed it. Searches need a `settle` to see the change. */
  mark(node: number, flag: number, isOn: boolean): boolean {
    const changes = isOn === !(this.flags[node] & flag);
    if (changes) this.flags[node] = (this.flags[node] ^ flag) | UNSETTLED;
    return changes;
  }

  /** Brings the rings and the lanes up to date within a rectangle of nodes. */
  settle(left: number, top: number, right: number, bottom: number): void {
    const { flags, lanes, onward } = this;
    for (let y = Math.max(top, 0); y <= Math.min(bottom, this.height - 1); y++) {
      for (let x = Math.max(left, 0); x <= Math.min(right, this.width - 1); x++) {
        const node = this.node(x, y);
        const isFree = this.isFree(node);
        const ring = isFree ? this.ringOf(node, OPEN | OCCUPIED) : 0;
        const settled = (flags[node] & ~(RING | UNSETTLED)) | ring;
        if (settled === flags[node]) continue;
        flags[node] = settled;
        for (let direction = 0; direction < 8; direction += 2) {
          const turns = onward[direction * 256 + ring] & ~(1 << direction);
          const isWorthVisit = isFree && (turns | (settled & (SEAM | GOAL))) !== 0;
          lanes.set(lanes.position(x, y, direction), isFree, isWorthVisit);
        }
      }
    }
  }

  sync(changes: ChangeLog): void {
    if (this.#revision !== changes.revision) this.#replay(changes.since(this.#revision));
    this.#revision = changes.revision;
  }

  #replay(edits: readonly Bounds[] | undefined): void {
    // Past the area of the whole map, starting afresh is the cheaper way.
    let nodesLeft = this.flags.length;
    if (edits?.every((changed) => (nodesLeft -= this.#refresh(changed)) > 0)) return;
    this.regions.clear();
    this.#refresh({ left: 0, top: 0, right: this.width, bottom: this.height });
  }

  #allowsEntry(x: number, y: number, cellX: number, cellY: number, direction: number): boolean {
    const staysInCell = cellX === x >> this.shift && cellY === y >> this.shift;
    return staysInCell || allowsEntry(this.walls, cellX, cellY, direction);
  }

  /** Works out afresh every node that these cells can affect, and returns how many that was. */
  #refresh(changed: Bounds): number {
    const { walls, shift } = this;
    const { factorMask, areaMask, oneWayCount, hopsByCell } = walls.cells;
    const hasSeams = (factorMask | areaMask | oneWayCount | hopsByCell.size | this.seamCount) !== 0;
    const margin = Math.max(this.#footprint.reach, +hasSeams);
    const left = Math.max((changed.left - margin) << shift, 0);
    const top = Math.max((changed.top - margin) << shift, 0);
    const right = Math.min((changed.right + margin + 1) << shift, this.width) - 1;
    const bottom = Math.min((changed.bottom + margin + 1) << shift, this.height) - 1;
    this.#footprint.survey(walls, { left, top, right, bottom }, (x, y, fits) => {
      const node = this.node(x, y);
      const isSeam = fits && hasSeams && isSeamAt(walls, x >> shift, y >> shift);
      if (this.mark(node, OPEN, fits)) this.regions.noteFlip(x, y);
      // A linked node does not flip when it gains or loses a link, so any edit near it counts.
      const isLinked = isSeam && this.hopsFrom(node).length > 0;
      if (this.mark(node, LINKED, isLinked) || isLinked) this.regions.discardTile(x, y);
      if (this.mark(node, SEAM, isSeam)) this.seamCount += isSeam ? 1 : -1;
    });
    for (let x = left - 1; x <= right + 1; x += STRIP) {
      this.settle(x, top - 1, Math.min(x + STRIP - 1, right + 1), bottom + 1);
    }
    return (right - left + 1) * (bottom - top + 1);
  }
}
