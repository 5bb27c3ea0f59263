import type { Cell, Path, PathOptions, Point, Random } from 'polku';
import { ensure, ensureClose, EPSILON, isSamePoint } from './assertions.js';
import { checkOutcome, hopsOf, linkCost, OPEN_SIDES_NEEDED, STEPS } from './cell-oracle.js';
import { dijkstra } from './dijkstra.js';
import { along, at, cellBox, distance, pairsOf, pointToBox, segmentToBox } from './geometry.js';
import { randomAreaCosts, randomCell } from './maps.js';
import type { Model } from './model.js';
import { listOf } from './property.js';

/** In cells: how far rounding may take a disc into a wall. */
const SLACK = 1e-8;

export const NARROW_RADII = [0, 0, 0, 0.1, 0.3, 0.5];
export const WIDE_RADII = [0.51, 0.7, 0.9, 1, 1.2, 1.5, 1.7, 2, 2.4];

/**
 * Such a disc fits on two diagonal neighbours of the half-cell lattice, yet clips a wall's corner between them.
 * Which of those nodes a search gives up is its own affair, so the lattice's best cost is no oracle for these.
 */
export const GRAZING_RADII = [1.1, 1.8, 2.5];

function grazes(radius: number): boolean {
  return [1, 2, 3].some((n) => radius > (n + 0.5) * Math.SQRT1_2 && radius <= Math.hypot(n, n + 1) / 2);
}

function cellOf({ x, y }: Point): Cell {
  return at(Math.floor(x), Math.floor(y));
}

/** The cells that a segment passes through, in order, and the length in each. */
function piecesOf(a: Point, b: Point): { cell: Cell; length: number }[] {
  const shares = [0, 1];
  for (const axis of ['x', 'y']) {
    const last = Math.max(a[axis], b[axis]);
    for (let line = Math.floor(Math.min(a[axis], b[axis])) + 1; line < last; line++) {
      shares.push((line - a[axis]) / (b[axis] - a[axis]));
    }
  }
  return pairsOf(shares.sort((first, second) => first - second))
    .map(([from, to]) => ({
      cell: cellOf(along(a, b, (from + to) / 2)),
      length: (to - from) * distance(a, b),
    }))
    .filter(({ length }) => length > EPSILON);
}

/** The rules for a disc, by brute force. Its methods take world units, and work inside in cells. */
export class DiscOracle {
  readonly model: Model;
  readonly isWide: boolean;
  readonly #radius: number;
  readonly #areaCosts: PathOptions['areaCosts'];

  constructor(model: Model, { radius = 0, areaCosts }: PathOptions = {}) {
    this.model = model;
    this.#radius = radius / model.cellSize;
    this.#areaCosts = areaCosts;
    this.isWide = this.#radius > 0.5 + SLACK;
  }

  fits(point: Point): boolean {
    return this.#fits(this.model.toCells(point));
  }

  /** The cost of a straight run, or Infinity if the disc cannot make it. */
  runCost(from: Point, to: Point): number {
    return this.#walkCost([this.model.toCells(from), this.model.toCells(to)]);
  }

  /** Where a search may stand: on the middles of cells, or for a wide disc on every half cell. */
  nodes(): Point[] {
    return this.#lattice()
      .places.filter((place) => this.#fits(place))
      .map((place) => this.model.toWorld(place));
  }

  /** Every node that can be reached from one, by steps to neighbouring nodes and by links, and at what cost. */
  rangeFrom(start: Point) {
    const { model } = this;
    const { places, pitch, indexOf } = this.#lattice();
    const fits = places.map((place) => this.#fits(place));
    const steps = model.diagonals === 'never' ? STEPS.slice(0, 4) : STEPS;
    const middle = ({ x, y }: Cell) => indexOf(at(x + 0.5, y + 0.5));
    const hops = hopsOf(model).map(({ from, to, cost }) => ({ from: middle(from), to: middle(to), cost }));
    const first = indexOf(model.toCells(start));
    const costs = dijkstra(places.length, fits[first] ? first : -1, (node, visit) => {
      const place = places[node];
      for (const step of steps) {
        const next = indexOf(at(place.x + step.x * pitch, place.y + step.y * pitch));
        if (fits[next] && !this.#slantsIntoOneWay(place, places[next]))
          visit(next, this.#walkCost([place, places[next]]));
      }
      for (const { from, to, cost } of hops) if (from === node && fits[to]) visit(to, cost);
    });
    return places
      .map((place, node) => ({ ...model.toWorld(place), cost: costs[node] }))
      .filter(({ cost }) => cost < Infinity);
  }

  /** Checks that the disc can travel a path, and that the ground under it adds up to its cost. */
  checkPath(path: Path, start: Point = path.points[0], end: Point = path.points.at(-1)): void {
    const { model } = this;
    const { points } = path;
    checkOutcome(path, points);
    ensure(isSamePoint(points[0], start), 'the path begins at', start);
    ensure(isSamePoint(points.at(-1), end), 'the path ends at', end);
    const places = points.map((point) => model.toCells(point));
    const cellAround = (index: number) => at(places[index].x - 0.5, places[index].y - 0.5);
    let total = 0;
    let first = 0;
    for (const { index, id } of [...path.links, { index: places.length - 1, id: undefined }]) {
      const stretch = places.slice(first, index + 1);
      total += this.#walkCost(stretch);
      ensure(total < Infinity && this.#fits(stretch[0]), 'the disc can walk this way, in cells:', stretch);
      if (id !== undefined) total += linkCost(model, id, cellAround(index), cellAround(index + 1));
      first = index + 1;
    }
    ensureClose(path.cost, total, 'the cost, by the ground under the path,', 1e-6);
  }

  #lattice() {
    const { width, height } = this.model;
    const pitch = this.isWide ? 0.5 : 1;
    const [columns, rows] = [width / pitch, height / pitch];
    const places = listOf(columns * rows, (index) =>
      at(0.5 + (index % columns) * pitch, 0.5 + Math.floor(index / columns) * pitch),
    );
    const indexOf = (place: Point) => {
      const [x, y] = [(place.x - 0.5) / pitch, (place.y - 0.5) / pitch];
      return x >= 0 && y >= 0 && x < columns && y < rows ? y * columns + x : -1;
    };
    return { places, pitch, indexOf };
  }

  /** A search enters a one-way cell only by a straight step, though smoothing may then slant the run. */
  #slantsIntoOneWay(from: Point, to: Point): boolean {
    if (!this.isWide || from.x === to.x || from.y === to.y) return false;
    return [cellOf(along(from, to, 0.5)), cellOf(to)].some(
      (cell) => !isSamePoint(cell, cellOf(from)) && this.model.surfaceAt(cell.x, cell.y).oneWay,
    );
  }

  #factorAt({ x, y }: Cell): number {
    return this.model.factorAt(x, y, this.#areaCosts);
  }

  #fits(place: Point): boolean {
    return this.#factorAt(cellOf(place)) < Infinity && this.#isClear(place, place);
  }

  #isClear(a: Point, b: Point): boolean {
    const reach = this.#radius - SLACK;
    for (let y = Math.floor(Math.min(a.y, b.y) - reach); y < Math.max(a.y, b.y) + reach; y++) {
      for (let x = Math.floor(Math.min(a.x, b.x) - reach); x < Math.max(a.x, b.x) + reach; x++) {
        if (this.#factorAt(at(x, y)) < Infinity) continue;
        const box = cellBox(at(x, y));
        if ((a === b ? pointToBox(a, box) : segmentToBox(a, b, box)) < reach) return false;
      }
    }
    return true;
  }

  #walkCost(places: Point[]): number {
    let cost = 0;
    let previous = cellOf(places[0]);
    let turns: Cell[] = [];
    // A turn on the very edge of a cell may count as a visit to that cell, or as a touch.
    const enter = (cell: Cell) => {
      const isByTurn = (turn: Cell) => this.#canCross(previous, turn) && this.#canCross(turn, cell);
      const isOpen = this.#canCross(previous, cell) || turns.some(isByTurn);
      [previous, turns] = [cell, []];
      return isOpen;
    };
    for (const [a, b] of pairsOf(places)) {
      if (!this.#isClear(a, b)) return Infinity;
      for (const { cell, length } of piecesOf(a, b)) {
        if (!enter(cell)) return Infinity;
        cost += length * this.#factorAt(cell);
      }
      turns.push(cellOf(b));
    }
    return enter(cellOf(places.at(-1))) ? cost * this.model.cellSize : Infinity;
  }

  /** A run at any angle may pass through a corner, so on a four-way grid it only must not cut one. */
  #canCross(from: Cell, to: Cell): boolean {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    if (this.#factorAt(to) === Infinity) return false;
    if (dx === 0 && dy === 0) return true;
    if (!this.model.allowsEntry(to.x, to.y, dx, dy)) return false;
    if (dx === 0 || dy === 0) return true;
    const openSides = [at(from.x, to.y), at(to.x, from.y)].filter((cell) => this.#factorAt(cell) < Infinity);
    return openSides.length >= Math.min(OPEN_SIDES_NEEDED[this.model.diagonals], 2);
  }
}

/** The options that say what a disc is, and what it pays. The radii are in cells. */
export function randomDisc(random: Random, model: Model, radii = random.pick([NARROW_RADII, WIDE_RADII])) {
  const inBetween = random.between(Math.min(...radii), Math.max(...radii));
  const radius = random.chance(0.2) && !grazes(inBetween) ? inBetween : random.pick(radii);
  return { radius: radius * model.cellSize, areaCosts: randomAreaCosts(random) };
}

/** A point on the map. It is on a cell's edge only where floating point leaves no doubt about the cell. */
export function randomPoint(random: Random, model: Model): Point {
  const { x, y } = randomCell(random, model);
  const hasExactEdges = Number.isInteger(Math.log2(model.cellSize));
  const offset = () => random.pick([0.5, random.next(), random.next(), hasExactEdges ? 0 : 0.5]);
  return model.toWorld(at(x + offset(), y + offset()));
}

/** A point where the disc fits, bar the given share of the time, or unless such points are rare. */
export function randomStand(random: Random, oracle: DiscOracle, anywhere = 0.08): Point {
  let point = randomPoint(random, oracle.model);
  if (random.chance(anywhere)) return point;
  for (let tries = 0; tries < 30 && !oracle.fits(point); tries++) point = randomPoint(random, oracle.model);
  return point;
}
