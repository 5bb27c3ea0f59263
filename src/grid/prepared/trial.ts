import type { CellPath } from '../../core/cells/options.js';
import type { Cell } from '../../core/point.js';
import { Random } from '../../core/random.js';
import { Tolls } from '../../search/cells/tolls.js';
import type { Grid } from '../grid.js';
import type { GridIndex } from './grid-index.js';
import { LEAST_GAIN_STEPS, UNAIDED_NODES } from './guidance.js';
import type { Labels } from './labels.js';
import type { Survey } from './survey.js';

const TRIPS = 24;
const MOST_DRAWS = 20 * TRIPS;

/** Work is in nodes of a plain search. These rates are fitted to the times on the benchmark's maps. */
const WORK_WITH_LANDMARKS = 1.5;
const WORK_OF_AN_ENTRY = 1 / 80;

/** Tries each method on the same trips. It counts work and not time, so a map gets the same index on any machine. */
export class Trial {
  readonly plainWork: number;
  /** No landmarks could do with less. On open ground that tells that they are not worth building. */
  readonly leastLandmarkWork: number;
  readonly #grid: Grid;
  readonly #trips: [from: number, to: number][] = [];

  constructor(grid: Grid, { walls }: Survey) {
    const random = new Random('trial');
    const floor = new Int32Array(walls.length).map((_, cell) => cell).filter((cell) => !walls[cell]);
    const draw = (): number => floor[random.integer(0, floor.length - 1)];
    const lattice = grid.board.latticeFor(1, 0, undefined);
    const nodeOf = (cell: number): number => lattice.node(cell % grid.width, Math.floor(cell / grid.width));
    this.#grid = grid;
    for (let draws = 0; floor.length > 0 && draws < MOST_DRAWS && this.#trips.length < TRIPS; draws++) {
      const [from, to] = [draw(), draw()];
      if (lattice.regions.areJoined(nodeOf(from), nodeOf(to))) this.#trips.push([from, to]);
    }
    const paths = this.#search(undefined);
    this.plainWork = sumOf(paths.map(({ expanded }) => expanded));
    this.leastLandmarkWork = WORK_WITH_LANDMARKS * sumOf(paths.map((path) => unaidedNodesOf(path, grid)));
  }

  workOfLandmarks(index: GridIndex): number {
    return WORK_WITH_LANDMARKS * sumOf(this.#search(index).map(({ expanded }) => expanded));
  }

  workOfLabels(labels: Labels): number {
    const { route, cells } = this.#grid.board;
    const tolls = new Tolls(cells);
    for (const [from, to] of this.#trips) labels.findRoute(from, to, route, tolls);
    return labels.work * WORK_OF_AN_ENTRY;
  }

  #search(index: GridIndex | undefined): CellPath[] {
    const grid = this.#grid;
    const cellOf = (cell: number): Cell => ({ x: cell % grid.width, y: Math.floor(cell / grid.width) });
    const ownIndex = grid.board.index;
    grid.board.index = index;
    const paths = this.#trips.map(([from, to]) =>
      grid.findCellPath(cellOf(from), cellOf(to), { turnsOnly: true }),
    );
    grid.board.index = ownIndex;
    return paths;
  }
}

/** The nodes of a plain search that landmarks would not spare: all, if the plain estimate was nearly right. */
function unaidedNodesOf({ cells, cost, expanded }: CellPath, { board, diagonals }: Grid): number {
  const firstNodes = Math.min(expanded, UNAIDED_NODES);
  if (cells.length === 0 || board.cells.hopsByCell.size > 0) return firstNodes;
  const [from, to] = [cells[0], cells[cells.length - 1]];
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const direct = across + down - (diagonals === 'never' ? 0 : (2 - Math.SQRT2) * Math.min(across, down));
  return cost < (direct + LEAST_GAIN_STEPS) * board.cells.lowestFactor ? expanded : firstNodes;
}

function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}
