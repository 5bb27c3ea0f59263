import { PolkuError } from '../../core/errors.js';
import { checkGridSize } from '../../grid/settings.js';

/** The largest text map takes just over half of this. */
const MAX_FILE_MEBIBYTES = 128;
/** 32 layers of 2048 × 2048. */
const MAX_CELLS = 134_217_728;
const MAX_DETAILS = 16_777_216;
/** Of XML elements or JSON brackets. It keeps every recursive step far from the end of the stack. */
const MAX_NESTING = 256;

export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_MEBIBYTES * 1024 * 1024) return;
  const size = bytes.toLocaleString('en-US');
  throw new PolkuError('too-large', `The file has ${size} bytes; the limit is ${MAX_FILE_MEBIBYTES} MiB.`);
}

export function checkNesting(depth: number): void {
  if (depth <= MAX_NESTING) return;
  throw new PolkuError('too-large', `The file is nested too deeply: the limit is ${MAX_NESTING} levels.`);
}

/** What one call may still allocate. A small file can ask for any number of layers, or copies of a template. */
export class Budget {
  #cells = 0;
  #details = 0;

  addLayer(width: number, height: number): void {
    checkGridSize(width, height);
    this.#cells += width * height;
    if (this.#cells > MAX_CELLS) throw tooMany('cells in all layers together', MAX_CELLS);
  }

  addDetails(count: number): void {
    this.#details += count;
    if (this.#details > MAX_DETAILS) throw tooMany('points and properties in objects', MAX_DETAILS);
  }
}

function tooMany(things: string, limit: number): PolkuError {
  return new PolkuError(
    'too-large',
    `There are too many ${things}: the limit is ${limit.toLocaleString('en-US')}.`,
  );
}
