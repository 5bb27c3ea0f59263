import { directionOf, DIRECTIONS, stir, vectorOf, VECTORS_3D, wrap } from './lattice.js';
import { Octave, type OctaveSettings } from './octave.js';

/** Between the rows of a lattice of triangles whose sides are 1. */
const ROW_HEIGHT = Math.sqrt(3) / 2;

/** The square of how far a corner's bump spreads, which is to the far side of its triangles or tetrahedra. */
const SPREAD_2D = 0.75;
const SPREAD_3D = 0.5;
/** With every slope at its best, the bumps add up to 1 over these. */
const SCALE_2D = 16;
const SCALE_3D = 107.6;

/**
 * Sums a sloping bump from each corner of a triangle or tetrahedron. The lattices are those of Perlin's simplex
 * noise, turned to lie along the axes so that they can tile.
 */
export class SimplexOctave extends Octave {
  /** Every other row is shifted, so a period is an even number of rows, stretched a little to fit. */
  private readonly rowPeriod: number;
  private readonly rowsPerCell: number;

  constructor(settings: OctaveSettings) {
    super(settings);
    const period = settings.periods[1];
    this.rowPeriod = 2 * Math.round(period / ROW_HEIGHT / 2);
    this.rowsPerCell = period ? this.rowPeriod / period : 1 / ROW_HEIGHT;
  }

  inPlane(x: number, y: number): number {
    const row = Math.floor(y * this.rowsPerCell);
    const down = (y * this.rowsPerCell - row) * ROW_HEIGHT;
    return SCALE_2D * (this.#fromRow(row, x, down) + this.#fromRow(row + 1, x, down - ROW_HEIGHT));
  }

  /** The corners are those of cubes and their centres. Of each set, only the two nearest can reach a point. */
  inSpace(point: Float64Array): number {
    const { periods } = this;
    let sum = 0;
    for (let set = 0; set < 2; set++) {
      let column = Math.floor(point[0] + set / 2);
      let row = Math.floor(point[1] + set / 2);
      let layer = Math.floor(point[2] + set / 2);
      let x = point[0] - column + (set - 1) / 2;
      let y = point[1] - row + (set - 1) / 2;
      let z = point[2] - layer + (set - 1) / 2;
      for (let corner = 0; corner < 2; corner++) {
        const room = SPREAD_3D - x * x - y * y - z * z;
        if (room <= 0) break;
        const plane = stir(this.hash ^ set, wrap(layer, periods[2]));
        const at = vectorOf(stir(stir(plane, wrap(row, periods[1])), wrap(column, periods[0])));
        sum +=
          room *
          room *
          (room * room) *
          (VECTORS_3D[at] * x + VECTORS_3D[at + 1] * y + VECTORS_3D[at + 2] * z);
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
    return SCALE_3D * sum;
  }

  #fromRow(row: number, x: number, down: number): number {
    const along = x - (row & 1) / 2;
    const column = Math.floor(along);
    const across = along - column;
    const line = stir(this.hash, wrap(row, this.rowPeriod));
    const left = directionOf(stir(line, wrap(column, this.periods[0])));
    const right = directionOf(stir(line, wrap(column + 1, this.periods[0])));
    const room = SPREAD_2D - down * down;
    return (
      bump(room - across * across) * (DIRECTIONS[left] * across + DIRECTIONS[left + 1] * down) +
      bump(room - (across - 1) * (across - 1)) *
        (DIRECTIONS[right] * (across - 1) + DIRECTIONS[right + 1] * down)
    );
  }
}

function bump(room: number): number {
  const positive = (room + Math.abs(room)) / 2;
  return positive * positive * (positive * positive);
}
