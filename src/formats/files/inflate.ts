import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { crc32 } from '../../core/envelope.js';
import { PolkuError } from '../../core/errors.js';
import { badFile } from './problems.js';

export type Compression = 'zlib' | 'gzip' | 'zstd';

/** Deflate expands about a thousand times at most, so this bounds what is made before the size is checked. */
const SLICE = 16_384;
/** So many bytes cannot take the sums of a checksum past 30 bits, so one remainder serves them all. */
const ADLER_RUN = 2048;
/** What zstd's strongest setting uses. */
const MAX_ZSTD_WINDOW = 128 * 1024 * 1024;

/** Unpacks data whose size is known, and stops as soon as it proves to be longer. It may prove shorter. */
export function inflate(packed: Uint8Array, compression: Compression, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const take = (part: Uint8Array): void => {
    if (length + part.length > size) {
      throw badFile(`The ${compression} data holds more than the ${size} bytes that its size calls for.`);
    }
    bytes.set(part, length);
    length += part.length;
  };
  if (compression === 'zstd' && zstdWindow(packed) > Math.max(size, MAX_ZSTD_WINDOW)) {
    throw new PolkuError(
      'too-large',
      'The zstd data asks for over 128 MiB of working memory, which is the limit.',
    );
  }
  try {
    const stream = new { zlib: Unzlib, gzip: Gunzip, zstd: Decompress }[compression](take);
    for (let start = 0; start < packed.length; start += SLICE) {
      stream.push(packed.subarray(start, start + SLICE), start + SLICE >= packed.length);
    }
  } catch (error) {
    throw error instanceof PolkuError ? error : damaged(compression);
  }
  const unpacked = bytes.subarray(0, length);
  if (compression !== 'zstd' && !hasChecksum(packed, compression, unpacked)) throw damaged(compression);
  return unpacked;
}

function damaged(compression: Compression): PolkuError {
  return badFile(`The ${compression} data is damaged or cut off.`);
}

/** fflate checks neither, and a changed bit can unpack to the right number of wrong tiles. */
function hasChecksum(packed: Uint8Array, compression: 'zlib' | 'gzip', unpacked: Uint8Array): boolean {
  if (packed.length < 8) return false;
  const end = new DataView(packed.buffer, packed.byteOffset + packed.length - 8);
  return compression === 'gzip'
    ? end.getUint32(0, true) === crc32(unpacked)
    : end.getUint32(4) === adler32(unpacked);
}

function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (let index = 0; index < bytes.length; low %= 65_521, high %= 65_521) {
    for (const end = Math.min(index + ADLER_RUN, bytes.length); index < end; index++) {
      low += bytes[index];
      high += low;
    }
  }
  return high * 65_536 + low;
}

/** How much the decoder allocates on the word of the frame's header (RFC 8878, 3.1.1.1). */
function zstdWindow(frame: Uint8Array): number {
  const [flags, descriptor] = frame.subarray(4, 6);
  if (!(flags & 0x20)) return (((1 << (descriptor >> 3)) >>> 0) * 1024 * (8 + (descriptor & 7))) / 8;
  const start = 5 + [0, 1, 2, 4][flags & 3];
  return frame.subarray(start, start + (1 << (flags >> 6))).reduceRight((size, byte) => size * 256 + byte, 0);
}
