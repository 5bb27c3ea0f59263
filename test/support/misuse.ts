import { PolkuError, type ErrorCode } from 'polku';
import { expect } from 'vitest';
import { errorOf } from './assertions.js';

/** Expects an action to throw a `PolkuError` with this code, whose message mentions each of `names`. */
export function expectMisuse(
  action: () => unknown,
  names: string[],
  code: ErrorCode = 'invalid-argument',
): void {
  const error = errorOf(action);
  expect(error, `the error for a bad ${names[0]}`).toBeInstanceOf(PolkuError);
  expect(error).toMatchObject({ name: 'PolkuError', code });
  for (const name of names) expect(error.message).toContain(name);
}

const box = { kind: 'box', x: 0, y: 0, width: 1, height: 1 };
const point = { x: 1, y: 1 };

/** Each with the field that is at fault. */
export const BAD_SHAPES = [
  ['kind', { ...box, kind: 'square' }],
  ['x', { ...box, x: NaN }],
  ['width', { ...box, width: -1 }],
  ['height', { ...box, height: undefined }],
  ['rotation', { ...box, rotation: Infinity }],
  ['radius', { kind: 'circle', ...point, radius: -2 }],
  ['y', { kind: 'circle', x: 1, radius: 1 }],
  ['points', { kind: 'polygon', points: [point, point] }],
  ['points', { kind: 'polygon' }],
  ['points[2].y', { kind: 'polygon', points: [point, point, { x: 0, y: NaN }] }],
  ['points', { kind: 'line', points: [point] }],
  ['points[1]', { kind: 'line', points: [point, null] }],
  ['radius', { kind: 'line', points: [point, point], radius: NaN }],
];
