import type { Point } from '../../core/point.js';
import type { Walls } from '../../core/walls.js';
import type { Traveller } from './queries/traveller.js';
import { Tolls } from './tolls.js';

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
      lattice.extent.contains(ruler.fromX, ruler.fromY) && lattice.extent.contains(ruler.toX, ruler.toY);
    return isInside && ruler.isOpen(this.#tolls) ? ruler.cost * this.grain : Infinity;
  }

  gather(centre: Point, range: number, faces: number[]): number {
    const { board, lattice } = this.#current();
    return board.gather(lattice.walls, centre, range, faces);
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
