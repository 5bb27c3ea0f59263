import { badFile } from '../../core/errors.js';
import { checkKeysAreUnique, jsonOf } from '../../core/json.js';

/** As `JSON.parse`, but it skips a byte order mark and refuses a repeated key, whose first value would be lost. */
export function parseJson(whole: string): unknown {
  const text = whole.replace(/^\uFEFF/, '');
  if (text.includes('\0'))
    throw badFile('The waypoint file holds NUL characters, so it may be in UTF-16. Save it as UTF-8.');
  const value = jsonOf(text, 'The waypoint file');
  checkKeysAreUnique(text, 'the waypoint file');
  return value;
}
