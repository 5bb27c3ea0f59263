export const WRONG_NUMBERS = [-1, 0, 1, 2, 0.5, 200, 65_536, 2 ** 31, 1e25, 1e300, 1e-300, Infinity, NaN];
export const WRONG_VALUES = [
  undefined,
  null,
  true,
  'x',
  1n,
  [],
  [[]],
  {},
  new Map([[9, 9]]),
  new Uint8Array(2),
];

/** Spoils each part of a value in each way, one at a time, and puts it right again. */
export function* spoil(parent, path: string): Generator<string> {
  for (const key of Object.keys(parent)) {
    const value = parent[key];
    for (const wrong of ArrayBuffer.isView(parent) ? WRONG_NUMBERS : [...WRONG_NUMBERS, ...WRONG_VALUES]) {
      parent[key] = wrong;
      yield `${path}.${key} = ${String(wrong)}`;
    }
    if (value?.slice) {
      parent[key] = value.slice(1);
      yield `${path}.${key} shortened`;
    }
    parent[key] = value;
    if (typeof value === 'object') yield* spoil(value, `${path}.${key}`);
  }
}
