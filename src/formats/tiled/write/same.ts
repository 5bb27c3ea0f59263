/** Whether two pieces of plain data are equal. Numbers may differ by a share of their size, or of 1. */
export function isSame(one: unknown, other: unknown, tolerance = 0): boolean {
  if (typeof one === 'number' && typeof other === 'number')
    return Math.abs(one - other) <= tolerance * Math.max(1, Math.abs(one));
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  const [first, second] = [one, other] as Record<string, unknown>[];
  return (
    Array.isArray(one) === Array.isArray(other) &&
    Object.keys({ ...first, ...second }).every((key) => isSame(first[key], second[key], tolerance))
  );
}

export type Rounding = (value: number) => number;

/** Undoing a reader's sums leaves noise in the last digits. These find the numbers that an editor would have saved. */
const ROUNDINGS: readonly Rounding[] = [
  (value) => Number(value.toFixed(9)) + 0,
  (value) => Number(value.toPrecision(15)),
];

/** The result of the first rounding that reads back exactly, or else of none. */
export function tidiest<Result>(
  make: (round: Rounding) => Result,
  readsBack: (result: Result) => boolean,
): Result {
  for (const round of ROUNDINGS) {
    const result = make(round);
    if (readsBack(result)) return result;
  }
  return make((value) => value);
}
