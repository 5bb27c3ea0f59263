export type Samples = Uint8Array | Int32Array | Float32Array;

/** Columns and rows, both ends included. They may reach past the array's. */
export interface Span {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const BLOCK_SIDE = 32;

/** Copies of just those blocks of a two-dimensional array that an edit touches. */
export class Backup {
  readonly #values: Samples;
  readonly #width: number;
  readonly #height: number;
  readonly #blocksAcross: number;
  readonly #copyByBlock = new Map<number, Samples>();

  constructor(values: Samples, width: number) {
    this.#values = values;
    this.#width = width;
    this.#height = values.length / width;
    this.#blocksAcross = Math.ceil(width / BLOCK_SIDE);
  }

  get bytes(): number {
    return this.#copyByBlock.size * BLOCK_SIDE * BLOCK_SIDE * this.#values.BYTES_PER_ELEMENT;
  }

  /** Call it before writing there. */
  keep({ left, top, right, bottom }: Span): void {
    const blockAt = (place: number): number => Math.floor(place / BLOCK_SIDE);
    const lastColumn = blockAt(Math.min(right, this.#width - 1));
    const lastRow = blockAt(Math.min(bottom, this.#height - 1));
    for (let row = blockAt(Math.max(top, 0)); row <= lastRow; row++) {
      for (let column = blockAt(Math.max(left, 0)); column <= lastColumn; column++)
        this.#keepBlock(row * this.#blocksAcross + column);
    }
  }

  keepCell(x: number, y: number): void {
    this.#keepBlock(Math.floor(y / BLOCK_SIDE) * this.#blocksAcross + Math.floor(x / BLOCK_SIDE));
  }

  /** Forgets the blocks that are as they were. */
  prune(): void {
    for (const [block, copy] of this.#copyByBlock)
      if (areEqual(copy, this.#copyOf(block))) this.#copyByBlock.delete(block);
  }

  /** Exchanges the copies with what is there, so it serves to undo and to redo. */
  swap(): void {
    for (const [block, copy] of this.#copyByBlock) {
      this.#copyByBlock.set(block, this.#copyOf(block));
      this.#forEachRow(block, (start, at, length) => this.#values.set(copy.subarray(at, at + length), start));
    }
  }

  #keepBlock(block: number): void {
    if (!this.#copyByBlock.has(block)) this.#copyByBlock.set(block, this.#copyOf(block));
  }

  #copyOf(block: number): Samples {
    const values = this.#values;
    const copy = new (values.constructor as new (length: number) => Samples)(BLOCK_SIDE * BLOCK_SIDE);
    this.#forEachRow(block, (start, at, length) => copy.set(values.subarray(start, start + length), at));
    return copy;
  }

  /** `start` is in the array, and `at` in the copy. */
  #forEachRow(block: number, visit: (start: number, at: number, length: number) => void): void {
    const left = (block % this.#blocksAcross) * BLOCK_SIDE;
    const top = Math.floor(block / this.#blocksAcross) * BLOCK_SIDE;
    const length = Math.min(BLOCK_SIDE, this.#width - left);
    for (let row = 0; row < Math.min(BLOCK_SIDE, this.#height - top); row++)
      visit((top + row) * this.#width + left, row * BLOCK_SIDE, length);
  }
}

function areEqual(one: Samples, other: Samples): boolean {
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}
