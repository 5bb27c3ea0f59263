import { badFile, describe } from '../../core/errors.js';
import { jsonOf, lineAt } from '../../core/json.js';

/** As `JSON.parse`, but it skips a byte order mark and refuses a repeated key, whose first value would be lost. */
export function parseJson(whole: string): unknown {
  const text = whole.replace(/^\uFEFF/, '');
  if (text.includes('\0'))
    throw badFile('The waypoint file holds NUL characters, so it may be in UTF-16. Save it as UTF-8.');
  const value = jsonOf(text, 'The waypoint file');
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
