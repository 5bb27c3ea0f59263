import { cellOf } from '../core/cells/units.js';
import type { Point } from '../core/point.js';
import type { Walls } from '../core/walls.js';
import { STEP_X, STEP_Y } from './lattice/moves.js';
import type { Traveller } from './queries/traveller.js';
import { Tolls } from './search/tolls.js';

/** A grid's walls as movers see them. */
export class GridWalls implements Walls {
  radius: number;
  readonly grain: number;
  readonly #traveller: Traveller;
  readonly #tolls: Tolls;
  #revision = -1;

  constructor(traveller: Traveller) {
    this.radius = traveller.options.radius ?? 0;
    this.grain = traveller.scale;
    this.#traveller = traveller;
    this.#tolls = new Tolls(traveller.board.cells);
  }

  get isEven(): boolean {
    return this.#current().lattice.seamCount === 0;
  }

  runCost(from: Point, to: Point): number {
    const { board, lattice } = this.#current();
    const { ruler } = board.sketchpad;
    ruler.lattice = lattice;
    ruler.radius = this.radius / this.grain;
    ruler.fromX = board.frame.column(from);
    ruler.fromY = board.frame.row(from);
    ruler.toX = board.frame.column(to);
    ruler.toY = board.frame.row(to);
    const isInside =
      board.cells.contains(ruler.fromX, ruler.fromY) && board.cells.contains(ruler.toX, ruler.toY);
    return isInside && ruler.isOpen(this.#tolls) ? ruler.cost * this.grain : Infinity;
  }

  gather(centre: Point, range: number, faces: number[]): number {
    const { board, lattice } = this.#current();
    const { origin, width, height } = board.frame;
    const { grain } = this;
    const column = (centre.x - origin.x) / grain;
    const row = (centre.y - origin.y) / grain;
    const reach = range / grain;
    let count = 0;
    for (let y = cellOf(row - reach); y <= row + reach && y <= height; y++) {
      for (let x = cellOf(column - reach); x <= column + reach && x <= width; x++) {
        if (lattice.walls.isOpen(x, y)) continue;
        for (let side = 0; side < 8; side += 2) {
          if (!lattice.walls.isOpen(x + STEP_X[side], y + STEP_Y[side])) continue;
          // A face runs between the two corners that lie diagonally to either side of it.
          for (let corner = side + 7; corner <= side + 9; corner += 2) {
            faces[count++] = origin.x + (x + (STEP_X[corner & 7] + 1) / 2) * grain;
            faces[count++] = origin.y + (y + (STEP_Y[corner & 7] + 1) / 2) * grain;
          }
        }
      }
    }
    return count;
  }

  #current(): Traveller {
    const traveller = this.#traveller;
    if (this.#revision !== traveller.board.changes.revision) {
      this.#revision = traveller.board.changes.revision;
      traveller.refresh();
      traveller.setTolls(this.#tolls);
    }
    return traveller;
  }
}
