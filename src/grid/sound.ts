import type { Acoustics } from '../core/acoustics.js';
import { clipped } from '../core/bounds.js';
import type { Cells } from '../core/cells/cells.js';
import type { Point } from '../core/point.js';
import { CellAcoustics, type SoundSpread } from '../search/cells/acoustics.js';
import type { SquareBoard } from './board.js';
import { boardOf } from './extras/board-of.js';
import type { Grid } from './grid.js';
import { Spread } from './sound/spread.js';
import { countWalls, INSET, spotNear } from './sound/walls.js';

/** How sound moves on a grid. It follows edits, and holds scratch memory, so keep it. */
export function gridAcoustics(grid: Grid): Acoustics {
  return new GridAcoustics(boardOf(grid));
}

class GridAcoustics extends CellAcoustics {
  readonly #cells: Cells;

  constructor({ frame, cells }: SquareBoard) {
    super(frame);
    this.#cells = cells;
  }

  protected spotNear(place: Point): Point | undefined {
    return spotNear(this.#cells, place);
  }

  protected isClear(from: Point, to: Point): boolean {
    return countWalls(this.#cells, from, to, 1) === 0;
  }

  protected createSpread(): SoundSpread {
    return new Spread(this.#cells);
  }

  protected countWalls(start: Point, end: Point): number {
    const cells = this.#cells;
    const ends = clipped({ left: -1, top: -1, right: cells.width + 1, bottom: cells.height + 1 }, start, end);
    if (!ends) return 1;
    const [a, b] = ends;
    const count = countWalls(cells, a, b, Infinity);
    // A line along the edges of cells may run beside a wall, and then it is taken on the other side.
    const axis = (['x', 'y'] as const).find((each) => isAlongEdge(a[each], b[each]));
    if (count === 0 || !axis) return count;
    const mirrored = (spot: Point): Point => ({ ...spot, [axis]: 2 * Math.round(spot[axis]) - spot[axis] });
    return Math.min(count, countWalls(cells, mirrored(a), mirrored(b), count));
  }
}

function isAlongEdge(a: number, b: number): boolean {
  return Math.abs(a - Math.round(a)) < 2 * INSET && Math.abs(b - Math.round(a)) < 2 * INSET;
}
