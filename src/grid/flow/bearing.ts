import { cellOf, TOUCH } from '../../core/cells/units.js';
import type { Point } from '../../core/point.js';
import { findStart } from '../../search/cells/queries/ends.js';
import type { PointTraveller } from '../../search/cells/queries/point-traveller.js';
import type { Place } from '../../search/cells/queries/traveller.js';
import type { Ruler } from '../geometry/ruler.js';
import { STEP_X, STEP_Y } from '../lattice/moves.js';
import type { Approaches } from './approaches.js';
import { AT_GOAL, BY_LINK, NO_WAY, type CostMap } from './cost-map.js';

/** In cells: how far a disc that only just fits may brush a wall. With no slack at all it would zigzag. */
const SLACK = 0.004;
/** In cells: a little more than the longest step that a unit should take. */
const DEEPEST_OVERSHOOT = 0.15;
/** In nodes: a point this near the edge of a square is in the next one as well. */
const EDGE = 1e-6;

/**
 * Where to head from a point between nodes. Each node owns the square round it, and steers a unit out of that
 * square straight into the next node's. The unit never strays into a third, so it cannot go in circles.
 * All is in cells, and kept in fields so that no fraction is boxed.
 */
export class Bearing implements Point {
  /** The point that was asked about. */
  x = 0;
  y = 0;
  /** The results of `locate`: the node that serves the point, and its way. */
  node = 0;
  way = NO_WAY;
  /** The results of `steer`: a unit vector, or zero. */
  headingX = 0;
  headingY = 0;
  /** The result of `price`, in world units. */
  cost = 0;
  private nodeX = 0;
  private nodeY = 0;
  private aimX = 0;
  private aimY = 0;
  private readonly radius: number;
  #isInSquare = false;
  readonly #traveller: PointTraveller<Ruler>;
  readonly #map: CostMap;
  readonly #approaches: Approaches;

  constructor(traveller: PointTraveller<Ruler>, map: CostMap, approaches: Approaches) {
    this.radius = traveller.radius;
    this.#traveller = traveller;
    this.#map = map;
    this.#approaches = approaches;
  }

  /** Call first, with a point in world units. */
  locate(point: Point): void {
    const { lattice } = this.#map;
    const { origin, cellSize } = this.#traveller.board.frame;
    this.x = (point.x - origin.x) / cellSize;
    this.y = (point.y - origin.y) / cellSize;
    this.node = this.#cheapestSquare();
    // A wide disc's square can straddle one-way cells, and so hold points with a way that its node lacks.
    const isStraddled = lattice.shift > 0 && lattice.walls.cells.oneWayCount > 0;
    this.#isInSquare = this.node >= 0 && !(isStraddled && this.#map.costs[this.node] === Infinity);
    if (!this.#isInSquare) this.node = this.#nodeToRejoin();
    this.way = this.node < 0 ? NO_WAY : this.#map.wayFrom(this.node);
    const pitch = lattice.shift ? 0.5 : 1;
    const corner = lattice.shift ? 0 : 0.5;
    this.nodeX = corner + lattice.xOf(this.node) * pitch;
    this.nodeY = corner + lattice.yOf(this.node) * pitch;
  }

  steer(): void {
    const { way } = this;
    this.headingX = this.headingY = 0;
    const goal = this.#goalInView();
    if (way === NO_WAY && !goal) return;
    const takesStep = !goal && way < BY_LINK && this.#isInSquare;
    this.aimX = goal ? goal.x : this.nodeX;
    this.aimY = goal ? goal.y : this.nodeY;
    if (takesStep) {
      // Diagonal neighbours' squares meet only at a corner, so that is the point to aim for.
      const reach = (way & 1 ? 0.5 : 1) / (1 << this.#map.lattice.shift);
      this.aimX += STEP_X[way] * reach;
      this.aimY += STEP_Y[way] * reach;
    }
    const dx = this.aimX - this.x;
    const dy = this.aimY - this.y;
    const length = Math.sqrt(dx * dx + dy * dy);
    if (length < TOUCH) return;
    this.headingX = dx / length;
    this.headingY = dy / length;
    if (takesStep && this.radius > 0) this.#keepToLane();
  }

  /** The node's cost, corrected for how far the point is from it. */
  price(): void {
    const { way, x, y, nodeX, nodeY } = this;
    const { tolls, costs, lattice } = this.#map;
    const { cellSize } = this.#traveller.board.frame;
    this.cost = Infinity;
    const goal = this.#goalInView();
    if (way === NO_WAY && !goal) return;
    tolls.read(nodeX | 0, nodeY | 0);
    const pitch = way < BY_LINK && this.#isInSquare ? 1 / (1 << lattice.shift) : 0;
    const stepX = pitch && STEP_X[way] * pitch;
    const stepY = pitch && STEP_Y[way] * pitch;
    const dx = (goal ? goal.x : nodeX + stepX) - x;
    const dy = (goal ? goal.y : nodeY + stepY) - y;
    const length = Math.sqrt(dx * dx + dy * dy);
    const toll = tolls.factor * cellSize;
    if (!goal) {
      this.cost = Math.max(costs[this.node] + toll * (length - Math.sqrt(stepX * stepX + stepY * stepY)), 0);
      return;
    }
    const ruler = this.#rulerTo(goal);
    ruler.radius = 0;
    this.cost = ruler.isOpen(tolls) ? ruler.cost * cellSize : toll * length;
  }

  /** The free node whose square holds the point; on an edge, the cheapest such. -1 if there is none. */
  #cheapestSquare(): number {
    const map = this.#map;
    const { lattice } = map;
    const across = lattice.shift ? 2 * this.x + 0.5 : this.x;
    const down = lattice.shift ? 2 * this.y + 0.5 : this.y;
    if (!(across >= 0 && down >= 0 && across < lattice.width && down < lattice.height)) return -1;
    let best = -1;
    for (let y = (down - EDGE) | 0; y <= down + EDGE; y++) {
      for (let x = (across - EDGE) | 0; x <= across + EDGE; x++) {
        const node = lattice.node(x, y);
        if (!lattice.isFree(node)) continue;
        map.wayFrom(node);
        if (best < 0 || map.costs[node] < map.costs[best]) best = node;
      }
    }
    return best;
  }

  /** For a point in no free square: a wide disc near a wall, or a unit that is in one. */
  #nodeToRejoin(): number {
    const traveller = this.#traveller;
    const { lattice } = traveller;
    if (lattice.shift && lattice.walls.isOpen(cellOf(this.x), cellOf(this.y))) {
      const ruler = traveller.rulerTo(this);
      const anchor = ruler.anchor();
      if (anchor >= 0) return anchor;
      // A disc that has sunk a little into a wall is still led on, as a narrow one is.
      ruler.radius = Math.max(this.radius - 0.5, 0);
      const nearby = ruler.anchor();
      if (nearby >= 0) return nearby;
    }
    return traveller.options.snap ? (findStart(traveller, { x: this.x, y: this.y })?.node ?? -1) : -1;
  }

  /** The goal, if it is the next place to head for. */
  #goalInView(): Place | undefined {
    const approached = this.node < 0 ? undefined : this.#approaches.goalFrom(this);
    if (approached || this.way !== AT_GOAL) return approached;
    const goal = this.#map.goalByNode.get(this.node)?.place;
    if (!goal) return undefined;
    // A disc that has overshot into a wall would never see its goal, so it may take any run that goes no deeper.
    const ruler = this.#rulerTo(this);
    const least = Math.max(this.radius - DEEPEST_OVERSHOOT, 0);
    while (ruler.radius > least && !ruler.discFits())
      ruler.radius = Math.max(ruler.radius - 2 * SLACK, least);
    ruler.toX = goal.x;
    ruler.toY = goal.y;
    return (this.#isInSquare ? ruler.discFits() : ruler.isOpen()) ? goal : undefined;
  }

  #rulerTo(place: Place): Ruler {
    const ruler = this.#traveller.rulerTo(place);
    ruler.fromX = this.x;
    ruler.fromY = this.y;
    return ruler;
  }

  /**
   * No wall is nearer to a step's line than its clearance, but a disc that is off the line may meet a corner.
   * This turns it towards the line at least as steeply as it would slide round the worst such corner.
   */
  #keepToLane(): void {
    const { way, radius } = this;
    const scale = way & 1 ? Math.SQRT1_2 : 1;
    const alongX = STEP_X[way] * scale;
    const alongY = STEP_Y[way] * scale;
    const offLine = (this.y - this.nodeY) * alongX - (this.x - this.nodeX) * alongY;
    const clearance = Math.max(this.#map.lattice.shift ? 0 : 0.5 / scale, radius + SLACK);
    const forward = Math.max((clearance - Math.abs(offLine)) / radius, 0);
    if (forward >= Math.min(this.headingX * alongX + this.headingY * alongY, 1)) return;
    const inward = Math.sign(offLine) * Math.sqrt(1 - forward * forward);
    this.headingX = forward * alongX + inward * alongY;
    this.headingY = forward * alongY - inward * alongX;
  }
}
