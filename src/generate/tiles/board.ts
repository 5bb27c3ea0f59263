import type { Model } from './model.js';

/**
 * Where patterns lie on a map. A slot holds one pattern, and decides the cell at its top left corner. No pattern
 * hangs over an edge that does not wrap, so the last slots of each row and column decide the cells beyond too.
 */
export class Board {
  readonly model: Model;
  /** In cells. */
  readonly width: number;
  readonly height: number;
  readonly wrapsX: boolean;
  readonly wrapsY: boolean;
  /** In slots. */
  readonly columns: number;
  readonly rows: number;
  /** The length of a set of patterns, at a bit each. */
  readonly words: number;

  constructor(model: Model, width: number, height: number, wrapsX: boolean, wrapsY: boolean) {
    this.model = model;
    this.width = width;
    this.height = height;
    this.wrapsX = wrapsX;
    this.wrapsY = wrapsY;
    this.columns = wrapsX ? width : Math.max(width - model.size + 1, 1);
    this.rows = wrapsY ? height : Math.max(height - model.size + 1, 1);
    this.words = Math.ceil(model.patterns.length / 32);
  }

  slotAt(x: number, y: number): number {
    return Math.min(y, this.rows - 1) * this.columns + Math.min(x, this.columns - 1);
  }

  /** Which tile of its slot's pattern a cell is. */
  placeAt(x: number, y: number): number {
    return Math.max(y - this.rows + 1, 0) * this.model.size + Math.max(x - this.columns + 1, 0);
  }

  /** For each place in a pattern, the set of the patterns that have a wanted tile there. */
  setsWhere(isWanted: (tile: number) => boolean): Int32Array[] {
    const { size, patterns } = this.model;
    return Array.from({ length: size * size }, (_, place) => {
      const set = new Int32Array(this.words);
      patterns.forEach((pattern, index) => {
        if (isWanted(pattern[place])) set[index >> 5] |= 1 << index;
      });
      return set;
    });
  }

  /** The slot to the east, south, west and north of each, or -1. */
  neighbours(): Int32Array {
    const { columns, rows, wrapsX, wrapsY } = this;
    const count = columns * rows;
    const neighbours = new Int32Array(4 * count);
    for (let slot = 0; slot < count; slot++) {
      const x = slot % columns;
      neighbours[4 * slot] = x < columns - 1 ? slot + 1 : wrapsX ? slot - x : -1;
      neighbours[4 * slot + 1] = slot + columns < count ? slot + columns : wrapsY ? x : -1;
      neighbours[4 * slot + 2] = x > 0 ? slot - 1 : wrapsX ? slot + columns - 1 : -1;
      neighbours[4 * slot + 3] = slot >= columns ? slot - columns : wrapsY ? count - columns + x : -1;
    }
    return neighbours;
  }
}
