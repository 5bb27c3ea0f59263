import { PolkuError } from '../../core/errors.js';
import { checkGridSize } from '../../core/cells/size.js';

/** The largest text map takes just over half of this. */
const MAX_FILE_MEBIBYTES = 128;
/** 32 layers of 2048 × 2048. */
const MAX_CELLS = 134_217_728;
const MAX_COPIED = 16_777_216;
/** Of XML elements or JSON brackets. It keeps every recursive step far from the end of the stack. */
const MAX_NESTING = 256;
/** In one file. Each can take kilobytes to read, so a file within its limit of bytes could fill the memory. */
const MAX_PARTS = { 'XML elements': 1_048_576, 'JSON objects': 2_097_152 };

export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_MEBIBYTES * 1024 * 1024) return;
  const size = bytes.toLocaleString('en-US');
  throw new PolkuError('too-large', `The file has ${size} bytes; the limit is ${MAX_FILE_MEBIBYTES} MiB.`);
}

export function checkNesting(depth: number): void {
  if (depth <= MAX_NESTING) return;
  throw new PolkuError('too-large', `The file is nested too deeply: the limit is ${MAX_NESTING} levels.`);
}

export function checkPartCount(parts: keyof typeof MAX_PARTS, count: number): void {
  if (count > MAX_PARTS[parts]) throw tooMany(parts, MAX_PARTS[parts]);
}

/** What one call may still allocate. A small file can ask for any number of layers, or copies of a template. */
export class Budget {
  #cells = 0;
  #copied = 0;

  addLayer(width: number, height: number): void {
    checkGridSize(width, height);
    this.#cells += width * height;
    if (this.#cells > MAX_CELLS) throw tooMany('cells in all layers together', MAX_CELLS);
  }

  /** Counts the values in plain data that is about to be copied. */
  addCopyOf(data: unknown): void {
    if (++this.#copied > MAX_COPIED)
      throw tooMany('values copied from templates, tiles and groups', MAX_COPIED);
    if (typeof data === 'object' && data !== null)
      for (const item of Object.values(data)) this.addCopyOf(item);
  }
}

function tooMany(things: string, limit: number): PolkuError {
  return new PolkuError(
    'too-large',
    `There are too many ${things}: the limit is ${limit.toLocaleString('en-US')}.`,
  );
}
