import { FLOOR, WALL } from '../plan/plan.js';
import { walkFrom } from '../plan/walks.js';
import type { Board } from './board.js';
import { isFloor } from './tiles.js';
import type { Watcher, Wave } from './wave.js';

/**
 * Keeps a wave's floor in one piece of two cells or more, by walling up whatever is cut off from it.
 *
 * A greedy one gives up the smaller side of each cut, which is quick and leaves plenty of floor, but may miss
 * a map whose only floor is on that side. Any other misses nothing, and looks at the whole map at every step.
 */
export class Joiner implements Watcher {
  /** The slots of the floor whose being cut off made the last propagation fail, if that is why. */
  stranded: number[] = [];
  readonly #board: Board;
  readonly #wave: Wave;
  readonly #isGreedy: boolean;
  readonly #floors: Int32Array[];
  readonly #walls: Int32Array[];
  /** `FLOOR` for the cells that may yet be floor, inside a border of wall. */
  readonly #cells: Uint8Array;
  readonly #stride: number;
  /** Clockwise, with the four sides at the even places. */
  readonly #around: Int32Array;
  /** The cells that must be walls, and are not yet so in `#cells`. */
  readonly #closing: number[] = [];
  /** The flood that last reached each cell. */
  readonly #floods: Int32Array;
  #flood = 0;

  constructor(board: Board, wave: Wave, isGreedy: boolean) {
    const { tiles } = board.model;
    const stride = (this.#stride = board.width + 2);
    this.#board = board;
    this.#wave = wave;
    this.#isGreedy = isGreedy;
    this.#floors = board.setsWhere((tile) => isFloor(tiles[tile]));
    this.#walls = board.setsWhere((tile) => !isFloor(tiles[tile]));
    this.#cells = new Uint8Array(stride * (board.height + 2)).fill(WALL);
    this.#floods = new Int32Array(this.#cells.length);
    this.#around = Int32Array.of(1, stride + 1, stride, stride - 1, -1, -stride - 1, -stride, -stride + 1);
    for (let slot = 0; slot < board.columns * board.rows; slot++) this.restored(slot);
    wave.watcher = this;
  }

  narrowed(slot: number): void {
    this.#review(slot, false);
  }

  restored(slot: number): void {
    this.#closing.length = 0;
    this.#review(slot, true);
  }

  /** Propagates the wave, and whatever follows from keeping its floor joined. */
  propagate(): boolean {
    const closing = this.#closing;
    this.stranded.length = 0;
    while (this.#wave.propagate()) {
      if (closing.length === 0) return true;
      if (this.#isGreedy) {
        for (let cell = closing.pop(); cell !== undefined; cell = closing.pop())
          if (!this.#close(cell)) return false;
      } else {
        for (const cell of closing.splice(0)) this.#cells[cell] = WALL;
        if (!this.survey()) return false;
      }
    }
    return false;
  }

  /** Walls up all that is apart from the cells that must be floor, and tells whether enough is left. */
  survey(): boolean {
    const cells = this.#cells;
    this.#wave.work += cells.length >> 3;
    const certain = cells.findIndex((value, cell) => value === FLOOR && !this.#canBeWall(cell));
    if (certain < 0 && !this.#isGreedy) return cells.indexOf(FLOOR) !== cells.lastIndexOf(FLOOR);
    const kept = certain >= 0 ? certain : this.#cellOfLargestPiece();
    if (kept < 0) return false;
    const { steps, order } = walkFrom({ width: this.#stride, cells }, kept);
    return (
      order.length > 1 &&
      cells.every((value, cell) => value === WALL || steps[cell] >= 0 || this.#wallUp(cell))
    );
  }

  #review(slot: number, isRestored: boolean): void {
    const board = this.#board;
    const left = slot % board.columns;
    const top = (slot - left) / board.columns;
    const right = left === board.columns - 1 ? board.width : left + 1;
    const bottom = top === board.rows - 1 ? board.height : top + 1;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const cell = (y + 1) * this.#stride + x + 1;
        const canBeFloor = this.#wave.hasAny(slot, this.#floors[board.placeAt(x, y)]);
        if (isRestored) this.#cells[cell] = canBeFloor ? FLOOR : WALL;
        else if (!canBeFloor && this.#cells[cell] === FLOOR) this.#closing.push(cell);
      }
    }
  }

  #close(cell: number): boolean {
    const cells = this.#cells;
    const around = this.#around;
    if (cells[cell] === WALL) return true;
    cells[cell] = WALL;
    let kept = -1;
    for (let side = 0; side < 8; side += 2) {
      const next = cell + around[side];
      if (cells[next] === WALL) continue;
      // Of the neighbours that are joined round a corner, the last speaks for all.
      if (cells[cell + around[side + 1]] === FLOOR && cells[cell + around[(side + 2) % 8]] === FLOOR)
        continue;
      const lost = kept < 0 ? [] : this.#smallerSide(kept, next);
      if (!lost.every((each) => this.#wallUp(each))) {
        this.stranded = lost.map((each) => this.#slotOf(each));
        return false;
      }
      if (cells[next] === FLOOR) kept = next;
    }
    return true;
  }

  /** Floods from two cells in step, so that the work is bounded by the smaller side. It is empty if they meet. */
  #smallerSide(one: number, other: number): number[] {
    const sides = [[one], [other]];
    const first = (this.#flood += 2);
    this.#floods[one] = first;
    this.#floods[other] = first + 1;
    for (let turn = 0; ; turn++) {
      const reached = sides[turn & 1];
      if (turn >> 1 === reached.length) return reached;
      if (turn % 8 === 0) this.#wave.work++;
      if (!this.#spread(reached, turn >> 1, first + (turn & 1))) return [];
    }
  }

  /** Adds the neighbours of one reached cell to a flood. It is false on meeting the flood's twin. */
  #spread(reached: number[], index: number, flood: number): boolean {
    for (let side = 0; side < 8; side += 2) {
      const next = reached[index] + this.#around[side];
      if (this.#cells[next] === WALL || this.#floods[next] === flood) continue;
      if (this.#floods[next] === (flood ^ 1)) return false;
      this.#floods[next] = flood;
      reached.push(next);
    }
    return true;
  }

  #cellOfLargestPiece(): number {
    const flood = (this.#flood += 2);
    let largest: number[] = [];
    this.#cells.forEach((value, cell) => {
      if (value === WALL || this.#floods[cell] === flood) return;
      const reached = [cell];
      this.#floods[cell] = flood;
      for (let index = 0; index < reached.length; index++) this.#spread(reached, index, flood);
      if (reached.length > largest.length) largest = reached;
    });
    return largest[0] ?? -1;
  }

  #canBeWall(cell: number): boolean {
    return this.#wave.hasAny(this.#slotOf(cell), this.#wallsAt(cell));
  }

  #wallUp(cell: number): boolean {
    if (!this.#wave.keep(this.#slotOf(cell), this.#wallsAt(cell))) return false;
    this.#cells[cell] = WALL;
    return true;
  }

  #slotOf(cell: number): number {
    return this.#board.slotAt((cell % this.#stride) - 1, Math.floor(cell / this.#stride) - 1);
  }

  #wallsAt(cell: number): Int32Array {
    return this.#walls[this.#board.placeAt((cell % this.#stride) - 1, Math.floor(cell / this.#stride) - 1)];
  }
}
