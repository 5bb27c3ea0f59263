import { gzipSync, Inflate } from 'fflate';
import { extensionOf } from '../names.js';
import { blobOf } from '../snapshot.js';
import { checkFileCount, contentOf, isClutter, MEBIBYTE, type GivenFile } from './given.js';

// fflate's own unzip checks no checksum, and runs to the end of an entry however far past its stated size that is.

const MOST_MEBIBYTES = 512;
/** Deflate expands about a thousand times at most, so this bounds what is made before the size is checked. */
const SLICE = 16_384;
const SIGNATURES = { end: 0x06054b50, wideEnd: 0x07064b50, entry: 0x02014b50 };
/** Stands for a number that is in a Zip64 field. */
const WIDE = 0xffffffff;
const [STORED, DEFLATED] = [0, 8];

interface Entry {
  path: string;
  isReadable: boolean;
  isStored: boolean;
  checksum: number;
  size: number;
  packed: Uint8Array;
}

/** Puts the files of each zip in its place. Zips within folders or other zips are left alone. */
export async function unzipAll(files: readonly GivenFile[]): Promise<GivenFile[]> {
  const isZip = ({ path }: GivenFile): boolean => extensionOf(path) === 'zip' && !path.includes('/');
  const all = files.filter((file) => !isZip(file));
  let size = 0;
  for (const zip of files.filter(isZip)) {
    const bytes = await contentOf(zip);
    const entries = unlessDamaged(zip, () => entriesOf(bytes)).filter(
      ({ path }) => !path.endsWith('/') && !isClutter(path),
    );
    checkFileCount(all.length + entries.length);
    for (const entry of entries) size += Math.max(entry.size, entry.packed.length);
    if (size > MOST_MEBIBYTES * MEBIBYTE)
      throw new Error(`${zip.path}: This zip unpacks to over ${MOST_MEBIBYTES} MiB, which is the limit.`);
    if (!entries.every(({ isReadable }) => isReadable))
      throw new Error(
        `${zip.path}: This zip has a password or an unusual compression. Unpack it, and open the folder.`,
      );
    for (const entry of entries)
      all.push({ path: entry.path, blob: blobOf(unlessDamaged(zip, () => unpack(entry))) });
  }
  return all;
}

function unlessDamaged<Result>({ path }: GivenFile, read: () => Result): Result {
  try {
    return read();
  } catch {
    throw new Error(`${path}: This zip is damaged or cut off.`);
  }
}

/** From the directory at the end of the file. Reading past either end throws. */
function entriesOf(bytes: Uint8Array): Entry[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const wide = (at: number): number => Number(view.getBigUint64(at, true));
  let end = bytes.length - 22;
  while (long(end) !== SIGNATURES.end) end--;
  const isWide = end >= 20 && long(end - 20) === SIGNATURES.wideEnd;
  let at = isWide ? wide(wide(end - 12) + 48) : long(end + 16);
  return Array.from({ length: isWide ? wide(wide(end - 12) + 32) : short(end + 10) }, (): Entry => {
    if (long(at) !== SIGNATURES.entry) throw new RangeError('Not an entry');
    const nameEnd = at + 46 + short(at + 28);
    let fields = [long(at + 24), long(at + 20), long(at + 42)];
    if (fields.includes(WIDE)) {
      let extra = nameEnd;
      while (short(extra) !== 1) extra += 4 + short(extra + 2);
      let taken = 0;
      fields = fields.map((field) => (field === WIDE ? wide(extra + 4 + 8 * taken++) : field));
    }
    const [size, packedSize, header] = fields;
    const start = header + 30 + short(header + 26) + short(header + 28);
    const entry = {
      path: new TextDecoder().decode(bytes.subarray(at + 46, nameEnd)).replaceAll('\\', '/'),
      isReadable: (short(at + 8) & 1) === 0 && [STORED, DEFLATED].includes(short(at + 10)),
      isStored: short(at + 10) === STORED,
      checksum: long(at + 16),
      size,
      packed: bytes.subarray(start, start + packedSize),
    };
    at = nameEnd + short(at + 30) + short(at + 32);
    return entry;
  });
}

function unpack({ isStored, checksum, size, packed }: Entry): Uint8Array {
  const content = isStored ? packed : new Uint8Array(size);
  let length = isStored ? packed.length : 0;
  // `set` throws as soon as there is more than the stated size.
  const stream = new Inflate((part) => {
    content.set(part, length);
    length += part.length;
  });
  for (let start = 0; !isStored && start < packed.length; start += SLICE)
    stream.push(packed.subarray(start, start + SLICE), start + SLICE >= packed.length);
  if (length !== size || checksumOf(content) !== checksum) throw new RangeError('Wrong content');
  return content;
}

/** A gzip file ends with the same sum, and then a size. */
function checksumOf(content: Uint8Array): number {
  return new DataView(gzipSync(content, { level: 0 }).slice(-8).buffer).getUint32(0, true);
}
