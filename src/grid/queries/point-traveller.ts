import { distance, type Point } from '../../core/point.js';
import type { Path, PathOptions } from '../../core/space.js';
import type { Board } from '../board.js';
import type { Ruler } from '../geometry/ruler.js';
import { findAnchor, isShortStep, stepTowards } from '../geometry/standing.js';
import type { Lattice } from '../lattice/lattice.js';
import type { Route } from '../search/route.js';
import type { Tolls } from '../search/tolls.js';
import { drawPath } from './draw-path.js';
import type { Goal, Spot, Traveller } from './traveller.js';

/** Smoothing shortens a route by at most √2, where it can only go four ways. */
const SMOOTHING_GAIN = 1.5;

/** A disc that moves freely, in world units. */
export class PointTraveller implements Traveller<Path> {
  readonly board: Board;
  readonly options: PathOptions;
  lattice!: Lattice;

  constructor(board: Board, options: PathOptions) {
    this.board = board;
    this.options = options;
  }

  get pitch(): number {
    return this.board.frame.cellSize / (1 << this.lattice.shift);
  }

  get stray(): number {
    return this.lattice.shift ? 3 : 0.75;
  }

  refresh(): void {
    const { radius = 0, areaCosts } = this.options;
    this.lattice = this.board.latticeFor(1, radius / this.board.frame.cellSize, areaCosts);
  }

  setTolls(tolls: Tolls): void {
    tolls.straight = this.pitch;
    tolls.diagonal = this.pitch * Math.SQRT2;
    // A step between centres is half in each cell; a half step is all in one.
    tolls.leaveShare = this.lattice.shift ? 0 : 0.5;
    tolls.price(this.options.areaCosts);
  }

  costLimit(tolls: Tolls, start: Spot, isFlood: boolean): number {
    const { maxCost } = this.options;
    if (maxCost === undefined) return Infinity;
    const { width } = this.lattice;
    const factor = tolls.factorAt(this.lattice.cellOf(start.node % width, (start.node / width) | 0));
    if (isFlood) return Math.max(maxCost - factor * distance(start.point, this.pointOf(start.node)), 0);
    return SMOOTHING_GAIN * maxCost + 3 * this.board.frame.cellSize * factor;
  }

  block(): void {
    // Only cell queries have walls of their own.
  }

  isBlocked(): boolean {
    return false;
  }

  nodeX({ x }: Point): number {
    return (x - this.board.frame.origin.x) / this.pitch - this.lattice.placeOf(0);
  }

  nodeY({ y }: Point): number {
    return (y - this.board.frame.origin.y) / this.pitch - this.lattice.placeOf(0);
  }

  pointOf(node: number): Point {
    const { lattice } = this;
    const x = lattice.placeOf(node % lattice.width);
    return this.board.frame.toWorld(x, lattice.placeOf((node / lattice.width) | 0));
  }

  nodeAt(point: Point): number {
    return findAnchor(this.#rulerTo(point));
  }

  canUse({ node, point }: Spot): boolean {
    const { width } = this.lattice;
    return isShortStep(this.#rulerTo(point), node % width, (node / width) | 0);
  }

  approach(node: number, point: Point): Point {
    const ruler = this.#rulerTo(point);
    stepTowards(ruler, node);
    return this.board.frame.toWorld(ruler.toX, ruler.toY);
  }

  describe(route: Route, tolls: Tolls, start: Spot, goal: Goal): Path {
    this.#rulerTo(goal.point);
    return drawPath(this.board, route, tolls, start, goal, this.options.smooth ?? true);
  }

  fail(reason: Path['reason']): Path {
    return { status: 'unreachable', reason, points: [], links: [], cost: Infinity, expanded: 0 };
  }

  /** The grid's ruler, set up for this unit and ending at a point. */
  #rulerTo(point: Point): Ruler {
    const { frame, sketchpad } = this.board;
    const { ruler } = sketchpad;
    ruler.lattice = this.lattice;
    ruler.radius = (this.options.radius ?? 0) / frame.cellSize;
    ruler.toX = frame.column(point);
    ruler.toY = frame.row(point);
    return ruler;
  }
}
