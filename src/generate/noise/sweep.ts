import type { Columns } from './rows.js';

/**
 * One row of samples on its way through a square lattice. It blends the lines above and below once at each lattice
 * column, which leaves a slope and a height on either side of the cell that it is in.
 */
export class Sweep {
  /** For each corner along a line: its slope across, then its slope down or its height. */
  top: Float64Array = new Float64Array(0);
  bottom = this.top;
  /** The weights of the first of those numbers on each line, and of the second. */
  above = NaN;
  below = NaN;
  fromAbove = NaN;
  fromBelow = NaN;
  private leftSlope = NaN;
  private leftHeight = NaN;
  private rightSlope = NaN;
  private rightHeight = NaN;

  /** Moves on a cell, to have this corner on its right. */
  step(at: number): void {
    const { top, bottom } = this;
    this.leftSlope = this.rightSlope;
    this.leftHeight = this.rightHeight;
    this.rightSlope = this.above * top[at] + this.below * bottom[at];
    this.rightHeight = this.fromAbove * top[at + 1] + this.fromBelow * bottom[at + 1];
  }

  valueAt(across: number, fade: number): number {
    const left = this.leftSlope * across + this.leftHeight;
    return left + fade * (this.rightSlope * (across - 1) + this.rightHeight - left);
  }
}

/** Four rows go together, since fetching a column's numbers costs more than using them. */
export function addSweeps(
  sums: Float64Array[],
  sweeps: Sweep[],
  { slots, parts }: Columns,
  fades: Float64Array,
): void {
  const first = sweeps[0],
    second = sweeps[1],
    third = sweeps[2],
    fourth = sweeps[3];
  const a = sums[0],
    b = sums[1],
    c = sums[2],
    d = sums[3];
  for (let index = 0, next = 0; index < slots.length; index++) {
    for (const last = slots[index] + 1; next <= last; next++) {
      first.step(2 * next);
      second.step(2 * next);
      third.step(2 * next);
      fourth.step(2 * next);
    }
    const across = parts[index];
    const fade = fades[index];
    a[index] += first.valueAt(across, fade);
    b[index] += second.valueAt(across, fade);
    c[index] += third.valueAt(across, fade);
    d[index] += fourth.valueAt(across, fade);
  }
}
