import * as v from 'valibot';

/** No map comes near this, and products of a few such numbers stay finite. */
const LARGEST = 1e15;

function numeric(expected: string, test: (value: number) => boolean): v.GenericSchema<unknown, number> {
  return v.pipe(
    v.unknown(),
    // XML has only text.
    v.transform((value) =>
      typeof value === 'string' && /\d/.test(value) && !isNaN(Number(value)) ? Number(value) : value,
    ),
    v.number(expected),
    v.check((value) => Math.abs(value) <= LARGEST && test(value), expected),
  );
}

export const NUMBER = numeric('a number', () => true);
export const POSITIVE = numeric('a number above 0', (value) => value >= 1 / LARGEST);
export const INTEGER = numeric('a whole number', Number.isInteger);
export const WHOLE = numeric('a whole number, 0 or more', (value) => Number.isInteger(value) && value >= 0);
export const COUNT = numeric('a whole number above 0', (value) => Number.isInteger(value) && value > 0);
export const TEXT = v.string('text');
export const FLAG = v.pipe(
  v.custom(
    (value) => [true, false, 1, 0, '1', '0', 'true', 'false'].includes(value as string),
    'true or false',
  ),
  v.transform((value) => value === 'true' || Number(value) === 1),
);
/** For cells, which are too many to check one by one through a schema. */
export const LONG_LIST = v.custom<unknown[]>(Array.isArray, 'a list');

/** A list that may be left out. */
export function listOf<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> {
  return v.nullish(v.array(item, 'a list'), () => []);
}
