// The byte that starts each packed value. Files hold these numbers, so they never change.

export const UNDEFINED = 0;
export const NULL = 1;
export const FALSE = 2;
export const TRUE = 3;
export const POSITIVE = 4;
export const NEGATIVE = 5;
export const FLOAT = 6;
export const BIGINT = 7;
export const STRING = 8;
export const ARRAY = 9;
export const OBJECT = 10;
/** An object with no prototype. */
export const BARE_OBJECT = 11;
export const MAP = 12;
export const SET = 13;
/** An object that has come before. */
export const REPEAT = 14;
/** Plus the place in `TYPED_ARRAYS`. */
export const TYPED = 16;
/** Plus a whole number below 128. */
export const SMALL = 128;

/** How many objects can lie one inside another. */
export const MOST_DEPTH = 1000;

/** Each with the name that `DataView` has for its items. */
export const TYPED_ARRAYS = [
  [Uint8Array, 'Uint8'],
  [Uint8ClampedArray, 'Uint8'],
  [Int8Array, 'Int8'],
  [Uint16Array, 'Uint16'],
  [Int16Array, 'Int16'],
  [Uint32Array, 'Uint32'],
  [Int32Array, 'Int32'],
  [Float32Array, 'Float32'],
  [Float64Array, 'Float64'],
  [BigUint64Array, 'BigUint64'],
  [BigInt64Array, 'BigInt64'],
] as const;

export type TypedArray = (typeof TYPED_ARRAYS)[number][0]['prototype'];
