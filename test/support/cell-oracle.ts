import type { Cell, CellPath, CellPathOptions, Path, Random } from 'polku';
import { ensure, ensureClose, isAtMost, isSamePoint } from './assertions.js';
import { dijkstra } from './dijkstra.js';
import { at, distance, pairsOf } from './geometry.js';
import { likelyCell, randomCell } from './maps.js';
import type { Model } from './model.js';

export const STEPS = [at(1, 0), at(0, 1), at(-1, 0), at(0, -1), at(1, 1), at(-1, 1), at(-1, -1), at(1, -1)];
export const OPEN_SIDES_NEEDED = { never: 3, 'no-corner-cutting': 2, 'corner-cutting': 1, always: 0 };

/** Every way of taking a link: one for a one-way link, and two for any other. */
export function hopsOf(model: Model) {
  return [...model.links].flatMap(([id, { from, to, cost, oneWay }]) => [
    { id, from, to, cost },
    ...(oneWay ? [] : [{ id, from: to, to: from, cost }]),
  ]);
}

/** The rules for a square unit, applied in the plainest way. It holds until the model is next edited. */
export class CellOracle {
  readonly model: Model;
  readonly #options: CellPathOptions;
  readonly #blocked: Set<number>;
  readonly #fitsByIndex: (boolean | undefined)[];

  /** Blocked cells under the unit at any of the `ends` do not count. */
  constructor(model: Model, options: CellPathOptions = {}, ends: readonly Cell[] = []) {
    const { size = 1, blockedCells = [] } = options;
    const isExempt = ({ x, y }: Cell) =>
      ends.some((end) => x >= end.x && x < end.x + size && y >= end.y && y < end.y + size);
    this.model = model;
    this.#options = options;
    this.#blocked = new Set(
      blockedCells.filter((cell) => !isExempt(cell)).map((cell) => model.indexOf(cell)),
    );
    this.#fitsByIndex = new Array(model.cells.length);
  }

  fits({ x, y }: Cell): boolean {
    return this.#fitsAt(x, y);
  }

  /** The cost of one step, or Infinity if it is not allowed. */
  stepCost(from: Cell, dx: number, dy: number): number {
    const { model } = this;
    const { areaCosts, diagonalCost = Math.SQRT2 } = this.#options;
    const x = from.x + dx;
    const y = from.y + dy;
    if (!this.#fitsAt(x, y) || !model.allowsEntry(x, y, dx, dy)) return Infinity;
    if (dx === 0 || dy === 0) return model.factorAt(x, y, areaCosts);
    const openSides = Number(this.#fitsAt(x, from.y)) + Number(this.#fitsAt(from.x, y));
    if (openSides < OPEN_SIDES_NEEDED[model.diagonals]) return Infinity;
    return diagonalCost * model.factorAt(x, y, areaCosts);
  }

  /** The cheapest cost to each cell, by index. `weigh` can put another price on each allowed move. */
  costsFrom(start: Cell, weigh = (cost: number) => cost): number[] {
    const { model } = this;
    const hops = hopsOf(model).filter(({ to }) => this.fits(to));
    return dijkstra(model.cells.length, this.fits(start) ? model.indexOf(start) : -1, (node, visit) => {
      const cell = model.cells[node];
      for (const step of STEPS) {
        const cost = this.stepCost(cell, step.x, step.y);
        if (cost < Infinity) visit(node + step.y * model.width + step.x, weigh(cost));
      }
      for (const { from, to, cost } of hops)
        if (from.x === cell.x && from.y === cell.y) visit(model.indexOf(to), weigh(cost));
    });
  }

  /** Every cell that can be reached, and at what cost. */
  rangeFrom(start: Cell, maxCost = Infinity) {
    return this.costsFrom(start)
      .map((cost, index) => ({ x: this.model.cells[index].x, y: this.model.cells[index].y, cost }))
      .filter(({ cost }) => cost < Infinity && isAtMost(cost, maxCost));
  }

  /** Checks that each move of a path is allowed, and that they add up to its cost. */
  checkPath(path: CellPath, start: Cell, end: Cell = path.cells.at(-1)): void {
    const { cells } = path;
    checkOutcome(path, cells);
    ensure(isSamePoint(cells[0], start) && this.fits(start), 'the path begins on open ground at', start);
    ensure(isSamePoint(cells.at(-1), end), 'the path ends at', end);
    let total = 0;
    pairsOf(cells).forEach(([from, to], index) => {
      const link = path.links.find((taken) => taken.index === index);
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const isStep = Math.max(Math.abs(dx), Math.abs(dy)) === 1;
      if (link) total += linkCost(this.model, link.id, from, to);
      else total += isStep ? this.stepCost(from, dx, dy) : Infinity;
      ensure(total < Infinity && this.fits(to), 'this move is allowed:', from, to);
    });
    ensureClose(path.cost, total, 'the cost, by the sum of the moves,');
  }

  #fitsAt(x: number, y: number): boolean {
    return this.model.contains(x, y) && (this.#fitsByIndex[y * this.model.width + x] ??= this.#survey(x, y));
  }

  #survey(left: number, top: number): boolean {
    const { size = 1, areaCosts } = this.#options;
    for (let y = top; y < top + size; y++) {
      for (let x = left; x < left + size; x++) {
        if (this.model.factorAt(x, y, areaCosts) === Infinity) return false;
        if (this.#blocked.has(y * this.model.width + x)) return false;
      }
    }
    return true;
  }
}

export function linkCost(model: Model, id: number, from: Cell, to: Cell): number {
  const hop = hopsOf(model).find(
    (way) => way.id === id && isSamePoint(way.from, from) && isSamePoint(way.to, to),
  );
  ensure(hop, `link ${id} leads between`, from, to);
  return hop.cost;
}

/** What holds of any path that goes somewhere, whether it lists cells or points. */
export function checkOutcome({ status, reason, links }: Path | CellPath, places: Cell[]): void {
  ensure(status !== 'unreachable' && places.length > 0, 'there is a path');
  ensure((status === 'found') === (reason === undefined), 'only a path that falls short gives a reason');
  links.forEach(({ index }, order) => {
    ensure(index > (links[order - 1]?.index ?? -1) && index < places.length - 1, 'the links are in order');
  });
}

export function checkUnreachable(path: Path | CellPath, ...reasons: Path['reason'][]): void {
  const places = 'cells' in path ? path.cells : path.points;
  ensure(path.status === 'unreachable', 'there is no path');
  ensure(reasons.includes(path.reason), 'the reason is one of', reasons);
  ensure(path.cost === Infinity && places.length + path.links.length === 0, 'the path is empty');
}

/** Checks the answer to a query with no limits or fallbacks, whose best cost is known. Returns its kind. */
export function checkBestPath(
  oracle: CellOracle,
  path: CellPath,
  from: Cell,
  to: Cell,
  best: number,
): string {
  if (!oracle.fits(from)) checkUnreachable(path, 'start-blocked');
  else if (!oracle.fits(to)) checkUnreachable(path, 'goal-blocked');
  else if (best === Infinity) checkUnreachable(path, 'no-route');
  else {
    oracle.checkPath(path, from, to);
    ensure(path.status === 'found', 'the goal is found');
    ensureClose(path.cost, best, 'the best cost');
  }
  return path.reason ?? path.status;
}

/** An end for a query. The unit fits there, bar the given share of the time. */
export function randomEnd(random: Random, model: Model, unit: CellPathOptions, anywhere = 0.08): Cell {
  if (random.chance(anywhere)) return randomCell(random, model);
  const oracle = new CellOracle(model, { ...unit, blockedCells: [] });
  return likelyCell(random, model, (cell) => oracle.fits(cell));
}

export function leastOf(values: readonly number[]): number {
  return values.reduce((least, value) => Math.min(least, value), Infinity);
}

/** Those of the cells that tie for nearest to any of the targets. */
export function nearestTo<Place extends Cell>(targets: readonly Cell[], cells: readonly Place[]): Place[] {
  const gaps = cells.map((cell) => leastOf(targets.map((target) => distance(cell, target))));
  const least = leastOf(gaps);
  return cells.filter((_, index) => isAtMost(gaps[index], least));
}

export function cheapestOf(cells: readonly { cost: number }[]): number {
  return leastOf(cells.map(({ cost }) => cost));
}
