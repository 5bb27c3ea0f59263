import { describe } from '../../core/errors.js';
import { inflate } from '../files/inflate.js';
import { badFile } from '../files/problems.js';
import type { RawChunk, RawLayer } from './schema.js';

/** The top four bits of a number in a file are its flips. */
export const FLIP_SHIFT = 28;
export const TILE_MASK = (1 << FLIP_SHIFT) - 1;

const LARGEST = 0xffff_ffff;
const [COMMA, ZERO, NINE, SPACE] = Array.from(',09 ', (character) => character.charCodeAt(0));

/** The cells of a layer or a chunk as the file numbers them, flips included. */
export function decodeCells(
  { data, width, height }: RawChunk,
  { encoding, compression }: RawLayer,
): Uint32Array {
  const cells = new Uint32Array(width * height);
  let count: number;
  if (typeof data !== 'string') count = fillFromList(cells, data);
  else if (encoding === 'csv') count = fillFromCsv(cells, data);
  else
    count = fillFromBytes(
      cells,
      compression ? inflate(bytesOf(data), compression, cells.byteLength) : bytesOf(data),
    );
  if (count === cells.length) return cells;
  throw badFile(`It has ${count} tiles, but its size of ${width}×${height} calls for ${cells.length}.`);
}

function fillFromList(cells: Uint32Array, list: unknown[]): number {
  for (let index = 0; index < list.length; index++) {
    const item = list[index];
    // Some tools write the flips as a sign.
    if (typeof item !== 'number' || (item >>> 0 !== item && (item | 0) !== item)) throw notATile(item, index);
    cells[index] = item;
  }
  return list.length;
}

/** Commas and white space both part numbers. Splitting the text would make a string for every cell. */
function fillFromCsv(cells: Uint32Array, text: string): number {
  let count = 0;
  let value = -1;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : COMMA;
    if (code >= ZERO && code <= NINE) {
      value = Math.max(value, 0) * 10 + code - ZERO;
    } else if (code !== COMMA && code > SPACE) {
      throw notATile(text.slice(at, at + 12).split(/[\s,]/)[0], count);
    } else if (value >= 0) {
      if (value > LARGEST) throw notATile(value, count);
      cells[count++] = value;
      value = -1;
    }
  }
  return count;
}

function fillFromBytes(cells: Uint32Array, bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length === cells.byteLength) {
    for (let index = 0; index < cells.length; index++) cells[index] = view.getUint32(4 * index, true);
  }
  return bytes.length / 4;
}

function bytesOf(base64: string): Uint8Array {
  let text: string;
  try {
    text = atob(base64);
  } catch {
    throw badFile('Its data is not valid base64.');
  }
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

function notATile(value: unknown, index: number): Error {
  return badFile(`Tile ${index + 1} is ${describe(value)}, but must be a whole number from 0 to ${LARGEST}.`);
}
