import type { CellPath, CellPathOptions } from '../core/cells/options.js';
import type { Span } from '../core/cells/spans.js';
import { cellOf, TOUCH } from '../core/cells/units.js';
import type { Point } from '../core/point.js';
import type { Shape } from '../core/shape.js';
import { Board } from '../search/cells/board.js';
import type { CellWalls } from '../search/cells/cell-walls.js';
import type { Traveller } from '../search/cells/queries/traveller.js';
import { SquareTraveller } from './cell-traveller.js';
import type { Frame } from './geometry/frame.js';
import { rasterize } from './geometry/raster.js';
import { Ruler } from './geometry/ruler.js';
import { Footprint, shadows } from './lattice/footprint.js';
import { Lattice } from './lattice/lattice.js';
import { ALWAYS, NEVER, NO_CUTTING, STEP_X, STEP_Y } from './lattice/moves.js';
import { Frontier } from './search/frontier.js';

/** The inside of a `Grid`. */
export class SquareBoard extends Board<Ruler> {
  readonly frame: Frame;
  readonly rule: number;
  /** What `#createLattice` is to make. A closure over these would be garbage in every query. */
  readonly #wanted = { size: 1, shadowByGap: undefined as ReturnType<typeof shadows> | undefined, rule: 0 };
  readonly #createLattice = (walls: CellWalls): Lattice => {
    const { size, shadowByGap, rule } = this.#wanted;
    return new Lattice(walls, new Footprint(size, shadowByGap), rule);
  };

  constructor(frame: Frame, rule: number) {
    super(frame.width, frame.height, new Ruler(), () => new Frontier(this.cells));
    this.frame = frame;
    this.rule = rule;
  }

  rasterize(shape: Shape): Span[] {
    return rasterize(shape, this.frame);
  }

  latticeFor(size: number, radius: number, areaCosts: Record<string, number> | undefined): Lattice {
    // All units too large for the map are alike, which bounds the work for any size.
    const tooLarge = Math.min(this.frame.width, this.frame.height) + 1;
    size = Math.min(size, tooLarge);
    const shadowByGap =
      radius > 0.5 + TOUCH ? shadows(Math.min(radius, tooLarge), this.rule !== NEVER) : undefined;
    // No disc can cut a corner. A wide one has that built into where it stands, and needs no further rule.
    const rule = this.rule === NEVER || radius === 0 ? this.rule : shadowByGap ? ALWAYS : NO_CUTTING;
    // A shadow only ever grows with the radius, so two discs with shadows of equal area fit in the same places.
    const kind = 4 * (shadowByGap?.reduce((area, shadow) => area - shadow - 1, 0) ?? size) + rule;
    this.#wanted.size = size;
    this.#wanted.shadowByGap = shadowByGap;
    this.#wanted.rule = rule;
    return this.cached(kind, areaCosts, this.#createLattice);
  }

  travellerFor(options: CellPathOptions): Traveller<CellPath> {
    return new SquareTraveller(this, options);
  }

  gather(walls: CellWalls, centre: Point, range: number, faces: number[]): number {
    const { origin, width, height, cellSize } = this.frame;
    const column = (centre.x - origin.x) / cellSize;
    const row = (centre.y - origin.y) / cellSize;
    const reach = range / cellSize;
    let count = 0;
    for (let y = cellOf(row - reach); y <= row + reach && y <= height; y++) {
      for (let x = cellOf(column - reach); x <= column + reach && x <= width; x++) {
        if (walls.isOpen(x, y)) continue;
        for (let side = 0; side < 8; side += 2) {
          if (!walls.isOpen(x + STEP_X[side], y + STEP_Y[side])) continue;
          // A face runs between the two corners that lie diagonally to either side of it.
          for (let corner = side + 7; corner <= side + 9; corner += 2) {
            faces[count++] = origin.x + (x + (STEP_X[corner & 7] + 1) / 2) * cellSize;
            faces[count++] = origin.y + (y + (STEP_Y[corner & 7] + 1) / 2) * cellSize;
          }
        }
      }
    }
    return count;
  }
}
