import * as v from 'valibot';
import { describe } from '../../core/errors.js';
import { checkKeysAreUnique, jsonOf } from '../../core/json.js';
import { checkNesting, checkPartCount } from './limits.js';
import { badFile, oneLine } from './problems.js';

export { isRecord } from '../../core/json.js';

export function parseJson(text: string): unknown {
  if (!checkBrackets(text)) throw badFile('The JSON never ends. The file seems to be cut off.');
  return jsonOf(text, 'The file');
}

/** For Polku's own files, which people write by hand. */
export function parseOwnJson(text: string): unknown {
  const value = parseJson(text);
  checkKeysAreUnique(text, 'the file');
  return value;
}

/** Checks their depth and number, and tells whether all are closed. */
function checkBrackets(text: string): boolean {
  let [depth, objects] = [0, 0];
  let isQuoted = false;
  for (const [mark] of text.matchAll(/[[\]{}"]|\\./g)) {
    if (mark === '"') isQuoted = !isQuoted;
    else if (isQuoted) continue;
    else if (mark === '[' || mark === '{') {
      checkNesting(++depth);
      if (mark === '{') checkPartCount('JSON objects', ++objects);
    } else depth--;
  }
  return depth <= 0;
}

/** Data in the shape of a schema, or an error that names the first field that is not. */
export function conform<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, {
    abortEarly: true,
    message: ({ expected }) => expected ?? 'something else',
  });
  if (result.success) return result.output;
  const [{ path = [], input, message }] = result.issues;
  const steps = path.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  const field = oneLine(steps.join('').replace(/^\./, '')) || 'The content';
  throw badFile(
    input === undefined ? `${field} is missing.` : `${field} is ${describe(input)}, but must be ${message}.`,
  );
}

/** Leaves out the fields that are undefined, so that plain data has only what was set. */
export function defined<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

/** The same, or undefined if it has no entries. */
export function ifAny<Entries extends object>(entries: Entries): Entries | undefined {
  return Object.keys(entries).length > 0 ? entries : undefined;
}
