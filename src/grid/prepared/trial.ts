import type { Cell } from '../../core/point.js';
import { Random } from '../../core/random.js';
import { Tolls } from '../../search/cells/tolls.js';
import type { Grid } from '../grid.js';
import type { GridIndex } from './grid-index.js';
import type { Labels } from './labels.js';
import type { Survey } from './survey.js';

const TRIPS = 24;
const MOST_DRAWS = 20 * TRIPS;

/** Work is in nodes of a plain search. These rates are fitted to the times on the benchmark's maps. */
const WORK_WITH_LANDMARKS = 1.5;
const WORK_OF_AN_ENTRY = 1 / 80;

/** Tries each method on the same trips. It counts work and not time, so a map gets the same index on any machine. */
export class Trial {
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
  }

  workOfSearches(index?: GridIndex): number {
    const grid = this.#grid;
    const cellOf = (cell: number): Cell => ({ x: cell % grid.width, y: Math.floor(cell / grid.width) });
    const ownIndex = grid.board.index;
    grid.board.index = index;
    let nodes = 0;
    for (const [from, to] of this.#trips)
      nodes += grid.findCellPath(cellOf(from), cellOf(to), { turnsOnly: true }).expanded;
    grid.board.index = ownIndex;
    return index ? nodes * WORK_WITH_LANDMARKS : nodes;
  }

  workOfLabels(labels: Labels): number {
    const { route, cells } = this.#grid.board;
    const tolls = new Tolls(cells);
    for (const [from, to] of this.#trips) labels.findRoute(from, to, route, tolls);
    return labels.work * WORK_OF_AN_ENTRY;
  }
}
