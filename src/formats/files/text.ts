import { badFile } from './problems.js';

/** Without its byte order mark. */
export function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw badFile('This is not UTF-8 text. If it is text, save it as UTF-8.');
  }
}
