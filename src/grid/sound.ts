import type { Acoustics } from '../core/acoustics.js';
import { clipped } from '../core/bounds.js';
import { TOUCH } from '../core/cells/units.js';
import { distance, type Point } from '../core/point.js';
import type { SquareBoard } from './board.js';
import { boardOf } from './extras/board-of.js';
import type { Grid } from './grid.js';
import { Spread } from './sound/spread.js';
import { countWalls, INSET, spotNear } from './sound/walls.js';

/** How sound moves on a grid. It follows edits, and holds scratch memory, so keep it. */
export function gridAcoustics(grid: Grid): Acoustics {
  return new GridAcoustics(boardOf(grid));
}

/** A source or listener in a wall counts as on the nearest open ground, if that is within a cell. */
class GridAcoustics implements Acoustics {
  readonly #board: SquareBoard;
  #spread: Spread | undefined;

  constructor(board: SquareBoard) {
    this.#board = board;
  }

  distancesFrom(source: Point, listeners: readonly Point[], limit: number): number[] {
    const { cells, frame } = this.#board;
    const distances = listeners.map(() => Infinity);
    const origin = spotNear(cells, this.#placeOf(source));
    if (!origin) return distances;
    const start = this.#inWorld(origin, source);
    const reach = limit / frame.cellSize + TOUCH;
    const hidden: number[] = [];
    const spots: Point[] = [];
    listeners.forEach((listener, index) => {
      if (distance(start, listener) > limit + frame.cellSize) return;
      const spot = spotNear(cells, this.#placeOf(listener));
      if (!spot || distance(origin, spot) > reach) return;
      if (countWalls(cells, origin, spot, 1) > 0) hidden[spots.push(spot) - 1] = index;
      else distances[index] = distance(start, this.#inWorld(spot, listener));
    });
    const lengths = spots.length > 0 ? this.#roundWalls(origin, spots, reach) : [];
    lengths.forEach((length, at) => (distances[hidden[at]] = length * frame.cellSize));
    return distances.map((length) => (length <= reach * frame.cellSize ? Math.min(length, limit) : Infinity));
  }

  wallsBetween(from: Point, to: Point): number {
    const { cells } = this.#board;
    const [start, end] = [from, to].map((point) => {
      const place = this.#placeOf(point);
      return spotNear(cells, place) ?? place;
    });
    const ends = clipped({ left: -1, top: -1, right: cells.width + 1, bottom: cells.height + 1 }, start, end);
    if (!ends) return 1;
    const [a, b] = ends;
    const count = countWalls(cells, a, b, Infinity);
    // A line along the edges of cells may run beside a wall, and then it is taken on the other side.
    const axis = (['x', 'y'] as const).find((each) => isAlongEdge(a[each], b[each]));
    if (count === 0 || !axis) return count;
    const mirrored = (spot: Point): Point => ({ ...spot, [axis]: 2 * Math.round(spot[axis]) - spot[axis] });
    return Math.min(count, countWalls(cells, mirrored(a), mirrored(b), count));
  }

  /** Spreads only a little past the furthest spot at first, and further while any is still to be found. */
  #roundWalls(origin: Point, spots: readonly Point[], limit: number): number[] {
    const spread = (this.#spread ??= new Spread(this.#board.cells));
    const furthest = spots.reduce((most, spot) => Math.max(most, distance(origin, spot)), 1);
    for (let reach = 1.5 * furthest; ; reach *= 2) {
      const lengths = spread.run(origin, spots, Math.min(reach, limit));
      if (reach >= limit || !spread.wasCut || !lengths.includes(Infinity)) return lengths;
    }
  }

  #placeOf(point: Point): Point {
    const { frame } = this.#board;
    return { x: frame.column(point), y: frame.row(point) };
  }

  /** The point itself, unless its spot is out of a wall that it was in. */
  #inWorld(spot: Point, point: Point): Point {
    return distance(spot, this.#placeOf(point)) < TOUCH ? point : this.#board.frame.toWorld(spot.x, spot.y);
  }
}

function isAlongEdge(a: number, b: number): boolean {
  return Math.abs(a - Math.round(a)) < 2 * INSET && Math.abs(b - Math.round(a)) < 2 * INSET;
}
