import { inspect } from 'node:util';
import type { Point } from 'polku';

export const EPSILON = 1e-9;

export function show(value: unknown): string {
  return inspect(value, { depth: 5, breakLength: Infinity, compact: true });
}

/** `expect` is too slow to call for every cell of every path. The evidence is formatted only on failure. */
export function ensure(condition: unknown, claim: string, ...evidence: unknown[]): asserts condition {
  if (!condition) throw new Error(`Expected that ${claim}. ${evidence.map(show).join(' ')}`);
}

/** Equal but for rounding, such as comes of adding the same costs in another order. */
export function isClose(a: number, b: number, tolerance = EPSILON): boolean {
  return a === b || Math.abs(a - b) / Math.max(1, Math.abs(a), Math.abs(b)) <= tolerance;
}

export function isAtMost(value: number, limit: number, tolerance = EPSILON): boolean {
  return value <= limit || isClose(value, limit, tolerance);
}

export function ensureClose(actual: number, expected: number, name: string, tolerance = EPSILON): void {
  ensure(isClose(actual, expected, tolerance), `${name} is ${expected}, not ${actual}`);
}

export function isSamePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Runs a check, and adds to its failure what it takes to reproduce it. */
export function explaining<Result>(subject: object, details: object, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    if (error instanceof Error) error.message += `\n${show(details)}\n${subject}`;
    throw error;
  }
}

/** Makes any write to a value, however deep, throw. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** What an action throws, or undefined. */
export function errorOf(action: () => unknown) {
  try {
    action();
  } catch (error) {
    return error;
  }
  return undefined;
}
