import { NO_STEP } from '../../search/cells/contracts.js';
import type { Route } from '../../search/cells/route.js';
import type { Tolls } from '../../search/cells/tolls.js';
import { directionOf, NEVER, STEP_X, STEP_Y } from '../lattice/moves.js';
import type { Corners } from './corners.js';
import type { LabelTable } from './label-table.js';
import type { LandmarkTable } from './landmarks.js';
import { Meeting } from './meeting.js';

/** Looks up shortest routes on even ground. */
export class Labels {
  readonly corners: Corners;
  readonly #table: LabelTable;
  readonly #meeting: Meeting;
  readonly #chain: Uint16Array;
  /** The route is laid from the goal backwards. This is how far it has come, and the steps so far. */
  #x = 0;
  #y = 0;
  #straightSteps = 0;
  #diagonalSteps = 0;

  constructor(corners: Corners, table: LabelTable, landmarks: LandmarkTable | undefined, factor: number) {
    this.corners = corners;
    this.#table = table;
    this.#meeting = new Meeting(corners, table, landmarks, factor);
    this.#chain = new Uint16Array(corners.end);
  }

  /** Cells swept and entries read so far. */
  get work(): number {
    return this.#meeting.work;
  }

  /** Fills in the route between two floor cells, and tells whether there is one. The tolls have read a factor. */
  findRoute(from: number, to: number, route: Route, tolls: Tolls): boolean {
    const { width } = this.corners.layout;
    const [startX, startY] = [from % width, (from / width) | 0];
    this.#x = to % width;
    this.#y = (to / width) | 0;
    route.length = this.#straightSteps = this.#diagonalSteps = 0;
    if (!this.#isOneLeg(from, this.#x - startX, this.#y - startY)) {
      if (!this.#meeting.find(from, to)) return false;
      this.#layCorners(route);
    }
    this.#layLeg(startX, startY, route);
    route.add(startX, startY, NO_STEP);
    route.cost =
      (this.#straightSteps * tolls.lengths[0] + this.#diagonalSteps * tolls.lengths[1]) * tolls.factor;
    return true;
  }

  /** Whether the way that takes its diagonal steps first is open. With no diagonals, vertical steps take their part. */
  #isOneLeg(from: number, dx: number, dy: number): boolean {
    const { corners } = this;
    const isFourWay = corners.layout.rule === NEVER;
    const sweep = directionOf(isFourWay ? 0 : Math.sign(dx), Math.sign(dy));
    const swept = isFourWay ? Math.abs(dy) : Math.min(Math.abs(dx), Math.abs(dy));
    dx -= STEP_X[sweep] * swept;
    dy -= STEP_Y[sweep] * swept;
    const turn = from + (STEP_Y[sweep] * corners.layout.width + STEP_X[sweep]) * swept;
    return (
      corners.isOpen(from, sweep, swept) &&
      corners.isOpen(turn, directionOf(Math.sign(dx), Math.sign(dy)), Math.abs(dx + dy))
    );
  }

  #layCorners(route: Route): void {
    const { xs, ys } = this.corners;
    const { firstCorner, lastCorner } = this.#meeting;
    const chain = this.#chain;
    for (let at = 0, count = this.#climb(lastCorner); at < count; at++)
      this.#layLeg(xs[chain[at]], ys[chain[at]], route);
    for (let at = this.#climb(firstCorner) - 1; at >= 0; at--)
      this.#layLeg(xs[chain[at]], ys[chain[at]], route);
  }

  /** Lists the corners from one to the hub, and returns their count. */
  #climb(corner: number): number {
    const { starts, hubs, nexts } = this.#table;
    const { hub } = this.#meeting;
    let count = 0;
    // Neighbours have much the same labels, so the hub is near the place that it had in the last.
    for (let place = 0; corner > 0;) {
      const start = starts[corner];
      let entry = Math.min(start + place, starts[corner + 1] - 1);
      while (hubs[entry] < hub) entry++;
      while (hubs[entry] > hub) entry--;
      place = entry - start;
      this.#chain[count++] = corner;
      corner = nexts[entry];
    }
    return count;
  }

  /** Lays the leg that leads from a cell to where the route has come. Of its two runs, it saves a turn if it can. */
  #layLeg(x: number, y: number, route: Route): void {
    const dx = this.#x - x;
    const dy = this.#y - y;
    const isFourWay = this.corners.layout.rule === NEVER;
    const sweep = directionOf(isFourWay ? 0 : Math.sign(dx), Math.sign(dy));
    const swept = isFourWay ? Math.abs(dy) : Math.min(Math.abs(dx), Math.abs(dy));
    const restX = dx - STEP_X[sweep] * swept;
    const restY = dy - STEP_Y[sweep] * swept;
    const endsInSweep = route.length > 0 && route.arrivals[route.length - 1] === sweep;
    if (endsInSweep) this.#layRun(sweep, swept, route);
    this.#layRun(directionOf(Math.sign(restX), Math.sign(restY)), Math.abs(restX + restY), route);
    if (!endsInSweep) this.#layRun(sweep, swept, route);
  }

  #layRun(direction: number, steps: number, route: Route): void {
    if (steps === 0) return;
    route.add(this.#x, this.#y, direction);
    this.#x -= Math.imul(STEP_X[direction], steps);
    this.#y -= Math.imul(STEP_Y[direction], steps);
    if (direction & 1) this.#diagonalSteps += steps;
    else this.#straightSteps += steps;
  }
}
