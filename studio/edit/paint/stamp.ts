import type { Cell, Point } from 'polku';
import { minus, plus } from '../geometry.js';
import { parityOf, type Lattice } from '../lattice.js';

/** As steps from the cell that the brush is on. */
interface Print {
  cells: Cell[];
  /** Those with a neighbour outside. A brush that moves by one cell covers nothing new but these. */
  rim: Cell[];
  /** Its outline, from the centre of that cell. */
  edges: [Point, Point][];
}

const ROUNDING = 1e-9;

/** The cells under a round brush that is so many cells wide. */
export class Stamp {
  readonly #lattice: Lattice;
  readonly #size: number;
  /** On squares, a brush of even size is centred on a corner. */
  readonly #shift: Point;
  readonly #printByParity: (Print | undefined)[] = [];

  constructor(lattice: Lattice, size: number) {
    const share = size % 2 === 0 && !lattice.isHexagonal ? 0.5 : 0;
    this.#lattice = lattice;
    this.#size = size;
    this.#shift = { x: share * lattice.pitch.x, y: share * lattice.pitch.y };
  }

  cellUnder(point: Point): Cell {
    return this.#lattice.cellAt(minus(point, this.#shift));
  }

  printAt({ x, y }: Cell): Print {
    return (this.#printByParity[parityOf(x, y)] ??= this.#print({ x: x & 1, y: y & 1 }));
  }

  outlineAt(point: Point): Point[][] {
    const cell = this.cellUnder(point);
    const centre = this.#lattice.centre(cell.x, cell.y);
    return this.printAt(cell).edges.map((ends) => ends.map((end) => plus(centre, end)));
  }

  #print(own: Cell): Print {
    const lattice = this.#lattice;
    const { corners, pitch } = lattice;
    const centre = lattice.centre(own.x, own.y);
    const middle = plus(centre, this.#shift);
    const isCovered = ({ x, y }: Cell): boolean => {
      const gap = minus(lattice.centre(x, y), middle);
      return Math.hypot(gap.x / pitch.x, gap.y / pitch.y) <= this.#size / 2 + ROUNDING;
    };
    const print: Print = { cells: [], rim: [], edges: [] };
    for (let y = -this.#size; y <= this.#size; y++) {
      for (let x = -this.#size; x <= this.#size; x++) {
        const cell = plus(own, { x, y });
        if (!isCovered(cell)) continue;
        const from = minus(lattice.centre(cell.x, cell.y), centre);
        const edges = lattice
          .sides(cell.x, cell.y)
          .flatMap((side, index): [Point, Point][] =>
            isCovered(plus(cell, side))
              ? []
              : [[plus(from, corners[index]), plus(from, corners[(index + 1) % corners.length])]],
          );
        print.cells.push({ x, y });
        if (edges.length > 0) print.rim.push({ x, y });
        print.edges.push(...edges);
      }
    }
    return print;
  }
}
