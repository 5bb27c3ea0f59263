/** A bit for each of up to 32 cells, set where the state is not 0. A multiplication gathers four at a time. */
export function readBits(cells: DataView, first: number, count: number): number {
  let bits = 0;
  let bit = 0;
  for (; bit + 4 <= count; bit += 4) {
    const four = cells.getInt32(first + bit, true);
    const notZero = ((((four & 0x7f7f7f7f) + 0x7f7f7f7f) | four) >>> 7) & 0x01010101;
    bits |= (Math.imul(notZero, 0x10204080) >>> 28) << bit;
  }
  for (; bit < count; bit++) if (cells.getUint8(first + bit) !== 0) bits |= 1 << bit;
  return bits;
}

export function writeBits(cells: DataView, first: number, count: number, bits: number): void {
  let bit = 0;
  for (; bit + 4 <= count; bit += 4)
    cells.setInt32(first + bit, Math.imul((bits >>> bit) & 15, 0x00204081) & 0x01010101, true);
  for (; bit < count; bit++) cells.setUint8(first + bit, (bits >>> bit) & 1);
}

export function viewOf(cells: Uint8Array): DataView {
  return new DataView(cells.buffer, cells.byteOffset, cells.length);
}
