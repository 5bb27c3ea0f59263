import { dirname, resolve } from 'node:path';
import type { ReadFile } from '../../formats/index.js';
import { isPng } from '../../formats/plain/png.js';
import type { Level } from '../../index.js';
import { imagesOf } from '../../level/tiles.js';
import { diskReader } from '../../node/levels.js';
import type { Input } from '../files.js';

export const FORMAT_NAMES = {
  tiled: 'Tiled map',
  ldtk: 'LDtk project',
  png: 'PNG mask',
  csv: 'CSV map',
  text: 'text map',
  'moving-ai': 'Moving AI map',
  saved: 'saved space',
};

export type Format = keyof typeof FORMAT_NAMES;

/** Enough of a file to tell its kind by. */
const HEAD_BYTES = 1024;

/** A damaged one is told by its name, so that its message is about a saved space. */
export function isSavedSpace(file: string, bytes: Uint8Array): boolean {
  return headOf(bytes).startsWith('PLKU') || /\.polku$/i.test(file);
}

/** Of bytes that have been read as this level. */
export function formatOf(level: Level, bytes: Uint8Array): Format {
  if (level.placement) return 'ldtk';
  if (isPng(bytes)) return 'png';
  const head = headOf(bytes).trimStart();
  if (/^(\{|<[?!m])/.test(head)) return 'tiled';
  if (/^(type|height|width)\b/i.test(head)) return 'moving-ai';
  return /^[.#SG<>v^]/.test(head) ? 'text' : 'csv';
}

/** Gives a reader the map's bytes, and notes each other file that it asks for. */
export function notingReader(file: string, bytes: Uint8Array, inputs: Input[]): ReadFile {
  const read = diskReader(file, (found) =>
    inputs.push({ file: found, role: 'a file that the map refers to' }),
  );
  return (name) => (name === file ? bytes : read(name));
}

/** Art is never read, but to write over it would spoil the level all the same. */
export function artOf(file: string, level: Level): Input[] {
  return imagesOf(level).map(({ path }) => ({ file: resolve(dirname(file), path), role: "the map's art" }));
}

function headOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.subarray(0, HEAD_BYTES));
}
