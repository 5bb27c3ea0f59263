import { parseJson, isRecord } from '../files/json.js';
import { badFile } from '../files/problems.js';
import { textOf } from '../files/text.js';
import { parseTiledXml, type Raw } from './xml.js';

/** A tileset or template in either format, whatever its name ends in. */
export function parseTiledFile(bytes: Uint8Array, wanted: 'tileset' | 'template'): Raw {
  const text = textOf(bytes);
  const raw = /^\s*</.test(text) ? parseTiledXml(text) : parseJson(text);
  // Old JSON files do not say what they are.
  if (isRecord(raw) && (raw.type ?? wanted) === wanted) return raw;
  throw badFile(`This is not a Tiled ${wanted}.`);
}
