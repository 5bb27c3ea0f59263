import { heightOf, KNEE, squeeze, stiffnessFor, stir, wrap } from './lattice.js';
import { Octave, type OctaveSettings } from './octave.js';
import type { Recipe } from './settings.js';

/** The two nearest points are always less than two cells away, so five cells across hold them. */
const SPAN = 5;
const STIFFNESS = stiffnessFor(3);

/** Measures to points scattered one to a cell, each anywhere in its cell. */
export class WorleyOctave extends Octave {
  readonly #feature: Recipe['feature'];
  readonly #needsSecond: boolean;
  /** The search at hand: the two least squared distances, and the hash of the nearest point. */
  private nearest = Infinity;
  private second = Infinity;
  private winner = 0;

  constructor(settings: OctaveSettings, { feature }: Recipe) {
    super(settings);
    this.#feature = feature;
    this.#needsSecond = feature === 'second' || feature === 'border';
  }

  inPlane(x: number, y: number): number {
    this.nearest = this.second = Infinity;
    this.#searchLayer(this.hash, x, y, 0, 0, false);
    return this.#valueOf(this.nearest, this.second, this.winner);
  }

  inSpace(point: Float64Array): number {
    this.nearest = this.second = Infinity;
    const layer = Math.floor(point[2]);
    const part = point[2] - layer;
    for (let turn = 0; turn < SPAN; turn++) {
      const step = stepAt(turn, part);
      const gap = gapTo(step, part);
      if (gap >= (this.#needsSecond ? this.second : this.nearest)) break;
      this.#searchLayer(
        stir(this.hash, wrap(layer + step, this.periods[2])),
        point[0],
        point[1],
        step - part,
        gap,
        true,
      );
    }
    return this.#valueOf(this.nearest, this.second, this.winner);
  }

  #searchLayer(hash: number, x: number, y: number, depth: number, layerGap: number, isDeep: boolean): void {
    const column = Math.floor(x);
    const row = Math.floor(y);
    const across = x - column;
    const down = y - row;
    const needsSecond = this.#needsSecond;
    let { nearest, second, winner } = this;
    for (let rowTurn = 0; rowTurn < SPAN; rowTurn++) {
      const rowStep = stepAt(rowTurn, down);
      const rowGap = layerGap + gapTo(rowStep, down);
      if (rowGap >= (needsSecond ? second : nearest)) break;
      const line = stir(hash, wrap(row + rowStep, this.periods[1]));
      for (let turn = 0; turn < SPAN; turn++) {
        const step = stepAt(turn, across);
        if (rowGap + gapTo(step, across) >= (needsSecond ? second : nearest)) break;
        const cell = stir(line, wrap(column + step, this.periods[0]));
        const dx = step + xOf(cell) - across;
        const dy = rowStep + yOf(cell) - down;
        const dz = isDeep ? depth + xOf(stir(cell, 1)) : 0;
        const squared = dx * dx + dy * dy + dz * dz;
        if (squared < nearest) {
          second = nearest;
          nearest = squared;
          winner = cell;
        } else if (squared < second) second = squared;
      }
    }
    this.nearest = nearest;
    this.second = second;
    this.winner = winner;
  }

  #valueOf(nearest: number, second: number, winner: number): number {
    const feature = this.#feature;
    if (feature === 'cell') return heightOf(stir(winner, 2));
    const distance = Math.sqrt(this.#needsSecond ? second : nearest);
    const value = 2 * (feature === 'border' ? distance - Math.sqrt(nearest) : distance) - 1;
    return value > KNEE ? squeeze(value, STIFFNESS) : value;
  }
}

/** Cells in order of nearness: 0, then 1 and -1 with the nearer first, then 2 and -2. */
function stepAt(turn: number, part: number): number {
  return ((turn + 1) >> 1) * (2 * ((turn ^ Number(part < 0.5)) & 1) - 1);
}

/** The squared distance, along one axis, to the cell so many steps away. */
function gapTo(step: number, part: number): number {
  const gap = Math.abs(step + 0.5 - part) - 0.5;
  return step === 0 ? 0 : gap * gap;
}

/** Where in its cell a point lies. */
function xOf(hash: number): number {
  return (hash >>> 16) / 0x10000;
}

function yOf(hash: number): number {
  return ((hash ^ (hash >>> 16)) & 0xffff) / 0x10000;
}
