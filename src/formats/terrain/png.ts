import { encode, type ImageData } from 'fast-png';

/** A square PNG. Higher levels of packing take twice as long, and save little on such pictures. */
export function pngOf(data: ImageData['data'], side: number, channels: number): Uint8Array {
  const depth = data instanceof Uint16Array ? 16 : 8;
  return encode({ width: side, height: side, data, channels, depth }, { zlib: { level: 1 } });
}
