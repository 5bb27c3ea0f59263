/** What a value on a tape may be. Any of the checks of arguments will serve too. */
import { ensure } from './binary/checks.js';
import { checkObject } from './checks.js';
import type { MoverStatus } from './mover.js';
import type { Point } from './point.js';
import { checkBetween, checkWholeBetween } from './settings.js';

export type Check<Value> = (name: string, value: Value) => void;

/** Beyond any world, and still safe to square and sum. */
const FURTHEST = 1e100;

export const within =
  (least: number, most: number): Check<number> =>
  (name, value) =>
    checkBetween(name, value, least, most);

export const wholeWithin =
  (least: number, most = Number.MAX_SAFE_INTEGER): Check<number> =>
  (name, value) =>
    checkWholeBetween(name, value, least, most);

export const oneOf =
  (...choices: unknown[]): Check<unknown> =>
  (name, value) =>
    ensure(name, value, choices.includes(value), `one of ${choices.map(String).join(', ')}`);

export const optional =
  <Value>(check: Check<Value>): Check<Value | undefined> =>
  (name, value) => {
    if (value !== undefined) check(name, value);
  };

export const AMOUNT = /* @__PURE__ */ within(-FURTHEST, FURTHEST);
export const SIZE = /* @__PURE__ */ within(0, FURTHEST);
export const SHARE = /* @__PURE__ */ within(0, 1);
/** For what is only compared, such as a time that may never come. */
export const BOUND = /* @__PURE__ */ within(-Infinity, Infinity);
export const COUNT = /* @__PURE__ */ wholeWithin(0);
/** -1 is none yet. */
export const REVISION = /* @__PURE__ */ wholeWithin(-1);
export const FLAG = /* @__PURE__ */ oneOf(true, false);
export const STATUS: Check<MoverStatus> = /* @__PURE__ */ oneOf(
  'idle',
  'planning',
  'moving',
  'arrived',
  'blocked',
);

export const PLACE: Check<Point> = (name, point) => {
  checkObject(name, point);
  AMOUNT(`${name}.x`, point.x);
  AMOUNT(`${name}.y`, point.y);
};
