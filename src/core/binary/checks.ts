import { checkList, checkNonNegative, checkPoint } from '../checks.js';
import { invalidArgument, PolkuError } from '../errors.js';
import type { Point } from '../point.js';
import { checkWholeBetween } from '../settings.js';

/** Runs a reader that checks saved data as it would arguments, and blames the file for whatever fails. */
export function readSaved<Result>(name: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof PolkuError) || error.code === 'invalid-file') throw error;
    throw new PolkuError('invalid-file', `The saved ${name} is damaged: ${error.message}`);
  }
}

export function ensure(name: string, value: unknown, isRight: boolean, expected: string): void {
  if (!isRight) throw invalidArgument(name, value, expected);
}

/** That an object has these fields and no others, so that a spoilt name cannot pass for a field left out. */
export function checkFields(name: string, value: unknown, fields: readonly string[]): void {
  const keys =
    typeof value === 'object' && value !== null && !ArrayBuffer.isView(value) ? Object.keys(value) : [];
  if (keys.length !== fields.length || !fields.every((field) => keys.includes(field)))
    throw invalidArgument(name, value, `an object of ${fields.join(', ')}`);
}

/** Obstacles and links share one series of ids, and each list is oldest first. */
export function checkIds(lastId: number, ...lists: readonly (readonly { id: number }[])[]): void {
  checkWholeBetween('lastId', lastId, 0, Number.MAX_SAFE_INTEGER);
  const taken = new Set<number>();
  for (const list of lists) {
    let before = 0;
    for (const { id } of list) {
      checkWholeBetween('id', id, before + 1, lastId);
      ensure('id', id, !taken.has(id), 'used only once');
      taken.add((before = id));
    }
  }
}

export function checkAreaNames(areas: readonly string[]): void {
  checkList('areas', areas);
  const areNames = areas.every((area) => typeof area === 'string') && new Set(areas).size === areas.length;
  ensure('areas', areas, areNames, 'a list of different strings');
}

/** Its ends are cells on a grid, and points elsewhere. */
export interface SavedLink {
  readonly id: number;
  readonly from: Point;
  readonly to: Point;
  readonly cost: number;
  readonly oneWay: boolean;
}

export function checkSavedLink(name: string, link: SavedLink): void {
  checkFields(name, link, ['id', 'from', 'to', 'cost', 'oneWay']);
  checkPoint(`${name}.from`, link.from);
  checkPoint(`${name}.to`, link.to);
  checkNonNegative(`${name}.cost`, link.cost);
  ensure(`${name}.oneWay`, link.oneWay, typeof link.oneWay === 'boolean', 'true or false');
}
