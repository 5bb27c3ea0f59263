import { checkEach, checkObject, checkPoint } from '../../core/checks.js';
import type { Guide } from '../../core/planner.js';
import { copyPoint, type Point } from '../../core/point.js';
import { NO_OPTIONS, type Path, type PathOptions } from '../../core/space.js';
import { NO_STEP } from '../../search/cells/contracts.js';
import { goalAt } from '../../search/cells/queries/ends.js';
import { ANY_NODE, nearestSpots } from '../../search/cells/queries/nearest.js';
import type { PointTraveller } from '../../search/cells/queries/point-traveller.js';
import { pointTraveller } from '../../search/cells/queries/requests.js';
import type { Place, Spot } from '../../search/cells/queries/traveller.js';
import { Tolls } from '../../search/cells/tolls.js';
import { boardOf } from '../extras/board-of.js';
import type { Ruler } from '../geometry/ruler.js';
import type { Grid } from '../grid.js';
import { Approaches } from './approaches.js';
import { Bearing } from './bearing.js';
import { BY_LINK, CostMap, NO_WAY } from './cost-map.js';

/** The settings of a `FlowField`, which mean what they do for a path. */
export type FlowFieldOptions = Pick<PathOptions, 'radius' | 'areaCosts' | 'snap'>;

/**
 * The way to the cheapest of some goals from everywhere on a grid, so that one search serves a whole group.
 * It is worked out as it is asked for, and again after any edit. All is in world units.
 */
export class FlowField implements Guide {
  /** The grid that it was made for, whose edits it follows. */
  readonly space: Grid;
  readonly #traveller: PointTraveller<Ruler>;
  readonly #targets: readonly Place[];
  readonly #map: CostMap;
  readonly #approaches: Approaches;
  readonly #bearing: Bearing;
  #revision = -1;

  constructor(grid: Grid, goals: Point | readonly Point[], options: FlowFieldOptions = NO_OPTIONS) {
    const board = boardOf(grid);
    checkObject('options', options);
    const { radius, areaCosts, snap } = options;
    const traveller = pointTraveller(board, { radius, areaCosts, snap }, true);
    if (isList(goals)) checkEach('goals', goals, checkPoint);
    this.space = grid;
    this.#traveller = traveller;
    this.#targets = (isList(goals) ? goals : [goals]).map((goal) => traveller.toPlace('goals', goal));
    this.#map = new CostMap(new Tolls(board.cells));
    this.#approaches = new Approaches(traveller);
    this.#bearing = new Bearing(traveller, this.#map, this.#approaches);
  }

  /** @internal */
  get options(): PathOptions {
    return this.#traveller.options;
  }

  /** The cost still to go from a point, before any smoothing. Infinity if there is no way. */
  costAt(point: Point): number {
    const bearing = this.#locate(point);
    bearing.price();
    return bearing.cost;
  }

  /**
   * The unit vector to move along from a point. It is zero at a goal, at the mouth of a link, and where there
   * is no way. Pass `out` to have it filled in and returned, which allocates nothing.
   */
  directionAt(point: Point, out: Point = { x: 0, y: 0 }): Point {
    checkObject('out', out);
    const bearing = this.#locate(point);
    bearing.steer();
    out.x = bearing.headingX;
    out.y = bearing.headingY;
    return out;
  }

  /** If the way on from here is a link: its id, and where it comes out. Moving the unit there is up to you. */
  linkAt(point: Point): { id: number; exit: Point } | undefined {
    const { node, way } = this.#locate(point);
    const hop = way === BY_LINK ? this.#map.hopByNode.get(node) : undefined;
    return hop && { id: hop.id, exit: this.space.cellCenter({ x: hop.toX, y: hop.toY }) };
  }

  /** A smoothed path to the cheapest goal, read from the field. Its `expanded` is 0. */
  pathFrom(from: Point): Path {
    const traveller = this.#traveller;
    const map = this.#map;
    const place = traveller.toPlace('from', from);
    this.#catchUp();
    const starts = this.#spotsFor(place);
    if (starts.length === 0) return traveller.fail('start-blocked');
    const start = starts.find(({ node }) => map.wayFrom(node) !== NO_WAY);
    const goal = start && map.goalByNode.get(this.#traceFrom(start.node));
    if (!goal) {
      return traveller.fail(
        map.goalByNode.size === 0 && this.#targets.length > 0 ? 'goal-blocked' : 'no-route',
      );
    }
    const path = traveller.describe(map.tolls, start, goalAt(goal, 0), Infinity);
    // The last point may be the field's own copy of the goal.
    path.points.push(...path.points.splice(-1).map(copyPoint));
    return path;
  }

  #locate(point: Point): Bearing {
    checkPoint('point', point);
    this.#catchUp();
    this.#bearing.locate(point);
    return this.#bearing;
  }

  #catchUp(): void {
    if (this.#revision !== this.space.revision) this.#restart();
  }

  #restart(): void {
    const traveller = this.#traveller;
    const map = this.#map;
    traveller.refresh();
    traveller.setTolls(map.tolls);
    const { lattice } = traveller;
    map.reset(lattice);
    this.#approaches.clear();
    for (const goal of this.#targets.flatMap((target) => this.#spotsFor(target))) {
      const ruler = traveller.rulerTo(goal.place);
      ruler.fromX = lattice.placeOf(lattice.xOf(goal.node));
      ruler.fromY = lattice.placeOf(lattice.yOf(goal.node));
      if (ruler.isOpen(map.tolls)) map.addGoal(goal, ruler.cost * traveller.scale);
      this.#approaches.add(goal);
    }
    this.#revision = this.space.revision;
  }

  /** The place itself if the unit fits there, or else all that tie for nearest within `snap`. */
  #spotsFor(place: Place): Spot[] {
    const traveller = this.#traveller;
    const { snap } = traveller.options;
    const node = traveller.nodeAt(place);
    if (node >= 0) return [{ node, place }];
    return snap ? nearestSpots(traveller, place, snap / traveller.scale, ANY_NODE) : [];
  }

  /** Follows the ways from a node into the board's route, and returns the node where they end. */
  #traceFrom(node: number): number {
    const map = this.#map;
    const { lattice } = map;
    const turns = [node];
    const arrivals = [NO_STEP];
    for (let way = map.wayFrom(node); way <= BY_LINK; way = map.wayFrom(node)) {
      const hop = way === BY_LINK ? map.hopByNode.get(node) : undefined;
      node = hop ? lattice.centreOf(hop.toX, hop.toY) : node + map.offsets[way];
      if (hop || way !== arrivals[arrivals.length - 1]) arrivals.push(way);
      turns[arrivals.length - 1] = node;
    }
    const { route } = this.#traveller.board;
    route.length = turns.length;
    for (let turn = 0, index = turns.length - 1; index >= 0; turn++, index--) {
      route.xs[turn] = lattice.xOf(turns[index]);
      route.ys[turn] = lattice.yOf(turns[index]);
      route.arrivals[turn] = arrivals[index];
    }
    return node;
  }
}

function isList(goals: Point | readonly Point[]): goals is readonly Point[] {
  return Array.isArray(goals);
}
