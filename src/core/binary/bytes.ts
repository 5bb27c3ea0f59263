import { PolkuError } from '../errors.js';

/** The most that can be written at once: 1 GiB. */
const MOST_BYTES = 1 << 30;
const LARGEST_COUNT = 0x7fffffff;

export function damaged(fault: string): PolkuError {
  return new PolkuError('invalid-file', `The saved data is damaged: ${fault}.`);
}

/** A list of bytes that grows as it is written. */
export class ByteWriter {
  bytes = new Uint8Array(256);
  view = new DataView(this.bytes.buffer);
  length = 0;

  /** Makes room for so many more bytes, which may replace `bytes` and `view`. */
  reserve(size: number): void {
    const needed = this.length + size;
    if (needed <= this.bytes.length) return;
    if (needed > MOST_BYTES) throw new PolkuError('too-large', 'Saved data can take at most 1 GiB.');
    const larger = new Uint8Array(Math.min(Math.max(needed, 2 * this.bytes.length), MOST_BYTES));
    larger.set(this.bytes);
    this.bytes = larger;
    this.view = new DataView(larger.buffer);
  }

  /** Takes the next so many bytes for the caller to fill, and gives where they start. */
  claim(size: number): number {
    this.reserve(size);
    return (this.length += size) - size;
  }

  byte(value: number): void {
    if (this.length === this.bytes.length) this.reserve(1);
    this.bytes[this.length++] = value;
  }

  /** A whole number below 2³¹, seven bits to a byte, lowest first. The top bit says that more follow. */
  count(value: number): void {
    for (; value > 0x7f; value >>>= 7) this.byte(value | 0x80);
    this.byte(value);
  }

  finish(): Uint8Array<ArrayBuffer> {
    return this.bytes.slice(0, this.length);
  }
}

/** Reads what a `ByteWriter` wrote, and never past the end. */
export class ByteReader {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  private offset = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get left(): number {
    return this.bytes.length - this.offset;
  }

  /** Passes over so many bytes, and gives where they start. */
  take(size: number): number {
    if (size > this.left) throw damaged('it ends in the middle of a value');
    return (this.offset += size) - size;
  }

  byte(): number {
    return this.bytes[this.take(1)];
  }

  count(): number {
    let value = 0;
    for (let scale = 1; scale < LARGEST_COUNT; scale *= 0x80) {
      const byte = this.byte();
      value += (byte & 0x7f) * scale;
      if (byte < 0x80 && value <= LARGEST_COUNT) return value | 0;
      if (byte < 0x80) break;
    }
    throw damaged('a count is too large');
  }

  /** A count of things that follow, each of which takes a byte at least. */
  length(): number {
    const length = this.count();
    if (length > this.left) throw damaged(`it promises ${length} items in ${this.left} bytes`);
    return length;
  }
}
