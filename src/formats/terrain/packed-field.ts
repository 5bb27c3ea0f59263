import { zlibSync } from 'fflate';
import { checkFields, ensure } from '../../core/binary/checks.js';
import { checkList } from '../../core/checks.js';
import { emptyField, type Field } from '../../core/field.js';
import { checkWholeBetween } from '../../core/settings.js';
import { inflate } from '../files/inflate.js';

export const LONGEST_SIDE = 4097;
/** A field is packed a band at a time, so that little memory is needed beside it. Files depend on this. */
const BAND_ROWS = 128;
/** No deflate stream expands further. */
const BEST_RATIO = 1032;

/**
 * A square field, losslessly. The bits of each sample are stored as their difference from what its neighbours to
 * the left and above predict. That is small, so the differences' first bytes are put together, then their second
 * bytes and so on, and each band is a zlib stream.
 */
export interface PackedField {
  side: number;
  bands: Uint8Array[];
}

export function packField({ width: side, values }: Field): PackedField {
  const bits = new Int32Array(values.buffer, values.byteOffset, values.length);
  const room = new Uint8Array(4 * BAND_ROWS * side);
  const bands = bandsOf(bits, side).map((band) => {
    const planes = room.subarray(0, 4 * band.length);
    split(band, side, planes);
    return packBytes(planes);
  });
  return { side, bands };
}

/** It allocates nothing, and refuses a field that promises more than its bytes can hold. */
export function checkPackedField(name: string, field: PackedField): void {
  checkFields(name, field, ['side', 'bands']);
  const { side, bands } = field;
  checkWholeBetween(`${name}.side`, side, 2, LONGEST_SIDE);
  checkList(`${name}.bands`, bands);
  const count = Math.ceil(side / BAND_ROWS);
  ensure(`${name}.bands`, bands, bands.length === count, `a list of ${count}`);
  bands.forEach((band, index) =>
    checkPackedBytes(
      `${name}.bands[${index}]`,
      band,
      4 * side * Math.min(side - index * BAND_ROWS, BAND_ROWS),
    ),
  );
}

export function unpackField(name: string, { side, bands }: PackedField): Field {
  const field = emptyField(side, side);
  bandsOf(new Int32Array(field.values.buffer), side).forEach((band, index) =>
    join(unpackBytes(name, bands[index], 4 * band.length), side, band),
  );
  return field;
}

export function packBytes(bytes: Uint8Array): Uint8Array {
  return zlibSync(bytes, { level: 1 });
}

export function checkPackedBytes(name: string, packed: Uint8Array, size: number): void {
  const isEnough = packed instanceof Uint8Array && packed.length * BEST_RATIO >= size;
  ensure(name, packed, isEnough, `enough bytes to unpack to ${size}`);
}

export function unpackBytes(name: string, packed: Uint8Array, size: number): Uint8Array {
  const bytes = inflate(packed, 'zlib', size);
  ensure(`The number of bytes in ${name}`, bytes.length, bytes.length === size, `${size}`);
  return bytes;
}

function bandsOf(bits: Int32Array, side: number): Int32Array[] {
  return Array.from({ length: Math.ceil(side / BAND_ROWS) }, (_, index) =>
    bits.subarray(index * BAND_ROWS * side, (index + 1) * BAND_ROWS * side),
  );
}

function split(band: Int32Array, side: number, planes: Uint8Array): void {
  const { length } = band;
  for (let start = 0; start < length; start += side) {
    for (let at = start, before = 0; at < start + side; at++) {
      const rise = start > 0 ? (band[at] - band[at - side]) | 0 : band[at];
      const miss = (rise - before) | 0;
      before = rise;
      // The sign goes in the lowest bit, so that a small miss either way has zeros above it.
      const code = (miss << 1) ^ (miss >> 31);
      planes[at] = code;
      planes[at + length] = code >> 8;
      planes[at + 2 * length] = code >> 16;
      planes[at + 3 * length] = code >> 24;
    }
  }
}

function join(planes: Uint8Array, side: number, band: Int32Array): void {
  const { length } = band;
  for (let start = 0; start < length; start += side) {
    for (let at = start, rise = 0; at < start + side; at++) {
      const low = planes[at] | (planes[at + length] << 8);
      const code = low | (planes[at + 2 * length] << 16) | (planes[at + 3 * length] << 24);
      rise = (rise + ((code >>> 1) ^ -(code & 1))) | 0;
      band[at] = start > 0 ? rise + band[at - side] : rise;
    }
  }
}
