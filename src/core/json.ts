import { badFile, describe } from './errors.js';

/** As `JSON.parse`, with any fault told in one line. `subject` begins that line, as in "The file". */
export function jsonOf(text: string, subject: string): unknown {
  if (text.trim() === '') throw badFile(`${subject} is empty.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    // Engines word this in their own ways, and older ones give only a position.
    const position = /at position (\d+)$/.exec(cause)?.[1];
    const where = position === undefined ? '' : ` on line ${lineAt(text, Number(position))}`;
    throw badFile(`${subject} is not valid JSON${where}: ${cause}. It takes no comments or trailing commas.`);
  }
}

/** Of a repeated key, `JSON.parse` would lose the first value. The text must be valid JSON. */
export function checkKeysAreUnique(text: string, subject: string): void {
  const keysByDepth: Set<string>[] = [];
  let [start, end] = [0, 0];
  // Mark by mark, since a pattern for a whole string overflows the stack on a long one.
  for (const { 0: mark, index } of text.matchAll(/["{}:]|\\./g)) {
    const isQuoted = end < start;
    if (mark === '"' && isQuoted) end = index;
    else if (mark === '"') start = index + 1;
    if (isQuoted) continue;
    if (mark === '{') keysByDepth.push(new Set());
    else if (mark === '}') keysByDepth.pop();
    if (mark !== ':') continue;
    const key = JSON.parse(`"${text.slice(start, end)}"`) as string;
    const keys = keysByDepth[keysByDepth.length - 1];
    if (keys.has(key))
      throw badFile(
        `Line ${lineAt(text, start)} of ${subject} repeats the key ${describe(key)}. Rename or remove one.`,
      );
    keys.add(key);
  }
}

export function lineAt(text: string, position: number): number {
  return text.slice(0, position).split(/\r\n?|\n/).length;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
