import { doubled } from '../../core/arrays.js';
import type { Cell } from '../../core/point.js';

/**
 * Makes plain objects. V8 gives every `{ x, y }` literal one layout, which boxes both numbers once any point has
 * held a fraction. A constructor has its own, so its cells are one allocation each instead of three.
 */
const PlainCell = function (this: Cell, x: number, y: number): void {
  this.x = x;
  this.y = y;
} as unknown as { new (x: number, y: number): Cell; prototype: object };
PlainCell.prototype = Object.prototype;

/** Cells gathered as straight runs, so that their list can be made at its full length, which is much quicker. */
export class Runs {
  /** The x, y and length of each. It goes right, or down if its length is below 0. */
  #numbers = new Int32Array(3 * 64);
  #size = 0;
  #cellCount = 0;

  add(x: number, y: number, length: number, isRow: boolean): void {
    const size = this.#size;
    if (size === this.#numbers.length) this.#numbers = doubled(this.#numbers);
    const numbers = this.#numbers;
    numbers[size] = x;
    numbers[size + 1] = y;
    numbers[size + 2] = isRow ? length : -length;
    this.#size = size + 3;
    this.#cellCount += length;
  }

  /** Gives all the cells, and is then empty. */
  take(): Cell[] {
    const numbers = this.#numbers;
    const size = this.#size;
    const cells = new Array<Cell>(this.#cellCount);
    this.#size = this.#cellCount = 0;
    for (let at = 0, count = 0; at < size; at += 3) {
      const x = numbers[at];
      const y = numbers[at + 1];
      const length = numbers[at + 2];
      for (let step = 0; step < length; step++) cells[count++] = new PlainCell(x + step, y);
      for (let step = 0; step > length; step--) cells[count++] = new PlainCell(x, y - step);
    }
    return cells;
  }
}
