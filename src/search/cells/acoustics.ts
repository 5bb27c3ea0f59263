import type { Acoustics } from '../../core/acoustics.js';
import { TOUCH } from '../../core/cells/units.js';
import { distance, type Point } from '../../core/point.js';
import type { CellFrame } from './contracts.js';

/** The shortest ways round walls from one spot to many, in cells. */
export interface SoundSpread {
  /** Whether the latest run stopped anywhere for its reach, and not for a wall. */
  readonly wasCut: boolean;
  /** The distance to each listener, or Infinity if it is over the reach. All spots are strictly inside open cells. */
  run(source: Point, listeners: readonly Point[], reach: number): number[];
}

/** A source or listener in a wall counts as on the nearest open ground, if that is within a cell. */
export abstract class CellAcoustics implements Acoustics {
  readonly #frame: CellFrame;
  #spread: SoundSpread | undefined;

  constructor(frame: CellFrame) {
    this.#frame = frame;
  }

  distancesFrom(source: Point, listeners: readonly Point[], limit: number): number[] {
    const frame = this.#frame;
    const distances = listeners.map(() => Infinity);
    const origin = this.spotNear(this.#placeOf(source));
    if (!origin) return distances;
    const start = this.#inWorld(origin, source);
    const reach = limit / frame.cellSize + TOUCH;
    const hidden: number[] = [];
    const spots: Point[] = [];
    listeners.forEach((listener, index) => {
      if (distance(start, listener) > limit + frame.cellSize) return;
      const spot = this.spotNear(this.#placeOf(listener));
      if (!spot || distance(origin, spot) > reach) return;
      if (!this.isClear(origin, spot)) hidden[spots.push(spot) - 1] = index;
      else distances[index] = distance(start, this.#inWorld(spot, listener));
    });
    const lengths = spots.length > 0 ? this.#roundWalls(origin, spots, reach) : [];
    lengths.forEach((length, at) => (distances[hidden[at]] = length * frame.cellSize));
    return distances.map((length) => (length <= reach * frame.cellSize ? Math.min(length, limit) : Infinity));
  }

  wallsBetween(from: Point, to: Point): number {
    const [start, end] = [from, to].map((point) => {
      const place = this.#placeOf(point);
      return this.spotNear(place) ?? place;
    });
    return this.countWalls(start, end);
  }

  /** The nearest spot of open ground within a cell of a place, if there is any. These three work in cells. */
  protected abstract spotNear(place: Point): Point | undefined;
  protected abstract isClear(from: Point, to: Point): boolean;
  /** The ends may be anywhere. */
  protected abstract countWalls(from: Point, to: Point): number;
  protected abstract createSpread(): SoundSpread;

  /** Spreads only a little past the furthest spot at first, and further while any is still to be found. */
  #roundWalls(origin: Point, spots: readonly Point[], limit: number): number[] {
    const spread = (this.#spread ??= this.createSpread());
    const furthest = spots.reduce((most, spot) => Math.max(most, distance(origin, spot)), 1);
    for (let reach = 1.5 * furthest; ; reach *= 2) {
      const lengths = spread.run(origin, spots, Math.min(reach, limit));
      if (reach >= limit || !spread.wasCut || !lengths.includes(Infinity)) return lengths;
    }
  }

  #placeOf(point: Point): Point {
    const frame = this.#frame;
    return { x: frame.column(point), y: frame.row(point) };
  }

  /** The point itself, unless its spot is out of a wall that it was in. */
  #inWorld(spot: Point, point: Point): Point {
    return distance(spot, this.#placeOf(point)) < TOUCH ? point : this.#frame.toWorld(spot.x, spot.y);
  }
}
