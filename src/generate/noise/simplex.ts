import { setDirection, stir, vectorOf, VECTORS_3D, wrap } from './lattice.js';
import { Octave, type OctaveSettings, type RowAdder } from './octave.js';
import { Columns, Lines } from './rows.js';

/** Between the rows of a lattice of triangles whose sides are 1. */
const ROW_HEIGHT = Math.sqrt(3) / 2;
const ROOT_THIRD = Math.sqrt(1 / 3);

/** The square of how far a corner's bump spreads, which is to the far side of its triangles or tetrahedra. */
const SPREAD_2D = 0.75;
const SPREAD_3D = 0.5;
/** With every slope at its best, the bumps add up to 1 over this. In the plane, they add up to 1/16. */
const SCALE_3D = 107.6;

/**
 * Sums a sloping bump from each corner of a triangle or tetrahedron. The lattices are those of Perlin's simplex
 * noise, turned to lie along the axes so that they can tile.
 */
export class SimplexOctave extends Octave {
  /** Every other row is shifted, so a period is an even number of rows, stretched a little to fit. */
  private readonly rowPeriod: number;
  private readonly rowsPerCell: number;

  /** The columns last asked about in even and odd rows, the row, and the slopes of the two corners above it and the two below. */
  private column = NaN;
  private shiftedColumn = NaN;
  private row = NaN;
  readonly #slopes = new Float64Array(8);

  /** Cut along its axes, the lattice in space shows as a grid. Unless it must tile, its diagonal is turned to z. */
  readonly #isFreeToTurn: boolean;

  constructor(settings: OctaveSettings) {
    super(settings);
    this.#isFreeToTurn = !settings.periods.slice(0, 3).some(Boolean);
    const period = settings.periods[1];
    this.rowPeriod = 2 * Math.round(period / ROW_HEIGHT / 2);
    this.rowsPerCell = period ? this.rowPeriod / period : 1 / ROW_HEIGHT;
  }

  inPlane(points: Float64Array, first: number): number {
    const x = this.placeX(points[first]);
    const y = this.placeY(points[first + 1]) * this.rowsPerCell;
    const row = Math.floor(y);
    const column = Math.floor(x);
    const shiftedColumn = Math.floor(x - 0.5);
    if (column !== this.column || shiftedColumn !== this.shiftedColumn || row !== this.row) {
      this.column = column;
      this.shiftedColumn = shiftedColumn;
      this.row = row;
      this.#fillSlopes();
    }
    const slopes = this.#slopes;
    let down = (y - row) * ROW_HEIGHT;
    let sum = 0;
    for (let side = 0, at = 0; side < 2; side++, at += 4, down -= ROW_HEIGHT) {
      const across = (row + side) & 1 ? x - 0.5 - shiftedColumn : x - column;
      sum += fromLine(slopes, at, across, down);
    }
    return this.weight * sum;
  }

  addInPlane(points: Float64Array, sums: Float64Array): void {
    for (let index = 0; index < sums.length; index++) sums[index] += this.inPlane(points, 2 * index);
  }

  rows(xs: Float64Array): RowAdder {
    const columns = [0, 0.5].map((shift) => {
      const places = xs.map((x) => this.place(x, 0) - shift);
      return new Columns(places, this.periods[0], 0);
    });
    const length = 2 * Math.max(columns[0].cells.length, columns[1].cells.length);
    const lines = new Lines(2, length, (line, row) => {
      const { cells } = columns[row & 1];
      const lineHash = stir(this.hash, wrap(row, this.rowPeriod));
      for (let slot = 0; slot < cells.length; slot++)
        setDirection(line, 2 * slot, stir(lineHash, cells[slot]));
    });
    return (ys, sums) =>
      ys.forEach((y, index) => {
        const place = this.place(y, 1) * this.rowsPerCell;
        const row = Math.floor(place);
        const down = (place - row) * ROW_HEIGHT;
        const near = [lines.at(row), lines.at(row + 1)];
        addRow(sums[index], near, columns[row & 1], columns[(row + 1) & 1], down, this.weight);
      });
  }

  /** The corners are those of cubes and their centres. Of each set, only the two nearest can reach a point. */
  inSpace(point: Float64Array): number {
    const { periods } = this;
    let across = this.place(point[0], 0);
    let down = this.place(point[1], 1);
    let deep = this.place(point[2], 2);
    if (this.#isFreeToTurn) {
      const level = across + down;
      const slide = (level * (ROOT_THIRD - 1)) / 2 + deep * ROOT_THIRD;
      across += slide;
      down += slide;
      deep = (deep - level) * ROOT_THIRD;
    }
    let sum = 0;
    for (let set = 0; set < 2; set++) {
      let column = Math.floor(across + set / 2);
      let row = Math.floor(down + set / 2);
      let layer = Math.floor(deep + set / 2);
      let x = across - column + (set - 1) / 2;
      let y = down - row + (set - 1) / 2;
      let z = deep - layer + (set - 1) / 2;
      for (let corner = 0; corner < 2; corner++) {
        const room = SPREAD_3D - x * x - y * y - z * z;
        if (room <= 0) break;
        const plane = stir(this.hash ^ set, wrap(layer, periods[2]));
        const at = vectorOf(stir(stir(plane, wrap(row, periods[1])), wrap(column, periods[0])));
        const slope = VECTORS_3D[at] * x + VECTORS_3D[at + 1] * y + VECTORS_3D[at + 2] * z;
        sum += room * room * (room * room) * slope;
        if (x * x >= y * y && x * x >= z * z) {
          column += Math.sign(x);
          x -= Math.sign(x);
        } else if (y * y >= z * z) {
          row += Math.sign(y);
          y -= Math.sign(y);
        } else {
          layer += Math.sign(z);
          z -= Math.sign(z);
        }
      }
    }
    return this.weight * SCALE_3D * sum;
  }

  #fillSlopes(): void {
    for (let side = 0; side < 2; side++) {
      const row = this.row + side;
      const column = row & 1 ? this.shiftedColumn : this.column;
      const line = stir(this.hash, wrap(row, this.rowPeriod));
      for (let end = 0; end < 2; end++)
        setDirection(this.#slopes, 4 * side + 2 * end, stir(line, wrap(column + end, this.periods[0])));
    }
  }
}

function addRow(
  sums: Float64Array,
  lines: Float64Array[],
  above: Columns,
  below: Columns,
  down: number,
  weight: number,
): void {
  const top = lines[0];
  const bottom = lines[1];
  const { slots: topSlots, parts: topParts } = above;
  const { slots: bottomSlots, parts: bottomParts } = below;
  const up = down - ROW_HEIGHT;
  for (let index = 0; index < sums.length; index++) {
    sums[index] +=
      weight *
      (fromLine(top, 2 * topSlots[index], topParts[index], down) +
        fromLine(bottom, 2 * bottomSlots[index], bottomParts[index], up));
  }
}

/** The bumps of the two corners on either side of a point, along one line of the lattice. */
function fromLine(slopes: Float64Array, at: number, across: number, down: number): number {
  return (
    bump(across, down) * (slopes[at] * across + slopes[at + 1] * down) +
    bump(across - 1, down) * (slopes[at + 2] * (across - 1) + slopes[at + 3] * down)
  );
}

/** Sixteen times the height of a corner's bump. Adding its size cuts off the negative part without a branch. */
function bump(across: number, down: number): number {
  const room = SPREAD_2D - down * down - across * across;
  const twice = room + Math.abs(room);
  return twice * twice * (twice * twice);
}
