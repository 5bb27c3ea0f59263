import * as v from 'valibot';
import { describe } from '../../core/errors.js';
import { checkNesting } from './limits.js';
import { badFile } from './problems.js';

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw badFile('The file is empty.');
  const isClosed = checkBrackets(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    throw badFile(
      isClosed ? `This is not valid JSON: ${cause}.` : 'The JSON never ends. The file seems to be cut off.',
    );
  }
}

/** Checks their depth, and tells whether all are closed. */
function checkBrackets(text: string): boolean {
  let depth = 0;
  let isQuoted = false;
  for (const [mark] of text.matchAll(/[[\]{}"]|\\./g)) {
    if (mark === '"') isQuoted = !isQuoted;
    else if (isQuoted) continue;
    else if (mark === '[' || mark === '{') checkNesting(++depth);
    else depth--;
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
  const field = steps.join('').replace(/^\./, '') || 'The content';
  throw badFile(
    input === undefined ? `${field} is missing.` : `${field} is ${describe(input)}, but must be ${message}.`,
  );
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Leaves out the fields that are undefined, so that plain data has only what was set. */
export function defined<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

/** The same, or undefined if it has no entries. */
export function ifAny<Entries extends object>(entries: Entries): Entries | undefined {
  return Object.keys(entries).length > 0 ? entries : undefined;
}
