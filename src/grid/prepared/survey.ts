import { fileUnder } from '../../core/arrays.js';
import { BLOCKED, ONE_WAY, type Cells, type Hop } from '../../core/cells/cells.js';
import type { Bounds, ChangeLog } from '../../core/change-log.js';

/** The map as it was when it was prepared. */
export interface Survey {
  /** 1 for each wall. */
  readonly walls: Uint8Array;
  /** One for each cell, or a single one if all the floor costs the same. */
  readonly factors: Float64Array;
  /** For each way of taking a link: the cell that it leaves, the one that it comes to, and its cost. */
  readonly hops: Float64Array;
  /** The one-way cells. */
  readonly oneWays: Int32Array;
}

export const HOP_LENGTH = 3;

export function surveyOf(cells: Cells): Survey {
  const { traits, factors, factorMask, lowestFactor, width } = cells;
  const walls = traits.map((trait) => trait & BLOCKED);
  const isEven = !factorMask || factors.every((factor, cell) => factor === lowestFactor || walls[cell]);
  const hops = [...cells.hopsByCell].flatMap(([cell, all]) =>
    all
      .filter(({ cost }) => cost < Infinity)
      .flatMap(({ toX, toY, cost }) => [cell, toY * width + toX, cost]),
  );
  const oneWays: number[] = [];
  if (cells.oneWayCount > 0) traits.forEach((trait, cell) => trait & ONE_WAY && oneWays.push(cell));
  return {
    walls,
    factors: isEven ? Float64Array.of(lowestFactor) : factors.slice(),
    hops: Float64Array.from(hops),
    oneWays: Int32Array.from(oneWays),
  };
}

/** Gives a cell's place in the survey's `factors` as `cell & mask`. */
export function factorMaskOf({ factors }: Survey): number {
  return factors.length > 1 ? -1 : 0;
}

/** The far cell and the cost of each hop, by the cell that it leaves. */
export function hopsByCellOf({ hops }: Survey): Map<number, [cell: number, cost: number][]> {
  const hopsByCell = new Map<number, [number, number][]>();
  for (let at = 0; at < hops.length; at += HOP_LENGTH)
    fileUnder(hopsByCell, hops[at], [hops[at + 1], hops[at + 2]]);
  return hopsByCell;
}

const SAME = 0;
const SHUT = 1;
const DEARER = 2;
const CHEAPER = 3;

/** Follows how a map has come to differ from its survey. An edit that is undone leaves no trace. */
export class Drift {
  readonly verdicts: Uint8Array;
  readonly #cells: Cells;
  readonly #survey: Survey;
  readonly #factorMask: number;
  readonly #hopsByCell: ReturnType<typeof hopsByCellOf>;
  readonly #oneWays: Set<number>;
  readonly #countByVerdict: number[];
  #revision = -Infinity;

  constructor(cells: Cells, survey: Survey) {
    this.verdicts = new Uint8Array(survey.walls.length);
    this.#cells = cells;
    this.#survey = survey;
    this.#factorMask = factorMaskOf(survey);
    this.#hopsByCell = hopsByCellOf(survey);
    this.#oneWays = new Set(survey.oneWays);
    this.#countByVerdict = [survey.walls.length, 0, 0, 0];
  }

  /** Whether no trip can have become cheaper, so that a bound on its old cost is a bound still. */
  get keepsBounds(): boolean {
    return this.#countByVerdict[CHEAPER] === 0;
  }

  /** Whether, besides, no wall or one-way cell has been added, no factor raised and no link lost. */
  get isNone(): boolean {
    return this.#countByVerdict[SAME] === this.verdicts.length;
  }

  /** Whether a factor has been raised, or a cell made one-way. */
  get hasDearerGround(): boolean {
    return this.#countByVerdict[DEARER] > 0;
  }

  sync(changes: ChangeLog): void {
    if (this.#revision === changes.revision) return;
    const edits = changes.since(this.#revision);
    this.#revision = changes.revision;
    // Past the area of the whole map, starting afresh is the cheaper way.
    let cellsLeft = this.verdicts.length;
    if (edits?.every((changed) => (cellsLeft -= this.#judgeAll(changed)) > 0)) return;
    this.#judgeAll({ left: 0, top: 0, right: this.#cells.width - 1, bottom: this.#cells.height - 1 });
  }

  /** Returns how many cells that was. */
  #judgeAll({ left, top, right, bottom }: Bounds): number {
    const { verdicts } = this;
    const { width } = this.#cells;
    for (let y = top; y <= bottom; y++) {
      for (let cell = y * width + left; cell <= y * width + right; cell++) {
        const verdict = this.#judge(cell);
        if (verdict === verdicts[cell]) continue;
        this.#countByVerdict[verdicts[cell]]--;
        this.#countByVerdict[(verdicts[cell] = verdict)]++;
      }
    }
    return (right - left + 1) * (bottom - top + 1);
  }

  #judge(cell: number): number {
    const { traits, factors, factorMask, hopsByCell } = this.#cells;
    const wasWall = this.#survey.walls[cell] === 1;
    if (traits[cell] & BLOCKED) return wasWall ? SAME : SHUT;
    const factor = factors[cell & factorMask];
    const oldFactor = this.#survey.factors[cell & this.#factorMask];
    if (wasWall || factor < oldFactor || (hopsByCell.size > 0 && this.#hasCheaperHop(cell))) return CHEAPER;
    if (factor > oldFactor || (traits[cell] & ONE_WAY && !this.#oneWays.has(cell))) return DEARER;
    return this.#hopsByCell.size > 0 && this.#hasLostHop(cell) ? SHUT : SAME;
  }

  #hasCheaperHop(cell: number): boolean {
    const { hopsByCell, width } = this.#cells;
    const isKnown = ({ toX, toY, cost }: Hop): boolean =>
      cost === Infinity ||
      !!this.#hopsByCell.get(cell)?.some(([end, oldCost]) => end === toY * width + toX && oldCost <= cost);
    return hopsByCell.get(cell)?.every(isKnown) === false;
  }

  #hasLostHop(cell: number): boolean {
    const { hopsByCell, width } = this.#cells;
    const isKept = ([end, oldCost]: [number, number]): boolean =>
      !!hopsByCell.get(cell)?.some(({ toX, toY, cost }) => end === toY * width + toX && cost <= oldCost);
    return this.#hopsByCell.get(cell)?.every(isKept) === false;
  }
}
