import { levelCellToWorld, worldToLevelCell, type Cell, type Level, type Point, type Box } from 'polku';
import { boxRound } from '../viewport/projection.js';
import type { Span } from './backup.js';
import { between, distance, minus, nearest, plus } from './geometry.js';

const PARITIES = [0, 1, 2, 3].map((parity) => ({ x: parity & 1, y: parity >> 1 }));

/** Staggered rows and columns repeat after two, so there are at most four kinds of cell. */
export const parityOf = (x: number, y: number): number => (x & 1) + 2 * (y & 1);

/** The cells of a level in any layout, quick enough to ask about each of a million. */
export class Lattice {
  readonly level: Level;
  readonly isHexagonal: boolean;
  /** The shorter side of a cell. */
  readonly cellSize: number;
  /** From a cell's centre, clockwise. */
  readonly corners: readonly Point[];
  /** World units that make neighbours one apart, along each axis. */
  readonly pitch: Point;
  readonly #firstCentres: readonly Point[];
  readonly #twoAcross: Point;
  readonly #twoDown: Point;
  readonly #sidesByParity: readonly (readonly Cell[])[];

  constructor(level: Level) {
    const centreOf = (cell: Cell): Point => levelCellToWorld(level, cell);
    this.level = level;
    this.isHexagonal = level.layout.kind === 'hexagonal';
    this.cellSize = Math.min(level.cellWidth, level.cellHeight);
    this.corners = cornersOf(level);
    this.pitch = pitchOf(level);
    this.#firstCentres = PARITIES.map(centreOf);
    this.#twoAcross = minus(centreOf({ x: 2, y: 0 }), this.#firstCentres[0]);
    this.#twoDown = minus(centreOf({ x: 0, y: 2 }), this.#firstCentres[0]);
    this.#sidesByParity = PARITIES.map((cell) =>
      this.corners.map((corner, index, all) => {
        const beyond = plus(centreOf(cell), plus(corner, all[(index + 1) % all.length]));
        return minus(this.cellAt(beyond), cell);
      }),
    );
  }

  get bounds(): Box {
    return this.boxOf({ left: 0, top: 0, right: this.level.width - 1, bottom: this.level.height - 1 });
  }

  /** In world units, round some columns and rows. */
  boxOf({ left, top, right, bottom }: Span): Box {
    // Staggered rows and columns jut out in turn, so the two outermost of each count.
    const ends = (first: number, last: number): number[] => [
      ...[first, Math.min(first + 1, last)],
      ...[Math.max(first, last - 1), last],
    ];
    return boxRound(
      ends(left, right).flatMap((x) => ends(top, bottom).flatMap((y) => this.outline({ x, y }))),
    );
  }

  cellAt(point: Point): Cell {
    return worldToLevelCell(this.level, point);
  }

  has(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.level.width && y < this.level.height;
  }

  centre(x: number, y: number): Point {
    const first = this.#firstCentres[parityOf(x, y)];
    return {
      x: first.x + (x >> 1) * this.#twoAcross.x + (y >> 1) * this.#twoDown.x,
      y: first.y + (x >> 1) * this.#twoAcross.y + (y >> 1) * this.#twoDown.y,
    };
  }

  centreAt(point: Point): Point {
    const { x, y } = this.cellAt(point);
    return this.centre(x, y);
  }

  outline({ x, y }: Cell): Point[] {
    const centre = this.centre(x, y);
    return this.corners.map((corner) => plus(centre, corner));
  }

  /** The step to the neighbour beyond each side. Side n begins at corner n. */
  sides(x: number, y: number): readonly Cell[] {
    return this.#sidesByParity[parityOf(x, y)];
  }

  nearestCorner(point: Point): Point {
    return nearest(this.outline(this.cellAt(point)), (corner) => distance(corner, point)) as Point;
  }

  /** The nearest corner, centre, or middle of a side. */
  nearestHalf(point: Point): Point {
    const corners = this.outline(this.cellAt(point));
    const middles = corners.map((corner, index) =>
      between(corner, corners[(index + 1) % corners.length], 0.5),
    );
    return nearest([...corners, ...middles, this.centreAt(point)], (spot) => distance(spot, point)) as Point;
  }

  /** The cells along a line, after the first. Each shares a side with the one before, so a wall of them is tight. */
  *walk(from: Cell, to: Cell): Generator<Cell> {
    const [start, end] = [this.centre(from.x, from.y), this.centre(to.x, to.y)];
    const heading = minus(end, start);
    const left = ({ x, y }: Cell): number => {
      const rest = minus(end, this.centre(x, y));
      return Math.hypot(rest.x / this.pitch.x, rest.y / this.pitch.y);
    };
    const aside = ({ x, y }: Cell): number => {
      const gone = minus(this.centre(x, y), start);
      return Math.abs(gone.x * heading.y - gone.y * heading.x);
    };
    for (let cell = from; cell.x !== to.x || cell.y !== to.y; yield cell) {
      const here = cell;
      const neighbours = this.sides(here.x, here.y).map((side) => plus(here, side));
      cell =
        nearest(
          neighbours.filter((next) => left(next) < left(here)),
          aside,
        ) ?? to;
    }
  }
}

const latticeByLevel = new WeakMap<Level, Lattice>();

export function latticeOf(level: Level): Lattice {
  const lattice = latticeByLevel.get(level) ?? new Lattice(level);
  latticeByLevel.set(level, lattice);
  return lattice;
}

function cornersOf({ layout, cellWidth, cellHeight }: Level): Point[] {
  const [x, y] = [cellWidth / 2, cellHeight / 2];
  const side = layout.kind === 'hexagonal' ? layout.side / 2 : 0;
  const mirrored = (...half: Point[]): Point[] => [
    ...half,
    ...half.map((corner) => minus({ x: 0, y: 0 }, corner)),
  ];
  if (layout.kind !== 'hexagonal') return mirrored({ x: -x, y: -y }, { x, y: -y });
  return layout.axis === 'y'
    ? mirrored({ x: -x, y: -side }, { x: 0, y: -y }, { x, y: -side })
    : mirrored({ x: -x, y: 0 }, { x: -side, y: -y }, { x: side, y: -y });
}

function pitchOf({ layout, cellWidth, cellHeight }: Level): Point {
  if (layout.kind !== 'hexagonal') return { x: cellWidth, y: cellHeight };
  return layout.axis === 'y'
    ? { x: cellWidth, y: (cellHeight + layout.side) / Math.sqrt(3) }
    : { x: (cellWidth + layout.side) / Math.sqrt(3), y: cellHeight };
}
