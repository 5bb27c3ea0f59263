import { invalidArgument } from './errors.js';
import type { Cell, Point } from './point.js';

export function checkObject(name: string, value: unknown): void {
  if (typeof value !== 'object' || value === null) throw invalidArgument(name, value, 'an object');
}

export function checkList(name: string, value: unknown): void {
  if (!Array.isArray(value)) throw invalidArgument(name, value, 'a list');
}

export function checkFinite(name: string, value: number): void {
  if (!Number.isFinite(value)) throw invalidArgument(name, value, 'a finite number');
}

export function checkPositive(name: string, value: number): void {
  if (!(Number.isFinite(value) && value > 0)) throw invalidArgument(name, value, 'a finite number above 0');
}

export function checkNonNegative(name: string, value: number): void {
  if (!(Number.isFinite(value) && value >= 0))
    throw invalidArgument(name, value, 'a finite number, 0 or more');
}

/** For limits, where Infinity means none. */
export function checkLimit(name: string, value: number): void {
  if (!(typeof value === 'number' && value >= 0)) throw invalidArgument(name, value, 'a number, 0 or more');
}

export function checkCount(name: string, value: number): void {
  if (!(Number.isInteger(value) && value > 0)) throw invalidArgument(name, value, 'a whole number above 0');
}

export function checkFlag(name: string, value: boolean | undefined): void {
  if (value !== undefined && typeof value !== 'boolean') throw invalidArgument(name, value, 'true or false');
}

export function checkText(name: string, value: string): void {
  if (typeof value !== 'string') throw invalidArgument(name, value, 'a string');
}

export function checkSeed(seed: number | string, name = 'seed'): void {
  if (typeof seed !== 'string' && !Number.isFinite(seed))
    throw invalidArgument(name, seed, 'a finite number or a string');
}

export function checkCallback(name: string, callback: unknown): void {
  if (typeof callback !== 'function') throw invalidArgument(name, callback, 'a function');
}

export function checkChoice(name: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value)) throw invalidArgument(name, value, `one of '${choices.join("', '")}'`);
}

export function checkPoint(name: string, point: Point): void {
  checkObject(name, point);
  if (Number.isFinite(point.x) && Number.isFinite(point.y)) return;
  checkFinite(`${name}.x`, point.x);
  checkFinite(`${name}.y`, point.y);
}

export function checkCell(name: string, cell: Cell): void {
  checkObject(name, cell);
  if (!Number.isInteger(cell.x)) throw invalidArgument(`${name}.x`, cell.x, 'a whole number');
  if (!Number.isInteger(cell.y)) throw invalidArgument(`${name}.y`, cell.y, 'a whole number');
}

/** Checks every item, building the `name[index]` label only for one that fails. */
export function checkEach<Item>(
  name: string,
  items: readonly Item[],
  check: (name: string, item: Item) => void,
): void {
  checkList(name, items);
  for (let index = 0; index < items.length; index++) {
    try {
      check(name, items[index]);
    } catch (error) {
      check(`${name}[${index}]`, items[index]);
      throw error;
    }
  }
}
