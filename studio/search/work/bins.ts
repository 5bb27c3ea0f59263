import type { Box } from 'polku';

const BINS_ACROSS = 128;

/** Points sorted into a coarse grid, so that those in a small box are found without a look at the rest. */
export interface Bins {
  left: number;
  top: number;
  size: number;
  /** Where each bin's points begin in `members`, row by row. One more entry ends the last. */
  starts: Int32Array;
  members: Int32Array;
}

export function binsOf(xs: Float32Array, ys: Float32Array): Bins {
  const [[left, right], [top, bottom]] = [rangeOf(xs), rangeOf(ys)];
  const size = Math.max(right - left, bottom - top) / BINS_ACROSS || 1;
  const binOf = (index: number): number =>
    lineOf(ys[index] - top, size) * BINS_ACROSS + lineOf(xs[index] - left, size);
  const starts = new Int32Array(BINS_ACROSS ** 2 + 1);
  const members = new Int32Array(xs.length);
  for (let index = 0; index < xs.length; index++) starts[binOf(index)]++;
  for (let bin = 1; bin < starts.length; bin++) starts[bin] += starts[bin - 1];
  for (let index = xs.length - 1; index >= 0; index--) members[--starts[binOf(index)]] = index;
  return { left, top, size, starts, members };
}

/** Lists that hold every point in a box, and some that are near it. */
export function membersNear({ left, top, size, starts, members }: Bins, box: Box): Int32Array[] {
  const [first, last] = [box.x, box.x + box.width].map((x) => lineOf(x - left, size));
  const [upper, lower] = [box.y, box.y + box.height].map((y) => lineOf(y - top, size));
  return Array.from({ length: lower - upper + 1 }, (_, down) => {
    const row = (upper + down) * BINS_ACROSS;
    return members.subarray(starts[row + first], starts[row + last + 1]);
  });
}

function lineOf(offset: number, size: number): number {
  return Math.min(BINS_ACROSS - 1, Math.max(0, Math.floor(offset / size)));
}

function rangeOf(values: Float32Array): [number, number] {
  let [least, most] = [values.at(0) ?? 0, values.at(0) ?? 0];
  for (let index = 1; index < values.length; index++) {
    least = Math.min(least, values[index]);
    most = Math.max(most, values[index]);
  }
  return [least, most];
}
