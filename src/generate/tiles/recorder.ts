import type { Board } from './board.js';
import type { Wave } from './wave.js';

export const UNDECIDED = -1;

const SHARES = [0.05, 0.25, 0.5, 0.75];
/** Counting what is decided reads the whole wave, so it is done only this often for as many choices as slots. */
const COUNTS = 128;

/** Keeps the tiles of a wave as it first passes each of a few shares of being decided. */
export class Recorder {
  readonly stages: Int32Array[] = [];
  readonly #board: Board;
  readonly #wave: Wave;
  #choices = 0;
  #passed = 0;

  constructor(board: Board, wave: Wave) {
    this.#board = board;
    this.#wave = wave;
  }

  /** For whenever the wave is sound. */
  look(): void {
    const slots = this.#board.columns * this.#board.rows;
    if (this.#passed === SHARES.length || this.#choices++ % Math.ceil(slots / COUNTS) !== 0) return;
    let decided = 0;
    for (let slot = 0; slot < slots; slot++) if (this.#wave.isDecided(slot)) decided++;
    const passed = SHARES.filter((share) => decided >= share * slots).length;
    if (passed <= this.#passed) return;
    this.#passed = passed;
    this.stages.push(tilesOf(this.#board, this.#wave));
  }
}

/** The index of the tile in each cell, row by row. */
export function tilesOf(board: Board, wave: Wave): Int32Array {
  const { width, height, model } = board;
  const tiles = new Int32Array(width * height).fill(UNDECIDED);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const slot = board.slotAt(x, y);
      if (wave.isDecided(slot))
        tiles[y * width + x] = model.patterns[wave.patternAt(slot)][board.placeAt(x, y)];
    }
  }
  return tiles;
}
