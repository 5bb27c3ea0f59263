import { isOpaque, OPAQUE, type Cells } from '../../core/cells/cells.js';
import { TOUCH } from '../../core/cells/units.js';
import type { Cell } from '../../core/point.js';
import { hasTraits } from '../geometry/ground.js';
import { STEP_A, STEP_B, type Tiling } from '../geometry/tiling.js';

/** Light starts a little wider than its sixth, so that the cells on either edge are inside it. */
const OVERLAP = 1e-7;

/**
 * Fields of view by shadowcasting. Light spreads through each sixth of a turn, a ring of cells at a time, as
 * wedges between two slopes that are themselves dark, since to touch a corner blocks. Cell n of the ring at some
 * depth has the slope n / depth. No cell hides the centre of another in its own ring.
 */
export class HexShadowcaster {
  readonly #tiling: Tiling;
  readonly #cells: Cells;
  /** For the corners of a cell in the present sixth: how much deeper they are than its centre, and further round. */
  readonly #deeper = new Float64Array(6);
  readonly #further = new Float64Array(6);

  constructor(tiling: Tiling, cells: Cells) {
    this.#tiling = tiling;
    this.#cells = cells;
  }

  cellsSeenFrom({ x, y }: Cell, range: number): Cell[] {
    const tiling = this.#tiling;
    if (!this.#cells.contains(x, y)) return [];
    const a = tiling.aOf(x, y) | 0;
    const b = tiling.bOf(x, y) | 0;
    const seen = [tiling.cellOf(a, b)];
    if (isOpaque(this.#cells, x, y)) return seen;
    const onEdges = new Set<number>();
    for (let sixth = 0; sixth < 6; sixth++) {
      this.#turnTo(sixth);
      this.#light(sixth, a, b, range, seen, onEdges);
    }
    return seen;
  }

  /** A cell on the edge between two sixths may be lit in both, so `onEdges` holds those that are listed. */
  #light(
    sixth: number,
    fromA: number,
    fromB: number,
    range: number,
    seen: Cell[],
    onEdges: Set<number>,
  ): void {
    const tiling = this.#tiling;
    const { traits } = this.#cells;
    const roundA = STEP_A[(sixth + 2) % 6];
    const roundB = STEP_B[(sixth + 2) % 6];
    const deeper = this.#deeper;
    const further = this.#further;
    let wedges = [-OVERLAP, 1 + OVERLAP];
    for (let depth = 1; wedges.length > 0 && depth <= range; depth++) {
      const next: number[] = [];
      const slack = TOUCH / 8 / depth;
      let listed = -1;
      for (let at = 0; at < wedges.length; at += 2) {
        const low = wedges[at];
        const high = wedges[at + 1];
        const last = Math.min((high * depth + 2) | 0, depth);
        let unshaded = low;
        for (let n = Math.max((low * depth - 1) | 0, 0); n <= last; n++) {
          const a = fromA + depth * STEP_A[sixth] + n * roundA;
          const b = fromB + depth * STEP_B[sixth] + n * roundB;
          const cell = tiling.indexOf(a, b);
          let isLit = n > (low + slack) * depth && n < (high - slack) * depth;
          if (cell < 0 || traits[cell] & OPAQUE) {
            let start = Infinity;
            let end = -Infinity;
            for (let corner = 0; corner < 6; corner++) {
              const slope = (n + further[corner]) / (depth + deeper[corner]);
              if (slope < start) start = slope;
              if (slope > end) end = slope;
            }
            if (Math.min(start, high) > unshaded + slack) next.push(unshaded, Math.min(start, high));
            unshaded = Math.max(unshaded, end);
            // Two walls side by side share the light at their nearer common corner.
            if (n > 0 && this.#isOpaque(a - roundA, b - roundB))
              start = (n + further[5]) / (depth + deeper[5]);
            if (n < depth && this.#isOpaque(a + roundA, b + roundB))
              end = (n + further[3]) / (depth + deeper[3]);
            isLit = cell >= 0 && end > low + slack && start < high - slack;
          }
          if (!isLit || n <= listed) continue;
          listed = n;
          if (n === 0 || n === depth) {
            if (onEdges.has(cell)) continue;
            onEdges.add(cell);
          }
          seen.push(tiling.cellOf(a, b));
        }
        if (high > unshaded + slack) next.push(unshaded, high);
      }
      wedges = next;
    }
  }

  /** Measures the corners along the step that goes a ring deeper, and the one that goes round the ring. */
  #turnTo(sixth: number): void {
    const { cornerX, cornerY, half, pitch } = this.#tiling;
    const round = (sixth + 2) % 6;
    const area = STEP_A[sixth] * STEP_B[round] - STEP_B[sixth] * STEP_A[round];
    for (let corner = 0; corner < 6; corner++) {
      const a = cornerX[(corner + sixth) % 6] / half;
      const b = cornerY[(corner + sixth) % 6] / pitch;
      this.#deeper[corner] = (a * STEP_B[round] - b * STEP_A[round]) / area;
      this.#further[corner] = (b * STEP_A[sixth] - a * STEP_B[sixth]) / area;
    }
  }

  #isOpaque(a: number, b: number): boolean {
    return hasTraits(this.#tiling, this.#cells, a, b, OPAQUE);
  }
}
