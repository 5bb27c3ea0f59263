import { lowestBit } from '../../core/maths.js';
import { readBits, viewOf } from '../automata/bits.js';
import { FLOOR, WALL, type Plan } from '../plan/plan.js';

type Ground = typeof FLOOR | typeof WALL;

/**
 * The joined pieces of a plan's floor, 4-way, or of its walls, 8-way. It works on runs of like cells, which may go on
 * into the next row because the border is all one wall. A region is known by its first run, so that wall is region 0.
 */
export class Regions {
  /** In the order of their first cells. */
  readonly all: number[] = [];
  /** Where each run begins. Even runs are wall, and odd ones floor. */
  readonly #starts: Int32Array;
  readonly #parents: Int32Array;
  readonly #sizes: Int32Array;
  readonly #firstRun: number;

  constructor({ width, cells }: Pick<Plan, 'width' | 'cells'>, ground: Ground) {
    const starts = (this.#starts = startsOfRuns(cells));
    const count = starts.length - 1;
    this.#firstRun = ground === WALL ? 0 : 1;
    const parents = (this.#parents = linkRuns(starts, this.#firstRun, width, ground === WALL ? 1 : 0));
    const sizes = (this.#sizes = new Int32Array(count));
    for (let run = this.#firstRun; run < count; run += 2) {
      // A parent comes before its children, so it is settled already.
      const region = (parents[run] = parents[parents[run]]);
      sizes[region] += starts[run + 1] - starts[run];
      if (region === run) this.all.push(run);
    }
  }

  sizeOf(region: number): number {
    return this.#sizes[region];
  }

  /** There must be a region. */
  largest(): number {
    return this.all.reduce((best, region) => (this.#sizes[region] > this.#sizes[best] ? region : best));
  }

  firstCellOf(region: number): number {
    return this.#starts[region];
  }

  /** The region that a run, or a region that has been merged, now belongs to. */
  find(run: number): number {
    return rootOf(this.#parents, run);
  }

  /** From now on `find` gives the same for both regions. False if it did already. */
  merge(one: number, other: number): boolean {
    return link(this.#parents, one, other);
  }

  forEachRun(visit: (region: number, first: number, end: number) => void): void {
    for (let run = this.#firstRun; run < this.#parents.length; run += 2)
      visit(this.find(run), this.#starts[run], this.#starts[run + 1]);
  }
}

/** Turns each region of fewer cells than `fewest` into the other ground. The border stays. */
export function removeSpecks(plan: Pick<Plan, 'width' | 'cells'>, ground: Ground, fewest: number): void {
  const regions = new Regions(plan, ground);
  regions.forEachRun((region, first, end) => {
    if (region > 0 && regions.sizeOf(region) < fewest) plan.cells.fill(1 - ground, first, end);
  });
}

/** A parent for every other run, shared by those that touch. With a `slant` of 1, corners touch too. */
function linkRuns(starts: Int32Array, firstRun: number, width: number, slant: number): Int32Array {
  const parents = new Int32Array(starts.length - 1);
  for (let run = firstRun, above = run; run < parents.length; run += 2) {
    const first = starts[run] - width - slant;
    const end = starts[run + 1] - width + slant;
    while (starts[above + 1] <= first) above += 2;
    parents[run] = starts[above] < end && above < run ? parents[above] : run;
    for (let other = above + 2; other < run && starts[other] < end; other += 2) link(parents, run, other);
  }
  return parents;
}

function link(parents: Int32Array, one: number, other: number): boolean {
  const a = rootOf(parents, one);
  const b = rootOf(parents, other);
  parents[Math.max(a, b)] = Math.min(a, b);
  return a !== b;
}

function rootOf(parents: Int32Array, run: number): number {
  while (parents[run] !== run) run = parents[run] = parents[parents[run]];
  return run;
}

/** Ends with the number of cells. */
function startsOfRuns(cells: Uint8Array): Int32Array {
  const view = viewOf(cells);
  const starts = new Int32Array(cells.length + 1);
  let count = 1;
  for (let first = 0, before = WALL; first < cells.length; first += 32) {
    const length = Math.min(cells.length - first, 32);
    const walls = readBits(view, first, length);
    let changes = (walls ^ ((walls << 1) | before)) & (-1 >>> (32 - length));
    for (; changes !== 0; changes &= changes - 1) starts[count++] = first + lowestBit(changes);
    before = walls >>> 31;
  }
  starts[count] = cells.length;
  return starts.subarray(0, count + 1);
}
