import { readBits, viewOf, writeBits } from './bits.js';
import { fillOuterRows, seenBeyond, type Board, type Stepper } from './board.js';

/** Works out the words of one row, from `first` up to `end`. */
type RowRule = (from: Int32Array, to: Int32Array, first: number, end: number, stride: number) => void;

/** Bit n of `birth` and of `survival` says what becomes of a cell with n live neighbours. */
export function countingStepper(board: Board, birth: number, survival: number): Stepper {
  const born = masksOf(birth, 9);
  const differs = masksOf(birth ^ survival, 9);
  const corners = board.neighbors === 8 ? -1 : 0;
  return bitStepper(board, (from, to, first, end, stride) =>
    countRow(from, to, first, end, stride, corners, born, differs),
  );
}

/** Bit n of the number says what becomes of a cell if its left neighbour, itself and its right one spell n. */
export function wolframStepper(board: Board, number: number): Stepper {
  const next = masksOf(number, 8);
  return bitStepper(board, (from, to, first, end) => {
    for (let word = first; word < end; word++) {
      const self = from[word];
      const left = (self << 1) | (from[word - 1] >>> 31);
      const right = (self >>> 1) | (from[word + 1] << 31);
      to[word] = choose(
        left,
        choose(self, choose(right, next[0], next[1]), choose(right, next[2], next[3])),
        choose(self, choose(right, next[4], next[5]), choose(right, next[6], next[7])),
      );
    }
  });
}

/** Adds up the neighbours of 32 cells at once, with a word for each binary digit of the sums. */
function countRow(
  from: Int32Array,
  to: Int32Array,
  first: number,
  end: number,
  stride: number,
  corners: number,
  born: Int32Array,
  differs: Int32Array,
): void {
  for (let word = first; word < end; word++) {
    const self = from[word];
    const left = (self << 1) | (from[word - 1] >>> 31);
    const right = (self >>> 1) | (from[word + 1] << 31);
    const up = from[word - stride];
    const upLeft = ((up << 1) | (from[word - stride - 1] >>> 31)) & corners;
    const upRight = ((up >>> 1) | (from[word - stride + 1] << 31)) & corners;
    const down = from[word + stride];
    const downLeft = ((down << 1) | (from[word + stride - 1] >>> 31)) & corners;
    const downRight = ((down >>> 1) | (from[word + stride + 1] << 31)) & corners;

    const upOnes = upLeft ^ up ^ upRight;
    const upTwos = carryOf(upLeft, up, upRight);
    const downOnes = downLeft ^ down ^ downRight;
    const downTwos = carryOf(downLeft, down, downRight);
    const ones = upOnes ^ downOnes ^ left ^ right;
    const carriedTwos = carryOf(upOnes, downOnes, left ^ right);
    const rowTwos = upTwos ^ downTwos ^ (left & right);
    const rowFours = carryOf(upTwos, downTwos, left & right);
    const twos = rowTwos ^ carriedTwos;
    const fours = rowFours ^ (rowTwos & carriedTwos);
    const eights = rowFours & rowTwos & carriedTwos;

    const underFour = choose(
      twos,
      choose(ones, born[0] ^ (self & differs[0]), born[1] ^ (self & differs[1])),
      choose(ones, born[2] ^ (self & differs[2]), born[3] ^ (self & differs[3])),
    );
    const fromFour = choose(
      twos,
      choose(ones, born[4] ^ (self & differs[4]), born[5] ^ (self & differs[5])),
      choose(ones, born[6] ^ (self & differs[6]), born[7] ^ (self & differs[7])),
    );
    to[word] = choose(eights, choose(fours, underFour, fromFour), born[8] ^ (self & differs[8]));
  }
}

function carryOf(a: number, b: number, c: number): number {
  return (a & b) | (c & (a ^ b));
}

function choose(by: number, ifClear: number, ifSet: number): number {
  return ifClear ^ (by & (ifClear ^ ifSet));
}

/** Each bit spread over a whole word. */
function masksOf(bits: number, count: number): Int32Array {
  return Int32Array.from({ length: count }, (_, bit) => -((bits >> bit) & 1));
}

/**
 * Cells are kept 32 to a word, inside a frame that holds what lies beyond the edges. A row begins with a spare word,
 * whose top bit is column -1, and has room for column `width`.
 */
function bitStepper(board: Board, rule: RowRule): Stepper {
  const stride = (board.width >> 5) + 2;
  const length = stride * (board.height + 2) + 1;
  const wordsInRow = (board.width + 31) >> 5;
  return (cells, generations) => {
    let [from, to] = [new Int32Array(length), new Int32Array(length)];
    pack(board, cells, from, stride);
    for (let generation = 0; generation < generations; generation++) {
      fillOuterColumns(board, from, stride);
      fillOuterRows(board, from, stride, -1);
      for (let y = 1; y <= board.height; y++)
        rule(from, to, y * stride + 1, y * stride + 1 + wordsInRow, stride);
      [from, to] = [to, from];
    }
    return unpack(board, from, stride);
  };
}

function fillOuterColumns({ width, height, edges }: Board, words: Int32Array, stride: number): void {
  const isFixed = edges === 'dead' || edges === 'alive';
  const fixed = edges === 'alive' ? 1 : 0;
  const [before, after] = isFixed ? [0, 0] : seenBeyond(edges, width);
  for (let y = 1; y <= height; y++) {
    const first = y * stride + 1;
    const last = first + (width >> 5);
    const right = isFixed ? fixed : (words[first + (after >> 5)] >>> after) & 1;
    words[first - 1] = (isFixed ? fixed : words[first + (before >> 5)] >>> before) << 31;
    words[last] = (words[last] & ~(1 << width)) | (right << width);
  }
}

function pack({ width, height }: Board, cells: Uint8Array, words: Int32Array, stride: number): void {
  const view = viewOf(cells);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += 32)
      words[(y + 1) * stride + 1 + (x >> 5)] = readBits(view, y * width + x, Math.min(width - x, 32));
  }
}

function unpack({ width, height }: Board, words: Int32Array, stride: number): Uint8Array {
  const cells = new Uint8Array(width * height);
  const view = viewOf(cells);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += 32)
      writeBits(view, y * width + x, Math.min(width - x, 32), words[(y + 1) * stride + 1 + (x >> 5)]);
  }
  return cells;
}
