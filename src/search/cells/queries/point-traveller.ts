import { TOUCH } from '../../../core/cells/units.js';
import { checkPoint } from '../../../core/checks.js';
import { copyPoint, type Point } from '../../../core/point.js';
import type { Path, PathOptions } from '../../../core/space.js';
import type { Board } from '../board.js';
import type { CellRuler } from '../contracts.js';
import type { Tolls } from '../tolls.js';
import { drawPath } from './draw-path.js';
import { Traveller, type Goal, type Place, type Spot } from './traveller.js';

/** A disc that moves freely, in world units. */
export class PointTraveller<Ruler extends CellRuler = CellRuler> extends Traveller<Path, PathOptions, Ruler> {
  readonly scale: number;
  readonly radius: number;

  constructor(board: Board<Ruler>, options: PathOptions) {
    super(board, options);
    const { radius = 0 } = options;
    this.scale = board.frame.cellSize;
    this.radius = radius > TOUCH * this.scale ? radius / this.scale : 0;
  }

  get stray(): number {
    return this.lattice.stray;
  }

  toPlace(name: string, point: Point): Place {
    checkPoint(name, point);
    const { frame } = this.board;
    return { x: frame.column(point), y: frame.row(point), given: copyPoint(point) };
  }

  nodeAt(place: Place): number {
    return this.rulerTo(place).anchor();
  }

  refresh(): void {
    this.lattice = this.board.latticeFor(1, this.radius, this.options.areaCosts);
  }

  setTolls(tolls: Tolls): void {
    this.lattice.setTolls(tolls, this.scale);
    tolls.update(this.options.areaCosts);
  }

  describe(tolls: Tolls, start: Spot, goal: Goal, budget: number): Path {
    this.rulerTo(goal.place);
    return drawPath(this.board, tolls, start, goal, this.options.smooth ?? true, budget);
  }

  fail(reason: Path['reason']): Path {
    return { status: 'unreachable', reason, points: [], links: [], cost: Infinity, expanded: 0 };
  }
}
