import { invalidArgument } from '../../core/errors.js';
import { checkKeys, checkWholeBetween } from '../../core/settings.js';

/** An exact whole number, or any from `min` to `max`, both included. */
export type Amount = number | { min?: number; max?: number };

export interface Range {
  min: number;
  max: number;
}

const LARGEST = 1e9;

/** An end that is left out is the default's, moved if need be to meet the other. */
export function rangeOf(name: string, amount: Amount | undefined, least: number, usual: Range): Range {
  if (amount === undefined) return usual;
  if (typeof amount === 'number') {
    checkWholeBetween(name, amount, least, LARGEST);
    return { min: amount, max: amount };
  }
  if (typeof amount !== 'object' || Array.isArray(amount))
    throw invalidArgument(name, amount, 'a whole number or { min, max }');
  checkKeys(name, amount, ['min', 'max']);
  if (amount.min !== undefined) checkWholeBetween(`${name}.min`, amount.min, least, LARGEST);
  if (amount.max !== undefined && amount.max !== Infinity)
    checkWholeBetween(`${name}.max`, amount.max, least, LARGEST);
  const { min = Math.min(usual.min, amount.max ?? Infinity), max = Math.max(usual.max, min) } = amount;
  if (max < min) throw invalidArgument(`${name}.max`, max, `at least ${name}.min (${min})`);
  return { min, max };
}

/** How far a value is outside a range. */
export function distanceTo({ min, max }: Range, value: number): number {
  return Math.max(min - value, value - max, 0);
}
