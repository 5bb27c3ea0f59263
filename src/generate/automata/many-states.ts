import { invalidArgument } from '../../core/errors.js';
import { fillOuterRows, seenBeyond, type Board, type Stepper } from './board.js';

/**
 * Gives a cell's next state, from 0 to 255. The neighbours' states go clockwise from the one above, in an array that
 * is used again for the next cell.
 */
export type CellRule = (state: number, neighbors: Uint8Array, x: number, y: number) => number;

/** Works out row `y`, which begins at `first`. */
type RowRule = (from: Uint8Array, to: Uint8Array, first: number, y: number) => void;

export function functionStepper(board: Board, rule: CellRule): Stepper {
  const offsets = offsetsOf(board);
  const around = new Uint8Array(offsets.length);
  return byteStepper(board, (from, to, first, y) => {
    for (let x = 0; x < board.width; x++) {
      for (let side = 0; side < offsets.length; side++) around[side] = from[first + x + offsets[side]];
      const state = rule(from[first + x], around, x, y);
      if (typeof state !== 'number' || (state & 255) !== state)
        throw invalidArgument(`The rule's result for (${x}, ${y})`, state, 'a whole number from 0 to 255');
      to[first + x] = state;
    }
  });
}

/**
 * A cell takes the commonest state among itself and its neighbours. A tie goes to the first state counting up from
 * its own and round again, which favours no direction and no state.
 */
export function majorityStepper(board: Board): Stepper {
  const offsets = offsetsOf(board);
  const votes = new Uint8Array(256);
  const winnerAt = (from: Uint8Array, cell: number): number => {
    const own = from[cell];
    let best = 0;
    votes[own] = 1;
    for (let side = 0; side < offsets.length; side++) {
      const state = from[cell + offsets[side]];
      best = Math.max(best, (++votes[state] << 8) | ((own - state - 1) & 255));
    }
    for (let side = 0; side < offsets.length; side++) votes[from[cell + offsets[side]]] = 0;
    votes[own] = 0;
    return best >> 8 === 1 ? own : (own - best - 1) & 255;
  };
  return byteStepper(board, (from, to, first) => {
    for (let cell = first; cell < first + board.width; cell++) {
      let agreeing = 0;
      for (let side = 0; side < offsets.length; side++)
        agreeing += +(from[cell + offsets[side]] === from[cell]);
      to[cell] = 2 * agreeing >= offsets.length ? from[cell] : winnerAt(from, cell);
    }
  });
}

function offsetsOf({ width, neighbors }: Board): Int32Array {
  const down = width + 2;
  const all = Int32Array.of(-down, 1 - down, 1, down + 1, down, down - 1, -1, -1 - down);
  return neighbors === 8 ? all : all.filter((_, side) => side % 2 === 0);
}

/** Cells are kept inside a frame that holds what lies beyond the edges. */
function byteStepper(board: Board, rule: RowRule): Stepper {
  const { width, height } = board;
  const stride = width + 2;
  const length = stride * (height + 2);
  const firstOf = (y: number): number => (y + 1) * stride + 1;
  return (cells, generations) => {
    let [from, to] = [new Uint8Array(length), new Uint8Array(length)];
    for (let y = 0; y < height; y++) from.set(cells.subarray(y * width, (y + 1) * width), firstOf(y));
    for (let generation = 0; generation < generations; generation++) {
      fillOuterColumns(board, from, stride);
      fillOuterRows(board, from, stride, 1);
      for (let y = 0; y < height; y++) rule(from, to, firstOf(y), y);
      [from, to] = [to, from];
    }
    const result = new Uint8Array(width * height);
    for (let y = 0; y < height; y++) result.set(from.subarray(firstOf(y), firstOf(y) + width), y * width);
    return result;
  };
}

function fillOuterColumns({ width, height, edges }: Board, cells: Uint8Array, stride: number): void {
  const isFixed = edges === 'dead' || edges === 'alive';
  const fixed = edges === 'alive' ? 1 : 0;
  const [before, after] = isFixed ? [0, 0] : seenBeyond(edges, width);
  for (let y = 1; y <= height; y++) {
    const first = y * stride + 1;
    cells[first - 1] = isFixed ? fixed : cells[first + before];
    cells[first + width] = isFixed ? fixed : cells[first + after];
  }
}
