import { isRecord } from '../files/json.js';
import { spelledOut } from '../files/problems.js';

/** What XML cannot hold even as a character reference, and the carriage return, which Tiled drops. */
export const UNWRITABLE = /[^\t\n\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;

const TO_ESCAPE = new RegExp(`${UNWRITABLE.source}|\\\\(?=u)`, 'gu');

export function escapeText(text: string): string {
  return text.replace(TO_ESCAPE, spelledOut);
}

export function unescapeText(text: string): string {
  return text.replace(/\\u([\da-f]{4})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

/** A copy of plain data with every text in it changed, keys included. */
export function mapTexts(data: unknown, change: (text: string) => string): unknown {
  if (typeof data === 'string') return change(data);
  if (Array.isArray(data)) return data.map((item) => mapTexts(item, change));
  if (!isRecord(data) || ArrayBuffer.isView(data)) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [change(key), mapTexts(value, change)]),
  );
}
