import { ONE_WAY, type Hop } from '../../core/cells/cells.js';
import { TOUCH } from '../../core/cells/units.js';
import type { Bounds, ChangeLog } from '../../core/change-log.js';
import { clamp } from '../../core/maths.js';
import { distance, type Cell, type Point } from '../../core/point.js';
import type { CellWalls } from '../../search/cells/cell-walls.js';
import type { CellLattice, Ring } from '../../search/cells/contracts.js';
import { GOAL, LINKED, OCCUPIED, OPEN, SEAM } from '../../search/cells/flags.js';
import type { Tolls } from '../../search/cells/tolls.js';
import { isOpenAt, mayEnter } from '../geometry/ground.js';
import { STEP_A, STEP_B, type Tiling } from '../geometry/tiling.js';
import type { Pattern, Phase } from './pattern.js';
import { HexRegions } from './regions.js';
import { Survey } from './survey.js';

const NO_HOPS: readonly Hop[] = [];
/** A large window is worked out this many rows at a time, which keeps its survey small. */
const BAND = 64;

/**
 * Where one kind of unit can stand among hexagons, and which steps it can take from there. Nodes lie in staggered
 * rows, numbered so that each step adds the same to the number of any node.
 */
export class HexLattice implements CellLattice {
  readonly walls: CellWalls;
  readonly pattern: Pattern;
  readonly extent: Tiling;
  readonly stray: number;
  readonly width: number;
  readonly height: number;
  readonly flags: Uint16Array;
  /** For each node, the set of steps that can be taken from it. */
  readonly moves: Uint16Array;
  /** What each step adds to a node's number. */
  readonly offsets: Int32Array;
  readonly regions: HexRegions;
  seamCount = 0;
  /** The results of `phaseOf`: the node's home cell. */
  homeA = 0;
  homeB = 0;
  /** Twice the difference between the numbers of two rows. It is odd, and so staggers them. */
  readonly #stride: number;
  /** Of the sum of any node's doubled coordinates. */
  readonly #parity: number;
  #revision = -Infinity;

  constructor(walls: CellWalls, pattern: Pattern) {
    const { tiling, across, down, stepA, stepB } = pattern;
    this.walls = walls;
    this.pattern = pattern;
    this.extent = tiling;
    this.stray = tiling.radius;
    this.width = across * tiling.columns + 1;
    this.height = down * (tiling.rows - 1) + 1;
    this.#stride = 2 * this.width + 1;
    this.#parity = (across * tiling.firstIn(0)) & 1;
    this.flags = new Uint16Array(((this.#stride * this.height) >> 1) + 1);
    this.moves = this.flags.slice();
    this.offsets = stepA.map((a, way) => (a + stepB[way] * this.#stride) / 2);
    this.regions = new HexRegions(this);
  }

  /** The node with these doubled coordinates. Its y is b, and its x is half of a. */
  nodeOf(a: number, b: number): number {
    return (a + b * this.#stride) >> 1;
  }

  aOf(node: number, b: number): number {
    return 2 * node + this.#parity - b * this.#stride;
  }

  aAt(x: number, y: number): number {
    return 2 * x + ((y + this.#parity) & 1);
  }

  node(x: number, y: number): number {
    return this.nodeOf(this.aAt(x, y), y);
  }

  xOf(node: number): number {
    return this.aOf(node, this.yOf(node)) >> 1;
  }

  yOf(node: number): number {
    return ((2 * node + this.#parity) / this.#stride) | 0;
  }

  centreOf(x: number, y: number): number {
    const { tiling, across, down } = this.pattern;
    return this.nodeOf(tiling.aOf(x, y) * across, tiling.bOf(x, y) * down);
  }

  cellOf(node: number): Cell {
    const b = this.yOf(node);
    this.phaseOf(this.aOf(node, b), b);
    return this.extent.cellOf(this.homeA, this.homeB);
  }

  placeAt(node: number): Point {
    const b = this.yOf(node);
    return this.pattern.placeOf(this.aOf(node, b), b);
  }

  /** How a node lies from its home cell, which is the nearest whose centre is not right of it or below it. */
  phaseOf(a: number, b: number): Phase {
    const { tiling, across, down, phases } = this.pattern;
    const homeB = (this.homeB = down === 1 ? b : (b / down) | 0);
    const offset = (a - across * tiling.firstIn(homeB)) & (2 * across - 1);
    this.homeA = (a - offset) >> (across - 1);
    return phases[4 * (b - homeB * down) + offset];
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  isFree(node: number): boolean {
    return (this.flags[node] & (OPEN | OCCUPIED)) === OPEN;
  }

  hopsFrom(node: number): readonly Hop[] {
    if (!(this.flags[node] & LINKED)) return NO_HOPS;
    const { x, y } = this.cellOf(node);
    return this.walls.cells.hopsFrom(x, y) ?? NO_HOPS;
  }

  leadsTo(x: number, y: number, centre: Point): boolean {
    const node = this.node(x, y);
    const gap = distance(this.placeAt(node), centre);
    return this.offsets.some(
      (offset, way) =>
        this.moves[node] & (1 << way) &&
        distance(this.placeAt(node + offset), centre) < gap - this.pattern.lengths[way] / 2,
    );
  }

  mark(node: number, flag: number, isOn: boolean): void {
    this.flags[node] = isOn ? this.flags[node] | flag : this.flags[node] & ~flag;
  }

  markGoal(node: number, isOn: boolean): void {
    this.mark(node, GOAL, isOn);
  }

  visitRing(ring: Ring): void {
    const { tiling, across, down } = this.pattern;
    const { centre, inner } = ring;
    const unit = tiling.half / across;
    const rowAt = (y: number): number => ((y - tiling.tip) / tiling.pitch) * down;
    const firstRow = clamp(Math.floor(rowAt(centre.y - ring.outer)), 0, this.height) | 0;
    for (let y = firstRow; y < this.height && y - 1 < rowAt(centre.y + ring.outer); y++) {
      const dy = tiling.centreY(y / down) - centre.y;
      // A miss gives NaN, which ends the row or leaves no hole.
      const outer = Math.sqrt((ring.outer + TOUCH / 1000) * (ring.outer + TOUCH / 1000) - dy * dy);
      const hole = inner > 0 ? Math.sqrt(inner * inner - dy * dy) : 0;
      const xAt = (place: number): number => (place / unit - this.aAt(0, y)) / 2;
      const last = Math.min(xAt(centre.x + outer), this.width - 1);
      const [holeStart, holeEnd] = [xAt(centre.x - hole), xAt(centre.x + hole)];
      for (let x = clamp(Math.ceil(xAt(centre.x - outer)), 0, this.width) | 0; x <= last; x++) {
        if (x > holeStart && x < holeEnd) x = (Math.min(Math.ceil(holeEnd), this.width) - 1) | 0;
        else ring.visit(x, y);
      }
    }
  }

  setTolls(tolls: Tolls, scale: number): void {
    tolls.lengths[0] = scale;
  }

  sync(changes: ChangeLog): void {
    if (this.#revision === changes.revision) return;
    const { width, height } = this.walls.cells;
    const edits = changes.since(this.#revision);
    this.#revision = changes.revision;
    // Past the area of the whole map, starting afresh is the cheaper way.
    let cellsLeft = width * height;
    if (edits?.every((changed) => (cellsLeft -= this.#refresh(changed)) > 0)) return;
    this.regions.clear();
    this.#refresh({ left: 0, top: 0, right: width, bottom: height });
  }

  /** Works out afresh every node that some cells of the map can affect, and returns how many cells hold those. */
  #refresh(changed: Bounds): number {
    const { tiling, reach } = this.pattern;
    const { isFlat } = tiling;
    const left = Math.max((isFlat ? changed.top : changed.left) - reach, -1);
    const right = Math.min((isFlat ? changed.bottom : changed.right) + reach, tiling.columns);
    const first = Math.max((isFlat ? changed.left : changed.top) - reach, 0);
    const last = Math.min((isFlat ? changed.right : changed.bottom) + reach, tiling.rows - 1);
    for (let top = first; top <= last; top += BAND)
      this.#survey({ left, top, right, bottom: Math.min(top + BAND - 1, last) });
    return (right - left + 1) * (last - first + 1);
  }

  /** For the nodes whose home cells are in some columns and rows. */
  #survey({ left, top, right, bottom }: Bounds): void {
    const { tiling, across, down, reach } = this.pattern;
    const window = { left: left - reach, top: top - reach, right: right + reach, bottom: bottom + reach };
    const survey = new Survey(tiling, this.walls, window);
    for (let b = top * down; b < (bottom + 1) * down && b < this.height; b++) {
      const start = across * (tiling.firstIn((b / down) | 0) + 2 * left);
      const end = Math.min(start + 2 * across * (right - left + 1), 2 * this.width);
      for (let a = Math.max(start + ((start + b + this.#parity) & 1), this.aAt(0, b)); a < end; a += 2)
        this.#settle(survey, a, b);
    }
  }

  #settle(survey: Survey, a: number, b: number): void {
    const { flags, pattern } = this;
    const node = this.nodeOf(a, b);
    const phase = this.phaseOf(a, b);
    const fits = survey.fits(phase.standing, this.homeA, this.homeB);
    const moves = fits ? this.#movesOf(survey, phase) : 0;
    const state =
      (fits ? OPEN : 0) | (phase === pattern.phases[0] ? this.#groundAt(this.homeA, this.homeB) : 0);
    // A linked node does not change when it gains or loses a link, so any edit near it counts.
    if (moves !== this.moves[node] || (state ^ flags[node]) & OPEN || (state | flags[node]) & LINKED)
      this.regions.noteChange(a >> 1, b);
    this.seamCount += Number((state & SEAM) > 0) - Number((flags[node] & SEAM) > 0);
    this.moves[node] = moves;
    flags[node] = state;
  }

  #movesOf(survey: Survey, { roaming, moves }: Phase): number {
    const { extent, homeA, homeB } = this;
    const { cells } = this.walls;
    const isRoomy = survey.fits(roaming, homeA, homeB);
    if (isRoomy && cells.oneWayCount === 0) return (1 << moves.length) - 1;
    let open = 0;
    for (let way = 0; way < moves.length; way++) {
      const { stencil, passages } = moves[way];
      let isOpen = isRoomy || survey.fits(stencil, homeA, homeB);
      for (let at = 1; isOpen && cells.oneWayCount > 0 && at < passages.length; at++)
        isOpen = mayEnter(extent, cells, homeA + passages[at].a, homeB + passages[at].b, passages[at].step);
      if (isOpen) open |= 1 << way;
    }
    return open;
  }

  /** The flags that a cell's ground and links give to its centre. */
  #groundAt(a: number, b: number): number {
    const { extent: tiling, walls } = this;
    const { cells } = walls;
    const isPlain = (cells.factorMask | cells.areaMask | cells.oneWayCount | cells.hopsByCell.size) === 0;
    if (isPlain || !isOpenAt(tiling, walls, a, b)) return 0;
    const cell = tiling.indexOf(a, b);
    if (cells.hopsByCell.has(cell)) return SEAM | LINKED;
    for (let step = 0; step < 3; step++) {
      const isOpen = isOpenAt(tiling, walls, a + STEP_A[step], b + STEP_B[step]);
      if (isOpen && cells.differ(cell, tiling.indexOf(a + STEP_A[step], b + STEP_B[step]))) return SEAM;
    }
    return cells.traits[cell] & ONE_WAY ? SEAM : 0;
  }
}
