import { heightOf, KNEE, squeeze, stiffnessFor, stir, wrap } from './lattice.js';
import { Octave, type OctaveSettings, type RowAdder } from './octave.js';
import { Columns, Lines } from './rows.js';
import type { Recipe } from './settings.js';

/** Cells in order of nearness, for a point in the far half of its own. The second nearest point is within two. */
const STEPS = Int8Array.of(0, 1, -1, 2, -2);
const STIFFNESS = stiffnessFor(3);

/** Measures to points scattered one to a cell, each anywhere in its cell. */
export class WorleyOctave extends Octave {
  readonly #feature: Recipe['feature'];
  readonly #needsSecond: boolean;
  /** The search at hand: its cell, how far through that it is, the two least squared distances, and the nearest's hash. */
  readonly #cell = new Float64Array(3);
  readonly #parts = new Float64Array(3);
  private nearest = Infinity;
  private second = Infinity;
  private winner = 0;
  /** The three lines of three points round the cell last asked about. */
  private column = NaN;
  private row = NaN;
  readonly #cells = new Int32Array(3);
  readonly #block = Array.from({ length: 3 }, () => new Float64Array(9));

  constructor(settings: OctaveSettings, { feature }: Recipe) {
    super(settings);
    this.#feature = feature;
    this.#needsSecond = feature === 'second' || feature === 'border';
  }

  inPlane(points: Float64Array, first: number): number {
    const cell = this.#cell;
    const parts = this.#parts;
    const x = this.placeX(points[first]);
    const y = this.placeY(points[first + 1]);
    parts[0] = x - (cell[0] = Math.floor(x));
    parts[1] = y - (cell[1] = Math.floor(y));
    if (cell[0] !== this.column || cell[1] !== this.row) this.#fillBlock();
    if (!this.#searchNear(this.#block, 1)) this.#searchFar(2);
    return this.#value();
  }

  addInPlane(points: Float64Array, sums: Float64Array): void {
    for (let index = 0; index < sums.length; index++) sums[index] += this.inPlane(points, 2 * index);
  }

  rows(xs: Float64Array): RowAdder {
    const places = xs.map((x) => this.place(x, 0));
    const { cells, slots, parts } = new Columns(places, this.periods[0], 1);
    const lines = new Lines(3, 3 * cells.length, (line, row) => this.#fillLine(line, cells, row));
    const addRow = (y: number, sums: Float64Array): void => {
      const place = this.place(y, 1);
      const row = (this.#cell[1] = Math.floor(place));
      const near = [lines.at(row - 1), lines.at(row), lines.at(row + 1)];
      this.#parts[1] = place - row;
      for (let index = 0; index < sums.length; index++) {
        this.#parts[0] = parts[index];
        if (!this.#searchNear(near, slots[index])) {
          this.#cell[0] = Math.floor(places[index]);
          this.#searchFar(2);
        }
        sums[index] += this.#value();
      }
    };
    return (ys, sums) => ys.forEach((y, index) => addRow(y, sums[index]));
  }

  inSpace(point: Float64Array): number {
    for (let axis = 0; axis < 3; axis++) {
      const place = this.place(point[axis], axis);
      this.#parts[axis] = place - (this.#cell[axis] = Math.floor(place));
    }
    this.#searchFar(3);
    return this.#value();
  }

  #fillBlock(): void {
    this.column = this.#cell[0];
    this.row = this.#cell[1];
    for (let step = 0; step < 3; step++) this.#cells[step] = wrap(this.column + (step - 1), this.periods[0]);
    for (let step = 0; step < 3; step++)
      this.#fillLine(this.#block[step], this.#cells, this.row + (step - 1));
  }

  /** A line keeps the x, y and hash of each of its points. */
  #fillLine(line: Float64Array, cells: Int32Array, row: number): void {
    const lineHash = stir(this.hash, wrap(row, this.periods[1]));
    for (let slot = 0; slot < cells.length; slot++) {
      const hash = stir(lineHash, cells[slot]);
      line[3 * slot] = xOf(hash);
      line[3 * slot + 1] = yOf(hash);
      line[3 * slot + 2] = hash;
    }
  }

  /** Searches the nine cells round a slot of three lines, and tells whether that was enough, as it nearly always is. */
  #searchNear(lines: Float64Array[], slot: number): boolean {
    const across = this.#parts[0];
    const down = this.#parts[1];
    const needsSecond = this.#needsSecond;
    let nearest = Infinity;
    let second = Infinity;
    let winner = 0;
    for (let turn = 0, at = 3 * slot; turn < 3; turn++) {
      const rowStep = turn === 2 ? -1 : turn;
      const gap = turn === 2 ? down : turn * (1 - down);
      if (gap * gap >= (needsSecond ? second : nearest)) continue;
      const line = lines[rowStep + 1];
      // Written out, the three take a tenth less time than in a loop.
      const left = squareOf(line[at - 3] - 1 - across, rowStep + line[at - 2] - down);
      const middle = squareOf(line[at] - across, rowStep + line[at + 1] - down);
      const right = squareOf(line[at + 3] + 1 - across, rowStep + line[at + 4] - down);
      if (left < nearest) {
        second = nearest;
        nearest = left;
        winner = line[at - 1];
      } else if (needsSecond && left < second) second = left;
      if (middle < nearest) {
        second = nearest;
        nearest = middle;
        winner = line[at + 2];
      } else if (needsSecond && middle < second) second = middle;
      if (right < nearest) {
        second = nearest;
        nearest = right;
        winner = line[at + 5];
      } else if (needsSecond && right < second) second = right;
    }
    this.nearest = nearest;
    this.second = second;
    this.winner = winner;
    const reached = needsSecond ? second : nearest;
    if (reached < 1) return true;
    const clear = 1 + Math.min(across, 1 - across, down, 1 - down);
    return reached < clear * clear;
  }

  /** Searches outwards through every cell that could matter. */
  #searchFar(dimensions: number): void {
    const { periods } = this;
    const cell = this.#cell;
    const parts = this.#parts;
    const needsSecond = this.#needsSecond;
    const isDeep = dimensions === 3;
    let nearest = Infinity;
    let second = Infinity;
    for (let layerTurn = 0; layerTurn < (isDeep ? STEPS.length : 1); layerTurn++) {
      const layerStep = stepAt(layerTurn, parts[2]);
      const layerGap = gapTo(layerStep, parts[2]);
      if (layerGap >= (needsSecond ? second : nearest)) break;
      const layer = isDeep ? stir(this.hash, wrap(cell[2] + layerStep, periods[2])) : this.hash;
      for (let rowTurn = 0; rowTurn < STEPS.length; rowTurn++) {
        const rowStep = stepAt(rowTurn, parts[1]);
        const rowGap = layerGap + gapTo(rowStep, parts[1]);
        if (rowGap >= (needsSecond ? second : nearest)) break;
        const line = stir(layer, wrap(cell[1] + rowStep, periods[1]));
        for (let turn = 0; turn < STEPS.length; turn++) {
          const step = stepAt(turn, parts[0]);
          if (rowGap + gapTo(step, parts[0]) >= (needsSecond ? second : nearest)) break;
          const hash = stir(line, wrap(cell[0] + step, periods[0]));
          const dx = step + xOf(hash) - parts[0];
          const dy = rowStep + yOf(hash) - parts[1];
          const dz = isDeep ? layerStep + xOf(stir(hash, 1)) - parts[2] : 0;
          const squared = dx * dx + dy * dy + dz * dz;
          if (squared < nearest) {
            second = nearest;
            nearest = squared;
            this.winner = hash;
          } else if (squared < second) second = squared;
        }
      }
    }
    this.nearest = nearest;
    this.second = second;
  }

  #value(): number {
    const feature = this.#feature;
    if (feature === 'cell') return this.weight * heightOf(stir(this.winner, 2));
    const distance = Math.sqrt(this.#needsSecond ? this.second : this.nearest);
    const value = 2 * (feature === 'border' ? distance - Math.sqrt(this.nearest) : distance) - 1;
    return this.weight * (value > KNEE ? squeeze(value, STIFFNESS) : value);
  }
}

function squareOf(dx: number, dy: number): number {
  return dx * dx + dy * dy;
}

function stepAt(turn: number, part: number): number {
  return part < 0.5 ? 0 - STEPS[turn] : STEPS[turn];
}

/** The squared distance, along one axis, to the cell so many steps away. */
function gapTo(step: number, part: number): number {
  const gap = step > 0 ? step - part : step < 0 ? step + 1 - part : 0;
  return gap * gap;
}

/** Where in its cell a point lies. */
function xOf(hash: number): number {
  return (hash >>> 16) / 0x10000;
}

function yOf(hash: number): number {
  return ((hash ^ (hash >>> 16)) & 0xffff) / 0x10000;
}
