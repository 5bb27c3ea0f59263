import { lowestBit } from '../../core/maths.js';
import { Heap } from '../../search/heap.js';
import { NEVER } from '../lattice/moves.js';
import { FARTHEST, type LandmarkTable } from './landmarks.js';
import { movesByRing, offsetsOf, ringsOf, type Layout } from './moves.js';
import { factorMaskOf, hopsByCellOf, type Survey } from './survey.js';

/** The dearest few cells do not set the unit, or one that costs a million would leave no precision for the rest. */
const SHARE_IN_RANGE = 0.98;
const UNIT_SAMPLES = 1000;

/**
 * A landmark serves the trips that lead towards or away from it. So each is far from the nearest of those before
 * it, and above all far from them on the whole, which keeps it to the rim. It has a cell in every piece of the map.
 */
export function buildLandmarks(
  layout: Layout,
  survey: Survey,
  cellSize: number,
  count: number,
): LandmarkTable {
  const flood = new Flood(layout, survey, cellSize);
  const { costs } = flood;
  const { pieceByCell, firstCells: bestCells } = flood.fromFirstCells();
  const unit = unitFor(costs);
  const distances = new Uint16Array(costs.length * count);
  const gaps = new Float32Array(costs.length).fill(Infinity);
  const sums = new Float32Array(costs.length);
  for (let landmark = 0; landmark < count; landmark++) {
    if (landmark > 0) flood.from(bestCells);
    const bestScores = new Float64Array(bestCells.length);
    for (let cell = 0; cell < costs.length; cell++) {
      const piece = pieceByCell[cell];
      if (piece < 0) continue;
      const distance = Math.min(costs[cell] / unit, FARTHEST);
      distances[cell * count + landmark] = distance;
      // A cell that is out of range would make a landmark from which all others are.
      gaps[cell] = Math.min(gaps[cell], landmark === 0 && distance === FARTHEST ? 0 : distance);
      const sum = (sums[cell] += distance);
      const score = gaps[cell] * sum * sum * sum * sum * sum;
      if (score <= bestScores[piece]) continue;
      bestScores[piece] = score;
      bestCells[piece] = cell;
    }
  }
  return { count, unit, tilt: flood.tilt, distances };
}

/** No two cells are further apart than twice the furthest from any one. */
function unitFor(costs: Float64Array): number {
  const reached = costs.filter((cost) => cost < Infinity);
  const stride = Math.ceil(reached.length / UNIT_SAMPLES);
  const sample = reached.filter((_, at) => at % stride === 0).sort();
  return (2 * sample[Math.floor(sample.length * SHARE_IN_RANGE)]) / FARTHEST || 1;
}

/** Dijkstra's search under the measure that `LandmarkTable` describes. */
class Flood {
  readonly costs: Float64Array;
  readonly tilt: number;
  readonly #survey: Survey;
  readonly #moves: Uint8Array;
  readonly #offsets: Int32Array;
  /** Both ways along every link. */
  readonly #hopsByCell: ReturnType<typeof hopsByCellOf>;
  readonly #open = new Heap();

  constructor(layout: Layout, survey: Survey, cellSize: number) {
    const moves = movesByRing(layout.rule);
    // A link's cost is in cells to one query and in world units to another.
    const scale = Math.max(cellSize, 1);
    const hops = [...hopsByCellOf(survey)].flatMap(([cell, all]) =>
      all.flatMap(([end, cost]) => [cell, end, cost / scale, end, cell, cost / scale]),
    );
    this.costs = new Float64Array(survey.walls.length);
    // A link pays for no change of ground, so it leaves none to be set apart.
    this.tilt = hops.length > 0 ? 0 : layout.rule === NEVER ? 1 / 2 : (1 + Math.SQRT2) / 4;
    this.#survey = survey;
    this.#moves = ringsOf(layout, survey.walls).map((ring) => moves[ring]);
    this.#offsets = offsetsOf(layout);
    this.#hopsByCell = hopsByCellOf({ ...survey, hops: Float64Array.from(hops) });
  }

  /** Spreads from the first cell of each piece of the map, and so finds the pieces. Walls are in piece -1. */
  fromFirstCells(): { pieceByCell: Int32Array; firstCells: number[] } {
    const { costs } = this;
    const pieceByCell = new Int32Array(costs.length).fill(-1);
    const firstCells: number[] = [];
    costs.fill(Infinity);
    for (let cell = 0; cell < costs.length; cell++) {
      if (this.#survey.walls[cell] || pieceByCell[cell] >= 0) continue;
      pieceByCell[cell] = firstCells.push(cell) - 1;
      this.#spread(cell, pieceByCell);
    }
    return { pieceByCell, firstCells };
  }

  from(cells: readonly number[]): void {
    this.costs.fill(Infinity);
    for (const cell of cells) this.#spread(cell);
  }

  #spread(first: number, pieceByCell?: Int32Array): void {
    const { costs, tilt } = this;
    const { factors, walls } = this.#survey;
    const [open, moves, offsets, hopsByCell] = [this.#open, this.#moves, this.#offsets, this.#hopsByCell];
    const factorMask = factorMaskOf(this.#survey);
    const offer = (cell: number): void => {
      if (pieceByCell) pieceByCell[cell] = pieceByCell[first];
      costs[cell] = open.priority;
      open.push(cell);
    };
    open.priority = 0;
    offer(first);
    while (open.size > 0) {
      const cost = open.priorities[0];
      const cell = open.pop();
      if (cost > costs[cell]) continue;
      const here = factors[cell & factorMask];
      for (let rest = moves[cell]; rest !== 0; rest &= rest - 1) {
        const direction = lowestBit(rest);
        const next = cell + offsets[direction];
        if (costs[next] <= cost) continue;
        const there = factors[next & factorMask];
        const half = direction & 1 ? Math.SQRT1_2 : 1 / 2;
        open.priority = cost + half * (here + there) - Math.abs((half - tilt) * (here - there));
        if (open.priority < costs[next]) offer(next);
      }
      if (hopsByCell.size === 0) continue;
      for (const [end, toll] of hopsByCell.get(cell) ?? []) {
        open.priority = cost + toll;
        if (open.priority < costs[end] && !walls[end]) offer(end);
      }
    }
  }
}
