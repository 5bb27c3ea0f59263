import { describe, invalidArgument, PolkuError } from './errors.js';
import { suggestion } from './names.js';

/** A misspelt setting would otherwise be ignored without a word. */
export function checkKeys(name: string, settings: unknown, keys: readonly string[]): void {
  if (typeof settings !== 'object' || settings === null || Array.isArray(settings))
    throw invalidArgument(name, settings, 'an object');
  const stray = Object.keys(settings).find((key) => !keys.includes(key));
  if (stray === undefined) return;
  const advice = suggestion(stray, keys);
  throw new PolkuError('invalid-argument', `${name} has an unknown key, ${describe(stray)}. ${advice}`);
}

/** Both ends are allowed. */
export function checkBetween(name: string, value: number, least: number, most: number): void {
  if (!(typeof value === 'number' && value >= least && value <= most))
    throw invalidArgument(name, value, `a number from ${least} to ${most}`);
}

export function checkWholeBetween(name: string, value: number, least: number, most: number): void {
  if (!(Number.isInteger(value) && value >= least && value <= most))
    throw invalidArgument(name, value, `a whole number from ${least} to ${most}`);
}
