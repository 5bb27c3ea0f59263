import { isDeepStrictEqual } from 'node:util';

/** The path to where two values first differ. A matcher would take minutes to compare and print whole fields. */
export function differenceOf(one, other, path = '') {
  if (isDeepStrictEqual(one, other)) return undefined;
  if (!one || !other || typeof one !== 'object' || ArrayBuffer.isView(one)) return path;
  const keys = [...new Set([...Object.keys(one), ...Object.keys(other)])];
  const key = keys.find((each) => !isDeepStrictEqual(one[each], other[each]));
  return key === undefined ? path : differenceOf(one[key], other[key], `${path}.${key}`);
}
