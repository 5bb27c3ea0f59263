import { packValue, unpackValue } from './binary.js';
import { describe, invalidArgument, PolkuError } from './errors.js';

/** One kind of binary file. */
export interface Format {
  /** For messages, such as 'snapshot'. At most 16 ASCII characters, since the file holds it too. */
  readonly name: string;
  /** Four letters. */
  readonly magic: string;
  /** The one that is written, and the newest that can be read. The first is 1. */
  readonly version: number;
}

const SIGNATURE = 'PLKU';
// Where each part starts. The checksum covers all that follows it.
const LENGTH = 4;
const CHECKSUM = 8;
const MAGIC = 12;
const VERSION = 16;
const NAME = 20;
const BODY = 36;

const CRC_BY_BYTE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** A file of plain data that says what it is, and shows any damage. */
export function seal(format: Format, value: unknown): Uint8Array<ArrayBuffer> {
  const body = packValue(format.name, value);
  const bytes = new Uint8Array(BODY + body.length);
  const view = new DataView(bytes.buffer);
  bytes.set(codesOf(SIGNATURE));
  bytes.set(codesOf(format.magic), MAGIC);
  bytes.set(codesOf(format.name.padEnd(BODY - NAME)), NAME);
  bytes.set(body, BODY);
  view.setUint32(LENGTH, bytes.length, true);
  view.setUint32(VERSION, format.version, true);
  view.setUint32(CHECKSUM, crc32(bytes.subarray(MAGIC)), true);
  return bytes;
}

/** What `seal` was given, and the version of the format that it was written in. */
export function unseal(format: Format, file: Uint8Array | ArrayBuffer): { version: number; value: unknown } {
  const bytes = bytesOf(format, file);
  const refusal = (fault: string): PolkuError =>
    new PolkuError('invalid-file', `This ${format.name} ${fault}.`);
  if (bytes.length === 0) throw refusal('is empty');
  if (!SIGNATURE.startsWith(textOf(bytes, 0, LENGTH)))
    throw new PolkuError(
      'invalid-file',
      `This is not a Polku ${format.name}: it does not start with ${SIGNATURE}.`,
    );
  if (bytes.length < BODY)
    throw refusal(`is cut off: it ends after ${bytes.length} bytes, within its header`);

  const view = new DataView(bytes.buffer, bytes.byteOffset, BODY);
  const length = view.getUint32(LENGTH, true);
  const version = view.getUint32(VERSION, true);
  const isOwn = textOf(bytes, MAGIC, VERSION) === format.magic;
  // A newer version may be summed in another way.
  if (isOwn && version > format.version)
    throw refusal(
      `is version ${version}, newer than the ${format.version} that this Polku reads. Update Polku`,
    );

  const isSoundTo = (end: number): boolean =>
    crc32(bytes.subarray(MAGIC, end)) === view.getUint32(CHECKSUM, true);
  const isSound = isSoundTo(bytes.length);
  if (!isSound && length > bytes.length)
    throw refusal(`is cut off: it has ${bytes.length} of its ${length} bytes`);
  if (length < bytes.length && isSoundTo(length))
    throw refusal(`has bytes added at the end: it has ${bytes.length}, and was saved with ${length}`);
  if (!isSound || length !== bytes.length || version === 0)
    throw refusal('has been altered or damaged: its checksum or header does not match its contents');
  if (!isOwn) {
    const other = describe(textOf(bytes, NAME, BODY).trimEnd());
    throw new PolkuError(
      'invalid-file',
      `This is not a ${format.name}, but another kind of Polku file: ${other}.`,
    );
  }
  return { version, value: unpackValue(bytes.subarray(BODY)) };
}

function bytesOf({ name }: Format, file: unknown): Uint8Array {
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  // Unlike instanceof, this also knows a buffer from another frame.
  if (Object.prototype.toString.call(file) === '[object ArrayBuffer]')
    return new Uint8Array(file as ArrayBuffer);
  throw invalidArgument(`The ${name}`, file, 'bytes, as a Uint8Array or an ArrayBuffer');
}

function codesOf(text: string): number[] {
  return Array.from(text, (letter) => letter.charCodeAt(0));
}

function textOf(bytes: Uint8Array, start: number, end: number): string {
  return String.fromCharCode(...bytes.subarray(start, end));
}

/** As in zip and PNG. */
export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = (crc >>> 8) ^ CRC_BY_BYTE[(crc ^ bytes[at]) & 0xff];
  return ~crc >>> 0;
}
