import { describe, PolkuError } from '../../core/errors.js';

export function badFile(message: string): PolkuError {
  return new PolkuError('invalid-file', message);
}

/** As `JSON.parse`, but it skips a byte order mark and refuses a repeated key, whose first value would be lost. */
export function parseJson(whole: string): unknown {
  const text = whole.replace(/^\uFEFF/, '');
  if (text.trim() === '') throw badFile('The waypoint file is empty.');
  if (text.includes('\0'))
    throw badFile('The waypoint file holds NUL characters, so it may be in UTF-16. Save it as UTF-8.');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    // Engines word this in their own ways, and older ones give only a position.
    const position = /at position (\d+)$/.exec(cause)?.[1];
    const where = position === undefined ? '' : ` on line ${lineAt(text, Number(position))}`;
    throw badFile(
      `The waypoint file is not valid JSON${where}: ${cause}. It takes no comments or trailing commas.`,
    );
  }
  checkKeysAreUnique(text);
  return value;
}

/** The text must be valid JSON. */
function checkKeysAreUnique(text: string): void {
  const keysByDepth: Set<string>[] = [];
  for (const { 0: token, 1: quoted, index } of text.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(?:\s*:)?|[{}]/g)) {
    if (token === '{') keysByDepth.push(new Set());
    else if (token === '}') keysByDepth.pop();
    if (!token.endsWith(':')) continue;
    const key = JSON.parse(quoted) as string;
    const keys = keysByDepth[keysByDepth.length - 1];
    if (keys.has(key))
      throw badFile(
        `Line ${lineAt(text, index)} of the waypoint file repeats the key ${describe(key)}. Rename or remove one.`,
      );
    keys.add(key);
  }
}

function lineAt(text: string, position: number): number {
  return text.slice(0, position).split(/\r\n?|\n/).length;
}
