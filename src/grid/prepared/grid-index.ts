import type { CellPathOptions } from '../../core/cells/options.js';
import type { CellFrontier, CellIndex } from '../../search/cells/contracts.js';
import type { Goal, Traveller } from '../../search/cells/queries/traveller.js';
import type { SquareBoard } from '../board.js';
import type { Lattice } from '../lattice/lattice.js';
import { NEVER } from '../lattice/moves.js';
import type { Frontier } from '../search/frontier.js';
import { Corners } from './corners.js';
import { Guidance, type Hindrance } from './guidance.js';
import { CORNER_BYTES, ENTRY_BYTES, type LabelTable } from './label-table.js';
import { Labels } from './labels.js';
import { gapBetween, type LandmarkTable } from './landmarks.js';
import type { Layout } from './moves.js';
import { Drift, type Survey } from './survey.js';

/** All that an index knows, as plain data that is never changed. */
export interface IndexTables {
  readonly survey: Survey;
  readonly labels: LabelTable | undefined;
  readonly landmarks: LandmarkTable | undefined;
}

/** A trip that the landmarks put at fewer steps than this is found sooner by a search than by labels. */
const SHORT_TRIP_STEPS = 12;

export function layoutOf({ cells, rule }: SquareBoard): Layout {
  return { width: cells.width, height: cells.height, rule };
}

export function indexOf({ index }: SquareBoard): GridIndex | undefined {
  return index as GridIndex | undefined;
}

/** The tables may be of an earlier state of the map. */
export function setIndex(board: SquareBoard, tables: IndexTables | undefined): void {
  board.index = tables && new GridIndex(board, tables);
}

/** Decides for each search what the tables can do for it on the map as it is now, and does that. */
export class GridIndex implements CellIndex {
  readonly tables: IndexTables;
  readonly #labels: Labels | undefined;
  readonly #board: SquareBoard;
  readonly #drift: Drift;
  /** Searches in slices take turns, so each frontier has its own. */
  readonly #guidanceByFrontier = new WeakMap<Frontier, Guidance>();

  constructor(board: SquareBoard, tables: IndexTables, corners?: Corners) {
    const { survey, labels, landmarks } = tables;
    this.tables = tables;
    this.#labels =
      labels &&
      new Labels(corners ?? new Corners(layoutOf(board), survey.walls), labels, landmarks, survey.factors[0]);
    this.#board = board;
    this.#drift = new Drift(board.cells, survey);
    this.#drift.sync(board.changes);
  }

  get bytes(): number {
    const { survey, labels, landmarks } = this.tables;
    const arrays = [
      survey.walls,
      survey.factors,
      survey.hops,
      survey.oneWays,
      this.#drift.verdicts,
      landmarks?.distances,
    ];
    const corners = this.#labels?.corners;
    const labelBytes =
      labels && corners ? labels.hubs.length * ENTRY_BYTES + corners.end * CORNER_BYTES + corners.bytes : 0;
    return arrays.reduce((sum, array) => sum + (array?.byteLength ?? 0), labelBytes);
  }

  assist(frontier: Frontier, { options }: Traveller, goals: readonly Goal[]): boolean {
    const { landmarks, survey } = this.tables;
    this.#drift.sync(this.#board.changes);
    // A wide disc steps by half cells, which the tables know nothing of.
    if (!this.#drift.keepsBounds || frontier.lattice.shift > 0) return false;
    const hindrance = this.#hindranceFor(options);
    // On a map that was even, landmarks spare too few nodes to make up for the trips where an edit foils them.
    const isTooRisky = survey.factors.length === 1 && (hindrance === 'walls' || hindrance === 'ground');
    if (landmarks && !isTooRisky) this.#guidanceFor(frontier, landmarks).begin(goals, hindrance);
    return (
      this.#isEven() &&
      goals.length === 1 &&
      goals[0].reach === 0 &&
      this.#suitsLabels(frontier.lattice, options)
    );
  }

  findRoute({ lattice, tolls, limit }: CellFrontier, start: number, goal: number): boolean {
    const { route, cells } = this.#board;
    const { landmarks, survey } = this.tables;
    if (!this.#labels || !this.#isEven()) return false;
    const from = lattice.yOf(start) * cells.width + lattice.xOf(start);
    const to = lattice.yOf(goal) * cells.width + lattice.xOf(goal);
    tolls.factor = survey.factors[0];
    if (landmarks && gapBetween(landmarks, from, to) * landmarks.unit < SHORT_TRIP_STEPS * tolls.factor)
      return false;
    return this.#labels.findRoute(from, to, route, tolls) && route.cost <= limit;
  }

  #isEven(): boolean {
    const { oneWayCount, hopsByCell } = this.#board.cells;
    return this.#drift.isNone && oneWayCount === 0 && hopsByCell.size === 0;
  }

  #hindranceFor({ blockedCells, areaCosts }: CellPathOptions): Hindrance {
    const { cells } = this.#board;
    let isShut = !this.#drift.isNone || !!blockedCells?.length;
    for (const area in areaCosts) {
      if (areaCosts[area] <= 1 || !cells.areaNamed(area)) continue;
      if (areaCosts[area] < Infinity) return 'ground';
      isShut = true;
    }
    if (this.#drift.hasDearerGround) return 'ground';
    return isShut ? 'walls' : cells.oneWayCount > 0 ? 'one-way' : 'none';
  }

  /** Whether the unit moves and pays just as the labels' does. */
  #suitsLabels(lattice: Lattice, options: CellPathOptions): boolean {
    const { rule, cells } = this.#board;
    const { size = 1, diagonalCost = Math.SQRT2, blockedCells, areaCosts } = options;
    for (const area in areaCosts) if (areaCosts[area] !== 1 && cells.areaNamed(area)) return false;
    return (
      lattice.rule === rule &&
      size === 1 &&
      !blockedCells?.length &&
      (diagonalCost === Math.SQRT2 || rule === NEVER)
    );
  }

  #guidanceFor(frontier: Frontier, landmarks: LandmarkTable): Guidance {
    let guidance = this.#guidanceByFrontier.get(frontier);
    if (!guidance)
      this.#guidanceByFrontier.set(
        frontier,
        (guidance = new Guidance(frontier, landmarks, this.tables.survey)),
      );
    return guidance;
  }
}
